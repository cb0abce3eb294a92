//! The rasteriser. Each file adds one kind of drawing to [`Canvas`].
//!
//! Every call cuts its work to the clip before it loops, so it costs what is visible.

mod brush;
mod coords;
mod ellipse;
mod line;
mod map;
mod rect;
mod sprite;
mod state;
mod stretch;
mod text;
mod textured;
mod triangle;

use recre8::Color;
use recre8::host::draw_state;

pub(crate) use coords::{Block, whole};
use state::DrawState;
pub(crate) use text::Layout;
pub(crate) use textured::Texture;

use crate::{SCREEN_PIXELS, SIDE};

/// The screen and the state that drawing on it obeys.
#[derive(Clone)]
pub(crate) struct Canvas {
    pub pixels: Box<[u8; SCREEN_PIXELS]>,
    pub state: DrawState,
    /// Pixels visited since the tick began.
    pub work: u64,
}

impl Default for Canvas {
    fn default() -> Self {
        Self { pixels: Box::new([0; SCREEN_PIXELS]), state: DrawState::default(), work: 0 }
    }
}

impl Canvas {
    pub fn clear(&mut self, color: Color) {
        self.pixels.fill(color.index());
        self.state.reset(draw_state::CLIP);
        self.work += SCREEN_PIXELS as u64;
    }

    pub fn pixel(&self, x: f64, y: f64) -> u8 {
        match self.state.point(x, y) {
            Some((x, y)) if Block::SCREEN.contains(x, y) => self.pixels[offset(x, y)],
            _ => 0,
        }
    }

    pub fn set_pixel(&mut self, x: f64, y: f64, color: Color) {
        if let Some((x, y)) = self.state.point(x, y) {
            self.plot(x, y, self.state.brush(color));
        }
    }
}

/// Where a pixel that is on the screen is stored.
fn offset(x: i64, y: i64) -> usize {
    y as usize * SIDE + x as usize
}
