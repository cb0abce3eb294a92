//! One character's picture.

use std::ops::Range;

use recre8::host::pack::GlyphArt;

/// The space after each of the console's glyphs.
pub const GAP: i64 = 1;

/// A picture, placed from the pen, which is on the baseline.
#[derive(Clone, Copy, Default)]
pub struct Glyph<'a> {
    /// From the left. The lowest bit is the top pixel.
    pub columns: &'a [u16],
    pub left: i64,
    pub top: i64,
    pub advance: i64,
    /// The rows that are left out, as bits of a column.
    pub hidden: u16,
    /// Whether the middle column is drawn twice, which centres an accent on a letter of even width.
    pub is_widened: bool,
}

impl<'a> From<&'a GlyphArt> for Glyph<'a> {
    fn from(art: &'a GlyphArt) -> Self {
        let (left, top, advance) = (art.left.into(), art.top.into(), art.advance.into());
        Self { columns: &art.columns, left, top, advance, ..Self::default() }
    }
}

impl Glyph<'_> {
    pub fn width(self) -> i64 {
        self.columns.len() as i64 + i64::from(self.is_widened)
    }

    /// The pixels of column `x`, counted from the glyph's first.
    pub fn column(self, x: i64) -> u16 {
        let repeats = self.is_widened && x as usize > self.columns.len() / 2;
        self.columns[x as usize - usize::from(repeats)] & !self.hidden
    }

    /// From its highest pixel to its lowest, counted from the baseline.
    pub fn rows(self) -> Range<i64> {
        match self.columns.iter().fold(0, |all, column| all | column) & !self.hidden {
            0 => 0..0,
            all => {
                self.top + i64::from(all.trailing_zeros())..self.top + i64::from(all.ilog2()) + 1
            }
        }
    }

    /// Each pixel of its box: the column and the row from the pen, and whether it is drawn.
    pub fn pixels(self) -> impl Iterator<Item = (i64, i64, bool)> {
        let column = move |x| {
            self.rows().map(move |y| (self.left + x, y, self.column(x) >> (y - self.top) & 1 != 0))
        };
        (0..self.width()).flat_map(column)
    }
}
