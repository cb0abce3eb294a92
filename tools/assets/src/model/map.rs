//! Maps. Positions and sizes are in pixels from the map's corner.

use recre8::{Flip, MapCell, Vec2};

use super::art::Area;
use super::value::{Properties, Shape};
use crate::error::Origin;
use crate::picture::{Picture, Rgb};

/// A tint that changes nothing.
pub const NO_TINT: [u8; 4] = [255; 4];

pub struct Map {
    pub origin: Origin,
    pub name: String,
    /// Where its corner is in the editor's world.
    pub position: [i32; 2],
    pub size: [usize; 2],
    /// What the editor shows behind it.
    pub background: Option<Rgb>,
    /// From the back.
    pub layers: Vec<Layer>,
    /// Whether the layers that are shown take the first numbers, so that adding a hidden one moves none.
    pub numbers_hidden_layers_last: bool,
    pub objects: Vec<Object>,
    pub properties: Properties,
    /// The tilesets that the numbers in its file count through, from the lowest number.
    pub numberings: Vec<Numbering>,
}

/// How a map's file refers to the tiles of one tileset.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Numbering {
    /// The number of the tileset's first tile.
    pub first_number: u32,
    /// The tileset's place among all of the cart's.
    pub tileset: usize,
    /// How far its tiles are drawn from their cells.
    pub offset: [i32; 2],
    /// Where a tile object's position is within it, from 0 to 1.
    pub anchor: Vec2,
}

impl Map {
    pub fn new(origin: Origin, name: String, size: [usize; 2]) -> Self {
        Self {
            origin,
            name,
            position: [0; 2],
            size,
            background: None,
            layers: Vec::new(),
            numbers_hidden_layers_last: false,
            objects: Vec::new(),
            properties: Properties::new(),
            numberings: Vec::new(),
        }
    }
}

pub struct Layer {
    pub origin: Origin,
    pub name: String,
    pub is_hidden: bool,
    /// Moves its drawing, and not its cells.
    pub offset: [i32; 2],
    /// How fast it scrolls: 1 is with the map, and 0 stands still.
    pub parallax: [f32; 2],
    /// What its red, green, blue and opacity are multiplied by, out of 255.
    pub tint: [u8; 4],
    pub properties: Properties,
    pub content: Content,
}

impl Layer {
    pub fn new(origin: Origin, name: String, content: Content) -> Self {
        Self {
            origin,
            name,
            is_hidden: false,
            offset: [0; 2],
            parallax: [1.0; 2],
            tint: NO_TINT,
            properties: Properties::new(),
            content,
        }
    }
}

pub enum Content {
    /// A sprite's number for each cell.
    Sprites(Picture<MapCell>),
    /// Tiles of any size, anywhere. Later ones cover earlier ones.
    Tiles(Vec<PlacedTile>),
    /// One picture, and whether it repeats across and down.
    Image(Area, [bool; 2]),
}

#[derive(Clone, Copy)]
pub struct PlacedTile {
    /// Its top-left corner, once it is flipped.
    pub at: [i32; 2],
    pub tileset: u32,
    pub tile: u32,
    pub flip: Flip,
    pub opacity: u8,
}

pub struct Object {
    /// No other object of its map has it.
    pub id: u32,
    pub name: String,
    pub class: String,
    pub layer: String,
    /// The point that the editor places it by.
    pub position: Vec2,
    pub shape: Shape,
    /// In radians clockwise about `position`. The shape is not turned.
    pub rotation: f32,
    pub sprite: Option<Area>,
    pub flip: Flip,
    pub is_hidden: bool,
    pub properties: Properties,
}
