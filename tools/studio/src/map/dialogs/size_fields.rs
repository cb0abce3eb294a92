//! A map's width and height.

use egui::{DragValue, Ui};

use crate::area::{Point, each};
use crate::map::tiled::max_size;
use crate::widgets::named;

pub fn size_fields(ui: &mut Ui, size: &mut Point, tile_size: Point) {
    ui.horizontal(|ui| {
        for (n, label) in ["Width", "Height"].into_iter().enumerate() {
            ui.label(label);
            let field =
                DragValue::new(&mut size[n]).range(1..=max_size(tile_size)[n].max(1)).speed(0.25);
            named(
                ui.add_sized([56.0, ui.available_height()], field),
                &format!("{label} in tiles"),
                None,
                "Drag it, or click it and type.",
            );
        }
        let [across, down] =
            each(|n| (size[n] * tile_size[n] * 10 / recre8::SCREEN_SIZE) as f32 / 10.0);
        ui.weak(format!("{across} by {down} screens"));
    });
}
