//! How a shape's pixels get their colour.

use std::ops::Range;

use recre8::host::pack::CLEAR;

use super::vector::{LANES, Lanes, Simd, dispatch};
use super::{Block, Canvas, offset, run};
use crate::SIDE;

/// A colour and the fill pattern, both already remapped.
#[derive(Clone, Copy)]
pub(super) struct Brush {
    pub pattern: u16,
    pub first: u8,
    /// For the pattern's set bits; `CLEAR` leaves them undrawn.
    pub second: u8,
}

impl Brush {
    #[inline]
    pub fn is_solid(self) -> bool {
        self.pattern == 0
    }

    #[inline]
    fn ink_at(self, x: i64, y: i64) -> u8 {
        let bit = 15 - (x & 3) - 4 * (y & 3);
        if self.pattern >> bit & 1 == 0 { self.first } else { self.second }
    }
}

impl Canvas {
    /// Stores `ink` in a pixel that is inside the clip, unless it is `CLEAR`.
    #[inline]
    pub(super) fn put(&mut self, x: i64, y: i64, ink: u8) {
        if ink != CLEAR {
            self.pixels[offset(x, y)] = ink;
        }
    }

    #[inline]
    pub(super) fn plot(&mut self, x: i64, y: i64, brush: Brush) {
        if self.state.clip.contains(x, y) {
            self.put(x, y, if brush.is_solid() { brush.first } else { brush.ink_at(x, y) });
        }
    }

    #[inline(always)]
    pub(super) fn span(&mut self, columns: Range<i64>, y: i64, brush: Brush) {
        self.fill(Block { left: columns.start, top: y, right: columns.end, bottom: y + 1 }, brush);
    }

    #[inline(always)]
    pub(super) fn fill(&mut self, block: Block, brush: Brush) {
        let Some(visible) = self.visit(block) else { return };
        if !brush.is_solid() {
            return self.fill_patterned(visible, brush);
        }
        // For rows this short, a call of `memset` would cost more than its stores.
        match visible.width() as usize {
            1 => self.fill_from_both_ends(visible, [brush.first; 1]),
            2..=4 => self.fill_from_both_ends(visible, [brush.first; 2]),
            5..=8 => self.fill_from_both_ends(visible, [brush.first; 4]),
            9..=16 => self.fill_from_both_ends(visible, [brush.first; 8]),
            17..=32 => self.fill_from_both_ends(visible, [brush.first; 16]),
            33..=64 => self.fill_from_both_ends(visible, [brush.first; 32]),
            65..SIDE => self.fill_from_both_ends(visible, [brush.first; 64]),
            _ => self.pixels[offset(0, visible.top)..offset(0, visible.bottom)].fill(brush.first),
        }
    }

    /// Fills a box that is from `N` to twice `N` wide.
    #[inline(always)]
    fn fill_from_both_ends<const N: usize>(&mut self, visible: Block, inks: [u8; N]) {
        let (left, right) = (visible.left as usize, visible.right as usize);
        for row in self.rows(visible.rows()) {
            *run(row, left) = inks;
            *run(row, right - N) = inks;
        }
    }

    #[inline(never)]
    fn fill_patterned(&mut self, visible: Block, brush: Brush) {
        dispatch!(self.level, simd => self.pattern_strips(simd, visible, brush));
    }

    /// Strips start at multiples of 16, where the pattern starts too.
    #[inline(always)]
    fn pattern_strips<S: Simd>(&mut self, simd: S, visible: Block, brush: Brush) {
        let mut pattern = [[0; 4]; 4];
        for (y, inks) in visible.rows().zip(&mut pattern) {
            *inks = [0, 1, 2, 3].map(|x| brush.ink_at(x, y));
        }
        for strip in visible.strips() {
            let x = (strip * LANES) as i64;
            let order = Lanes::counting(simd, 0).only(visible.left - x..visible.right - x);
            for (n, row) in self.rows(visible.rows()).iter_mut().enumerate() {
                let inks = Lanes::repeating(simd, pattern[n % 4]).pick(order);
                inks.paint(run(row, strip * LANES));
            }
        }
    }
}
