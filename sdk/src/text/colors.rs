//! Changing colour within a text, with characters of Unicode's private use area.

use core::fmt::{self, Display, Write};

use crate::Color;

/// The character of colour 0.
const FIRST: u32 = 0xe100;

/// The tag of each colour, which is its constant's name.
const NAMES: &str = "black dark_blue dark_purple dark_green brown dark_gray light_gray white \
    red orange yellow green blue lavender pink peach";

/// Ends a change of [`color`], so that what follows is in the style's own.
pub const END_COLOR: char = '\u{e110}';

/// A character that takes no room, and makes the text after it `color`. Shadows and outlines keep theirs.
///
/// ```
/// # use recre8::*;
/// # fn draw(gfx: &mut Graphics, name: &str, team: Color) {
/// gfx.print(format_args!("{}{name}{} wins", text::color(team), text::END_COLOR), 4, 4, Color::WHITE);
/// # }
/// ```
#[must_use]
pub const fn color(color: Color) -> char {
    char::from_u32(FIRST + color.index() as u32)
        .expect("the private use area holds only characters")
}

/// `text`, with each tag such as `[red]` or `[dark_blue]` as a change of [`color`], and `[/]` as
/// [`END_COLOR`]. Anything else in brackets stays as it is.
///
/// ```
/// use recre8::{Color, text};
///
/// const HINT: &str = "Find the [yellow]key[/] [1/3]";
/// let by_hand = format!("Find the {}key{} [1/3]", text::color(Color::YELLOW), text::END_COLOR);
/// assert_eq!(text::colored(HINT).to_string(), by_hand);
/// ```
#[must_use]
pub fn colored(text: &str) -> impl Display + Copy {
    Colored(text)
}

/// The colour that `text` has changed to by its end, unless that is the style's own.
pub(crate) fn color_at_end(text: &str) -> Option<Color> {
    text.chars().rev().find_map(marker).flatten()
}

/// If `c` changes the colour, the new one, where `None` is the style's own.
#[inline]
#[must_use]
pub fn marker(c: char) -> Option<Option<Color>> {
    match (c as u32).wrapping_sub(FIRST) {
        index @ 0..16 => Some(Some(Color::new(index as u8))),
        _ => (c == END_COLOR).then_some(None),
    }
}

#[derive(Clone, Copy)]
struct Colored<'a>(&'a str);

impl Display for Colored<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts = self.0.split('[');
        f.write_str(parts.next().unwrap_or_default())?;
        for part in parts {
            let tagged = part.split_once(']').and_then(|(tag, rest)| Some((marker_of(tag)?, rest)));
            let (first, rest) = tagged.unwrap_or(('[', part));
            f.write_char(first)?;
            f.write_str(rest)?;
        }
        Ok(())
    }
}

fn marker_of(tag: &str) -> Option<char> {
    if tag == "/" {
        return Some(END_COLOR);
    }
    let index = NAMES.split(' ').position(|name| name.eq_ignore_ascii_case(tag))?;
    Some(color(Color::new(index as u8)))
}
