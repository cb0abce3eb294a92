//! Pictures in full colour, and how a cart's is held to the right one.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

pub type Rgb = [u8; 3];

/// How far a pixel may be from the right one on average, in each of red, green and blue, when
/// the art has more colours than the console. The hardest case, a rainbow of 34 pure hues, has 17.
const MAX_MEAN_ERROR: f64 = 20.0;

pub struct Image {
    pub width: usize,
    pub height: usize,
    /// Row by row, with `None` for clear.
    pub pixels: Vec<Option<Rgb>>,
}

impl Image {
    pub fn clear(width: usize, height: usize) -> Self {
        Self { width, height, pixels: vec![None; width * height] }
    }

    pub fn read(path: &Path) -> Self {
        let mut decoder = png::Decoder::new(std::io::Cursor::new(std::fs::read(path).unwrap()));
        decoder.set_transformations(
            png::Transformations::ALPHA | png::Transformations::normalize_to_color8(),
        );
        let mut reader = decoder.read_info().unwrap();
        let mut samples = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut samples).unwrap();
        let pixels = samples.chunks(frame.color_type.samples()).map(|pixel| match *pixel {
            [grey, 128..=255] => Some([grey; 3]),
            [red, green, blue, 128..=255] => Some([red, green, blue]),
            _ => None,
        });
        Self {
            width: frame.width as usize,
            height: frame.height as usize,
            pixels: pixels.collect(),
        }
    }

    pub fn get(&self, x: isize, y: isize) -> Option<Rgb> {
        let is_inside =
            (0..self.width as isize).contains(&x) && (0..self.height as isize).contains(&y);
        is_inside.then(|| self.pixels[y as usize * self.width + x as usize])?
    }

    pub fn cropped(&self, [left, top]: [isize; 2], width: usize, height: usize) -> Self {
        let pixels = (0..width * height)
            .map(|at| self.get(left + (at % width) as isize, top + (at / width) as isize));
        Self { width, height, pixels: pixels.collect() }
    }

    /// The leftmost column and the top row that have anything in them.
    pub fn first_drawn(&self) -> [isize; 2] {
        let drawn = || (0..self.pixels.len()).filter(|&at| self.pixels[at].is_some());
        [drawn().map(|at| at % self.width).min(), drawn().map(|at| at / self.width).min()]
            .map(|it| it.unwrap_or(0) as isize)
    }

    /// Says how well it matches, or why it doesn't. `is_merged` is whether the build warned that the art has over 16 colours.
    pub fn compare(&self, right: &Self, is_merged: bool) -> Result<String, String> {
        // A small picture with no clear pixels has its black transparent, as in PICO-8.
        let hides_black = !right.pixels.contains(&None) && right.width.max(right.height) <= 128;
        let (mut became, mut error, mut drawn) = (BTreeMap::<Rgb, BTreeSet<Rgb>>::new(), 0, 0);
        for (at, (&shown, &wanted)) in self.pixels.iter().zip(&right.pixels).enumerate() {
            match (shown.or(hides_black.then_some([0; 3])), wanted) {
                (None, None) => {}
                (Some(shown), Some(wanted)) => {
                    became.entry(wanted).or_default().insert(shown);
                    error += (0..3).map(|n| u64::from(shown[n].abs_diff(wanted[n]))).sum::<u64>();
                    drawn += 3;
                }
                _ => {
                    return Err(format!(
                        "({}, {}) is {shown:?}, and not {wanted:?}",
                        at % self.width,
                        at / self.width
                    ));
                }
            }
        }
        let (mean, colors) = (error as f64 / f64::from(drawn), became.len());
        if error == 0 {
            Ok(format!("exact, in {colors} colours"))
        } else if is_merged
            && mean <= MAX_MEAN_ERROR
            && became.values().all(|shown| shown.len() == 1)
        {
            Ok(format!("{colors} colours merged, with a mean error of {mean:.1}"))
        } else {
            Err(format!("its {colors} colours have a mean error of {mean:.1}"))
        }
    }

    /// Writes it to the left of `other`, for a reader to look at.
    pub fn write_beside(&self, other: &Self, path: &Path) {
        let rows = self.pixels.chunks(self.width).zip(other.pixels.chunks(other.width));
        let pixels = rows.flat_map(|(left, right)| [left, &[None; 8], right].concat());
        let samples = Vec::from_iter(
            pixels.flat_map(|it| it.map_or([0; 4], |[red, green, blue]| [red, green, blue, 255])),
        );
        let mut file = Vec::new();
        let mut encoder =
            png::Encoder::new(&mut file, (self.width + 8 + other.width) as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header().unwrap().write_image_data(&samples).unwrap();
        recre8_files::write_atomic(path, &file).unwrap();
    }
}
