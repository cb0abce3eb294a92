//! What the pointer and the keys do on a layer.

mod object_drag;
mod objects;
mod selection;
mod tiles;

use egui::{Key, Modifiers, Ui};
pub use objects::ObjectTools;
pub use tiles::TileTools;

use crate::area::Point;
use crate::widgets::pressed;

/// The way that an arrow key points, if one was pressed with these modifiers.
pub fn arrow(ui: &Ui, modifiers: Modifiers) -> Option<Point> {
    let arrows = [
        (Key::ArrowLeft, [-1, 0]),
        (Key::ArrowRight, [1, 0]),
        (Key::ArrowUp, [0, -1]),
        (Key::ArrowDown, [0, 1]),
    ];
    arrows.into_iter().find(|(key, _)| pressed(ui, modifiers, *key)).map(|(_, way)| way)
}

fn delete_is_pressed(ui: &Ui) -> bool {
    pressed(ui, Modifiers::NONE, Key::Delete) || pressed(ui, Modifiers::NONE, Key::Backspace)
}
