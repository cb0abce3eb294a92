//! A cart's own fonts.

use alloc::vec::Vec;

use super::bytes::{Reader, put_words};

/// The most fonts in a pack.
pub const MAX_FONTS: usize = 16;

/// One font. All sizes are in pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FontArt {
    /// From the top of a line of text down to the baseline, on which letters stand.
    pub ascent: u8,
    /// How high one line measures.
    pub height: u8,
    /// From one line to the next.
    pub line_height: u8,
    /// In the order of their characters, each of which is here once.
    pub glyphs: Vec<GlyphArt>,
}

/// The picture of one character.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GlyphArt {
    /// What it shows.
    pub character: char,
    /// How far it moves the pen.
    pub advance: u8,
    /// How far its first column is to the right of the pen.
    pub left: i8,
    /// How far its first row is below the baseline, so that most are negative.
    pub top: i8,
    /// From the left. The lowest bit is the top pixel.
    pub columns: Vec<u16>,
}

impl FontArt {
    /// The glyph of `character`, if the font has one.
    #[must_use]
    pub fn glyph(&self, character: char) -> Option<&GlyphArt> {
        self.glyphs.get(self.glyphs.binary_search_by_key(&character, |it| it.character).ok()?)
    }

    pub(super) fn write(&self, to: &mut Vec<u8>) {
        to.extend_from_slice(&[self.ascent, self.height, self.line_height]);
        to.extend_from_slice(&(self.glyphs.len() as u32).to_le_bytes());
        for GlyphArt { character, advance, left, top, columns } in &self.glyphs {
            to.extend_from_slice(&u32::from(*character).to_le_bytes());
            to.extend_from_slice(&[*advance, *left as u8, *top as u8, columns.len() as u8]);
            put_words(to, columns.iter().copied());
        }
    }

    pub(super) fn read(from: &mut Reader) -> Option<Self> {
        let [ascent, height, line_height] = from.array()?;
        let mut glyphs: Vec<GlyphArt> = Vec::new();
        for _ in 0..from.u32()? {
            let is_in_order = |&c: &char| glyphs.last().is_none_or(|last| last.character < c);
            let character = char::from_u32(from.u32()?).filter(is_in_order)?;
            let [advance, left, top, width] = from.array()?;
            if usize::from(width) > GlyphArt::MAX_WIDTH {
                return None;
            }
            let columns = from.words(width.into())?.collect();
            glyphs.push(GlyphArt { character, advance, left: left as i8, top: top as i8, columns });
        }
        Some(Self { ascent, height, line_height, glyphs })
    }
}

impl GlyphArt {
    /// The most columns.
    pub const MAX_WIDTH: usize = 32;
    /// The most rows.
    pub const MAX_HEIGHT: usize = u16::BITS as usize;
}
