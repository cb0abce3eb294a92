//! A PNG file, as pixels to paint.

mod encode;

use std::path::Path;
use std::sync::Arc;

use recre8_assets::editing::decode_png;

use crate::files::Document;
use crate::grid::Grid;

/// Red, green, blue and alpha.
pub type Rgba = [u8; 4];
/// What the eraser leaves in a picture that has clear pixels.
pub const CLEAR: Rgba = [0; 4];

/// A PNG of any colour type. Saving it keeps its other chunks, and the very samples of every pixel
/// that was not painted.
#[derive(Clone, PartialEq)]
pub struct Png {
    pixels: Grid<Rgba>,
    /// The file as it was read, unless it is new, and its pixels then.
    file: Option<Arc<[u8]>>,
    pixels_read: Grid<Rgba>,
    is_animated: bool,
}

impl Png {
    /// A picture of clear pixels.
    pub fn blank(width: usize, height: usize) -> Self {
        let pixels = Grid::new(width, height);
        Self { pixels_read: pixels.clone(), pixels, file: None, is_animated: false }
    }

    /// Its width and height.
    pub fn size(&self) -> [usize; 2] {
        [self.pixels.width(), self.pixels.height()]
    }

    /// A pixel. Beyond the edges, it is clear.
    pub fn get(&self, x: usize, y: usize) -> Rgba {
        self.pixels.get(x, y).unwrap_or(CLEAR)
    }

    /// Changes a pixel, unless it is beyond the edges.
    pub fn set(&mut self, x: usize, y: usize, pixel: Rgba) {
        self.pixels.set(x, y, pixel);
    }

    /// Whether the file has more frames, which painting the first would spoil.
    pub(crate) fn is_animated(&self) -> bool {
        self.is_animated
    }
}

impl Document for Png {
    fn decode(_: &Path, bytes: &[u8]) -> Result<Self, String> {
        let read = decode_png(bytes)?;
        let picture = read.picture;
        let pixels = Grid::from_fn(picture.width, picture.height, |x, y| picture.at(x, y));
        let (pixels_read, is_animated) = (pixels.clone(), read.is_animated);
        Ok(Self { pixels, file: Some(bytes.into()), pixels_read, is_animated })
    }

    fn encode(&self) -> Vec<u8> {
        let [width, height] = self.size();
        let file = self.file.clone().unwrap_or_else(|| encode::blank(width, height).into());
        if self.pixels == self.pixels_read {
            return file.to_vec();
        }
        let pairs = (0..height).flat_map(|y| self.pixels.row(y).zip(self.pixels_read.row(y)));
        let pixels = pairs.map(|(color, read)| encode::Pixel { color, is_painted: color != read });
        encode::repainted(&file, &Vec::from_iter(pixels))
    }
}
