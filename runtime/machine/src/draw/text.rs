use recre8::{Color, LINE_HEIGHT};

use super::brush::Brush;
use super::{Block, Canvas};
use crate::font::{self, Glyph};

/// How text is broken into lines and placed.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    scale: i64,
    /// How many halves of a line's width lie to the left of its x.
    halves_left: i64,
    /// The widest line, in the font's own pixels.
    wrap: i64,
}

impl Layout {
    pub fn new(scale: u32, align: u32, wrap: f64) -> Self {
        let scale = i64::from(scale.min(255));
        let wrap = if wrap.is_nan() { i64::MAX } else { wrap as i64 / scale.max(1) };
        Self { scale, halves_left: align.min(2).into(), wrap }
    }

    pub fn size(self, text: &str) -> (i64, i64) {
        let (lines, widest) = self
            .lines(text)
            .fold((0, 0), |(lines, widest), line| (lines + 1, width(line).max(widest)));
        let height = if text.is_empty() {
            0
        } else {
            (lines - 1) * i64::from(LINE_HEIGHT) + font::HEIGHT as i64
        };
        (widest * self.scale, height * self.scale)
    }

    fn lines(self, text: &str) -> impl Iterator<Item = &str> {
        text.split('\n').flat_map(move |paragraph| {
            let mut rest = Some(paragraph);
            std::iter::from_fn(move || {
                let (line, after) = break_line(rest?, self.wrap);
                rest = Some(after).filter(|after| !after.is_empty());
                Some(line)
            })
        })
    }
}

/// Splits off as much as fits, and at least one character. Spaces at the break are dropped.
fn break_line(text: &str, wrap: i64) -> (&str, &str) {
    let (mut used, mut last_space) = (0, None);
    for (at, c) in text.char_indices() {
        if c == ' ' && at > 0 {
            last_space = Some(at);
        }
        used += font::glyph(c).advance();
        if used - font::GAP > wrap && at > 0 {
            let (line, rest) = text.split_at(last_space.unwrap_or(at));
            return (line.trim_end_matches(' '), rest.trim_start_matches(' '));
        }
    }
    (text, "")
}

fn width(line: &str) -> i64 {
    (line.chars().map(|c| font::glyph(c).advance()).sum::<i64>() - font::GAP).max(0)
}

impl Canvas {
    pub fn print(&mut self, text: &str, x: f64, y: f64, color: Color, layout: Layout) {
        let Some((x, mut y)) = self.state.point(x, y) else { return };
        let brush = Brush::solid(self.state.ink(color));
        self.work += 8 * text.len() as u64;
        for line in layout.lines(text) {
            let mut x = x - width(line) * layout.scale * layout.halves_left / 2;
            for glyph in line.chars().map(font::glyph) {
                self.glyph(glyph, x, y, layout.scale, brush);
                x += glyph.advance() * layout.scale;
            }
            y += i64::from(LINE_HEIGHT) * layout.scale;
        }
    }

    fn glyph(&mut self, glyph: Glyph, x: i64, y: i64, scale: i64, brush: Brush) {
        let bounds = Block::new(x, y, glyph.advance() * scale, font::HEIGHT as i64 * scale);
        if bounds.within(self.state.clip).is_empty() {
            return;
        }
        for (row, mut bits) in (0..).zip(glyph.rows) {
            while bits != 0 {
                let column = i64::from(bits.trailing_zeros());
                self.fill(Block::new(x + column * scale, y + row * scale, scale, scale), brush);
                bits &= bits - 1;
            }
        }
    }
}
