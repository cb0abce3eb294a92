//! The console's font, read at compile time from the picture in `font.txt`: printable ASCII in order,
//! then [`EXTRAS`], then the box that stands for any other character.

use recre8::glyph;

/// Five rows for capitals, and one for descenders.
pub const HEIGHT: usize = 6;
/// The space after each glyph.
pub const GAP: i64 = 1;
/// No glyph and its gap are wider.
pub const MAX_ADVANCE: i64 = MAX_WIDTH as i64 + GAP;

const MAX_WIDTH: usize = 8;
const ASCII_GLYPHS: usize = 95;
const EXTRAS: [char; 9] = [
    glyph::LEFT,
    glyph::RIGHT,
    glyph::UP,
    glyph::DOWN,
    glyph::A,
    glyph::B,
    glyph::X,
    glyph::Y,
    glyph::HEART,
];
const COUNT: usize = ASCII_GLYPHS + EXTRAS.len() + 1;

static GLYPHS: [Glyph; COUNT] = parse(include_bytes!("font.txt"));

#[derive(Clone, Copy)]
pub struct Glyph {
    /// From the left. The lowest bit is the top pixel.
    pub columns: [u8; MAX_WIDTH],
    width: u8,
}

impl Glyph {
    #[inline]
    pub fn advance(self) -> i64 {
        i64::from(self.width) + GAP
    }
}

#[inline]
pub fn glyph(c: char) -> Glyph {
    GLYPHS[match c {
        ' '..='~' => c as usize - ' ' as usize,
        _ => ASCII_GLYPHS + EXTRAS.iter().position(|&extra| extra == c).unwrap_or(EXTRAS.len()),
    }]
}

/// The picture is bands of `HEIGHT` lines, with a space between glyphs and a blank line between bands.
const fn parse(mut picture: &[u8]) -> [Glyph; COUNT] {
    let mut glyphs = [Glyph { columns: [0; MAX_WIDTH], width: 0 }; COUNT];
    let (mut band_start, mut current, mut row, mut column) = (0, 0, 0, 0);
    while let [byte, rest @ ..] = picture {
        picture = rest;
        match *byte {
            b'#' | b'.' => {
                glyphs[current].columns[column as usize] |= ((*byte == b'#') as u8) << row;
                column += 1;
                glyphs[current].width = column;
            }
            b' ' => (current, column) = (current + 1, 0),
            b'\n' if column > 0 => {
                row = (row + 1) % HEIGHT;
                if row == 0 {
                    band_start = current + 1;
                }
                (current, column) = (band_start, 0);
            }
            _ => {}
        }
    }
    assert!(band_start == COUNT, "font.txt has the wrong number of glyphs");
    glyphs
}
