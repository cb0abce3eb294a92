//! The map panel.
//!
//! [`CsvMap`] and [`TiledMap`] are its documents. Whichever kind of file a map is from, it is shown as a
//! `Scene` of layers and [`Cells`], with the `Art` that the importers made of its tiles.

mod art;
mod camera;
mod catalog;
mod cells;
mod csv;
mod dialogs;
mod editor;
mod icons;
mod layer;
mod markup;
mod object;
mod open_map;
mod overlays;
mod placed;
mod render;
mod scene;
mod side;
mod stamp;
mod texture;
mod tiled;
mod tools;

use std::path::PathBuf;

use crate::area::each;
pub use crate::area::{Area, Point};
use catalog::Entry;
pub use cells::{Cells, Tile};
pub use csv::CsvMap;
use dialogs::{NewMap, Resize};
use editor::Editor;
use egui::{Align, ComboBox, Frame, Key, Layout, Margin, Modifiers, Rect, Ui, vec2};

pub use object::{Object, Property, PropertyValue, Shape};
use open_map::OpenMap;
use recre8::TILE_SIZE;

use recre8_machine::{Picked, PickedCell};
pub use tiled::{NewLayer, TiledMap};

use crate::files::file_name;
use crate::panel::{Context, Panel};
use crate::theme;
use crate::widgets::{self, Control, Outcome, bare, empty_state, named, step};

/// With less room than this, they go on a row of their own.
const VIEW_BUTTONS_WIDTH: f32 = 196.0;

/// The map panel.
#[derive(Default)]
pub struct MapPanel {
    entries: Vec<Entry>,
    /// That of the assets which they are from.
    revision: Option<u64>,
    open: Option<OpenMap>,
    editor: Editor,
    new_map: Option<NewMap>,
    resize: Option<Resize>,
}

impl Panel for MapPanel {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        self.follow(cx);
        ui.horizontal_wrapped(|ui| self.toolbar(ui, cx));
        if let Some(map) = &mut self.open {
            if let Some(why) = &map.refusal {
                ui.colored_label(theme::WARNING, format!("This map can't be edited here: {why}."));
            } else if map.entry.index.is_none()
                && cx.assets.files.contains(&map.entry.file)
                && cx.assets.problem.is_none()
            {
                ui.colored_label(
                    theme::WARNING,
                    "The game doesn't use this file; the warning below says why.",
                );
            }
            let width = if ui.available_width() < 1200.0 { 284.0 } else { 412.0 };
            let side = bare(egui::Panel::right("side")).exact_size(width);
            let side = side.frame(Frame::new().inner_margin(Margin { left: 10, ..Margin::ZERO }));
            side.show(ui, |ui| self.editor.side(ui, map, cx.files));
            self.editor.canvas(ui, map, cx);
            self.resize.take_if(|dialog| dialog.show(ui, map, cx.files));
        } else {
            let advice = "A map is a grid of tiles, with objects on it.";
            empty_state(ui, "There is no map yet", theme::INK, advice, |ui| {
                let tip = "Make a Tiled map whose tiles are the sheet's sprites.";
                if Control::new("Make a map", tip).key(Key::Enter).show(ui) {
                    self.new_map = Some(NewMap::new(&self.entries, None, cx));
                }
            });
        }
        if let Some(dialog) = &mut self.new_map
            && let Some(outcome) = dialog.show(ui, &self.entries, cx)
        {
            self.new_map = None;
            if let Outcome::Made(file) = outcome {
                self.open_entry(Entry::of_file(&file), cx);
            }
        }
    }

    fn go_to_change(&mut self, files: &[PathBuf], cx: &mut Context) {
        self.follow(cx);
        let is_changed = |entry: &Entry| files.iter().any(|file| entry.is_in(file));
        if self.open.as_ref().is_some_and(|map| is_changed(&map.entry)) {
            return;
        }
        let listed = self.entries.iter().find(|entry| is_changed(entry)).cloned();
        // One that redo has just made again is not listed yet.
        let made = || {
            files
                .iter()
                .find(|file| catalog::is_editable_map(file))
                .map(|file| Entry::of_file(file))
        };
        if let Some(entry) = listed.or_else(made).filter(|entry| cx.files.exists(&entry.file)) {
            self.open_entry(entry, cx);
        }
    }

    fn reveal(&mut self, picked: Picked, cx: &mut Context) {
        self.follow(cx);
        let Some(cell) = picked.cell else { return };
        let Some(entry) = self.entries.iter().find(|entry| entry.index == Some(cell.map)).cloned()
        else {
            return;
        };
        self.open_entry(entry, cx);
        if let Some((map, compiled)) = self.open.as_mut().zip(cx.assets.compiled.as_ref()) {
            let cell = find_cell(cell, map, &compiled.maps.all()[cell.map]);
            self.editor.go_to(map, cell);
        }
    }
}

impl MapPanel {
    /// Where a cell of the layer that is being edited is in the window.
    pub fn cell_rect(&self, cell: Point) -> Option<Rect> {
        let map = self.open.as_ref()?;
        Some(self.editor.camera?.rect_of(map.scene.pixels(map.layer, Area::at(cell))))
    }

    /// Where the tile at a column and a row of the tileset is in the window.
    pub fn tile_rect(&self, [column, row]: Point) -> Option<Rect> {
        let (corner, size) = self.editor.palette.place?;
        Some(Rect::from_min_size(corner + vec2(column as f32, row as f32) * size, size))
    }

    /// The whole map as the canvas draws it, with or without the flags that it shows.
    pub fn picture(&self, has_flags: bool) -> Option<egui::ColorImage> {
        let OpenMap { scene, art, .. } = self.open.as_ref()?;
        let flags = if has_flags { self.editor.flags() } else { 0 };
        let look = render::Look { layer: usize::MAX, fades_others: false, flags };
        Some(render::render(scene, art, look, scene.area.scaled(scene.tile_size), 1))
    }

    /// Takes in changes to the project.
    fn follow(&mut self, cx: &mut Context) {
        let assets = cx.assets;
        if self.revision.replace(assets.revision) != Some(assets.revision) {
            self.entries = catalog::list(assets.compiled.as_deref(), &assets.files);
            if let Some(map) = &mut self.open {
                let same = self.entries.iter().find(|entry| entry.is_same_map(&map.entry));
                map.entry =
                    same.cloned().unwrap_or_else(|| Entry { index: None, ..map.entry.clone() });
            }
        }
        self.open.take_if(|map| !cx.files.exists(&map.entry.file));
        if let Some(map) = &mut self.open {
            map.follow(cx.files, cx.assets.compiled.as_ref());
        } else if let Some(first) = self.entries.iter().find(|entry| cx.files.exists(&entry.file)) {
            self.open_entry(first.clone(), cx);
        }
    }

    fn open_entry(&mut self, entry: Entry, cx: &mut Context) {
        if self.open.as_ref().is_none_or(|map| map.entry != entry) {
            self.open = Some(OpenMap::new(entry, cx.files, cx.assets.compiled.as_ref()));
            self.resize = None;
            self.editor.reset();
        }
    }

    fn toolbar(&mut self, ui: &mut Ui, cx: &mut Context) {
        ui.spacing_mut().item_spacing.x = 4.0;
        self.chooser(ui, cx);
        let new = Control::new("New map", "Make a Tiled map, with layers and objects.")
            .icon(&widgets::icons::PLUS);
        if new.command(Key::N).show(ui) {
            self.new_map = Some(NewMap::new(&self.entries, self.open.as_ref(), cx));
        }
        let Some(map) = &mut self.open else { return };
        let is_infinite = map.tiled(cx.files).is_some_and(|map| map.is_infinite());
        let tip = if is_infinite {
            "This map is infinite, and grows as you paint."
        } else {
            "Give the map more or fewer tiles."
        };
        let resize = Control::new("Resize the map", tip).icon(&icons::RESIZE).command(Key::R);
        if resize.enabled(map.is_editable() && !is_infinite).show(ui) {
            self.resize = Some(Resize::new(map));
        }
        ui.separator();
        self.editor.tool_buttons(ui, map, cx);
        if ui.available_size_before_wrap().x < VIEW_BUTTONS_WIDTH {
            ui.end_row();
        }
        let room = vec2(ui.available_size_before_wrap().x, theme::ROW);
        ui.allocate_ui_with_layout(room, Layout::right_to_left(Align::Center), |ui| {
            self.editor.view_buttons(ui)
        });
    }

    fn chooser(&mut self, ui: &mut Ui, cx: &mut Context) {
        let Some(OpenMap { entry: open, .. }) = &self.open else { return };
        let mut chosen = None;
        ui.allocate_ui(vec2(140.0, theme::ROW), |ui| {
            let list = ComboBox::from_id_salt("maps")
                .width(140.0)
                .height(420.0)
                .truncate()
                .selected_text(&open.name);
            let shown = list.show_ui(ui, |ui| {
                for entry in &self.entries {
                    let file = file_name(&entry.file);
                    let label = if entry.index.is_some() {
                        entry.name.clone()
                    } else {
                        format!("{file} (not in the game)")
                    };
                    if ui.selectable_label(entry == open, label).clicked() {
                        chosen = Some(entry);
                    }
                }
            });
            named(
                shown.response,
                "Maps",
                Some("[ or ]"),
                "Choose a map. The game starts on the first.",
            );
        });
        let by = step(ui, Modifiers::NONE, Key::OpenBracket, Key::CloseBracket);
        if let Some(place) = self.entries.iter().position(|entry| entry == open).filter(|_| by != 0)
        {
            chosen = self
                .entries
                .get((place as isize + by).rem_euclid(self.entries.len() as isize) as usize);
        }
        if let Some(entry) = chosen.cloned() {
            self.open_entry(entry, cx);
        }
    }
}

/// Goes to the layer of one of the console's cells, and gives the cell of the file that is there.
fn find_cell(picked: PickedCell, map: &mut OpenMap, in_game: &recre8_assets::maps::Map) -> Point {
    // Layers that are shown are numbered from the back, and hidden ones after them.
    let mut layers =
        Vec::from_iter((0..map.scene.layers.len()).filter(|&n| map.scene.cells(n).is_some()));
    if map.entry.source == catalog::Source::Tiled {
        layers.sort_by_key(|&n| !map.scene.layers[n].is_shown);
    }
    map.layer = layers.get(picked.layer).copied().unwrap_or(map.layer);
    let cell = [picked.x as i32, picked.y as i32];
    if !map.is_editable() {
        return cell;
    }
    map.scene
        .cell_at(map.layer, each(|n| in_game.position[n] + cell[n] * TILE_SIZE + TILE_SIZE / 2))
}
