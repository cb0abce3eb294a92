//! Words: titles, problems and tooltips.

use egui::{Label, Response, RichText, Ui};

use crate::theme;

/// The title of a group of controls.
pub fn heading(ui: &mut Ui, text: &str) -> Response {
    ui.label(
        RichText::new(text.to_uppercase()).small().extra_letter_spacing(0.8).color(theme::QUIET),
    )
}

/// What went wrong, in words that can be selected and copied.
pub fn problem(ui: &mut Ui, text: &str) -> Response {
    ui.add(Label::new(RichText::new(text).color(theme::ERROR)).wrap().selectable(true))
}

/// What every control's tooltip says: its label, its key and what it does.
pub(super) fn tooltip(ui: &mut Ui, label: &str, key: Option<&str>, tip: &str) {
    let key = key.map(|key| format!(" ({key})")).unwrap_or_default();
    ui.set_max_width(ui.spacing().tooltip_width.min(320.0));
    ui.label(RichText::new(format!("{label}{key}:")).color(theme::ACCENT));
    ui.label(tip);
}

/// Gives one of egui's own widgets a tooltip, and the label that tests and screen readers know it by.
pub fn named(response: Response, label: &str, key: Option<&str>, tip: &str) -> Response {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_label(label));
    response.on_hover_ui(|ui| tooltip(ui, label, key, tip))
}
