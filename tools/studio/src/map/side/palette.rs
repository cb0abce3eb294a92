//! A tileset, to choose one tile or a block of them from.

use std::sync::Arc;

use egui::emath::GuiRounding;
use egui::{
    Align, ComboBox, Layout, Pos2, Rect, RichText, ScrollArea, Sense, Ui, Vec2, WidgetInfo,
    WidgetType, vec2,
};

use crate::area::{Area, Point, each};
use crate::map::art::{Art, Tileset};
use crate::map::cells::{Cells, split};
use crate::map::layer::{Kind, Layer};
use crate::map::overlays::FAINT;
use crate::map::render::Look;
use crate::map::scene::Scene;
use crate::map::stamp::Stamp;
use crate::map::texture::{Drawn, MapTexture};
use crate::theme;
use crate::widgets::{heading, named, outline, paint_texture};

/// A tile is at least this many points wide, and the palette scrolls if it must.
const SMALLEST_TILE: f32 = 14.0;
const LARGEST_ZOOM: f32 = 4.0;

#[derive(Default)]
pub struct Palette {
    tileset: usize,
    /// The brush's first tile, when it was last shown.
    followed: u32,
    /// Where a drag began.
    from: Option<Point>,
    /// The tileset as a map of its tiles.
    sheet: Option<(Arc<Art>, usize, Scene)>,
    texture: MapTexture,
    /// Where the tiles are in the window, and the size of each.
    pub place: Option<(Pos2, Vec2)>,
}

impl Palette {
    /// Gives the tiles that are being chosen. `flags` colour their tiles.
    pub fn show(&mut self, ui: &mut Ui, art: &Arc<Art>, brush: &Stamp, flags: u8) -> Option<Stamp> {
        let first = brush
            .tiles()
            .iter()
            .map(|&tile| split(tile).0)
            .find(|&number| number != 0)
            .unwrap_or(0);
        let is_new = std::mem::replace(&mut self.followed, first) != first;
        if is_new {
            self.tileset = art
                .tilesets
                .iter()
                .rposition(|it| it.first_number <= first)
                .unwrap_or(self.tileset);
        }
        self.tileset = self.tileset.min(art.tilesets.len().saturating_sub(1));
        self.title(ui, art, brush);
        let Some(tileset) = art.tilesets.get(self.tileset) else {
            ui.weak("The game doesn't have this map's tilesets. Its tiles can still be picked from the map.");
            return None;
        };
        self.sheet.take_if(|(of, tileset, _)| !Arc::ptr_eq(of, art) || *tileset != self.tileset);
        self.sheet.get_or_insert_with(|| (art.clone(), self.tileset, as_map(tileset, art)));
        let scroll = ScrollArea::both().id_salt(("tiles", self.tileset)).auto_shrink(false);
        let width = ui.available_width();
        scroll.show(ui, |ui| self.tiles(ui, brush, flags, width, is_new)).inner
    }

    fn title(&mut self, ui: &mut Ui, art: &Art, brush: &Stamp) {
        ui.horizontal(|ui| {
            if art.tilesets.len() > 1 {
                let list = ComboBox::from_id_salt("tileset").width(110.0).truncate();
                let shown = ui.scope(|ui| {
                    ui.set_max_width(130.0);
                    list.show_index(ui, &mut self.tileset, art.tilesets.len(), |n| {
                        art.tilesets[n].name.clone()
                    })
                });
                named(
                    shown.inner,
                    "Tileset",
                    None,
                    "Choose which of the map's tilesets to paint from.",
                );
            } else {
                heading(ui, "Tiles");
            }
            let words = match brush.size() {
                [1, 1] => art.describe(brush.get([0; 2])),
                [width, height] => format!("{width}x{height} tiles"),
            };
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.add(egui::Label::new(RichText::new(words).weak()).truncate());
            });
        });
    }

    /// `is_new` brings the brush's tiles into view.
    fn tiles(
        &mut self,
        ui: &mut Ui,
        brush: &Stamp,
        flags: u8,
        width: f32,
        is_new: bool,
    ) -> Option<Stamp> {
        let (art, _, scene) = self.sheet.clone()?;
        let (pixels, density) = (scene.area.scaled(scene.tile_size), ui.pixels_per_point());
        let [size, tile] = [pixels.size, scene.tile_size].map(|[x, y]| vec2(x as f32, y as f32));
        let whole = |zoom: f32| (zoom * density).floor() / density;
        let least = (SMALLEST_TILE / tile.x * density).ceil() / density;
        let zoom = whole(((width - 4.0) / size.x).min(LARGEST_ZOOM)).max(least);
        let (room, response) =
            ui.allocate_exact_size(size * zoom + Vec2::splat(4.0), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, "The tiles"));
        let (corner, tile) = ((room.min + Vec2::splat(2.0)).round_to_pixels(density), tile * zoom);
        self.place = Some((corner, tile));
        let rect_of = |area: Area| {
            let [min, max] =
                [area.corner, area.end()].map(|[x, y]| corner + vec2(x as f32, y as f32) * tile);
            Rect::from_min_max(min, max)
        };
        let cell_at =
            |at: Pos2| scene.area.nearest(each(|n| ((at[n] - corner[n]) / tile[n]).floor() as i32));
        let cells = scene.cells(0)?.clone();

        let seen = Area::between(cell_at(ui.clip_rect().min), cell_at(ui.clip_rect().max));
        let (look, area) = (Look { flags, ..Look::default() }, seen.scaled(scene.tile_size));
        let texture = self.texture.update(
            ui.ctx(),
            Drawn { scene: scene.clone(), art: art.clone(), look, area, step: 1 },
        );
        paint_texture(ui.painter(), texture, rect_of(seen));

        let (painter, shown) = (ui.painter(), rect_of(seen));
        for n in seen.corner[0] + 1..seen.end()[0] {
            painter.vline(
                corner.x + n as f32 * tile.x + 0.5 / density,
                shown.y_range(),
                (1.0 / density, FAINT),
            );
        }
        for n in seen.corner[1] + 1..seen.end()[1] {
            painter.hline(
                shown.x_range(),
                corner.y + n as f32 * tile.y + 0.5 / density,
                (1.0 / density, FAINT),
            );
        }

        let (start, end) =
            ui.input(|input| (input.pointer.press_origin(), input.pointer.interact_pos()));
        if let Some(at) = response.interact_pointer_pos() {
            self.from.get_or_insert(cell_at(start.unwrap_or(at)));
        }
        // egui sees neither a click nor a drag if the whole move comes in the frame of the release.
        let chosen = self.from.zip(end).map(|(from, end)| Area::between(from, cell_at(end)));
        self.from.take_if(|_| !response.is_pointer_button_down_on());
        if let Some(area) = chosen.or_else(|| place_of(brush, &cells)) {
            outline(ui.painter(), rect_of(area), theme::ACCENT);
            if is_new && chosen.is_none() {
                ui.scroll_to_rect_animation(
                    rect_of(area),
                    None,
                    egui::style::ScrollAnimation::none(),
                );
            }
        }
        if let Some(cell) = response.hover_pos().map(cell_at).filter(|_| chosen.is_none()) {
            let words = art.describe(cells.get(cell));
            response.on_hover_text_at_pointer(format!(
                "{words}\nClick it, or drag over several to paint with them all."
            ));
        }
        chosen.map(|area| Stamp::copied(&cells, area))
    }
}

/// Where the brush's tiles are among `cells`, if they lie together there.
fn place_of(brush: &Stamp, cells: &Cells) -> Option<Area> {
    let mut numbers = Vec::from_iter(brush.tiles().iter().take(4096).map(|&tile| split(tile).0));
    numbers.retain(|&number| number != 0);
    numbers.sort_unstable();
    let places = cells.area().points().filter(|&at| numbers.binary_search(&cells.get(at)).is_ok());
    let area = places.fold(Area::default(), |all, at| all.union(Area::at(at)));
    (!area.is_empty() && area.count() <= brush.tiles().len()).then_some(area)
}

fn as_map(tileset: &Tileset, art: &Art) -> Scene {
    let columns = tileset.columns.max(1);
    let rows = (tileset.numbers.len().div_ceil(columns as usize) as i32).max(1);
    let pictures = || tileset.numbers.iter().filter_map(|&number| art.tile(number));
    let largest = pictures().fold([1; 2], |most: Point, it| each(|n| most[n].max(it.size[n])));
    let offset = pictures().next().map_or([0; 2], |picture| picture.offset.map(|by| -by));
    let mut scene = Scene::new(largest);
    let cells = Cells::new([columns, rows], &tileset.numbers);
    scene.add(Layer { offset, ..Layer::plain("", Kind::Tiles, true) }, Some(cells));
    scene
}
