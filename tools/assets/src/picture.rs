//! Pixels in rows.

use recre8::map::MAX_PICTURE_SIZE;
use recre8::{SHEET_SIZE, TILE_SIZE};

/// The side of a cell, in pixels.
pub const TILE: usize = TILE_SIZE as usize;
/// The side of a sheet, in pixels.
pub const SIDE: usize = SHEET_SIZE as usize;
/// Cells along either side of a sheet.
pub const COLUMNS: usize = SIDE / TILE;

/// Red, green and blue.
pub type Rgb = [u8; 3];
pub const BLACK: Rgb = [0; 3];

/// A picture in full colour, where `None` is a clear pixel.
pub type Image = Picture<Option<Rgb>>;

/// Pixels row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture<Pixel> {
    /// Pixels in a row.
    pub width: usize,
    /// How many rows it has.
    pub height: usize,
    /// From the top left.
    pub pixels: Vec<Pixel>,
}

impl<Pixel: Copy> Picture<Pixel> {
    pub(crate) fn from_fn(
        width: usize,
        height: usize,
        pixel: impl Fn(usize, usize) -> Pixel,
    ) -> Self {
        let pixels = (0..width * height).map(|at| pixel(at % width, at / width)).collect();
        Self { width, height, pixels }
    }

    /// A pixel that is known to be inside it.
    pub fn at(&self, x: usize, y: usize) -> Pixel {
        self.pixels[y * self.width + x]
    }

    pub(crate) fn get(&self, x: usize, y: usize) -> Option<Pixel> {
        (x < self.width && y < self.height).then(|| self.at(x, y))
    }

    pub(crate) fn map<Other>(&self, change: impl FnMut(Pixel) -> Other) -> Picture<Other> {
        let pixels = self.pixels.iter().copied().map(change).collect();
        Picture { width: self.width, height: self.height, pixels }
    }

    pub(crate) fn fits_sheet(&self) -> bool {
        self.width.max(self.height) <= SIDE
    }
}

/// Alpha under a half is clear.
pub fn opaque([red, green, blue, alpha]: [u8; 4]) -> Option<Rgb> {
    (alpha >= 128).then_some([red, green, blue])
}

impl Image {
    /// A part of it. What lies beyond its edges is clear.
    pub(crate) fn cropped(&self, [left, top]: [usize; 2], [width, height]: [usize; 2]) -> Self {
        Self::from_fn(width, height, |x, y| self.get(left + x, top + y).flatten())
    }

    pub(crate) fn has_clear_pixels(&self) -> bool {
        self.pixels.contains(&None)
    }

    pub(crate) fn make_clear(&mut self, color: Rgb) {
        for pixel in self.pixels.iter_mut().filter(|pixel| **pixel == Some(color)) {
            *pixel = None;
        }
    }

    pub(crate) fn reduced(&self, factor: usize) -> Self {
        Self::from_fn(self.width.div_ceil(factor), self.height.div_ceil(factor), |x, y| {
            self.at(x * factor, y * factor)
        })
    }
}

/// How many times a PNG is taken to be enlarged. An export made of equal squares is reduced if
/// that makes it fit the sheet, or fit at all.
pub fn guess_scale(size: [usize; 2], pixel: impl Fn(usize, usize) -> Option<Rgb>) -> usize {
    let side = size[0].max(size[1]);
    let factor = if side > SIDE { enlargement(size, pixel) } else { 1 };
    if side / factor <= SIDE || side > MAX_PICTURE_SIZE { factor } else { 1 }
}

/// The side of the largest squares of one colour that make up a whole picture.
fn enlargement([width, height]: [usize; 2], pixel: impl Fn(usize, usize) -> Option<Rgb>) -> usize {
    let mut factor = greatest_common_divisor(width, height);
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        let here = pixel(x, y);
        if x > 0 && here != pixel(x - 1, y) {
            factor = greatest_common_divisor(factor, x);
        }
        if y > 0 && here != pixel(x, y - 1) {
            factor = greatest_common_divisor(factor, y);
        }
        if factor == 1 {
            break;
        }
    }
    factor.max(1)
}

pub fn greatest_common_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}

/// As in `#1d2b53`.
pub fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Six hex digits, with or without `#` or `0x`.
pub fn from_hex(word: &str) -> Option<Rgb> {
    let digits = word.trim_start_matches('#').trim_start_matches("0x");
    let is_color = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    let [_, red, green, blue] =
        u32::from_str_radix(digits, 16).ok().filter(|_| is_color)?.to_be_bytes();
    Some([red, green, blue])
}
