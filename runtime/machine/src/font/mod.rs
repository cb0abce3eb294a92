//! Fonts: the console's own, a cart's, and what is drawn for a character that one lacks.

mod accents;
mod built_in;
mod face;
mod glyph;
mod look_alikes;
mod table;

use std::sync::Arc;

pub use built_in::{BuiltIn, PLAIN_HEIGHT, PlainGlyph, SMALL};
pub use face::{Face, Letter};
pub use glyph::{GAP, Glyph};
use recre8::host::pack::FontArt;
use recre8::host::{ANY, fonts};
use recre8::{Button, prompt};

/// The glyph of each of `Button::ALL`.
pub const BUTTON_GLYPHS: [char; 8] = {
    use recre8::glyph::{A, B, DOWN, LEFT, RIGHT, UP, X, Y};
    [LEFT, RIGHT, UP, DOWN, A, B, X, Y]
};
/// A cross, a circle, a square and a triangle, as some pads have on their buttons. They are in the
/// private use area, so that no cart's text changes.
pub const PAD_SHAPES: [char; 4] = ['\u{e0f0}', '\u{e0f1}', '\u{e0f2}', '\u{e0f3}'];

/// The player, from 1, and the button that `c` stands for.
pub fn button_of(c: char) -> Option<(usize, Button)> {
    let plain = BUTTON_GLYPHS.iter().position(|&glyph| glyph == c);
    plain.map(|at| (1, Button::ALL[at])).or_else(|| prompt::meaning(c))
}

/// The fonts that a cart can choose from.
#[derive(Clone, Default)]
pub struct Fonts {
    pub of_cart: Arc<[FontArt]>,
    /// The number of the one for text that names none.
    pub usual: u32,
}

impl Fonts {
    /// A number that is no font's gives the classic one.
    #[inline]
    pub fn face(&self, number: u32) -> Face<'_> {
        match if number == ANY { self.usual } else { number } {
            fonts::CLASSIC => built_in::CLASSIC.face(),
            fonts::SMALL => SMALL.face(),
            fonts::SPACED => built_in::SPACED.face(),
            fonts::LARGE => built_in::LARGE.face(),
            other => match self.of_cart.get(other.wrapping_sub(fonts::FIRST_OF_CART) as usize) {
                Some(own) => Face::of_cart(own),
                None => built_in::CLASSIC.face(),
            },
        }
    }
}
