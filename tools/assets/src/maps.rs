//! The maps of a folder and their tiles in the cart's colours, for Recre8's own studio.
//!
//! A tile's pixels are worked out only when they are asked for, so a build doesn't pay for them.

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use recre8::Rect;
use recre8::host::pack::CLEAR;

pub use crate::model::Numbering;
use crate::model::{self, Area, Model};
use crate::pack::{BACKDROP, Colors, Flags};
use crate::picture::{COLUMNS, Picture, TILE};
pub use crate::read::csv_file::CsvRows;
use crate::read::folder::identity;

/// All the maps of a cart. A clone is cheap.
#[derive(Clone)]
pub struct Maps(Arc<Parts>);

struct Parts {
    maps: Vec<Map>,
    /// It has only pictures, tilesets and flags left.
    model: Model,
    colors: Colors,
    flags: Flags,
}

/// One map. Its cells are in the pack.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Map {
    /// Its file's name without the ending, or its level's name.
    pub name: String,
    /// Its file, or that of its first layer.
    pub file: PathBuf,
    /// Where its corner is in the editor's world, in pixels.
    pub position: [i32; 2],
    /// The name, the file and the number of each layer that the cart has, from the back.
    pub layers: Vec<(String, PathBuf, u8)>,
    /// The name, the class and the box of each object.
    pub objects: Vec<(String, String, Rect)>,
    /// The tilesets of a Tiled or a CSV map. A CSV map with none counts sprites.
    pub numberings: Vec<Numbering>,
}

/// A tileset's tiles.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tileset {
    /// As it was typed.
    pub name: String,
    /// The size of a tile, or of the largest.
    pub tile_size: [usize; 2],
    /// Tiles in a row, unless each is a picture of its own.
    pub columns: Option<usize>,
    /// By their numbers within it.
    pub tiles: BTreeMap<u32, Tile>,
}

/// A tile, or a whole picture.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tile {
    /// In pixels.
    pub size: [usize; 2],
    /// Row by row: a colour, or [`CLEAR`].
    pub pixels: Vec<u8>,
    /// The flags that any of its cells has.
    pub flags: u8,
}

impl Maps {
    pub(crate) fn new(
        model: Model,
        layer_numbers: &[Vec<Option<u8>>],
        colors: Colors,
        flags: Flags,
    ) -> Self {
        let maps =
            model.maps.iter().zip(layer_numbers).map(|(map, numbers)| describe(map, numbers));
        let maps = maps.collect();
        let model = Model { maps: Vec::new(), fonts: Vec::new(), sound: None, ..model };
        Self(Arc::new(Parts { maps, model, colors, flags }))
    }

    /// In the pack's order.
    #[must_use]
    pub fn all(&self) -> &[Map] {
        &self.0.maps
    }

    /// The file and the size of the picture that sprite numbers refer to, if a map can take tiles from it as it is.
    #[must_use]
    pub fn sheet(&self) -> Option<(&Path, [usize; 2])> {
        let art = &self.0.model.pictures[self.0.model.sheet?];
        let is_plain = art.frames.len() == 1 && art.scale == 1 && !art.is_indexed;
        is_plain.then(|| (&*art.origin.file, [art.first().width, art.first().height]))
    }

    /// The name of the flag whose bit is `number`.
    #[must_use]
    pub fn flag_name(&self, number: u8) -> Option<&str> {
        let mut all = self.0.model.flags.iter().chain(&self.0.flags.added);
        all.find(|flag| flag.value == number).map(|flag| flag.name.as_str())
    }

    /// The tileset of one of these maps' numberings.
    #[must_use]
    pub fn tileset(&self, numbering: &Numbering) -> Option<Tileset> {
        let (model, index) = (&self.0.model, numbering.tileset);
        let tileset = model.tilesets.get(index)?;
        let numbers = match tileset.picture.map(|picture| model.pictures[picture].first()) {
            Some(image) => {
                let count =
                    tileset.tiles_along(0, image.width) * tileset.tiles_along(1, image.height);
                Vec::from_iter(0..count as u32)
            }
            None => tileset.tiles.keys().copied().collect(),
        };
        let mut colors = self.0.colors.clone();
        let tiles = numbers.into_iter().filter_map(|number| {
            let tile = self.cut(&mut colors, tileset.area(number)?);
            Some((number, Tile { flags: self.flags_of(index, number), ..tile }))
        });
        Some(Tileset {
            name: tileset.name.clone(),
            tile_size: tileset.tile_size,
            columns: tileset.picture.map(|_| tileset.columns),
            tiles: tiles.collect(),
        })
    }

    /// A picture that a map refers to.
    #[must_use]
    pub fn picture(&self, file: &Path) -> Option<Tile> {
        let (pictures, file) = (&self.0.model.pictures, identity(file));
        let picture = pictures.iter().position(|art| identity(&art.origin.file) == file)?;
        let &Picture { width, height, .. } = pictures[picture].first();
        let whole = Area { picture, corner: [0; 2], size: [width, height] };
        Some(self.cut(&mut self.0.colors.clone(), whole))
    }

    fn cut(&self, colors: &mut Colors, Area { picture, corner, size }: Area) -> Tile {
        let image = self.0.model.pictures[picture].first().cropped(corner, size);
        let indexed = colors.indexed(&self.0.model, picture, &image);
        let pixels = indexed.map(|color| if color == BACKDROP { CLEAR } else { color }).pixels;
        Tile { size, pixels, flags: 0 }
    }

    fn flags_of(&self, tileset: usize, tile: u32) -> u8 {
        let Parts { model, flags, .. } = &*self.0;
        let own = flags.of_tile(tileset as u32, tile).0;
        let Some([left, top]) = model.corner_on_sheet(tileset, tile) else { return own };
        let [columns, rows] = model.tilesets[tileset].tile_size.map(|side| side / TILE);
        let sprites = (0..columns * rows)
            .map(|n| (top / TILE + n / columns) * COLUMNS + left / TILE + n % columns);
        sprites.fold(own, |all, sprite| all | flags.of_sprites[sprite])
    }
}

fn describe(map: &model::Map, layer_numbers: &[Option<u8>]) -> Map {
    let layers = map.layers.iter().zip(layer_numbers).filter_map(|(layer, number)| {
        Some((layer.name.clone(), layer.origin.file.to_path_buf(), (*number)?))
    });
    let objects = map.objects.iter();
    Map {
        name: map.name.clone(),
        file: map.origin.file.to_path_buf(),
        position: map.position,
        layers: layers.collect(),
        objects: objects.map(|it| (it.name.clone(), it.class.clone(), it.shape.bounds())).collect(),
        numberings: map.numberings.clone(),
    }
}

impl fmt::Debug for Maps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.all()).finish()
    }
}
