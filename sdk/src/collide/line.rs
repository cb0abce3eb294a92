//! The cells of one row or column that a box covers.

use core::ops::Range;

use super::Tiles;
use super::grid::{MAX_TILES_SEARCHED, cell_before, cell_of, cell_start};
use super::slope::Slope;
use super::tiles::obstacle_at;

/// The rows that a box moving along x covers, or the columns along y. A box of no size that lies on
/// a seam has `last` just before `first`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Lanes {
    pub(super) first: i32,
    pub(super) last: i32,
}

impl Lanes {
    #[inline]
    pub(super) fn of((low, high): (f32, f32)) -> Self {
        Self { first: cell_of(low), last: cell_before(high) }
    }

    #[inline]
    pub(super) fn only(lane: i32) -> Self {
        Self { first: lane, last: lane }
    }

    #[inline]
    pub(super) fn all(self) -> Range<i32> {
        self.first.min(self.last)..self.first.max(self.last) + 1
    }

    #[inline]
    pub(super) fn are_blocked(self, stops: impl Fn(i32) -> bool) -> bool {
        if self.last < self.first {
            // Beside one tile it only touches; between two it would be inside the wall.
            return stops(self.last) && stops(self.first);
        }
        (self.first..self.last + 1).any(stops)
    }
}

/// The highest ground in one row under a box.
#[derive(Clone, Copy)]
pub(super) struct Floor {
    pub(super) y: f32,
    /// From the first column that is so high to the last.
    pub(super) lanes: Lanes,
    pub(super) gradient: Option<f32>,
}

impl Floor {
    /// For a box that comes down into `row`, with its sides at `span`.
    #[inline]
    pub(super) fn of(tiles: &(impl Tiles + ?Sized), row: i32, span: (f32, f32)) -> Option<Self> {
        Self::highest(Lanes::of(span), |column| {
            let tile = obstacle_at(tiles, column, row);
            match Slope::of(tile, column, row) {
                Some(slope) => Some(Self::on(slope, column, span)),
                None if tile.stops(true) => {
                    Some(Self { y: cell_start(row), lanes: Lanes::only(column), gradient: None })
                }
                None => None,
            }
        })
    }

    /// For a box whose feet are already in `row`, where only a slope can still stop it.
    #[inline]
    pub(super) fn of_slopes(
        tiles: &(impl Tiles + ?Sized),
        row: i32,
        span: (f32, f32),
    ) -> Option<Self> {
        let Lanes { first, last } = Lanes::of(span);
        Self::highest(Lanes { first, last: last.min(first + MAX_TILES_SEARCHED) }, |column| {
            Some(Self::on(Slope::of(tiles.tile(column, row), column, row)?, column, span))
        })
    }

    #[inline]
    fn on(slope: Slope, column: i32, (left, right): (f32, f32)) -> Self {
        let corner = slope.uphill(left, right);
        let gradient = Some(slope.gradient_at(corner));
        Self { y: slope.surface(corner), lanes: Lanes::only(column), gradient }
    }

    #[inline]
    fn highest(lanes: Lanes, floor_in: impl Fn(i32) -> Option<Self>) -> Option<Self> {
        let mut best: Option<Self> = None;
        for column in lanes.all() {
            match (&mut best, floor_in(column)) {
                // On a seam, as in `are_blocked`, it takes both tiles to hold a box of no width.
                (_, None) if lanes.last < lanes.first => return None,
                (_, None) => {}
                (Some(best), Some(floor)) if floor.y == best.y => {
                    best.lanes.last = column;
                    best.gradient = best.gradient.or(floor.gradient);
                }
                (Some(best), Some(floor)) if (floor.y > best.y) != (lanes.last < lanes.first) => {}
                (_, floor) => best = floor,
            }
        }
        best
    }
}
