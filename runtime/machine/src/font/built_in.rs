//! The console's own fonts. The pictures beside this file hold their glyphs.

use recre8::LINE_HEIGHT;

use super::glyph::{GAP, Glyph};
use super::table::{Table, table};

const SMALL_ASCENT: i64 = 5;
const LARGE_ASCENT: i64 = 7;
/// The rows of a [`PlainGlyph`]: five for capitals, and one for descenders.
pub const PLAIN_HEIGHT: i64 = SMALL_ASCENT + 1;

static SMALL_GLYPHS: Table = table!("small.txt", SMALL_ASCENT);
/// What has been redrawn since the classic font.
static MENDED_GLYPHS: Table = table!("mended.txt", SMALL_ASCENT);
/// Accents of two rows, letters that are a row shorter to fit under them, and a few that are drawn whole.
static SQUEEZED_GLYPHS: Table = table!("squeezed.txt", SMALL_ASCENT);
static LARGE_GLYPHS: Table = table!("large.txt", LARGE_ASCENT);

static CLASSIC_PLAIN: PlainGlyphs = PlainGlyphs::new().with(&SMALL_GLYPHS);
static MENDED_PLAIN: PlainGlyphs = PlainGlyphs::new().with(&SMALL_GLYPHS).with(&MENDED_GLYPHS);

pub static CLASSIC: BuiltIn =
    BuiltIn { tables: &[&SMALL_GLYPHS], plain: Some(&CLASSIC_PLAIN), ..SMALL };
pub static SMALL: BuiltIn = BuiltIn {
    tables: &[&MENDED_GLYPHS, &SMALL_GLYPHS],
    squeezed: Some(&SQUEEZED_GLYPHS),
    plain: Some(&MENDED_PLAIN),
    ascent: SMALL_ASCENT,
    height: PLAIN_HEIGHT,
    line_height: LINE_HEIGHT as i64,
};
pub static SPACED: BuiltIn = BuiltIn { squeezed: None, line_height: 9, ..SMALL };
pub static LARGE: BuiltIn = BuiltIn {
    tables: &[&LARGE_GLYPHS],
    squeezed: None,
    plain: None,
    ascent: LARGE_ASCENT,
    height: LARGE_ASCENT + 2,
    line_height: 12,
};

pub struct BuiltIn {
    /// The first that has a character draws it.
    tables: &'static [&'static Table],
    /// What accented letters are made of, if the lines are too close for whole accents.
    pub(super) squeezed: Option<&'static Table>,
    pub(super) plain: Option<&'static PlainGlyphs>,
    /// The height of a capital.
    pub ascent: i64,
    pub(super) height: i64,
    pub(super) line_height: i64,
}

impl BuiltIn {
    pub(super) fn get(&self, c: char) -> Option<Glyph<'static>> {
        self.tables.iter().find_map(|table| table.get(c))
    }

    /// The glyph of `c`, or a box. It puts no accents together, as a [`Face`](super::Face) does.
    pub fn glyph(&self, c: char) -> Glyph<'static> {
        self.get(c).or_else(|| self.get(char::REPLACEMENT_CHARACTER)).unwrap_or_default()
    }
}

/// Printable ASCII in a small font. That is most of all text, so it has a form that is quick to draw.
pub struct PlainGlyphs([PlainGlyph; 95]);

#[derive(Clone, Copy)]
pub struct PlainGlyph {
    /// From the left. The lowest bit is the top pixel.
    pub columns: [u8; 8],
    advance: u8,
}

impl PlainGlyph {
    #[inline]
    pub fn advance(self) -> i64 {
        self.advance.into()
    }
}

impl PlainGlyphs {
    const fn new() -> Self {
        Self([PlainGlyph { columns: [0; _], advance: 0 }; _])
    }

    const fn with(mut self, table: &Table) -> Self {
        let mut at = 0;
        while let code @ ..0x7f = table.index[at][0] {
            let columns = table.columns_at(at);
            let mut glyph =
                PlainGlyph { columns: [0; _], advance: columns.len() as u8 + GAP as u8 };
            let mut x = 0;
            while x < columns.len() {
                // The table starts a row above the capitals.
                glyph.columns[x] = (columns[x] >> 1) as u8;
                x += 1;
            }
            self.0[(code - b' ' as u16) as usize] = glyph;
            at += 1;
        }
        self
    }

    #[inline]
    pub fn get(&self, code: u32) -> Option<PlainGlyph> {
        self.0.get(code.wrapping_sub(b' '.into()) as usize).copied()
    }

    /// The glyphs of `text`, if all of it is here.
    #[inline]
    pub fn of<'a>(&'a self, text: &'a str) -> Option<impl Iterator<Item = PlainGlyph> + 'a> {
        // With no early way out, many bytes are checked at once.
        let is_plain = text.bytes().fold(true, |so_far, byte| so_far & matches!(byte, b' '..=b'~'));
        is_plain.then(|| text.bytes().map(|byte| self.0[usize::from(byte - b' ')]))
    }
}
