//! Which pixel of the sheet each pixel of a stretched sprite shows.

use std::ops::Range;

use recre8::host::pack::CLEAR;

use super::vector::LANES;
use crate::SIDE;

/// Finds the source's pixel for each pixel of the upright box.
pub(super) struct Sampler {
    pub across: Scale,
    pub down: Scale,
    pub swapped: bool,
}

impl Sampler {
    #[inline]
    pub fn at(&self, x: i64, y: i64, pixel: impl Fn(i64, i64) -> u8) -> u8 {
        let (x, y) = (self.across.source(x), self.down.source(y));
        if self.swapped { pixel(y, x) } else { pixel(x, y) }
    }
}

/// One axis of a stretch, in PICO-8's 16.16 arithmetic.
pub(super) struct Scale {
    start: i64,
    step: i64,
    length: i64,
    mirrored: bool,
}

impl Scale {
    #[inline]
    pub fn new(source: Range<i64>, length: i64, mirrored: bool) -> Self {
        Self {
            start: source.start,
            step: ((source.end - source.start) << 16) / length,
            length,
            mirrored,
        }
    }

    #[inline]
    pub fn source(&self, index: i64) -> i64 {
        let index = if self.mirrored { self.length - 1 - index } else { index };
        self.start + (((2 * index + 1) * self.step) >> 17)
    }
}

/// Columns of the screen that one vector holds, and whose pixels one vector of the sheet holds.
pub(super) struct Strip {
    /// The column where the vector starts on the sheet.
    pub source: usize,
    /// The column where it starts on the screen.
    pub target: usize,
    /// For each lane on the screen, its lane on the sheet or `CLEAR`.
    pub order: [u8; LANES],
}

impl Strip {
    /// Takes as many of the visible `columns` as fit, and at least one. The sprite starts at `left`.
    #[inline]
    pub fn take(columns: &mut Range<i64>, across: &Scale, left: i64) -> Self {
        let (lanes, side) = (LANES as i64, SIDE as i64);
        let first = across.source(columns.start - left);
        let source = if across.mirrored { first + 1 - lanes } else { first }.clamp(0, side - lanes);
        let target = columns.start.min(side - lanes);
        let mut order = [CLEAR; LANES];
        while columns.start < columns.end.min(target + lanes) {
            let column = across.source(columns.start - left);
            if (source..source + lanes).contains(&column) {
                order[(columns.start - target) as usize] = (column - source) as u8;
            } else if (0..side).contains(&column) {
                break;
            }
            columns.start += 1;
        }
        Self { source: source as usize, target: target as usize, order }
    }
}
