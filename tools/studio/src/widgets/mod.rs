//! The parts that every panel is made of.

mod control;
pub mod icons;
mod keys;

pub use control::Control;
use egui::{Response, RichText, Ui};
pub use keys::{pressed, takes_keys};

use crate::theme;

/// The title of a group of controls.
pub fn heading(ui: &mut Ui, text: &str) -> Response {
    ui.label(
        RichText::new(text.to_uppercase()).small().extra_letter_spacing(0.8).color(theme::QUIET),
    )
}

/// What went wrong, in words that can be selected and copied.
pub fn problem(ui: &mut Ui, text: &str) -> Response {
    ui.add(egui::Label::new(RichText::new(text).color(theme::ERROR)).wrap().selectable(true))
}
