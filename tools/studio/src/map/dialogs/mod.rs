//! The questions that come before a map is made or resized.

mod new_map;
mod resize;

use egui::{DragValue, Key, Modal, Ui};
pub use new_map::NewMap;
pub use resize::Resize;

use super::side::named;
use super::tiled::max_size;
use crate::area::{Point, each};
use crate::widgets::Control;

/// Shows a dialog. Gives whether it was accepted, once it has been answered.
fn ask(ui: &Ui, title: &str, verb: &str, contents: impl FnOnce(&mut Ui)) -> Option<bool> {
    let shown = Modal::new(title.to_owned().into()).show(ui.ctx(), |ui| {
        ui.set_width(340.0);
        ui.heading(title);
        ui.add_space(4.0);
        contents(ui);
        ui.add_space(4.0);
        let buttons = |ui: &mut Ui| {
            let is_accepted =
                Control::new(verb, "Do it. It can be undone.").key(Key::Enter).show(ui);
            let is_cancelled = Control::new("Cancel", "Leave everything as it is.")
                .key_name(Some("Escape"))
                .show(ui);
            (is_accepted || is_cancelled).then_some(is_accepted)
        };
        ui.horizontal(buttons).inner
    });
    shown.inner.or(shown.should_close().then_some(false))
}

fn size_fields(ui: &mut Ui, size: &mut Point, tile_size: Point) {
    ui.horizontal(|ui| {
        for (n, label) in ["Width", "Height"].into_iter().enumerate() {
            ui.label(label);
            let field =
                DragValue::new(&mut size[n]).range(1..=max_size(tile_size)[n].max(1)).speed(0.25);
            named(
                ui.add_sized([56.0, ui.available_height()], field),
                &format!("{label} in tiles"),
                "In tiles. Drag it, or click it and type.",
            );
        }
        let [across, down] =
            each(|n| (size[n] * tile_size[n] * 10 / recre8::SCREEN_SIZE) as f32 / 10.0);
        ui.weak(format!("{across} by {down} screens"));
    });
}
