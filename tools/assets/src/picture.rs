//! Pictures in full colour, and their matching to the palette.

use std::collections::BTreeMap;

use recre8::TILE_SIZE;
use recre8::host::pack::CLEAR;

pub const TILE: usize = TILE_SIZE as usize;
/// How many inexact colours a warning lists.
const LISTED_COLORS: usize = 32;

pub type Rgb = [u8; 3];

/// Pixels row by row.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture<Pixel> {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Pixel>,
}

/// How Tiled cuts an image into tiles.
#[derive(Clone, Copy)]
pub struct Grid {
    pub margin: usize,
    pub spacing: usize,
    /// The colour that stands for a clear pixel.
    pub key: Option<Rgb>,
}

impl<Pixel: Copy> Picture<Pixel> {
    pub fn from_fn(width: usize, height: usize, pixel: impl Fn(usize, usize) -> Pixel) -> Self {
        let pixels = (0..width * height).map(|at| pixel(at % width, at / width)).collect();
        Self { width, height, pixels }
    }

    pub fn at(&self, x: usize, y: usize) -> Pixel {
        self.pixels[y * self.width + x]
    }
}

/// Alpha under a half is clear.
pub fn opaque([red, green, blue, alpha]: [u8; 4]) -> Option<Rgb> {
    (alpha >= 128).then_some([red, green, blue])
}

impl Picture<Option<Rgb>> {
    /// The side of the largest squares of one colour that make up the whole picture.
    pub fn enlargement(&self) -> usize {
        let mut factor = greatest_common_divisor(self.width, self.height);
        for (at, pixel) in self.pixels.iter().enumerate() {
            let (x, y) = (at % self.width, at / self.width);
            if x > 0 && *pixel != self.at(x - 1, y) {
                factor = greatest_common_divisor(factor, x);
            }
            if y > 0 && *pixel != self.at(x, y - 1) {
                factor = greatest_common_divisor(factor, y);
            }
            if factor == 1 {
                break;
            }
        }
        factor
    }

    pub fn reduced(&self, factor: usize) -> Self {
        Self::from_fn(self.width / factor, self.height / factor, |x, y| {
            self.at(x * factor, y * factor)
        })
    }

    /// The tiles side by side, with no margin or spacing.
    pub fn closed_up(&self, Grid { margin, spacing, key }: Grid) -> Self {
        let length = |side: usize| match margin + spacing {
            0 => side,
            _ => (side + spacing).saturating_sub(margin) / (TILE + spacing) * TILE,
        };
        let from = |to: usize| margin + to + to / TILE * spacing;
        Self::from_fn(length(self.width), length(self.height), |x, y| {
            self.at(from(x), from(y)).filter(|&color| Some(color) != key)
        })
    }
}

fn greatest_common_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}

/// Matches the pictures of one file, and remembers the colours that were not in the palette.
pub struct Matcher {
    palette: [Rgb; 16],
    known: BTreeMap<Rgb, u8>,
    inexact: Vec<String>,
}

impl Matcher {
    pub fn new(palette: [Rgb; 16]) -> Self {
        Self { palette, known: BTreeMap::new(), inexact: Vec::new() }
    }

    /// Colours, or [`CLEAR`]. `place` says where a pixel is in the file.
    pub fn indexed(
        &mut self,
        picture: &Picture<Option<Rgb>>,
        place: impl Fn(usize, usize) -> String,
    ) -> Picture<u8> {
        let Picture { width, height, .. } = *picture;
        let pixels = picture.pixels.iter().enumerate().map(|(at, pixel)| {
            let Some(rgb) = *pixel else { return CLEAR };
            *self.known.entry(rgb).or_insert_with(|| {
                let color = nearest(&self.palette, rgb);
                if self.palette[usize::from(color)] != rgb {
                    let place = place(at % width, at / width);
                    self.inexact.push(format!("{} at {place} became {color}", hex(rgb)));
                }
                color
            })
        });
        Picture { width, height, pixels: pixels.collect() }
    }

    pub fn warning(&self) -> Option<String> {
        let count = self.inexact.len();
        let listed = self.inexact[..count.min(LISTED_COLORS)].join("; ");
        let more = match count.saturating_sub(LISTED_COLORS) {
            0 => String::new(),
            more => format!("; and {more} more"),
        };
        (count > 0).then(|| {
            format!(
                "colours that are not in the palette took the nearest that is: {listed}{more}. Repaint them, or put a .hex or .gpl palette beside the file"
            )
        })
    }
}

pub fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn nearest(palette: &[Rgb; 16], rgb: Rgb) -> u8 {
    let distance = |n: &u8| -> u32 {
        palette[usize::from(*n)].iter().zip(rgb).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    (0..16).min_by_key(distance).unwrap_or(0)
}
