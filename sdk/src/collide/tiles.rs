use crate::MapView;

/// How a cell of 8x8 pixels treats what moves into it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tile {
    /// Stops nothing.
    #[default]
    Empty,
    /// Stops everything.
    Solid,
    /// Stops only what comes down onto its top.
    OneWay,
}

impl Tile {
    #[inline]
    pub(super) fn stops(self, falling: bool) -> bool {
        self == Self::Solid || (falling && self == Self::OneWay)
    }
}

/// A grid of tiles without end: any `Fn(i32, i32) -> Tile`, or the map as [`MapTiles`].
pub trait Tiles {
    /// The tile in column `x` and row `y`, either of which may be negative.
    fn tile(&self, x: i32, y: i32) -> Tile;
}

impl<F: Fn(i32, i32) -> Tile> Tiles for F {
    #[inline]
    fn tile(&self, x: i32, y: i32) -> Tile {
        self(x, y)
    }
}

/// A layer of the console's map, read through its sprites' flags.
///
/// ```
/// # use recre8::{collide::*, *};
/// const WALL: u8 = 1 << 0;
/// const LEDGE: u8 = 1 << 1;
///
/// fn fall(ctx: &Context, hitbox: Rect) -> Vec2 {
///     let tiles = ctx.map_layer(0).solid(WALL).one_way(LEDGE);
///     sweep(hitbox, vec2(0.0, 2.0), &tiles).pos
/// }
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct MapTiles<'a> {
    map: MapView<'a>,
    size: (i32, i32),
    solid: u8,
    one_way: u8,
    outside: Tile,
}

impl<'a> MapView<'a> {
    /// The layer as tiles to collide with. Sprites that have any of the flags in `mask` are solid.
    pub fn solid(self, mask: u8) -> MapTiles<'a> {
        MapTiles { map: self, size: self.size(), solid: mask, one_way: 0, outside: Tile::Empty }
    }
}

impl MapTiles<'_> {
    /// Makes one-way tiles of the sprites that have any of the flags in `mask`, and aren't solid.
    pub fn one_way(mut self, mask: u8) -> Self {
        self.one_way = mask;
        self
    }

    /// Sets what lies beyond the edges of the map. It starts as [`Tile::Empty`].
    pub fn outside(mut self, tile: Tile) -> Self {
        self.outside = tile;
        self
    }
}

impl Tiles for MapTiles<'_> {
    fn tile(&self, x: i32, y: i32) -> Tile {
        if !((0..self.size.0).contains(&x) && (0..self.size.1).contains(&y)) {
            return self.outside;
        }
        match self.map.flags(x, y) {
            flags if flags & self.solid != 0 => Tile::Solid,
            flags if flags & self.one_way != 0 => Tile::OneWay,
            _ => Tile::Empty,
        }
    }
}

impl core::fmt::Debug for MapTiles<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("MapTiles")
            .field("solid", &self.solid)
            .field("one_way", &self.one_way)
            .finish_non_exhaustive()
    }
}
