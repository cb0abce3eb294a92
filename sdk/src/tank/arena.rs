use alloc::vec::Vec;

use crate::collide::{Tile, Tiles};
use crate::{MAX_MAP_SIZE, TILE_SIZE, Vec2, floor, round, vec2};

/// A grid of walls whose opposite edges are joined.
///
/// It is also a set of [`Tiles`] that repeats without end, so shells and rays can be swept through
/// it. Text becomes one with [`str::parse`]: `#` is a wall and `.` is open.
///
/// ```
/// # use recre8::{tank::*, *};
/// let arena: Arena = "#.#\n...\n#.#".parse()?;
/// assert!(arena.is_wall(2, 0) && arena.is_wall(-1, 0));
/// assert_eq!(arena.wrap(vec2(25.0, -2.0)), vec2(1.0, 22.0));
/// # Ok::<(), ParseArenaError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Arena {
    width: i32,
    height: i32,
    walls: Vec<bool>,
}

impl Arena {
    /// An arena of `width` by `height` tiles, with a wall wherever `is_wall(x, y)`.
    ///
    /// Each side is cut to [`MAX_MAP_SIZE`]. An arena of no tiles has no walls and no edges.
    pub fn from_fn(width: i32, height: i32, mut is_wall: impl FnMut(i32, i32) -> bool) -> Self {
        if width <= 0 || height <= 0 {
            return Self::default();
        }
        let (width, height) = (width.min(MAX_MAP_SIZE as i32), height.min(MAX_MAP_SIZE as i32));
        let walls = (0..width * height).map(|n| is_wall(n % width, n / width)).collect();
        Self { width, height, walls }
    }

    /// A copy of the solid tiles in a block of `width` by `height` cells, from cell `x`, `y`.
    ///
    /// ```
    /// # use recre8::{tank::*, *};
    /// # fn boot(ctx: &mut Context) {
    /// const WALL: u8 = 1 << 0;
    /// let second_screen = Arena::from_map(&ctx.map_layer(0).solid(WALL), 16, 0, 16, 16);
    /// # }
    /// ```
    pub fn from_map(map: &(impl Tiles + ?Sized), x: i32, y: i32, width: i32, height: i32) -> Self {
        Self::from_fn(width, height, |column, row| {
            map.tile(x.saturating_add(column), y.saturating_add(row)).is_hard()
        })
    }

    /// The width and height, in tiles.
    #[must_use]
    pub fn size(&self) -> (i32, i32) {
        (self.width, self.height)
    }

    /// Whether a tile is a wall. Coordinates wrap.
    #[must_use]
    pub fn is_wall(&self, x: i32, y: i32) -> bool {
        self.index(x, y).is_some_and(|index| self.walls[index])
    }

    /// Builds a wall or knocks one down. Coordinates wrap.
    pub fn set_wall(&mut self, x: i32, y: i32, wall: bool) {
        if let Some(index) = self.index(x, y) {
            self.walls[index] = wall;
        }
    }

    /// Brings a position that has left by one edge in by the opposite one.
    #[must_use]
    pub fn wrap(&self, pos: Vec2) -> Vec2 {
        /// Positions on this grid can be shifted exactly, so a box that was flush with a wall, to
        /// within rounding, doesn't come out inside it.
        const GRID: f32 = 1024.0;
        let wrap = |value: f32, size: f32| {
            if (0.0..size).contains(&value) || size == 0.0 || !value.is_finite() {
                return value;
            }
            let snapped = round(libm::fmodf(value, size) * GRID) / GRID;
            snapped - floor(snapped / size) * size
        };
        vec2(wrap(pos.x, self.pixels().x), wrap(pos.y, self.pixels().y))
    }

    /// The shortest move from one position to another, which may be across an edge.
    #[must_use]
    pub fn offset(&self, from: Vec2, to: Vec2) -> Vec2 {
        to - from - self.laps(to - from)
    }

    /// The whole widths and heights that are closest to `delta`.
    pub(super) fn laps(&self, delta: Vec2) -> Vec2 {
        if self.walls.is_empty() {
            return Vec2::ZERO;
        }
        (delta / self.pixels() + 0.5).floor() * self.pixels()
    }

    pub(super) fn pixels(&self) -> Vec2 {
        vec2((self.width * TILE_SIZE) as f32, (self.height * TILE_SIZE) as f32)
    }

    #[inline]
    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let (x, y) = (x.checked_rem_euclid(self.width)?, y.checked_rem_euclid(self.height)?);
        Some((y * self.width + x) as usize)
    }
}

impl Tiles for Arena {
    #[inline]
    fn tile(&self, x: i32, y: i32) -> Tile {
        if self.is_wall(x, y) { Tile::Solid } else { Tile::Empty }
    }

    #[inline]
    fn may_have_slopes(&self) -> bool {
        false
    }
}
