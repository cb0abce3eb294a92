use super::grid::{MAX_TILES_SEARCHED, WORLD_EDGE, cell_before, cell_of, cell_start};
use super::slope::Slope;
use super::tiles::obstacle_at;
use super::{Side, Sides, Tile, Tiles};
use crate::float::Bounded;
use crate::{Vec2, vec2};

/// Where a [`cast_ray`] met a tile.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RayHit {
    /// The share of the ray's length that is clear, from 0 to 1.
    pub time: f32,
    /// The point that was hit, exactly on the tile's edge or a slope's surface.
    pub pos: Vec2,
    /// The side that led the ray into the tile. There is none if it started inside, and on a
    /// slope's surface it is the bottom.
    pub sides: Sides,
    /// The tile's column and row.
    pub cell: (i32, i32),
    /// Points straight out of what was hit, with a length of 1. It is zero if the ray started inside.
    pub normal: Vec2,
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
    let (tile, ray) = (tiles.tile(cell.0, cell.1), Ray { from, delta });
    if cell == (ahead(from.x, delta.x), ahead(from.y, delta.y)) {
        let slope = Slope::of(tile, cell.0, cell.1);
        if tile == Tile::Solid || slope.is_some_and(|slope| from.y > slope.surface(from.x)) {
            let (sides, normal) = (Sides::NONE, Vec2::ZERO);
            return Some(RayHit { time: 0.0, pos: from, sides, cell, normal });
        }
        if let Some(hit) = slope.and_then(|slope| ray.meet_surface(slope, 0.0, axes)) {
            return Some(hit);
        }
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
        let tile = obstacle_at(tiles, cell.0, cell.1);
        if still_behind_the_start || !tile.stops(side == Side::Bottom) {
            continue;
        }
        // Adding zero turns -0 into 0.
        let mut pos = from + delta * (time as f32 + 0.0);
        pos[axis] = edge;
        if let Some(slope) = Slope::of(tile, cell.0, cell.1)
            && side != Side::Top
            && pos.y <= slope.surface(pos.x)
        {
            match ray.meet_surface(slope, time, axes) {
                None => continue,
                hit => return hit,
            }
        }
        let sides = Sides::from(side);
        return Some(RayHit { time: time as f32 + 0.0, pos, sides, cell, normal: sides.normal() });
    }
    None
}

#[derive(Clone, Copy)]
struct Ray {
    from: Vec2,
    delta: Vec2,
}

impl Ray {
    /// Where it comes down on `slope`, whose cell it is in from the time `entered`.
    fn meet_surface(self, slope: Slope, entered: f64, [x, y]: [Walk; 2]) -> Option<RayHit> {
        let (depth, rate) = slope.depth(self.from, self.delta);
        let time = (-depth / rate).at_least(entered);
        (rate > 0.0 && time <= x.time.at_most(y.time).at_most(1.0)).then(|| {
            let time = time as f32 + 0.0;
            let across = self.from.x + self.delta.x * time;
            let (pos, sides) = (vec2(across, slope.surface(across)), Side::Bottom.into());
            RayHit { time, pos, sides, cell: (x.cell, y.cell), normal: slope.normal() }
        })
    }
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
