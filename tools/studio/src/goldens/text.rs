//! Output, the words of a failure, and messages that fill the panel.

use std::collections::VecDeque;

use egui::{Color32, Frame, Label, RichText, ScrollArea, TextStyle, Ui};

use crate::theme;

/// A failure is laid out whole, so that it can wrap.
const MAX_LINES_OF_A_FAILURE: usize = 300;

/// A dark box that takes all the room that is left.
pub fn well(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    Frame::new().fill(theme::WELL).corner_radius(3).inner_margin(6).show(ui, |ui| {
        ui.set_min_size(ui.available_size());
        ui.spacing_mut().item_spacing.y = 2.0;
        contents(ui);
    });
}

pub fn placard(ui: &mut Ui, title: &str, color: Color32, advice: &str) {
    ui.add_space(ui.available_height() / 3.0);
    ui.vertical_centered(|ui| {
        ui.label(RichText::new(title).heading().color(color));
        ui.label(RichText::new(advice).color(theme::QUIET));
    });
}

/// It keeps to the newest line, until it is scrolled.
pub fn output(ui: &mut Ui, lines: &VecDeque<String>) {
    well(ui, |ui| {
        let height = ui.text_style_height(&TextStyle::Monospace);
        let area = ScrollArea::both().id_salt("output").auto_shrink(false).stick_to_bottom(true);
        area.show_rows(ui, height, lines.len(), |ui, rows| {
            for line in lines.range(rows) {
                ui.add(label(line).extend());
            }
        });
    });
}

pub fn failure(ui: &mut Ui, words: &str) {
    well(ui, |ui| {
        ScrollArea::vertical().id_salt("failure").auto_shrink(false).show(ui, |ui| {
            let mut lines = words.lines();
            for line in lines.by_ref().take(MAX_LINES_OF_A_FAILURE) {
                ui.add(label(line).wrap());
            }
            if lines.next().is_some() {
                ui.weak("Output has the rest.");
            }
        });
    });
}

fn label(line: &str) -> Label {
    let is_error = ["error", "the cart crashed"].iter().any(|start| line.starts_with(start));
    let color = match line {
        _ if is_error || line.contains("FAILED") => theme::ERROR,
        _ if line.starts_with("warning") => theme::WARNING,
        _ => theme::INK,
    };
    Label::new(RichText::new(line).monospace().color(color)).selectable(true)
}
