//! Which of a map's cells are which tiles.

use super::Tile;
use crate::map::{Cell, MAX_SIZE};
use crate::{Flip, MapView, TILE_SIZE};

/// Says which of a map's cells are walls, slopes, ladders and water.
///
/// It borrows nothing, so it can be a constant. Pass [`ctx.terrain(..)`](crate::Context::terrain) straight
/// to a move, and `ctx` is free again on the next line.
///
/// ```
/// # use recre8::{collide::*, platformer::*, *};
/// # const THUD: SoundId = SoundId(0);
/// # mod flags { pub const WALL: u8 = 1; pub const UP: u8 = 2; pub const DOWN: u8 = 4; pub const LADDER: u8 = 8; }
/// const GROUND: Terrain =
///     Terrain::new().solid(flags::WALL).slopes(flags::UP, flags::DOWN).ladder(flags::LADDER);
///
/// fn update(hero: &mut Platformer, ctx: &mut Context) {
///     hero.tick(ctx.buttons_down(), &ctx.terrain(GROUND));
///     if hero.just(HeroEvent::Landed) {
///         ctx.play_sound(THUD);
///     }
/// }
/// ```
///
/// Each `mask` means the sprites that have any of its flags. A cell that fits several rules takes the
/// first of: [`cells`](Self::cells), slope, solid, ladder, one-way, water.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Terrain {
    layers: &'static [u8],
    cells: Option<fn(Cell) -> Option<Tile>>,
    solid: u8,
    one_way: u8,
    ladder: u8,
    water: u8,
    up: u8,
    down: u8,
    gentle: u8,
    /// Cells along a side of one of the editor's tiles.
    scale: u8,
    outside: Tile,
}

impl Terrain {
    /// Layer 0, with every cell empty.
    pub const fn new() -> Self {
        Self {
            layers: &[0],
            cells: None,
            solid: 0,
            one_way: 0,
            ladder: 0,
            water: 0,
            up: 0,
            down: 0,
            gentle: 0,
            scale: 1,
            outside: Tile::Empty,
        }
    }

    /// Reads these layers. The first that has something in a cell counts, and water gives way to the rest.
    pub const fn layers(self, layers: &'static [u8]) -> Self {
        Self { layers, ..self }
    }

    /// Says which cells are [`Tile::Solid`].
    pub const fn solid(self, mask: u8) -> Self {
        Self { solid: mask, ..self }
    }

    /// Says which cells are [`Tile::OneWay`].
    pub const fn one_way(self, mask: u8) -> Self {
        Self { one_way: mask, ..self }
    }

    /// Says which cells are [`Tile::Ladder`].
    pub const fn ladder(self, mask: u8) -> Self {
        Self { ladder: mask, ..self }
    }

    /// Says which cells are [`Tile::Water`].
    pub const fn water(self, mask: u8) -> Self {
        Self { water: mask, ..self }
    }

    /// Says which tiles rise to the right, and which fall. A mirrored one goes the other way, so
    /// `down` can be 0. One that is upside down is solid.
    pub const fn slopes(self, up: u8, down: u8) -> Self {
        Self { up, down, ..self }
    }

    /// Says which of the [`slopes`](Self::slopes) are gentle. Those lie side by side in pairs, and
    /// both halves have the same flags.
    pub const fn gentle(self, mask: u8) -> Self {
        Self { gentle: mask, ..self }
    }

    /// Says that the [`slopes`](Self::slopes) are tiles of 16, 24 or more pixels, on a grid of that size.
    ///
    /// # Panics
    ///
    /// Unless `pixels` is a multiple of 8, from 8 to 128. In a constant, that fails the build.
    pub const fn tile_size(self, pixels: u8) -> Self {
        let cell = TILE_SIZE as u8;
        assert!(
            pixels.is_multiple_of(cell) && pixels > 0 && pixels <= 128,
            "a tile's size must be a multiple of 8, from 8 to 128"
        );
        Self { scale: pixels / cell, ..self }
    }

    /// Asks `rule` about each cell that is not empty, and goes by its flags only if that answers
    /// `None`. `assets::tiles::slope` is such a rule, made from collision shapes in Tiled.
    ///
    /// ```
    /// # use recre8::{collide::*, *};
    /// const GROUND: Terrain = Terrain::new().solid(1).cells(|cell| match cell.number() {
    ///     20 => Some(Tile::SlopeUp),
    ///     21 => Some(Tile::SlopeDown),
    ///     _ => None,
    /// });
    /// ```
    pub const fn cells(self, rule: fn(Cell) -> Option<Tile>) -> Self {
        Self { cells: Some(rule), ..self }
    }

    /// Sets what lies beyond the edges of the map. It starts as [`Tile::Empty`].
    pub const fn outside(self, tile: Tile) -> Self {
        Self { outside: tile, ..self }
    }

    /// The tile in a cell of the map, or outside a map of this `size`.
    #[inline]
    pub(super) fn tile(
        &self,
        map: MapView,
        size: (i32, i32),
        empty_flags: u8,
        (x, y): (i32, i32),
    ) -> Tile {
        if !((0..size.0).contains(&x) && (0..size.1).contains(&y)) {
            return self.outside;
        }
        let mut found = Tile::Empty;
        for &layer in self.layers {
            let map = MapView { layer: map.layer + u32::from(layer), ..map };
            let cell = map.get(x, y);
            if cell.is_empty() && empty_flags == 0 {
                continue;
            }
            match self.tile_in(map, cell, x, y) {
                Tile::Empty => {}
                Tile::Water => found = Tile::Water,
                tile => return tile,
            }
        }
        found
    }

    pub(super) fn may_have_slopes(&self) -> bool {
        self.cells.is_some() || self.up | self.down != 0 || self.outside.is_slope()
    }

    #[inline]
    fn tile_in(&self, map: MapView, cell: Cell, x: i32, y: i32) -> Tile {
        if let Some(rule) = self.cells
            && !cell.is_empty()
            && let Some(tile) = rule(cell)
        {
            return tile;
        }
        match map.flags_of(cell) {
            0 => Tile::Empty,
            flags if flags & (self.up | self.down) != 0 => self.slope(map, (x, y), cell, flags),
            flags if flags & self.solid != 0 => Tile::Solid,
            flags if flags & self.ladder != 0 => Tile::Ladder,
            flags if flags & self.one_way != 0 => Tile::OneWay,
            flags if flags & self.water != 0 => Tile::Water,
            _ => Tile::Empty,
        }
    }

    /// The part of a sloping tile that lies in one cell.
    fn slope(&self, map: MapView, (x, y): (i32, i32), cell: Cell, flags: u8) -> Tile {
        let Some(rises) = self.rises(cell, flags) else { return Tile::Solid };
        let scale = i32::from(self.scale);
        // Most tiles are one cell, and dividing is slow.
        let (column, row) = if scale == 1 { (0, 0) } else { (x % scale, y % scale) };
        let mut from_foot = if rises { column } else { scale - 1 - column };
        let from_ground = scale - 1 - row;
        if flags & self.gentle == 0 {
            return match from_foot - from_ground {
                ..0 => Tile::Empty,
                0 if rises => Tile::SlopeUp,
                0 => Tile::SlopeDown,
                _ => Tile::Solid,
            };
        }
        let downhill = if rises { -scale } else { scale };
        let is_alike = |&tiles: &i32| {
            let other = map.get(x + tiles * downhill, y);
            let flags = if other == cell { flags } else { map.flags_of(other) };
            flags & self.gentle != 0 && self.rises(other, flags) == Some(rises)
        };
        let before = (1..MAX_SIZE as i32).take_while(is_alike).count();
        from_foot += (before % 2) as i32 * scale;
        match (from_foot - 2 * from_ground, rises) {
            (..0, _) => Tile::Empty,
            (0, true) => Tile::GentleUpLow,
            (1, true) => Tile::GentleUpHigh,
            (0, false) => Tile::GentleDownLow,
            (1, false) => Tile::GentleDownHigh,
            _ => Tile::Solid,
        }
    }

    /// Whether a sloping cell rises to the right as it lies on the map, if it is a floor there.
    fn rises(&self, cell: Cell, flags: u8) -> Option<bool> {
        let (flip, rises) = (cell.flip(), flags & self.up != 0);
        // The corner that is filled: at the right or not, and at the bottom or not.
        let (right, bottom) =
            if flip.contains(Flip::DIAGONAL) { (true, rises) } else { (rises, true) };
        let is_steep = flip.contains(Flip::DIAGONAL) && flags & self.gentle != 0;
        let is_floor = bottom != flip.contains(Flip::Y) && !is_steep;
        (is_floor && flags & (self.up | self.down) != 0).then_some(right != flip.contains(Flip::X))
    }
}

impl Default for Terrain {
    fn default() -> Self {
        Self::new()
    }
}
