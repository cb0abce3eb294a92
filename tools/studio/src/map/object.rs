//! What is on a map and is not a cell: a start, a door, an enemy.

use super::cells::Tile;

/// Positions and sizes are in pixels.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Object {
    /// It may be empty.
    pub name: String,
    /// It may be empty.
    pub class: String,
    /// The point that Tiled places it by.
    pub position: [f64; 2],
    /// That of a box, an ellipse or a tile.
    pub size: [f64; 2],
    /// Degrees clockwise about its position. It is kept as it is.
    pub rotation: f64,
    /// It is kept as it is.
    pub shape: Shape,
    /// Its own, without those of its class, its tile or its template.
    pub properties: Vec<Property>,
}

/// What an object looks like.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Shape {
    /// It has no size.
    #[default]
    Point,
    /// Also a text or an ellipse, which a cart knows by its box.
    Box,
    /// A tile of one of the map's tilesets.
    Tile(Tile),
    /// The corners of a line, from the position. A polygon's end with the first.
    Path(Vec<[f64; 2]>),
}

/// A custom property.
#[derive(Clone, Debug, PartialEq)]
pub struct Property {
    /// No other property of its object has it.
    pub name: String,
    /// With its type.
    pub value: PropertyValue,
}

/// A property's value.
#[derive(Clone, Debug, PartialEq)]
pub enum PropertyValue {
    /// Tiled's `bool`.
    Bool(bool),
    /// Tiled's `int`.
    Int(i32),
    /// Tiled's `float`.
    Float(f64),
    /// Tiled's `string`.
    Text(String),
    /// One that only Tiled edits, and what to call its kind.
    Other(String),
}
