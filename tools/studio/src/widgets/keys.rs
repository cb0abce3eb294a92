//! Keys that stand for controls.

use egui::{Event, Key, Modifiers, Ui};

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
