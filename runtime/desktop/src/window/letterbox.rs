//! Where the screen goes in a window.

use recre8_machine::{Picture, SIDE};

const SCREEN: u32 = SIDE as u32;
const USUAL_SCALE: f64 = 4.0;
const MAX_FIRST_SCALE: u32 = 32;

/// The largest whole multiple of the screen that fits a window, centred. In physical pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letterbox {
    pub left: u32,
    pub top: u32,
    pub scale: u32,
}

impl Letterbox {
    /// `None` for a window with no area, such as a minimised one. One that is too small is cropped.
    pub fn fit(width: u32, height: u32) -> Option<Self> {
        let scale = (width.min(height) / SCREEN).max(1);
        let margin = |length: u32| length.saturating_sub(scale * SCREEN) / 2;
        (width > 0 && height > 0).then(|| Self { left: margin(width), top: margin(height), scale })
    }

    /// A place in the window, in the screen's pixels.
    pub fn to_screen(self, x: f64, y: f64) -> (f64, f64) {
        let along = |at: f64, margin: u32| (at - f64::from(margin)) / f64::from(self.scale);
        (along(x, self.left), along(y, self.top))
    }

    pub fn side(self) -> u32 {
        self.scale * SCREEN
    }

    /// Draws `picture` as 0RGB into a window's pixels, whose rows are `width` long, with black around it.
    pub fn paint(self, picture: &Picture, window: &mut [u32], width: usize) {
        let colors =
            picture.colors().map(|[red, green, blue]| u32::from_be_bytes([0, red, green, blue]));
        let scale = self.scale as usize;
        let (above, rest) = window.split_at_mut(self.top as usize * width);
        let (screen, below) = rest.split_at_mut(rest.len().min(SIDE * scale * width));
        above.fill(0);
        below.fill(0);
        for (rows, pixels) in screen.chunks_mut(scale * width).zip(picture.pixels().chunks(SIDE)) {
            let (first, copies) = rows.split_at_mut(width);
            first.fill(0);
            for (run, &pixel) in first[self.left as usize..].chunks_mut(scale).zip(pixels) {
                run.fill(colors[usize::from(pixel) % colors.len()]);
            }
            copies.chunks_mut(width).for_each(|row| row.copy_from_slice(first));
        }
    }
}

/// The side of a new window, on a monitor with `density` physical pixels to a logical one.
pub fn first_side(scale: Option<u32>, density: f64) -> u32 {
    scale.unwrap_or((USUAL_SCALE * density) as u32).clamp(1, MAX_FIRST_SCALE) * SCREEN
}
