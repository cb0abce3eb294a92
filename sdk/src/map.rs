//! Levels: choosing the current map, and reading the cells of art that fills more than one sheet.
//!
//! The maps in `assets/` are `assets::maps::NAME`. One is current at a time, and it is the one that
//! [`Graphics::map`](crate::Graphics::map) draws and [`Context::map_layer`](crate::Context::map_layer) reads.
//!
//! ```
//! use recre8::map::{Cell, MapId};
//! use recre8::*;
//!
//! fn enter(ctx: &mut Context, level: MapId) {
//!     ctx.load_map(level);
//!     // Move the tile at 3, 4 one cell to the right, whichever sheet its art is on.
//!     let tile = ctx.map_layer(0).get(3, 4);
//!     ctx.set_cell(0, 4, 4, tile);
//!     ctx.set_cell(0, 3, 4, Cell::EMPTY);
//! }
//! ```

use crate::color::Color;
use crate::math::{Vec2, vec2};
use crate::rect::Rect;
pub use crate::tile::Cell;
use crate::{Flip, TILE_SIZE};

/// The most layers of cells that a map can have.
pub const MAX_LAYERS: usize = 8;
/// The most cells along either side of a map.
pub const MAX_SIZE: usize = 1024;
/// The most different cells of 8x8 pixels that a cart's art can have: 32 sheets' worth.
pub const MAX_CELLS: usize = 32 * 256;
/// The most pixels along either side of a picture.
pub const MAX_PICTURE_SIZE: usize = 1024;

/// One of a cart's maps, for [`Context::load_map`](crate::Context::load_map).
///
/// `assets::MAPS` lists them all. To keep one in a save, keep its [`name`](Self::name). Its
/// [`index`](Self::index) can change when a later version of the game adds a map.
///
/// ```
/// # use recre8::{map::MapId, *};
/// fn enter(ctx: &mut Context, map: MapId) {
///     ctx.load_map(map); // as in assets::maps::CAVE
///     ctx.save("level", &String::from(map.name()));
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MapId {
    index: u32,
    name: &'static str,
    bounds: [i32; 4],
    background: Option<Color>,
}

impl MapId {
    /// For generated code.
    #[doc(hidden)]
    #[must_use]
    pub const fn new(
        index: u32,
        name: &'static str,
        bounds: [i32; 4],
        background: Option<Color>,
    ) -> Self {
        Self { index, name, bounds, background }
    }

    /// Its place in `assets::MAPS`.
    #[must_use]
    pub const fn index(self) -> usize {
        self.index as usize
    }

    /// Its file's name without the ending, or its level's name in LDtk.
    #[must_use]
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// Where it lies in its editor's world, and its size, in pixels.
    #[must_use]
    pub const fn bounds(self) -> Rect {
        let [x, y, w, h] = self.bounds;
        Rect::new(x as f32, y as f32, w as f32, h as f32)
    }

    /// The colour that is most like the one that its editor shows behind it, to clear the screen with.
    #[must_use]
    pub const fn background(self) -> Option<Color> {
        self.background
    }
}

/// Where another object is, such as the door that a door leads to. An entity field in LDtk becomes one.
///
/// ```
/// # use recre8::{map::*, *};
/// # struct Door { id: u32, pos: Vec2 }
/// # impl Door { fn in_map(_: MapId) -> &'static [Door] { &[] } }
/// fn go_through(ctx: &mut Context, to: Link) -> Option<Vec2> {
///     ctx.load_map(to.map);
///     Door::in_map(to.map).iter().find(|door| door.id == to.id).map(|door| door.pos)
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Link {
    /// The map that it is on.
    pub map: MapId,
    /// Its `id` there.
    pub id: u32,
}

impl Link {
    /// The object `id` of `map`.
    #[must_use]
    pub const fn new(map: MapId, id: u32) -> Self {
        Self { map, id }
    }
}

/// A collision shape of a tile, in pixels from the corner of a cell that shows the tile.
/// `assets::tiles::of(cell)` has those that were drawn in Tiled.
///
/// ```
/// # use recre8::{map::*, *};
/// let lower_half = Shape::new(Rect::new(0.0, 4.0, 8.0, 4.0), &[]);
/// let upside_down = Cell::from(SpriteId(1)).flipped(Flip::Y);
/// assert_eq!(lower_half.rect_in(upside_down, 2, 1), Rect::new(16.0, 8.0, 8.0, 4.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shape {
    /// The box round it.
    pub rect: Rect,
    /// The corners of a polygon or a line. A rectangle or an ellipse has none.
    pub points: &'static [Vec2],
}

impl Shape {
    /// A shape with these bounds and corners.
    #[must_use]
    pub const fn new(rect: Rect, points: &'static [Vec2]) -> Self {
        Self { rect, points }
    }

    /// Its box on the map, for `cell` at column `x` and row `y`, mirrored as the cell is.
    #[must_use]
    pub fn rect_in(self, cell: Cell, x: i32, y: i32) -> Rect {
        let far = vec2(self.rect.right(), self.rect.bottom());
        let [a, b] = [self.rect.pos(), far].map(|corner| place(corner, cell, x, y));
        let start = vec2(if a.x < b.x { a.x } else { b.x }, if a.y < b.y { a.y } else { b.y });
        Rect::new(start.x, start.y, (a.x - b.x).abs(), (a.y - b.y).abs())
    }

    /// Its corners on the map, placed as [`rect_in`](Self::rect_in) places its box.
    pub fn points_in(self, cell: Cell, x: i32, y: i32) -> impl Iterator<Item = Vec2> {
        self.points.iter().map(move |&point| place(point, cell, x, y))
    }
}

fn place(point: Vec2, cell: Cell, x: i32, y: i32) -> Vec2 {
    let (flip, side) = (cell.flip(), TILE_SIZE as f32);
    let point = if flip.contains(Flip::DIAGONAL) { vec2(point.y, point.x) } else { point };
    let mirrored = |at: f32, along| if flip.contains(along) { side - at } else { at };
    vec2(x as f32, y as f32) * side + vec2(mirrored(point.x, Flip::X), mirrored(point.y, Flip::Y))
}
