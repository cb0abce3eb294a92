//! A run's output, and the words of a failure.

use std::collections::VecDeque;

use egui::{Label, RichText, ScrollArea, TextStyle, Ui};

use crate::theme;
use crate::widgets::well;

/// A failure is laid out whole, so that it can wrap.
const MAX_LINES_OF_A_FAILURE: usize = 300;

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
