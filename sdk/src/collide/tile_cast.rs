//! A box that flies in a straight line among tiles.

use super::cast::overlap_times;
use super::grid::{cell_rect, cells_under, flush_before, overlaps_solid, usable};
use super::slope::Slope;
use super::tiles::obstacle_at;
use super::{Side, Sides, Tile, Tiles};
use crate::float::Bounded;
use crate::{Rect, Vec2, vec2};

/// A long move is searched in pieces, so that it reads only the tiles along its line.
const PIECE: f32 = 32.0;
const MAX_PIECES: u32 = 4096;

/// Two hits this many pixels apart along the move are at one place.
const TIE: f64 = 1.0 / 256.0;

#[derive(Clone, Copy)]
pub(crate) struct TileHit {
    pub(crate) sides: Sides,
    pub(crate) cell: (i32, i32),
    time: f64,
    /// The part of the tile that was hit, unless that is a slope's surface.
    solid: Rect,
    slope: Option<Slope>,
}

impl TileHit {
    pub(crate) fn normal(self) -> Vec2 {
        self.slope.map_or(self.sides.normal().normalize_or_zero(), Slope::normal)
    }

    /// `velocity` after a perfect bounce. At 45 degrees its components only change places.
    pub(crate) fn reflect(self, velocity: Vec2) -> Vec2 {
        let Some(Slope { gradient, .. }) = self.slope else { return self.sides.reflect(velocity) };
        let [x, y, g] = [velocity.x, velocity.y, gradient].map(f64::from);
        let (same, swapped) = ((1.0 - g * g) / (1.0 + g * g), 2.0 * g / (1.0 + g * g));
        vec2((same * x + swapped * y) as f32, (swapped * x - same * y) as f32)
    }

    /// Where tiles join, a box meets several at once. A slope counts first, and a corner last.
    fn rank(self) -> u8 {
        u8::from(self.slope.is_none()) + u8::from(self.sides.x() && self.sides.y())
    }

    fn flush(self, mut hitbox: Rect) -> Vec2 {
        if let Some(slope) = self.slope {
            let ground = slope.surface(slope.uphill(hitbox.x, hitbox.right()));
            return vec2(hitbox.x, flush_before(ground, hitbox.h));
        }
        if self.sides.x() {
            let (left, right) = (flush_before(self.solid.x, hitbox.w), self.solid.right());
            hitbox.x = if self.sides.right { left } else { right };
        }
        if self.sides.y() {
            let (over, under) = (flush_before(self.solid.y, hitbox.h), self.solid.bottom());
            hitbox.y = if self.sides.bottom { over } else { under };
        }
        hitbox.pos()
    }
}

/// Moves `hitbox` toward `goal`. Gives where it ends, the share of the move that that is, and what it hit.
/// Tiles that it starts in let it out.
pub(crate) fn cast_at_tiles(
    hitbox: Rect,
    goal: Vec2,
    tiles: &(impl Tiles + ?Sized),
) -> (Vec2, f32, Option<TileHit>) {
    let delta = goal - hitbox.pos();
    let Some(hitbox) = usable(hitbox).filter(|_| delta.is_finite()) else {
        return (goal, 1.0, None);
    };
    let length = delta.abs().max_element();
    let pieces = ((length / PIECE) as u32).saturating_add(1);
    let along = |share: f32| hitbox.at(hitbox.pos() + delta * share);
    let (mut first, mut share) = (None::<TileHit>, 0.0);
    for piece in 1..=pieces.min(MAX_PIECES) {
        let from = along(share);
        share = piece as f32 / pieces as f32;
        let step = along(share).pos() - from.pos();
        let (corner, size) = (from.pos() + step.min(Vec2::ZERO), from.size() + step.abs());
        let near = cells_under(Rect::new(corner.x, corner.y, size.x, size.y).grow(1.0));
        for hit in near.filter_map(|(x, y)| meet(hitbox, delta, obstacle_at(tiles, x, y), (x, y))) {
            let lead = |first: TileHit| (first.time - hit.time) * f64::from(length);
            if first.is_none_or(|first| {
                lead(first) > TIE || (lead(first) >= -TIE && hit.rank() < first.rank())
            }) {
                first = Some(hit);
            }
        }
        if first.is_some_and(|first| first.time <= share.into()) {
            break;
        }
    }
    let (mut end, mut share) = match first {
        Some(hit) => (hit.flush(along(hit.time as f32)), hit.time as f32),
        None => (if share == 1.0 { goal } else { along(share).pos() }, share),
    };
    // Rounding can leave it a hair inside a second tile, which would then let it through.
    let mut retreat = TIE as f32 / length;
    while overlaps_solid(hitbox.at(end), tiles) && !overlaps_solid(hitbox, tiles) {
        (share, retreat) = ((share - retreat).at_least(0.0), retreat * 2.0);
        end = along(share).pos();
    }
    (end, share, first)
}

/// When the move runs into one tile: a box, less whatever is over its slope.
fn meet(hitbox: Rect, delta: Vec2, tile: Tile, cell: (i32, i32)) -> Option<TileHit> {
    if !tile.stops(delta.y > 0.0) {
        return None;
    }
    let (whole, slope) = (cell_rect(cell.0, cell.1), Slope::of(tile, cell.0, cell.1));
    let top = slope.map_or(whole.y, Slope::top);
    let solid = Rect { y: top, h: whole.bottom() - top, ..whole };
    let x = overlap_times(hitbox.x, hitbox.right(), delta.x, solid.x, solid.right())?;
    let y = overlap_times(hitbox.y, hitbox.bottom(), delta.y, solid.y, solid.bottom())?;
    let (mut enter, mut leave) = (x.0.at_least(y.0), x.1.at_most(y.1));
    let side = |axis: usize, entered: f64| match entered == enter {
        true => Side::leading(axis, delta[axis] > 0.0).into(),
        false => Sides::NONE,
    };
    let mut hit =
        TileHit { sides: side(0, x.0) | side(1, y.0), cell, time: 0.0, solid, slope: None };
    if let Some(slope) = slope {
        let corner = vec2(slope.uphill(hitbox.x, hitbox.right()), hitbox.bottom());
        let (depth, rate) = slope.depth(corner, delta);
        // A box that stands on the surface can be a rounding error under its exact line.
        let depth = if depth <= TIE { depth.at_most(0.0) } else { depth };
        let crossing = -depth / rate;
        if rate > 0.0 && crossing >= enter {
            (enter, hit.sides, hit.slope) = (crossing, Side::Bottom.into(), Some(slope));
        } else if rate < 0.0 {
            leave = leave.at_most(crossing);
        } else if rate == 0.0 && depth <= 0.0 {
            return None;
        }
    }
    if !tile.is_hard() {
        hit.sides = Some(Side::Bottom.into()).filter(|_| hit.sides.bottom)?;
    }
    // Adding zero turns -0 into 0.
    (enter < leave && (0.0..=1.0).contains(&enter)).then_some(TileHit { time: enter + 0.0, ..hit })
}
