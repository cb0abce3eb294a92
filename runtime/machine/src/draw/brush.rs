//! How a shape's pixels get their colour.

use std::ops::Range;

use recre8::host::pack::CLEAR;

use super::{Block, Canvas, offset};

/// A colour and the fill pattern, both already remapped.
#[derive(Clone, Copy)]
pub(super) struct Brush {
    pub pattern: u16,
    pub first: u8,
    /// For the pattern's set bits; `CLEAR` leaves them undrawn.
    pub second: u8,
}

impl Brush {
    pub fn solid(ink: u8) -> Self {
        Self { pattern: 0, first: ink, second: ink }
    }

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
            self.put(x, y, brush.ink_at(x, y));
        }
    }

    pub(super) fn span(&mut self, columns: Range<i64>, y: i64, brush: Brush) {
        self.fill(Block { left: columns.start, top: y, right: columns.end, bottom: y + 1 }, brush);
    }

    pub(super) fn fill(&mut self, block: Block, brush: Brush) {
        let visible = block.within(self.state.clip);
        self.work += visible.area();
        for y in visible.rows() {
            if brush.pattern == 0 {
                self.pixels[offset(visible.left, y)..offset(visible.right, y)].fill(brush.first);
            } else {
                visible.columns().for_each(|x| self.put(x, y, brush.ink_at(x, y)));
            }
        }
    }
}
