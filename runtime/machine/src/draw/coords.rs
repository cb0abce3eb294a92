//! From a cart's unrounded numbers to whole pixels.

use std::ops::Range;

use crate::SIDE;

/// Whole coordinates saturate here: far beyond anything visible, and far from overflowing a sum.
const FAR: f64 = (1_u64 << 40) as f64;

/// `f64::floor` without its call into the C library. NaN and infinity come back unchanged.
#[inline]
pub(super) fn floor(value: f64) -> f64 {
    const ALWAYS_WHOLE: f64 = (1_u64 << 52) as f64;
    if value.abs() < ALWAYS_WHOLE {
        let truncated = value as i64 as f64;
        if truncated > value { truncated - 1.0 } else { truncated }
    } else {
        value
    }
}

/// An already floored number as an integer, unless it is NaN.
#[inline]
pub(super) fn saturate(floored: f64) -> Option<i64> {
    (!floored.is_nan()).then(|| floored.clamp(-FAR, FAR) as i64)
}

/// The floors of `x` and `y`, unless one is NaN.
#[inline]
pub(crate) fn whole(x: f64, y: f64) -> Option<(i64, i64)> {
    Some((saturate(floor(x))?, saturate(floor(y))?))
}

/// A box of whole pixels or cells. `right` and `bottom` are just outside it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Block {
    pub left: i64,
    pub top: i64,
    pub right: i64,
    pub bottom: i64,
}

impl Block {
    pub const SCREEN: Self = Self { left: 0, top: 0, right: SIDE as i64, bottom: SIDE as i64 };

    pub fn new(x: impl Into<i64>, y: impl Into<i64>, w: impl Into<i64>, h: impl Into<i64>) -> Self {
        let (left, top) = (x.into(), y.into());
        Self { left, top, right: left + w.into(), bottom: top + h.into() }
    }

    /// From a floored corner and an unrounded size, unless it is NaN or under a pixel wide or high.
    /// The far edges are summed before they saturate, so a huge box still ends in the right place.
    pub(super) fn sized((x, y): (f64, f64), w: f64, h: f64) -> Option<Self> {
        let (left, top) = (saturate(x)?, saturate(y)?);
        let block =
            Self { left, top, right: saturate(x + floor(w))?, bottom: saturate(y + floor(h))? };
        (!block.is_empty()).then_some(block)
    }

    pub fn width(self) -> i64 {
        self.right - self.left
    }

    pub fn height(self) -> i64 {
        self.bottom - self.top
    }

    pub fn is_empty(self) -> bool {
        self.width() <= 0 || self.height() <= 0
    }

    pub fn area(self) -> u64 {
        if self.is_empty() { 0 } else { (self.width() * self.height()) as u64 }
    }

    pub fn columns(self) -> Range<i64> {
        self.left..self.right
    }

    pub fn rows(self) -> Range<i64> {
        self.top..self.bottom
    }

    pub fn contains(self, x: i64, y: i64) -> bool {
        self.columns().contains(&x) && self.rows().contains(&y)
    }

    /// The part that both share. If there is none, it has no rows and no columns.
    pub fn within(self, other: Self) -> Self {
        let shared = Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        };
        if shared.is_empty() { Self::default() } else { shared }
    }
}
