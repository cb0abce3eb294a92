//! How text is broken into lines and placed.

use std::ops::Range;

use recre8::text::{is_accent, is_unseen};

use super::breaks::{SOFT_HYPHEN, WORD_JOINER, ZERO_WIDTH_SPACE, is_between_words};
use crate::font::{Face, GAP};

/// No letter moves the pen further.
const MAX_ADVANCE: i64 = 256;

#[derive(Clone, Copy)]
pub(crate) struct Layout<'a> {
    pub(super) face: Face<'a>,
    pub(super) scale: i64,
    /// How many halves of a line's width lie to the left of its x.
    halves_left: i64,
    /// The widest line, in the font's own pixels.
    wrap: i64,
}

/// A character, with the first of any combining accents after it.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub at: usize,
    pub character: char,
    pub accent: Option<char>,
}

/// The pieces of one line. A soft hyphen at its end has become a hyphen.
#[inline]
pub(super) fn pieces(line: &str) -> impl Iterator<Item = Piece> {
    let mut characters = line.char_indices().peekable();
    std::iter::from_fn(move || {
        let (at, character) = characters.next()?;
        let mut accent = None;
        while let Some((_, next)) = characters.next_if(|&(_, next)| is_accent(next)) {
            accent = accent.or(Some(next));
        }
        let is_hyphen = character == SOFT_HYPHEN && characters.peek().is_none();
        Some(Piece { at, character: if is_hyphen { '-' } else { character }, accent })
    })
}

impl<'a> Layout<'a> {
    #[inline]
    pub fn new(face: Face<'a>, scale: u32, align: u32, wrap: f64) -> Self {
        let scale = i64::from(scale.min(255));
        let wrap = if wrap.is_nan() { i64::MAX } else { wrap as i64 / scale.max(1) };
        Self { face, scale, halves_left: align.min(2).into(), wrap }
    }

    pub fn size(self, text: &str) -> (i64, i64) {
        let (lines, widest) = self
            .lines(text)
            .fold((0, 0), |(lines, widest), line| (lines + 1, self.width(&text[line]).max(widest)));
        let height = if text.is_empty() {
            0
        } else {
            (lines - 1) * self.face.line_height() + self.face.height()
        };
        (widest * self.scale, height * self.scale)
    }

    /// How far to the left of its x a line starts.
    #[inline]
    pub(super) fn indent(self, line: &str) -> i64 {
        if self.halves_left == 0 { 0 } else { self.width(line) * self.scale * self.halves_left / 2 }
    }

    /// Where each line is in `text`. The spaces at a break are in neither line.
    #[inline]
    pub fn lines(self, text: &str) -> impl Iterator<Item = Range<usize>> {
        let (mut start, mut paragraph_end) = (0, None);
        std::iter::from_fn(move || {
            let rest = text.get(start..)?;
            let end =
                *paragraph_end.get_or_insert_with(|| start + rest.find('\n').unwrap_or(rest.len()));
            let line = start..start + self.line_length(&text[start..end]);
            start = end - text[line.end..end].trim_start_matches(' ').len();
            if start == end {
                (start, paragraph_end) = (end + 1, None);
            }
            Some(line)
        })
    }

    #[inline]
    fn line_length(self, paragraph: &str) -> usize {
        if paragraph.len() as i64 * MAX_ADVANCE <= self.wrap {
            return paragraph.len();
        }
        self.first_break(paragraph)
            .map_or(paragraph.len(), |at| paragraph[..at].trim_end_matches(' ').len())
    }

    /// Where to break a paragraph that is too wide: after as much as fits, and at least one character.
    fn first_break(self, paragraph: &str) -> Option<usize> {
        let (mut pen, mut last_chance, mut previous, mut is_joined) = (0, None, None, false);
        for piece @ Piece { at, character, .. } in pieces(paragraph) {
            if !character.is_ascii() && is_unseen(character) {
                let is_chance = character == ZERO_WIDTH_SPACE
                    || character == SOFT_HYPHEN
                        && pen + self.measure(Piece { character: '-', ..piece }).1 <= self.wrap;
                if is_chance && previous.is_some() {
                    last_chance = Some(at + character.len_utf8());
                }
                is_joined |= character == WORD_JOINER;
                continue;
            }
            let (advance, reach) = self.measure(piece);
            if let Some(previous) = previous {
                if character == ' ' || !is_joined && is_between_words(previous, character) {
                    last_chance = Some(at);
                }
                // A mark that takes no room, as a Thai vowel, stays with its letter.
                if pen + reach > self.wrap && advance > 0 {
                    return last_chance.or(Some(at));
                }
            }
            (pen, previous, is_joined) = (pen + advance, Some(character), false);
        }
        None
    }

    fn width(self, line: &str) -> i64 {
        if let Some(glyphs) = self.face.plain().and_then(|plain| plain.of(line)) {
            return (glyphs.map(|glyph| glyph.advance()).sum::<i64>() - GAP).max(0);
        }
        let (mut pen, mut width) = (0, 0);
        for piece in pieces(line).filter(|piece| !is_unseen(piece.character)) {
            let (advance, reach) = self.measure(piece);
            (pen, width) = (pen + advance, width.max(pen + reach));
        }
        width
    }

    /// How far a piece moves the pen, and how far from the pen it reaches.
    #[inline]
    fn measure(self, piece: Piece) -> (i64, i64) {
        match self.face.plain().and_then(|plain| plain.get(piece.character.into())) {
            Some(glyph) if piece.accent.is_none() => (glyph.advance(), glyph.advance() - GAP),
            _ => {
                let letter = self.face.letter(piece.character, piece.accent);
                (letter.body.advance, letter.reach())
            }
        }
    }
}
