//! What is beside the canvas: the layers, and the tiles to paint with or the object that is chosen.

mod inspector;
mod layers;
mod palette;

use egui::text::{CCursor, CCursorRange};
use egui::{Response, RichText, TextEdit, Ui};
pub use inspector::Inspector;
pub use layers::LayerList;
pub use palette::Palette;

use crate::theme;

/// A line of text, which tests and screen readers know by its `label`.
pub fn text_field(ui: &mut Ui, label: &str, tip: &str, text: &mut String, width: f32) -> Response {
    let hint =
        RichText::new(label.to_lowercase()).italics().color(theme::QUIET.gamma_multiply(0.5));
    let field = TextEdit::singleline(text).id_salt(label).hint_text(hint);
    let response = ui.add(field.desired_width(width).margin(egui::Margin::symmetric(6, 4)));
    named(response, label, tip)
}

/// Gives a field the keys, so that typing replaces its `text`.
pub fn select_all(field: &Response, text: &str) {
    let mut state = TextEdit::load_state(&field.ctx, field.id).unwrap_or_default();
    let [start, end] = [0, text.chars().count()].map(CCursor::new);
    state.cursor.set_char_range(Some(CCursorRange::two(start, end)));
    state.store(&field.ctx, field.id);
    field.request_focus();
    field.ctx.request_repaint();
}

/// Gives a widget of egui's a label and a tooltip.
pub fn named(response: Response, label: &str, tip: &str) -> Response {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_label(label));
    response.on_hover_text(tip)
}
