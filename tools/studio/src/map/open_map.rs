//! The map that the panel shows: reading it from its files, and making edits to them.

use std::sync::Arc;

use recre8::TILE_SIZE;
use recre8_assets::Compiled;

use super::art::Art;
use super::catalog::{Entry, Source};
use super::cells::Cells;
use super::csv::CsvMap;
use super::layer::{Kind, Layer};
use super::scene::Scene;
use super::tiled::TiledMap;
use crate::area::Point;
use crate::files::{Files, file_name};

/// In a CSV map of sprites, the tile that is sprite 0.
const SPRITE_0: u32 = 1;

pub struct OpenMap {
    pub entry: Entry,
    pub scene: Scene,
    pub art: Arc<Art>,
    /// The layer that is being edited.
    pub layer: usize,
    /// Why it can't be edited.
    pub refusal: Option<String>,
    /// What the art is from.
    compiled: Option<Arc<Compiled>>,
    /// The layers of a CSV map that are hidden here. Its files can't say so.
    hidden: Vec<usize>,
}

impl OpenMap {
    pub fn new(entry: Entry, files: &mut Files, compiled: Option<&Arc<Compiled>>) -> Self {
        let (scene, art) = (Scene::new([TILE_SIZE; 2]), Arc::new(Art::unknown()));
        let mut map =
            Self { entry, scene, art, layer: 0, refusal: None, compiled: None, hidden: Vec::new() };
        map.follow(files, compiled);
        let layers = || 0..map.scene.layers.len();
        let has_tiles = |&layer: &usize| map.scene.cells(layer).is_some();
        let shown = layers().filter(has_tiles).find(|&layer| map.scene.layers[layer].is_shown);
        map.layer = shown.or(layers().find(has_tiles)).unwrap_or(0);
        map
    }

    /// Takes in any change to its files, or to what they compile to.
    pub fn follow(&mut self, files: &mut Files, compiled: Option<&Arc<Compiled>>) {
        let read = self.read(files);
        let is_stale = compiled.map(Arc::as_ptr) != self.compiled.as_ref().map(Arc::as_ptr)
            || read.as_ref().err() != self.refusal.as_ref();
        self.refusal = read.map(|scene| self.scene = scene).err();
        if is_stale {
            self.compiled = compiled.cloned();
            let art = compiled.and_then(|compiled| self.load_art(compiled));
            if art.is_none() && self.refusal.is_some() {
                self.scene = Scene::new([TILE_SIZE; 2]);
            }
            // Most builds leave the art as it was, and then nothing has to be drawn again.
            let art = art.unwrap_or_else(Art::unknown);
            if art != *self.art {
                self.art = Arc::new(art);
            }
        }
        if let (Source::Csv { counts_sprites: false, .. }, Some(tileset), None) =
            (&self.entry.source, self.art.tilesets.first(), &self.refusal)
        {
            self.scene.tile_size = tileset.tile_size;
        }
        self.layer = self.layer.min(self.scene.layers.len().saturating_sub(1));
    }

    fn read(&self, files: &mut Files) -> Result<Scene, String> {
        match &self.entry.source {
            Source::Foreign(program) => Err(format!("it is {program}'s file, so edit it there")),
            Source::Tiled => Ok(Scene::of_tiled(&*files.get(&self.entry.file)?)),
            Source::Csv { files: paths, counts_sprites } => {
                let mut scene = Scene::new([TILE_SIZE; 2]);
                for (n, path) in paths.iter().enumerate() {
                    let name = file_name(path);
                    let layer =
                        files.get::<CsvMap>(path).map_err(|why| format!("{name}: {why}"))?;
                    let cells = layer.cells().clone().with_blank(if *counts_sprites {
                        SPRITE_0
                    } else {
                        0
                    });
                    scene.add(
                        Layer::plain(&name, Kind::Tiles, !self.hidden.contains(&n)),
                        Some(cells),
                    );
                }
                Ok(scene)
            }
        }
    }

    /// A map that can't be edited is shown as the console has it, so that takes the place of its scene.
    fn load_art(&mut self, compiled: &Compiled) -> Option<Art> {
        if self.refusal.is_none()
            && matches!(self.entry.source, Source::Csv { counts_sprites: true, .. })
        {
            return Some(Art::of_sprites(compiled));
        }
        let index = self.entry.index?;
        let map = compiled.maps.all().get(index)?;
        if self.refusal.is_some() {
            let level = compiled
                .pack
                .levels
                .get(index)
                .cloned()
                .unwrap_or_else(|| compiled.pack.map.to_level());
            self.scene = Scene::of_level(&level, map);
            let pictures = level.looks.iter().filter_map(|look| Some(look.image?.picture));
            return Some(Art::of_pack(compiled, pictures));
        }
        let images = self.scene.layers.iter().filter_map(|layer| match &layer.kind {
            Kind::Image(name) => Some(name.as_str()),
            _ => None,
        });
        // A CSV file's number `n` is the tile `n + 1`.
        let first_tile = u32::from(self.entry.source != Source::Tiled);
        Some(Art::of_tilesets(compiled, map, first_tile, &Vec::from_iter(images)))
    }

    pub fn is_editable(&self) -> bool {
        self.refusal.is_none()
    }

    /// Its document, if it is a Tiled map that can be edited.
    pub fn tiled(&self, files: &mut Files) -> Option<Arc<TiledMap>> {
        (self.entry.source == Source::Tiled).then(|| files.get(&self.entry.file).ok())?
    }

    /// The tiles of the layer that is being edited.
    pub fn cells(&self) -> Option<&Cells> {
        self.scene.cells(self.layer)
    }

    pub fn is_on_objects(&self) -> bool {
        self.scene
            .layers
            .get(self.layer)
            .is_some_and(|layer| matches!(layer.kind, Kind::Objects(_)))
    }

    /// Gives the layer that is being edited other tiles.
    pub fn set_cells(&mut self, files: &mut Files, label: &str, cells: Cells) {
        let layer = self.layer;
        match &self.entry.source {
            Source::Csv { files: paths, .. } if self.is_editable() => {
                files.edit(&paths[layer], label, |map: &mut CsvMap| map.set_cells(cells));
                self.read_again(files);
            }
            _ => _ = self.edit(files, label, |map| map.set_cells(layer, cells)),
        }
    }

    /// Makes an edit that only a Tiled map can take.
    pub fn edit<R>(
        &mut self,
        files: &mut Files,
        label: &str,
        edit: impl FnOnce(&mut TiledMap) -> R,
    ) -> Option<R> {
        self.tiled(files)?;
        let outcome = files.edit(&self.entry.file, label, edit);
        self.read_again(files);
        outcome
    }

    /// Moves all that is on it `by` so many tiles.
    pub fn resize(&mut self, files: &mut Files, size: Point, by: Point) {
        const LABEL: &str = "resizing the map";
        if let Source::Csv { files: paths, .. } = &self.entry.source {
            for (path, cells) in paths.iter().zip(self.scene.cells.iter().flatten()) {
                files.edit(path, LABEL, |map: &mut CsvMap| map.set_cells(cells.resized(size, by)));
            }
        }
        self.edit(files, LABEL, |map| map.resize(size, by));
        self.read_again(files);
    }

    /// Only a Tiled map keeps this in its file.
    pub fn set_visible(&mut self, files: &mut Files, layer: usize, is_visible: bool) {
        let label = if is_visible { "showing a layer" } else { "hiding a layer" };
        if self.edit(files, label, |map| map.set_visible(layer, is_visible)).is_none() {
            self.hidden.retain(|&other| other != layer);
            self.hidden.extend((!is_visible).then_some(layer));
            let layer = &mut self.scene.layers[layer];
            (layer.is_visible, layer.is_shown) = (is_visible, is_visible);
        }
    }

    fn read_again(&mut self, files: &mut Files) {
        self.follow(files, self.compiled.clone().as_ref());
    }
}
