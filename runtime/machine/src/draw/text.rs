//! Each line of text is first cut into a stencil as wide as the screen, which is then painted row by row.

use std::ops::Range;

use recre8::{Color, LINE_HEIGHT};

use super::vector::{LANES, Lanes, Simd, dispatch};
use super::{Block, Canvas, Layout, Prompt, run};
use crate::{SIDE, font};

/// Room on each side of a stencil for a glyph that hangs over the screen's edge.
const MARGIN: usize = LANES;

/// How many pixels each pixel of the font spreads to, which makes an outline.
#[derive(Clone, Copy)]
pub(crate) struct Spread {
    /// To the left, to the right and up: 0 or 1.
    around: i64,
    below: i64,
}

impl Spread {
    pub const NONE: Self = Self { around: 0, below: 0 };

    /// With a shadow, the outline goes around that too.
    pub fn outline(shadow: bool) -> Self {
        Self { around: 1, below: 1 + i64::from(shadow) }
    }
}

impl Canvas {
    pub fn print(
        &mut self,
        text: &str,
        at: (f64, f64),
        color: Color,
        layout: Layout,
        spread: Spread,
    ) {
        let Some((x, mut y)) = self.state.point(at.0, at.1) else { return };
        let (ink, clip, scale) = (self.state.ink(color), self.state.clip, layout.scale);
        self.work += 8 * text.len() as u64;
        for line in layout.lines(text) {
            if y - spread.around >= clip.bottom || scale == 0 {
                break;
            }
            let bottom = y + font::HEIGHT as i64 * scale + spread.below;
            if bottom > clip.top {
                let mut stencil = Stencil([0; _]);
                let left = x - layout.indent(line);
                let right = stencil.cut(line, left, scale);
                let top = y - spread.around;
                let visible = Block { left: left - spread.around, top, right, bottom }.within(clip);
                stencil.finish(spread, visible.columns());
                self.work += visible.area();
                dispatch!(self.level, simd => self.stamp(simd, &stencil, visible, y, scale, spread, ink));
                if !line.is_ascii() && spread.around == 0 {
                    self.note_prompts(line, (left, y), scale, ink);
                }
            }
            y += i64::from(LINE_HEIGHT) * scale;
        }
    }

    #[cold]
    fn note_prompts(&mut self, line: &str, (mut x, y): (i64, i64), scale: i64, ink: u8) {
        for c in line.chars() {
            if x >= SIDE as i64 {
                break;
            }
            if let Some((player, button)) = font::button_of(c).filter(|_| x >= 0) {
                self.prompts.add(Prompt { x, y, scale, ink, player, button });
            }
            x += font::glyph(c).advance() * scale;
        }
    }

    #[inline(always)]
    #[allow(clippy::too_many_arguments, reason = "it is the inner loop of `print`")]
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
        for font_row in 0..font::HEIGHT as i64 {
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
    fn cut(&mut self, line: &str, mut x: i64, scale: i64) -> i64 {
        let place = |x: i64| (x.clamp(-(MARGIN as i64), SIDE as i64 + 1) + MARGIN as i64) as usize;
        for glyph in line.chars().map(font::glyph) {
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
