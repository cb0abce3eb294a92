use std::fmt;
use std::str::FromStr;

use recre8::host::pack::CLEAR;
use recre8::text::Font;
use recre8::{DisplayColor, Graphics, SCREEN_SIZE};

use crate::Hardware;
use crate::draw::{Level, expand};

/// The screen's width and height, as an index.
pub const SIDE: usize = SCREEN_SIZE as usize;
/// How many pixels the screen has.
pub const SCREEN_PIXELS: usize = SIDE * SIDE;

/// Red, green and blue.
pub type Rgb = [u8; 3];

/// Where the console's own colours start among a picture's.
const OVERLAY_COLORS: u8 = 16;

/// A copy of the screen as it is displayed: what a window shows and a golden holds.
///
/// It has 32 colours. The first 16 are the cart's, and the rest are the standard palette, so that a
/// menu drawn over a cart stays readable however the cart has faded its own.
#[derive(Clone)]
pub struct Picture {
    pixels: Box<[u8; SCREEN_PIXELS]>,
    colors: [Rgb; 32],
}

impl Default for Picture {
    fn default() -> Self {
        Self::new(&[0; SCREEN_PIXELS], std::array::from_fn(|n| DisplayColor::new(n as u8).rgb()))
    }
}

impl Picture {
    /// A picture from colour indices, taken mod 16, and what each is shown as.
    #[must_use]
    pub fn new(pixels: &[u8; SCREEN_PIXELS], colors: [Rgb; 16]) -> Self {
        // Collecting copies and masks in one pass.
        let pixels: Box<[u8]> = pixels.iter().map(|pixel| pixel % 16).collect();
        let pixels = pixels.try_into().unwrap_or_else(|_| unreachable!("the length is the same"));
        let standard = |n: usize| DisplayColor::new(n as u8 - OVERLAY_COLORS).rgb();
        let colors = std::array::from_fn(|n| colors.get(n).copied().unwrap_or_else(|| standard(n)));
        Self { pixels, colors }
    }

    /// Each pixel's place in [`colors`](Self::colors), row by row.
    #[must_use]
    pub fn pixels(&self) -> &[u8; SCREEN_PIXELS] {
        &self.pixels
    }

    /// The cart's 16 colours as displayed, then the console's.
    #[must_use]
    pub fn colors(&self) -> &[Rgb; 32] {
        &self.colors
    }

    /// Each pixel's colour, row by row.
    pub fn rgb(&self) -> impl ExactSizeIterator<Item = Rgb> + '_ {
        self.pixels.iter().map(|&pixel| self.colors[usize::from(pixel % 32)])
    }

    /// Writes red, green, blue and an alpha of 255 for each pixel, as far as `out` has room.
    pub fn write_rgba(&self, out: &mut [u8]) {
        expand(Level::new(), &*self.pixels, &self.colors, out.as_chunks_mut().0);
    }

    /// The hash of what is displayed: XXH3-64 of the RGBA bytes.
    #[must_use]
    pub fn hash(&self) -> ScreenHash {
        let mut rgba = [0; 4 * SCREEN_PIXELS];
        self.write_rgba(&mut rgba);
        ScreenHash(twox_hash::XxHash3_64::oneshot(&rgba))
    }

    /// Darkens the cart's colours, to set a menu off from them.
    pub fn dim(&mut self) {
        for channel in self.colors[..OVERLAY_COLORS.into()].as_flattened_mut() {
            *channel /= 3;
        }
    }

    /// Draws over the picture in the standard palette, with a fresh draw state and no sprites.
    pub fn overlay(&mut self, draw: impl FnOnce(&mut Graphics)) {
        self.overlay_with(|scratch| draw(&mut Graphics::new(scratch)));
    }

    pub(crate) fn pixels_mut(&mut self) -> &mut [u8; SCREEN_PIXELS] {
        &mut self.pixels
    }

    /// `draw` is given a console whose screen is clear, and what it draws there goes over the picture.
    pub(crate) fn overlay_with(&mut self, draw: impl FnOnce(&mut Hardware)) {
        let mut scratch = Hardware::default();
        scratch.canvas.pixels.fill(CLEAR);
        scratch.fonts.usual = Font::SMALL.number();
        draw(&mut scratch);
        for (pixel, &drawn) in self.pixels.iter_mut().zip(scratch.pixels()) {
            if drawn != CLEAR {
                *pixel = OVERLAY_COLORS + drawn;
            }
        }
    }
}

/// Pictures are equal when they look the same, whichever indices they use.
impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        (self.pixels == other.pixels && self.colors == other.colors) || self.rgb().eq(other.rgb())
    }
}

impl Eq for Picture {}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({})", self.hash())
    }
}

/// The hash of a [`Picture`], written as 16 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ScreenHash(pub u64);

impl fmt::Display for ScreenHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for ScreenHash {
    type Err = std::num::ParseIntError;

    fn from_str(digits: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(digits, 16).map(Self)
    }
}
