//! Makes a Tiled map.

use std::path::PathBuf;
use std::sync::Arc;

use egui::Ui;
use recre8::TILE_SIZE;

use recre8_assets::editing::identifier;

use super::size_fields::size_fields;
use crate::area::{Area, Point};
use crate::assets::Assets;
use crate::files::new_stem;
use crate::manifest::{self, Manifest};
use crate::map::catalog::{Entry, Source};
use crate::map::cells::{Cells, join, split};
use crate::map::open_map::OpenMap;
use crate::map::tiled::{NewLayer, TiledMap};
use crate::panel::Context;
use crate::sheet;
use crate::widgets::{Answer, Outcome, TextField, ask, problem, select_all};

const LABEL: &str = "making a map";
const USUAL_SIZE: Point = [32, 16];
const SHEET_COLUMNS: u32 = sheet::COLUMNS as u32;

pub struct NewMap {
    name: String,
    size: Point,
    /// What it can start from besides the sheet, and whether it does.
    model: Option<(Model, bool)>,
    problem: Option<String>,
    was_shown: bool,
}

enum Model {
    /// The tilesets of a Tiled map, in this file.
    Tilesets(Arc<TiledMap>, PathBuf),
    /// The layers of a CSV map of sprites.
    Sprites(Vec<(String, Cells)>),
}

impl NewMap {
    pub fn new(entries: &[Entry], open: Option<&OpenMap>, cx: &mut Context) -> Self {
        let model = open.filter(|map| map.is_editable()).and_then(|map| match &map.entry.source {
            Source::Tiled => {
                Some((Model::Tilesets(map.tiled(cx.files)?, map.entry.file.clone()), true))
            }
            Source::Csv { files, counts_sprites: true } => {
                let names = files.iter().map(|file| Entry::of_file(file).name);
                Some((
                    Model::Sprites(names.zip(map.scene.cells.iter().flatten().cloned()).collect()),
                    false,
                ))
            }
            _ => None,
        });
        // A name after the first map's leaves that as the one that the game starts on.
        let first = entries.first().map_or("map", |entry| &entry.name);
        let stem = first.trim_end_matches(|c: char| c.is_ascii_digit());
        let after = first[stem.len()..].parse::<u16>().map_or(2, |number| u32::from(number) + 1);
        let mut names = ["map".to_owned()]
            .into_iter()
            .filter(|_| entries.is_empty())
            .chain((after..).map(|n| format!("{stem}{n}")));
        let name =
            names.find(|name| entries.iter().all(|entry| entry.name != *name)).unwrap_or_default();
        Self { name, size: USUAL_SIZE, model, problem: None, was_shown: false }
    }

    pub fn show(&mut self, ui: &Ui, entries: &[Entry], cx: &mut Context) -> Option<Outcome> {
        if ask(ui, "New map", "Create", |ui| self.fields(ui, entries))? == Answer::Cancelled {
            return Some(Outcome::Cancelled);
        }
        let made = self.create(entries, cx);
        self.problem = made.as_ref().err().cloned();
        made.ok().map(Outcome::Made)
    }

    /// Returns whether the name can be used.
    fn fields(&mut self, ui: &mut Ui, entries: &[Entry]) -> bool {
        ui.horizontal(|ui| {
            ui.label("Name");
            let tip = "Its file, and its constant in assets::maps.";
            let field = TextField::new("Map name", tip).show(ui, &mut self.name);
            // The first frame of a dialog only measures it.
            if !ui.is_sizing_pass() && !std::mem::replace(&mut self.was_shown, true) {
                select_all(&field, &self.name);
            }
        });
        let tile_size = match &self.model {
            Some((Model::Tilesets(map, _), true)) => map.tile_size(),
            _ => [TILE_SIZE; 2],
        };
        size_fields(ui, &mut self.size, tile_size);
        if let Some((model, is_used)) = &mut self.model {
            let (label, tip) = match model {
                Model::Tilesets(..) => {
                    ("Use this map's tilesets", "Otherwise its tiles are the sprites of the sheet.")
                }
                Model::Sprites(_) => (
                    "Start with this map's tiles",
                    "Copy the CSV map into the new one, which can have layers and objects.",
                ),
            };
            if ui.checkbox(is_used, label).on_hover_text(tip).changed()
                && let Model::Sprites(layers) = model
            {
                self.size = layers
                    .iter()
                    .fold(Area::default(), |all, (_, cells)| all.union(cells.area()))
                    .size;
            }
        }
        let next = match entries {
            [] => "gfx.map(0, 0) draws it.",
            _ => "The game starts on the first map by name, and ctx.load_map goes to another.",
        };
        ui.weak(format!("It is a Tiled map, with a layer of tiles and one of objects. {next}"));
        let refusal = self.stem(entries).err();
        if let Some(why) = refusal.as_ref().or(self.problem.as_ref()) {
            problem(ui, why);
        }
        refusal.is_none()
    }

    /// Its file's name, without the ending.
    fn stem(&self, entries: &[Entry]) -> Result<&str, String> {
        let stem = new_stem(&self.name, ".tmx")?;
        match entries.iter().find(|entry| identifier(&entry.name) == identifier(stem)) {
            Some(Entry { name, .. }) => {
                Err(format!("There is a map called {name} already. Choose another name."))
            }
            None => Ok(stem),
        }
    }

    fn create(&self, entries: &[Entry], cx: &mut Context) -> Result<PathBuf, String> {
        let name = self.stem(entries)?;
        let (file, map) = match &self.model {
            Some((Model::Tilesets(model, beside), true)) => {
                let ending = if model.is_json() { "tmj" } else { "tmx" };
                (beside.with_file_name(format!("{name}.{ending}")), model.emptied(self.size))
            }
            _ => (cx.assets.folder.join(format!("{name}.tmx")), self.on_sheet(cx.assets)?),
        };
        if cx.files.exists(&file) {
            return Err(format!("There is a file {} already; choose another name", file.display()));
        }
        keep_csv_maps(cx, entries)?;
        cx.files.create(&file, LABEL, map)?;
        Ok(file)
    }

    fn on_sheet(&self, assets: &Assets) -> Result<TiledMap, String> {
        let sheet = assets.compiled.as_ref().and_then(|compiled| compiled.maps.sheet());
        let (sheet, size) = sheet.filter(|(_, size)| size.iter().all(|&side| side >= TILE_SIZE as usize)).ok_or(
            "A map takes its tiles from the sheet, and there is none that it can use. Make a picture called sheet in Sprites, or put a sheet.png of 128x128 in assets/",
        )?;
        let mut map = TiledMap::on_sheet(self.size, &assets.name_of(sheet), size)?;
        if let Some((Model::Sprites(layers), true)) = &self.model {
            let [columns, rows] = size.map(|side| side as u32 / TILE_SIZE as u32);
            for (n, (name, sprites)) in layers.iter().enumerate() {
                if n > 0 {
                    map.add_layer(Some(n - 1), name, NewLayer::Tiles);
                }
                let tiles = Area::of_size(self.size).points().map(|at| {
                    // A CSV map counts 16 sprites to a row, however wide the sheet is.
                    let (number, flip) = split(sprites.get(at));
                    let (x, y) = (
                        number.wrapping_sub(1) % SHEET_COLUMNS,
                        number.wrapping_sub(1) / SHEET_COLUMNS,
                    );
                    if x < columns && y < rows { join(y * columns + x + 1, flip) } else { 0 }
                });
                map.set_cells(n, Cells::new(self.size, &Vec::from_iter(tiles)));
            }
        }
        Ok(map)
    }
}

/// Beside a Tiled map, a CSV file is taken for its export and is not read, unless `assets.toml` lists it.
fn keep_csv_maps(cx: &mut Context, entries: &[Entry]) -> Result<(), String> {
    for entry in entries.iter().filter(|entry| entry.index.is_some()) {
        if let Source::Csv { files, .. } = &entry.source {
            let layers = Vec::from_iter(files.iter().map(|file| cx.assets.name_of(file)));
            let mut manifest = Manifest::clone(&*manifest::load(cx)?);
            manifest.list_map(&entry.name, &layers);
            manifest::save(cx, LABEL, manifest)?;
        }
    }
    Ok(())
}
