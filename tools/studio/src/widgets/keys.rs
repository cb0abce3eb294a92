//! Keys that stand for controls.

use egui::{Event, Key, Modifiers, Ui};

use crate::area::Point;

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

/// -1 if `back` was pressed, 1 if `on` was, and otherwise 0.
pub fn step(ui: &Ui, modifiers: Modifiers, back: Key, on: Key) -> isize {
    isize::from(pressed(ui, modifiers, on)) - isize::from(pressed(ui, modifiers, back))
}

/// The way that an arrow key points, if one was pressed with these modifiers.
pub fn arrow(ui: &Ui, modifiers: Modifiers) -> Option<Point> {
    let across = step(ui, modifiers, Key::ArrowLeft, Key::ArrowRight);
    let down = step(ui, modifiers, Key::ArrowUp, Key::ArrowDown);
    Some([across as i32, down as i32]).filter(|&way| way != [0, 0])
}

/// Delete or Backspace.
pub fn pressed_delete(ui: &Ui) -> bool {
    pressed(ui, Modifiers::NONE, Key::Delete) || pressed(ui, Modifiers::NONE, Key::Backspace)
}

/// Escape, or Ctrl+D as in other paint programs.
pub fn pressed_deselect(ui: &Ui) -> bool {
    pressed(ui, Modifiers::NONE, Key::Escape) || pressed(ui, Modifiers::COMMAND, Key::D)
}
