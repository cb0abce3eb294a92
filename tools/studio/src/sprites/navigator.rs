//! The whole picture, in which the part to edit is chosen.

use std::path::PathBuf;

use egui::{Sense, Ui, Vec2, WidgetInfo, WidgetType, vec2};

use super::open_picture::OpenPicture;
use super::place::Place;
use super::texture::{Mapping, PictureTexture, View};
use crate::area::Point;
use crate::files::file_name;
use crate::sheet::{self, CELL, cell_at};
use crate::theme;

/// In points to a pixel.
const MAX_ZOOM: f32 = 8.0;

#[derive(Default)]
pub struct Navigator {
    texture: PictureTexture,
}

impl Navigator {
    /// Returns another picture that lies on the sheet, if that was clicked.
    pub fn show(&mut self, ui: &mut Ui, open: &OpenPicture, place: &mut Place) -> Option<PathBuf> {
        let (whole, side, density) = (open.art.whole, ui.available_width(), ui.pixels_per_point());
        let zoom = Mapping::fitting_zoom(whole.size, Vec2::splat(side), density).min(MAX_ZOOM);
        let (room, _) =
            ui.allocate_exact_size(vec2(side, whole.size[1] as f32 * zoom), Sense::hover());
        let mapping = Mapping::centered(whole, room.center(), zoom, density);
        let response =
            ui.interact(mapping.rect(whole), ui.id().with("whole"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, "Whole picture"));

        let mut guest = None;
        if let Some(now) = response.interact_pointer_pos().map(|position| mapping.point(position)) {
            let start = ui.input(|input| input.pointer.press_origin()).map(|it| mapping.point(it));
            match (start, open.guest_at(now)) {
                (_, Some(found)) if response.clicked() => guest = Some(found.file.clone()),
                (Some(start), _) if start.map(|it| it / CELL) != now.map(|it| it / CELL) => {
                    place.span(&open.art, start, now);
                }
                (_, None) if start.is_some() || response.clicked() => place.choose(open, now),
                _ => {}
            }
        }

        let painter = ui.painter_at(room.expand(2.0));
        // The checks show where the cells are.
        self.texture.check = open.art.is_sheet.then_some(CELL);
        self.texture.draw(&painter, mapping, open, View::of(whole));
        if let Some((_, cells)) = place.cells(&open.art) {
            for frame in place.numbers(open) {
                mapping.outline(&painter, sheet::pixels_of(frame, cells), theme::BLUE);
            }
        }
        mapping.outline(&painter, place.area, theme::ACCENT);
        if let Some(point) = response.hover_pos().map(|position| mapping.point(position)) {
            response.on_hover_text_at_pointer(tip(open, point));
        }
        guest
    }
}

fn tip(open: &OpenPicture, point: Point) -> String {
    if let Some(guest) = open.guest_at(point) {
        let name = file_name(&guest.file);
        return format!("{name} lies in these cells. Click to open it.");
    }
    let cell = cell_at(point).filter(|_| open.art.is_sheet).map(|cell| {
        let names =
            open.manifest.sprites().iter().filter(|it| it.covers(cell) && !it.is_bookkeeping());
        format!("Sprite {cell}{}\n", String::from_iter(names.map(|it| format!(", {}", it.name))))
    });
    cell.unwrap_or_default() + "Click to edit, or drag over several cells (Q, W, arrows)"
}
