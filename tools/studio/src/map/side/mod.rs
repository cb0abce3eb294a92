//! What is beside the canvas: the layers, and the tiles to paint with or the object that is chosen.

mod inspector;
mod layers;
mod palette;

use egui::{Response, TextEdit, Ui};
pub use inspector::Inspector;
pub use layers::LayerList;
pub use palette::Palette;

/// A line of text, which tests and screen readers know by its `label`.
pub fn text_field(ui: &mut Ui, label: &str, tip: &str, text: &mut String, width: f32) -> Response {
    let response = ui.add(
        TextEdit::singleline(text)
            .id_salt(label)
            .desired_width(width)
            .margin(egui::Margin::symmetric(6, 4)),
    );
    named(response, label, tip)
}

/// Gives a widget of egui's a label and a tooltip.
pub fn named(response: Response, label: &str, tip: &str) -> Response {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_label(label));
    response.on_hover_text(tip)
}
