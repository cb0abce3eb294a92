//! Reads a picture of glyphs at compile time, so that only their bits are in the program.
//!
//! A picture is made of bands with a blank line between them. A band's first line names its characters, as
//! themselves or as four hex digits, in the order of Unicode. Its other lines are rows of pixels, from
//! one above the capitals down, with spaces between the glyphs.

use super::glyph::{GAP, Glyph};

/// Glyphs by character.
pub struct Table {
    /// Each character, and where its columns end.
    pub index: &'static [[u16; 2]],
    pub columns: &'static [u16],
    /// The first row of the picture, counted from the baseline.
    pub top: i64,
}

impl Table {
    pub fn get(&self, c: char) -> Option<Glyph<'static>> {
        let at = self.index.binary_search_by_key(&u32::from(c), |[c, _]| u32::from(*c)).ok()?;
        let columns = self.columns_at(at);
        let advance = columns.len() as i64 + GAP;
        Some(Glyph { columns, top: self.top, advance, ..Glyph::default() })
    }

    pub const fn columns_at(&self, at: usize) -> &'static [u16] {
        let start = if at == 0 { 0 } else { self.index[at - 1][1] };
        self.columns.split_at(self.index[at][1] as usize).0.split_at(start as usize).1
    }
}

/// The [`Table`] of a file, whose capitals are `ascent` high.
macro_rules! table {
    ($file:literal, $ascent:expr) => {{
        use $crate::font::table::{Parsed, Table, first};
        const ALL: Parsed = Parsed::new(include_bytes!($file));
        const INDEX: [[u16; 2]; ALL.glyphs] = first(&ALL.index);
        const COLUMNS: [u16; ALL.index[ALL.glyphs - 1][1] as usize] = first(&ALL.columns);
        Table { index: &INDEX, columns: &COLUMNS, top: -1 - $ascent }
    }};
}
pub(super) use table;

pub const fn first<T: Copy, const N: usize>(all: &[T]) -> [T; N] {
    *all.first_chunk().expect("the table has counted them")
}

/// A table with room to spare.
pub struct Parsed {
    pub index: [[u16; 2]; 512],
    pub columns: [u16; 4096],
    pub glyphs: usize,
}

impl Parsed {
    pub const fn new(mut picture: &[u8]) -> Self {
        let mut all = Self { index: [[0; 2]; _], columns: [0; _], glyphs: 0 };
        while !picture.is_empty() {
            let band_start = all.glyphs;
            picture = all.read_names(picture);
            let mut row = 0;
            while let [b'#' | b'.', ..] = picture {
                picture = all.read_row(picture, band_start, row);
                row += 1;
            }
            picture = picture.trim_ascii_start();
        }
        all
    }

    const fn read_names<'a>(&mut self, mut line: &'a [u8]) -> &'a [u8] {
        loop {
            let code;
            (code, line) = match line {
                [b'\n', rest @ ..] => return rest,
                [b' ' | b'\r', rest @ ..] => {
                    line = rest;
                    continue;
                }
                [b'0'..=b'9' | b'A'..=b'F', b'0'..=b'9' | b'A'..=b'F', ..] => hex_code(line),
                _ => next_code(line),
            };
            assert!(
                self.glyphs == 0 || self.index[self.glyphs - 1][0] < code,
                "a glyph is out of order"
            );
            self.index[self.glyphs][0] = code;
            self.glyphs += 1;
        }
    }

    const fn read_row<'a>(&mut self, mut line: &'a [u8], mut glyph: usize, row: u32) -> &'a [u8] {
        let mut column = if glyph == 0 { 0 } else { self.index[glyph - 1][1] };
        while let [byte, rest @ ..] = line {
            line = rest;
            match *byte {
                b'\n' => break,
                b'#' | b'.' => {
                    self.columns[column as usize] |= ((*byte == b'#') as u16) << row;
                    column += 1;
                    if !matches!(rest, [b'#' | b'.', ..]) {
                        assert!(
                            row == 0 || self.index[glyph][1] == column,
                            "a glyph's rows differ in width"
                        );
                        self.index[glyph][1] = column;
                        glyph += 1;
                    }
                }
                _ => {}
            }
        }
        assert!(glyph == self.glyphs, "a band's names and glyphs differ in number");
        line
    }
}

const fn hex_code(text: &[u8]) -> (u16, &[u8]) {
    let (digits, rest) = text.split_at(4);
    match str::from_utf8(digits) {
        Ok(digits) if let Ok(code) = u16::from_str_radix(digits, 16) => (code, rest),
        _ => panic!("a name is one character or four hex digits"),
    }
}

/// The first character of UTF-8 text, and the rest. `str::chars` can't run at compile time.
pub const fn next_code(text: &[u8]) -> (u16, &[u8]) {
    match *text {
        [a @ ..0x80, ref rest @ ..] => (a as u16, rest),
        [a @ ..0xe0, b, ref rest @ ..] => ((a as u16 & 31) << 6 | b as u16 & 63, rest),
        [a @ ..0xf0, b, c, ref rest @ ..] => {
            ((a as u16 & 15) << 12 | (b as u16 & 63) << 6 | c as u16 & 63, rest)
        }
        _ => panic!("the console's characters are below U+10000"),
    }
}
