//! A cart's assets as their files describe them, whatever their formats.
//!
//! Readers fill the model, and packing and the generated Rust only read it. Nothing in it has a
//! place on a sheet or a colour of the console yet, and every item knows the file that it came from.

mod art;
pub mod graph;
mod map;
mod tileset;
mod value;

use std::collections::BTreeSet;
use std::path::PathBuf;

pub use art::{Area, Art, Frame, Slice, SliceKey, Tag};
pub use map::{Content, Layer, Map, NO_TINT, Numbering, Object, PlacedTile};
use recre8::host::pack::FontArt;
pub use tileset::{TileData, Tileset};
pub use value::{Enum, Kind, Properties, Property, Shape, Value};

use crate::error::Origin;
use crate::picture::Rgb;

#[derive(Default)]
pub struct Model {
    pub palette: Palette,
    /// Every picture that was read. Other items refer to one by its place here.
    pub pictures: Vec<Art>,
    /// The pictures that become sprites, in the order in which they take room.
    pub whole_pictures: Vec<usize>,
    /// The picture that sprite numbers refer to.
    pub sheet: Option<usize>,
    /// The tileset whose tiles are the sprites at the same columns and rows.
    pub sheet_tileset: Option<usize>,
    /// The flags of a PICO-8 cart's sprites.
    pub sheet_flags: Vec<u8>,
    pub sprites: Vec<NamedSprites>,
    /// Whether even a sprite of one cell is a `Sprite`.
    pub has_one_sprite_type: bool,
    /// Each is the number of a bit.
    pub flags: Vec<Named<u8>>,
    pub tilesets: Vec<Tileset>,
    /// The first is current at power-on.
    pub maps: Vec<Map>,
    pub enums: Vec<Enum>,
    pub graphs: Vec<Named<graph::File>>,
    pub fonts: Vec<Named<FontArt>>,
    pub sound: Option<Sound>,
    /// Every file that was read, with its links followed.
    pub files: BTreeSet<PathBuf>,
}

#[derive(Default)]
pub enum Palette {
    #[default]
    Standard,
    /// `palette = "art"`.
    FromArt(Origin),
    /// A palette file, of any length.
    Listed(Origin, Vec<Rgb>),
}

pub struct Named<T> {
    pub origin: Origin,
    pub name: String,
    pub value: T,
}

/// A line of `[sprites]` in `assets.toml`.
pub struct NamedSprites {
    pub origin: Origin,
    pub name: String,
    pub numbers: Vec<u8>,
    pub is_list: bool,
    pub cells: Option<[u8; 2]>,
    /// Every cell under them.
    pub covered: Vec<u8>,
    pub flags: u8,
}

pub struct Sound {
    /// The first of its files.
    pub origin: Origin,
    /// As the pack holds it.
    pub bank: Vec<u8>,
    pub effects: Vec<Named<u8>>,
    pub music: Vec<Named<u8>>,
}

impl Model {
    /// Where a tile lies on the first sheet, if its pixels are those of sprites there.
    pub fn corner_on_sheet(&self, index: usize, tile: u32) -> Option<[usize; 2]> {
        let tileset = &self.tilesets[index];
        let is_still = self.sheet.is_none_or(|sheet| self.pictures[sheet].frames.len() == 1);
        let is_of_sheet = self.sheet_tileset == Some(index)
            || tileset.picture.is_some()
                && tileset.picture == self.sheet
                && tileset.margin + tileset.spacing == 0;
        tileset.corner_on_sheet(tile).filter(|_| is_of_sheet && is_still)
    }

    /// Which sprite numbers are named, flagged or on a map of numbers.
    pub fn numbers_in_use(&self) -> [bool; 256] {
        let mut used = std::array::from_fn(|n| self.sheet_flags.get(n).is_some_and(|&f| f != 0));
        for &number in self.sprites.iter().flat_map(|sprites| &sprites.covered) {
            used[usize::from(number)] = true;
        }
        self.numbers_on_maps().for_each(|number| used[usize::from(number)] = true);
        used
    }

    /// The sprite of each cell of the maps of numbers, unless the cell is empty.
    pub fn numbers_on_maps(&self) -> impl Iterator<Item = u8> {
        let layers = self.maps.iter().flat_map(|map| &map.layers);
        let cells = layers.flat_map(|layer| match &layer.content {
            Content::Sprites(cells) => &cells.pixels[..],
            _ => &[],
        });
        cells.map(|cell| cell.sprite.0).filter(|&number| number != 0)
    }
}
