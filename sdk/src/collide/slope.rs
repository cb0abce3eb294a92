//! The shape of a sloping tile.

use super::Tile;
use crate::{TILE_SIZE, Vec2, vec2};

const SIDE: f32 = TILE_SIZE as f32;

/// A slope in its cell. Everything asks [`surface`](Self::surface) for its height, so all agree to
/// the bit on what is inside it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slope {
    /// The cell's left edge.
    pub(super) left: f32,
    /// The y of the surface there.
    start: f32,
    /// How far the surface goes down for each pixel to the right.
    pub(super) gradient: f32,
}

impl Slope {
    #[inline]
    pub(super) fn of(tile: Tile, x: i32, y: i32) -> Option<Self> {
        let (depth, gradient) = match tile {
            Tile::SlopeUp => (SIDE, -1.0),
            Tile::SlopeDown => (0.0, 1.0),
            Tile::GentleUpLow => (SIDE, -0.5),
            Tile::GentleUpHigh => (SIDE / 2.0, -0.5),
            Tile::GentleDownHigh => (0.0, 0.5),
            Tile::GentleDownLow => (SIDE / 2.0, 0.5),
            _ => return None,
        };
        Some(Self { left: x as f32 * SIDE, start: y as f32 * SIDE + depth, gradient })
    }

    /// The y of the surface at `x`, or at the nearer edge of the cell.
    #[inline]
    pub(super) fn surface(self, x: f32) -> f32 {
        self.start + (x - self.left).clamp(0.0, SIDE) * self.gradient
    }

    /// The x at which the surface, carried on beyond the cell, is at `y`.
    pub(super) fn x_at(self, y: f32) -> f32 {
        self.left + (y - self.start) / self.gradient
    }

    /// Which of a box's sides, at `left` and `right`, is uphill. That corner is the one that it stands on.
    #[inline]
    pub(super) fn uphill(self, left: f32, right: f32) -> f32 {
        if self.gradient < 0.0 { right } else { left }
    }

    /// The gradient at `x`. Beyond the cell, a box stands level on the slope's peak.
    #[inline]
    pub(super) fn gradient_at(self, x: f32) -> f32 {
        if self.left <= x && x <= self.left + SIDE { self.gradient } else { 0.0 }
    }

    /// The y of its peak.
    pub(super) fn top(self) -> f32 {
        self.surface(self.uphill(self.left, self.left + SIDE))
    }

    /// How far `point` is under the surface, carried on beyond the cell, and how much a move by
    /// `delta` adds to that.
    pub(super) fn depth(self, point: Vec2, delta: Vec2) -> (f64, f64) {
        let under = |x: f64, y: f64| y - x * f64::from(self.gradient);
        let from = |value: f32, origin: f32| f64::from(value) - f64::from(origin);
        let depth = under(from(point.x, self.left), from(point.y, self.start));
        (depth, under(delta.x.into(), delta.y.into()))
    }

    /// Points out of the surface, with a length of 1.
    pub(super) fn normal(self) -> Vec2 {
        vec2(self.gradient, -1.0).normalize()
    }
}
