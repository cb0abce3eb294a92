//! The quick way to draw a line of ASCII in a small font. It is first cut into a stencil as wide as the
//! screen, which is then painted row by row.

use std::ops::Range;

use super::vector::{LANES, Lanes, Simd, dispatch};
use super::{Block, Canvas, run};
use crate::SIDE;
use crate::font::{PLAIN_HEIGHT, PlainGlyph};

/// Room on each side of a stencil for a glyph that hangs over the screen's edge.
const MARGIN: usize = LANES;

/// How many pixels each pixel of the font spreads to, which makes an outline.
#[derive(Clone, Copy)]
pub(crate) struct Spread {
    /// To the left, to the right and up: 0 or 1.
    pub(super) around: i64,
    pub(super) below: i64,
}

impl Spread {
    pub const NONE: Self = Self { around: 0, below: 0 };

    /// With a shadow, the outline goes around that too.
    pub fn outline(shadow: bool) -> Self {
        Self { around: 1, below: 1 + i64::from(shadow) }
    }
}

impl Canvas {
    #[inline]
    pub(super) fn print_plain(
        &mut self,
        glyphs: impl Iterator<Item = PlainGlyph>,
        (left, y): (i64, i64),
        scale: i64,
        spread: Spread,
        ink: u8,
    ) {
        let (top, bottom) = (y - spread.around, y + PLAIN_HEIGHT * scale + spread.below);
        let clip = self.state.clip;
        if top >= clip.bottom || bottom <= clip.top {
            return;
        }
        let mut stencil = Stencil([0; _]);
        let right = stencil.cut(glyphs, left, scale);
        let visible = Block { left: left - spread.around, top, right, bottom }.within(clip);
        stencil.finish(spread, visible.columns());
        self.work += visible.area();
        dispatch!(self.level, simd => self.stamp(simd, &stencil, visible, y, scale, spread, ink));
    }

    #[inline(always)]
    #[allow(clippy::too_many_arguments, reason = "it is the inner loop of `print_plain`")]
    fn stamp<S: Simd>(
        &mut self,
        simd: S,
        stencil: &Stencil,
        visible: Block,
        y: i64,
        scale: i64,
        spread: Spread,
        ink: u8,
    ) {
        let strips = &stencil.0[MARGIN..].as_chunks().0[visible.strips()];
        for font_row in 0..PLAIN_HEIGHT {
            let top = (y + font_row * scale - spread.around).max(visible.top);
            let bottom = (y + (font_row + 1) * scale + spread.below).min(visible.bottom);
            if top >= bottom {
                continue;
            }
            for row in self.rows(top..bottom) {
                for (columns, pixels) in
                    strips.iter().zip(&mut row.as_chunks_mut().0[visible.strips()])
                {
                    Lanes::new(simd, columns).stencil(1 << font_row, ink).paint(pixels);
                }
            }
        }
    }
}

/// A byte for each column of the screen and the margins, with a bit for each row of the font.
struct Stencil([u8; MARGIN + SIDE + MARGIN]);

impl Stencil {
    /// Cuts the glyphs of a line that starts at `x`. Returns where they end, with the gap after them.
    fn cut(&mut self, glyphs: impl Iterator<Item = PlainGlyph>, mut x: i64, scale: i64) -> i64 {
        let place = |x: i64| (x.clamp(-(MARGIN as i64), SIDE as i64 + 1) + MARGIN as i64) as usize;
        for glyph in glyphs {
            if x > SIDE as i64 {
                break;
            } else if scale == 1 {
                // The next glyph overwrites the blank columns of this one.
                *run(&mut self.0, place(x)) = glyph.columns;
            } else if x + glyph.advance() * scale > 0 {
                for (left, bits) in (0..glyph.advance()).map(|n| x + n * scale).zip(glyph.columns) {
                    self.0[place(left)..place(left + scale)].fill(bits);
                }
            }
            x += glyph.advance() * scale;
        }
        x
    }

    /// Spreads sideways, then blanks the rest of the strips that `visible` touches.
    fn finish(&mut self, spread: Spread, visible: Range<i64>) {
        if spread.around > 0 {
            let plain = self.0;
            for (column, [left, middle, right]) in self.0[1..].iter_mut().zip(plain.array_windows())
            {
                *column = left | middle | right;
            }
        }
        *run(&mut self.0, visible.start as usize) = [0; MARGIN];
        *run(&mut self.0, MARGIN + visible.end as usize) = [0; MARGIN];
    }
}
