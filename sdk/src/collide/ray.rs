use super::grid::{MAX_TILES_SEARCHED, WORLD_EDGE, cell_before, cell_of, cell_start};
use super::{Side, Sides, Tile, Tiles};
use crate::Vec2;

/// Where a [`cast_ray`] met a tile.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RayHit {
    /// The share of the ray's length that is clear, from 0 to 1.
    pub time: f32,
    /// The point that was hit, exactly on the tile's edge.
    pub pos: Vec2,
    /// The side that led the ray into the tile. There is none if it started inside.
    pub sides: Sides,
    /// The tile's column and row.
    pub cell: (i32, i32),
}

/// Finds the first tile on the line from `from` to `from + delta`: for sight, lasers and hooks.
///
/// A ray can't slip between two tiles that share a corner. Anything that is not finite misses.
///
/// ```
/// # use recre8::{collide::*, *};
/// let tiles = |x: i32, _y: i32| if x == 5 { Tile::Solid } else { Tile::Empty };
/// let (guard, hero) = (vec2(4.0, 4.0), vec2(76.0, 22.0));
/// let hit = cast_ray(guard, hero - guard, &tiles).unwrap();
/// assert_eq!((hit.pos, hit.cell), (vec2(40.0, 13.0), (5, 1)));
/// ```
#[must_use]
pub fn cast_ray(from: Vec2, delta: Vec2, tiles: &(impl Tiles + ?Sized)) -> Option<RayHit> {
    if !(from.abs().cmple(Vec2::splat(WORLD_EDGE)).all() && delta.is_finite()) {
        return None;
    }
    let mut axes = [Walk::new(from.x, delta.x), Walk::new(from.y, delta.y)];
    // A ray that starts on an edge counts as coming from behind it, so it may start in either cell.
    let ahead = |at: f32, delta: f32| if delta < 0.0 { cell_before(at) } else { cell_of(at) };
    let cell = (axes[0].cell, axes[1].cell);
    if cell == (ahead(from.x, delta.x), ahead(from.y, delta.y))
        && tiles.tile(cell.0, cell.1) == Tile::Solid
    {
        return Some(RayHit { time: 0.0, pos: from, sides: Sides::NONE, cell });
    }
    for _ in 0..MAX_TILES_SEARCHED {
        let axis = usize::from(axes[1].time < axes[0].time);
        let Walk { time, edge, forward, .. } = axes[axis];
        if time > 1.0 {
            break;
        }
        axes[axis].advance();
        let (side, cell) = (Side::leading(axis, forward), (axes[0].cell, axes[1].cell));
        let still_behind_the_start = time == 0.0 && axes[1 - axis].time == 0.0;
        if !still_behind_the_start && tiles.tile(cell.0, cell.1).stops(side == Side::Bottom) {
            // Adding zero turns -0 into 0.
            let time = time as f32 + 0.0;
            let mut pos = from + delta * time;
            pos[axis] = edge;
            return Some(RayHit { time, pos, sides: side.into(), cell });
        }
    }
    None
}

/// A ray's progress along one axis.
#[derive(Clone, Copy)]
struct Walk {
    from: f32,
    delta: f32,
    forward: bool,
    cell: i32,
    /// The next edge that it will cross, and when.
    edge: f32,
    time: f64,
}

impl Walk {
    fn new(from: f32, delta: f32) -> Self {
        let forward = delta > 0.0;
        let cell = if forward { cell_before(from) } else { cell_of(from) };
        let mut walk = Self { from, delta, forward, cell, edge: from, time: f64::INFINITY };
        if delta != 0.0 {
            walk.find_edge();
        }
        walk
    }

    fn advance(&mut self) {
        self.cell += if self.forward { 1 } else { -1 };
        self.find_edge();
    }

    fn find_edge(&mut self) {
        self.edge = cell_start(self.cell + i32::from(self.forward));
        self.time = (f64::from(self.edge) - f64::from(self.from)) / f64::from(self.delta);
    }
}
