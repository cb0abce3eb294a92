//! From a cart's unrounded numbers to whole pixels.

use std::ops::Range;

use super::vector::LANES;
use crate::SIDE;

/// Whole coordinates saturate here: far beyond anything visible, and far from overflowing a sum.
pub(super) const FAR: f64 = (1_u64 << 40) as f64;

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

/// Floors positions and measures them from a whole point, far more cheaply than casts would.
#[derive(Clone, Copy)]
pub(super) struct Origin(f64, f64);

impl Origin {
    pub const ZERO: Self = Self(Self::ROUNDER, Self::ROUNDER);
    /// Floats of this size are 1 apart, so adding it rounds, and leaves the integer in the low bits.
    const ROUNDER: f64 = (3_u64 << 51) as f64;
    const NEAR: f64 = i32::MAX as f64;

    /// `x` and `y` are whole, or not finite.
    pub fn new(x: f64, y: f64) -> Self {
        let rounder = |at: f64| if at.abs() < Self::NEAR { Self::ROUNDER - at } else { f64::NAN };
        Self(rounder(x), rounder(y))
    }

    /// The floors of `x` and `y` less the origin, unless that or the origin is about 2^31 from 0 or more.
    #[inline(always)]
    pub fn measure(self, x: f64, y: f64) -> Option<(i64, i64)> {
        let floor = |value: f64, rounder: f64| {
            let sum = value + rounder;
            Self::low_bits(sum).wrapping_sub(i64::from(sum - rounder > value))
        };
        Self::if_near(floor(x, self.0), floor(y, self.1))
    }

    /// The same for numbers that are already floored.
    #[inline(always)]
    pub fn measure_whole(self, x: f64, y: f64) -> Option<(i64, i64)> {
        Self::if_near(Self::low_bits(x + self.0), Self::low_bits(y + self.1))
    }

    #[inline(always)]
    fn low_bits(sum: f64) -> i64 {
        sum.to_bits().wrapping_sub(Self::ROUNDER.to_bits()) as i64
    }

    #[inline(always)]
    fn if_near(x: i64, y: i64) -> Option<(i64, i64)> {
        // Casts to `i32` and back would delay whatever waits for the numbers.
        let beyond = |at: i64| at.wrapping_sub(i32::MIN.into()) >> i32::BITS;
        (beyond(x) | beyond(y) == 0).then_some((x, y))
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
    Origin::ZERO.measure(x, y).or_else(|| saturate(floor(x)).zip(saturate(floor(y))))
}

/// A box of whole pixels or cells. `right` and `bottom` are just outside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Block {
    pub left: i64,
    pub top: i64,
    pub right: i64,
    pub bottom: i64,
}

impl Block {
    pub const SCREEN: Self = Self { left: 0, top: 0, right: SIDE as i64, bottom: SIDE as i64 };

    #[inline]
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

    #[inline]
    pub fn width(self) -> i64 {
        self.right - self.left
    }

    #[inline]
    pub fn height(self) -> i64 {
        self.bottom - self.top
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.right <= self.left || self.bottom <= self.top
    }

    #[inline]
    pub fn area(self) -> u64 {
        if self.is_empty() { 0 } else { (self.width() * self.height()) as u64 }
    }

    #[inline]
    pub fn columns(self) -> Range<i64> {
        self.left..self.right
    }

    #[inline]
    pub fn rows(self) -> Range<i64> {
        self.top..self.bottom
    }

    #[inline]
    pub fn contains(self, x: i64, y: i64) -> bool {
        self.columns().contains(&x) && self.rows().contains(&y)
    }

    /// Which of the screen's strips, each as wide as a vector, a visible box touches.
    #[inline]
    pub(super) fn strips(self) -> Range<usize> {
        self.left as usize / LANES..(self.right as usize).div_ceil(LANES)
    }

    /// The part that both share. If there is none, it has no rows and no columns.
    #[inline]
    pub fn within(self, other: Self) -> Self {
        self.overlap(other).unwrap_or_default()
    }

    #[inline]
    pub fn overlap(self, other: Self) -> Option<Self> {
        let shared = Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        };
        (!shared.is_empty()).then_some(shared)
    }
}
