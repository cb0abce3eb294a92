//! What holds other widgets.

use egui::{Color32, Frame, Panel, RichText, Ui};

use crate::theme;

/// A part of the layout that has no look of its own.
pub fn bare(panel: Panel) -> Panel {
    panel.frame(Frame::new()).resizable(false).show_separator_line(false)
}

/// A dark box that takes all the room that is left.
pub fn well(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    Frame::new().fill(theme::WELL).corner_radius(3).inner_margin(6).show(ui, |ui| {
        ui.set_min_size(ui.available_size());
        ui.spacing_mut().item_spacing.y = 2.0;
        contents(ui);
    });
}

/// What a panel shows when it has nothing to edit: a title, some advice, and `buttons` to start with.
pub fn empty_state<T>(
    ui: &mut Ui,
    title: &str,
    color: Color32,
    advice: &str,
    buttons: impl FnOnce(&mut Ui) -> T,
) -> T {
    ui.add_space(ui.available_height() / 3.0);
    let contents = |ui: &mut Ui| {
        ui.label(RichText::new(title).heading().color(color));
        ui.weak(advice);
        ui.add_space(6.0);
        buttons(ui)
    };
    ui.vertical_centered(contents).inner
}
