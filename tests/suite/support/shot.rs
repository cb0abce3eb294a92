//! The pixels of a real window.

use recre8_machine::{Picture, Rgb, SIDE};

#[derive(PartialEq, Eq)]
pub struct Shot {
    width: usize,
    pixels: Vec<Rgb>,
}

impl Shot {
    pub fn from_bgrx(width: usize, bytes: &[u8]) -> Self {
        let pixels = bytes.as_chunks().0.iter().map(|&[blue, green, red, _]| [red, green, blue]);
        Self { width, pixels: pixels.collect() }
    }

    pub fn size(&self) -> (usize, usize) {
        (self.width, self.pixels.len() / self.width)
    }

    pub fn pixel(&self, x: usize, y: usize) -> Rgb {
        self.pixels[y * self.width + x]
    }

    /// The console's 128x128 pixels, row by row. `None` unless the window holds exactly those,
    /// centred at the largest whole scale, with black around them.
    pub fn screen(&self) -> Option<Vec<Rgb>> {
        let (width, height) = self.size();
        let scale = Some(width.min(height) / SIDE).filter(|&scale| scale > 0)?;
        let (left, top) = ((width - scale * SIDE) / 2, (height - scale * SIDE) / 2);
        let corner = |n: usize| (top + n / SIDE * scale) * width + left + n % SIDE * scale;
        let screen: Vec<_> = (0..SIDE * SIDE).map(|n| self.pixels[corner(n)]).collect();
        let cell = |at: usize, margin| Some(at.checked_sub(margin)? / scale).filter(|&n| n < SIDE);
        let expected = |n: usize| match (cell(n % width, left), cell(n / width, top)) {
            (Some(x), Some(y)) => screen[y * SIDE + x],
            _ => [0; 3],
        };
        (0..self.pixels.len()).all(|n| self.pixels[n] == expected(n)).then_some(screen)
    }

    /// Whether its [`screen`](Self::screen) has anything on it. A new window is black, which passes for a
    /// screen before the program is listening for keys.
    pub fn is_drawn(&self) -> bool {
        self.screen().is_some_and(|screen| screen.iter().any(|&rgb| rgb != [0; 3]))
    }

    /// Whether its [`screen`](Self::screen) is `picture`, to the last bit of each colour.
    pub fn shows(&self, picture: &Picture) -> bool {
        self.screen().is_some_and(|screen| picture.rgb().eq(screen))
    }
}
