//! Text in any font, a glyph at a time.

use recre8::Color;
use recre8::host::pack::CLEAR;
use recre8::text::{is_accent, is_unseen, marker};

use super::brush::Brush;
use super::layout::pieces;
use super::plain_text::Spread;
use super::{Block, Canvas, Layout, Prompt};
use crate::SIDE;
use crate::font::{self, Glyph, Letter};

/// How many missing characters are remembered, and so logged.
pub(crate) const MOST_MISSING: usize = 32;
/// What finding a letter costs, in pixels.
const LETTER_WORK: u64 = 64;

/// One pass over a text: for the text itself, its shadow or its outline.
#[derive(Clone, Copy)]
pub(crate) struct Pass {
    pub color: Color,
    /// Whether the text's own changes of colour apply.
    pub is_colored: bool,
    pub spread: Spread,
    /// How many characters are drawn.
    pub reveal: u32,
}

impl Canvas {
    #[inline]
    pub fn print(&mut self, text: &str, at: (f64, f64), layout: Layout, pass: Pass) {
        let Some((x, mut y)) = self.state.point(at.0, at.1) else { return };
        let (face, scale) = (layout.face, layout.scale);
        self.work += 8 * text.len() as u64;
        let shown_end = revealed(text, pass.reveal);
        let mut ink = self.state.ink(pass.color);
        for range in layout.lines(text) {
            let top = y - face.most_rise() * scale - pass.spread.around;
            if top >= self.state.clip.bottom || scale == 0 || range.start >= shown_end {
                break;
            }
            let shown = shown_end.min(range.end) - range.start;
            let line = &text[range];
            let corner = (x - layout.indent(line), y);
            match face.plain().and_then(|plain| plain.of(line)) {
                Some(glyphs) => {
                    self.print_plain(glyphs.take(shown), corner, scale, pass.spread, ink)
                }
                None => ink = self.print_line(line, shown, corner, layout, pass, ink),
            }
            y += face.line_height() * scale;
        }
    }

    /// Draws the first `shown` bytes of a line, starting in `ink`. Returns the ink that it ends in.
    #[inline(never)]
    fn print_line(
        &mut self,
        line: &str,
        shown: usize,
        (mut x, y): (i64, i64),
        Layout { face, scale, .. }: Layout,
        pass: Pass,
        mut ink: u8,
    ) -> u8 {
        let baseline = y + face.ascent() * scale;
        for piece in pieces(line).take_while(|piece| piece.at < shown) {
            if let Some(color) = marker(piece.character).filter(|_| pass.is_colored) {
                ink = self.state.ink(color.unwrap_or(pass.color));
            }
            if is_unseen(piece.character) {
                continue;
            }
            self.work += LETTER_WORK;
            let Letter { body, accent, missing } = face.letter(piece.character, piece.accent);
            for glyph in [Some(body), accent].into_iter().flatten() {
                self.paint_glyph(glyph, (x, baseline), scale, pass.spread, ink);
            }
            if let Some(missing) = missing
                && self.missing.len() < MOST_MISSING
                && !self.missing.contains(&missing)
            {
                self.missing.push(missing);
            }
            if let Some((player, button)) = font::button_of(piece.character)
                && pass.spread.around == 0
                && !self.is_marking()
                && (0..SIDE as i64).contains(&x)
            {
                let (font, y) = (face.built_in, baseline - face.built_in.ascent * scale);
                if y < self.state.clip.bottom && y + (font.ascent + 1) * scale > self.state.clip.top
                {
                    self.prompts.add(Prompt { x, y, scale, ink, player, button, font });
                }
            }
            x += body.advance * scale;
        }
        ink
    }

    /// Fills a box for each unbroken stretch of each column.
    fn paint_glyph(&mut self, glyph: Glyph, pen: (i64, i64), scale: i64, spread: Spread, ink: u8) {
        let (left, top) = (pen.0 + glyph.left * scale, pen.1 + glyph.top * scale);
        let block = |x: i64, y: i64, w: i64, h: i64| Block {
            left: left + x * scale - spread.around,
            top: top + y * scale - spread.around,
            right: left + (x + w) * scale + spread.around,
            bottom: top + (y + h) * scale + spread.below,
        };
        if block(0, 0, glyph.width(), u16::BITS.into()).overlap(self.state.clip).is_none() {
            return;
        }
        let brush = Brush { pattern: 0, first: ink, second: CLEAR };
        for x in 0..glyph.width() {
            let mut column = u32::from(glyph.column(x));
            while column != 0 {
                let start = column.trailing_zeros();
                let length = (column >> start).trailing_ones();
                self.work += 8;
                self.fill(block(x, start.into(), 1, length.into()), brush);
                column &= u32::MAX << (start + length);
            }
        }
    }
}

/// Where the first `count` characters of `text` end, with their accents.
#[inline]
fn revealed(text: &str, count: u32) -> usize {
    if count as usize >= text.len() {
        return text.len();
    }
    let mut starts = text.char_indices().filter(|&(_, c)| !is_accent(c) && !is_unseen(c));
    starts.nth(count as usize).map_or(text.len(), |(at, _)| at)
}
