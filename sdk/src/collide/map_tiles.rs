use super::{Terrain, Tile, Tiles};
use crate::map::Cell;
use crate::{Context, Graphics, MapView};

/// The console's map as tiles to collide with, from [`Context::terrain`].
///
/// For only walls and one-way floors in one layer, [`MapView::solid`] is a short way to one:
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
    /// The terrain's layers count from this one.
    map: MapView<'a>,
    size: (i32, i32),
    terrain: Terrain,
    /// Those of sprite 0. Most cells hold it, so the console is asked only once.
    empty_flags: u8,
}

impl Context<'_> {
    /// The current map as tiles to collide with, read as `terrain` says.
    pub fn terrain(&self, terrain: Terrain) -> MapTiles<'_> {
        MapTiles::new(self.map_layer(0), terrain)
    }
}

impl Graphics<'_> {
    /// The same as [`Context::terrain`], for use while drawing.
    pub fn terrain(&self, terrain: Terrain) -> MapTiles<'_> {
        MapTiles::new(self.map_layer(0), terrain)
    }
}

impl<'a> MapView<'a> {
    /// The layer as tiles to collide with. Sprites that have any of the flags in `mask` are solid.
    pub fn solid(self, mask: u8) -> MapTiles<'a> {
        MapTiles::new(self, Terrain::new().solid(mask))
    }
}

impl<'a> MapTiles<'a> {
    fn new(map: MapView<'a>, terrain: Terrain) -> Self {
        Self { map, size: map.size(), terrain, empty_flags: map.flags_of(Cell::EMPTY) }
    }

    /// Makes one-way tiles of the sprites that have any of the flags in `mask`, and aren't solid.
    pub fn one_way(self, mask: u8) -> Self {
        Self { terrain: self.terrain.one_way(mask), ..self }
    }

    /// Sets what lies beyond the edges of the map. It starts as [`Tile::Empty`].
    pub fn outside(self, tile: Tile) -> Self {
        Self { terrain: self.terrain.outside(tile), ..self }
    }

    /// The map's width and height, in cells.
    #[must_use]
    pub fn size(&self) -> (i32, i32) {
        self.size
    }
}

impl Tiles for MapTiles<'_> {
    fn tile(&self, x: i32, y: i32) -> Tile {
        self.terrain.tile(self.map, self.size, self.empty_flags, (x, y))
    }

    fn may_have_slopes(&self) -> bool {
        self.terrain.may_have_slopes()
    }
}

impl core::fmt::Debug for MapTiles<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("MapTiles").field("terrain", &self.terrain).finish_non_exhaustive()
    }
}
