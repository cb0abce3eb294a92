//! Keys that stand for controls.

use egui::{Event, Key, Modifiers, RawInput, Ui};

/// Whether keys are for the panel, and not for a text field or a dialog that is over it.
pub fn takes_keys(ui: &Ui) -> bool {
    ui.is_enabled()
        && !ui.ctx().text_edit_focused()
        && ui.memory(|memory| memory.is_above_modal_layer(ui.layer_id()))
}

/// Whether `key` went down with just these modifiers. Nothing else then sees the press.
///
/// The window turns Ctrl+C, Ctrl+X and Ctrl+V into other events, which count here as those keys. A paste is
/// told even if the clipboard has no text.
pub fn pressed(ui: &Ui, modifiers: Modifiers, key: Key) -> bool {
    // Many layouts need Shift for these.
    let is_sign = matches!(key, Key::Plus | Key::Questionmark | Key::Colon | Key::Slash);
    let is_press = |event: &Event| match event {
        Event::Key { key: found, modifiers: held, pressed: true, .. } => {
            *found == key
                && Modifiers { shift: held.shift && !is_sign, ..*held }.matches_exact(modifiers)
        }
        Event::Copy => (modifiers, key) == (Modifiers::COMMAND, Key::C),
        Event::Cut => (modifiers, key) == (Modifiers::COMMAND, Key::X),
        Event::Paste(_) => (modifiers, key) == (Modifiers::COMMAND, Key::V),
        _ => false,
    };
    takes_keys(ui)
        && ui.input_mut(|input| {
            input.events.iter().position(is_press).map(|at| input.events.remove(at)).is_some()
        })
}

/// Splits a frame's input at each press of a key or a button. A panel sees its keys in the order of its
/// controls, and each only once, so after a slow frame it has to be shown once for each press.
pub fn one_press_each(mut input: RawInput) -> Vec<RawInput> {
    let (mut inputs, mut has_press) = (Vec::new(), false);
    let (events, at_the_end) = (std::mem::take(&mut input.events), input.modifiers);
    for event in events {
        let held = match event {
            Event::Key { pressed: true, modifiers, .. }
            | Event::PointerButton { pressed: true, modifiers, .. } => Some(modifiers),
            Event::Copy | Event::Cut | Event::Paste(_) => Some(Modifiers::COMMAND),
            _ => None,
        };
        if let Some(held) = held {
            if std::mem::replace(&mut has_press, true) {
                inputs
                    .push(RawInput { events: std::mem::take(&mut input.events), ..input.clone() });
                input.dropped_files.clear();
            }
            input.modifiers = held;
        }
        input.events.push(event);
    }
    inputs.push(RawInput { modifiers: at_the_end, ..input });
    inputs
}
