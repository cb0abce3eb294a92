//! The console's font, read at compile time from the picture in `font.txt`: printable ASCII in order,
//! then [`BUTTON_GLYPHS`] and [`EXTRAS`], then the box that stands for any other character.

use recre8::{Button, glyph, prompt};

/// Five rows for capitals, and one for descenders.
pub const HEIGHT: usize = 6;
/// The space after each glyph.
pub const GAP: i64 = 1;
/// No glyph and its gap are wider.
pub const MAX_ADVANCE: i64 = MAX_WIDTH as i64 + GAP;

const MAX_WIDTH: usize = 8;
const ASCII_GLYPHS: usize = 95;
/// The glyph of each of `Button::ALL`.
pub const BUTTON_GLYPHS: [char; 8] =
    [glyph::LEFT, glyph::RIGHT, glyph::UP, glyph::DOWN, glyph::A, glyph::B, glyph::X, glyph::Y];
/// A cross, a circle, a square and a triangle, as some pads have on their buttons. They are in the
/// private use area, so that no cart's text changes.
pub const PAD_SHAPES: [char; 4] = ['\u{e0f0}', '\u{e0f1}', '\u{e0f2}', '\u{e0f3}'];
const EXTRAS: [char; 5] =
    [glyph::HEART, PAD_SHAPES[0], PAD_SHAPES[1], PAD_SHAPES[2], PAD_SHAPES[3]];
const FIRST_EXTRA: usize = ASCII_GLYPHS + BUTTON_GLYPHS.len();
const COUNT: usize = FIRST_EXTRA + EXTRAS.len() + 1;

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
        self.width() + GAP
    }

    #[inline]
    pub fn width(self) -> i64 {
        self.width.into()
    }

    /// Each pixel of its box: the column, the row and whether it is drawn.
    pub fn pixels(self) -> impl Iterator<Item = (i64, i64, bool)> {
        let column = move |x: i64| {
            (0..HEIGHT as i64).map(move |y| (x, y, self.columns[x as usize] >> y & 1 != 0))
        };
        (0..self.width()).flat_map(column)
    }
}

#[inline]
pub fn glyph(c: char) -> Glyph {
    GLYPHS[match c {
        ' '..='~' => c as usize - ' ' as usize,
        _ => place_of_extra(c),
    }]
}

/// Apart, so that the loops over ordinary text stay small.
#[cold]
#[inline(never)]
fn place_of_extra(c: char) -> usize {
    match button_of(c) {
        Some((_, button)) => ASCII_GLYPHS + button as usize,
        None => FIRST_EXTRA + EXTRAS.iter().position(|&extra| extra == c).unwrap_or(EXTRAS.len()),
    }
}

/// The player, from 1, and the button that `c` stands for.
pub fn button_of(c: char) -> Option<(usize, Button)> {
    let plain = BUTTON_GLYPHS.iter().position(|&glyph| glyph == c);
    plain.map(|at| (1, Button::ALL[at])).or_else(|| prompt::meaning(c))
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
