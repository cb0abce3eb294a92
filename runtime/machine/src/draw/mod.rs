//! The rasteriser. Each file adds one kind of drawing to [`Canvas`].
//!
//! Every call cuts its work to the clip before it loops, so it costs what is visible.

mod breaks;
mod brush;
mod cell_grid;
mod circle;
mod coords;
mod ellipse;
mod layout;
mod line;
mod map;
mod mask;
mod picture;
mod pixels;
mod plain_text;
mod probe;
mod prompts;
mod rect;
mod sampler;
mod scope;
mod screen;
mod sprite;
mod state;
mod stretch;
mod text;
mod textured;
mod triangle;
mod vector;

#[cfg(test)]
mod tests;

use std::ops::Range;

use recre8::Color;

pub(crate) use coords::{Block, whole};
pub(crate) use layout::Layout;
pub(crate) use map::MapPart;
use mask::Mask;
pub(crate) use plain_text::Spread;
pub(crate) use probe::Probe;
pub use probe::{Picked, PickedCell};
pub(crate) use prompts::{Prompt, Prompts};
use screen::Screen;
use state::DrawState;
pub(crate) use text::{MOST_MISSING, Pass};
pub(crate) use textured::Texture;
pub(crate) use vector::{Level, expand};

use crate::{SCREEN_PIXELS, SIDE};

/// The screen and the state that drawing on it obeys.
#[derive(Clone)]
pub(crate) struct Canvas {
    pub pixels: Screen,
    pub state: DrawState,
    /// The states to go back to, the innermost last.
    scopes: Vec<DrawState>,
    /// Those of the scopes that have one, in the same order.
    masks: Vec<Mask>,
    pub prompts: Prompts,
    /// The characters that have been printed and that no font has.
    pub missing: Vec<char>,
    /// Pixels visited since the tick began.
    pub work: u64,
    /// Which vector instructions to use. It changes nothing but the speed.
    level: Level,
}

impl Default for Canvas {
    fn default() -> Self {
        Self {
            pixels: Screen::default(),
            state: DrawState::default(),
            scopes: Vec::new(),
            masks: Vec::new(),
            prompts: Prompts::default(),
            missing: Vec::new(),
            work: 0,
            level: Level::new(),
        }
    }
}

impl Canvas {
    #[inline]
    pub fn clear(&mut self, color: Color) {
        self.pixels.fill(color.index());
        if self.masks.is_empty() {
            self.prompts.clear();
        }
        self.state.clip = Block::SCREEN;
        self.work += SCREEN_PIXELS as u64;
    }

    /// The part of `block` inside the clip, if there is any. It is counted as work.
    #[inline(always)]
    fn visit(&mut self, block: Block) -> Option<Block> {
        let visible = block.overlap(self.state.clip)?;
        self.work += (visible.width() * visible.height()) as u64;
        Some(visible)
    }

    /// Rows that are on the screen.
    #[inline(always)]
    fn rows(&mut self, rows: Range<i64>) -> &mut [[u8; SIDE]] {
        &mut self.pixels.as_chunks_mut().0[rows.start as usize..rows.end as usize]
    }
}

/// The `N` pixels from `start` on, which must all be there.
#[inline(always)]
fn run<const N: usize>(pixels: &mut [u8], start: usize) -> &mut [u8; N] {
    &mut pixels[start..start + N].as_chunks_mut().0[0]
}

/// Where a pixel that is on the screen, or on the sheet, is stored.
#[inline(always)]
fn offset(x: i64, y: i64) -> usize {
    y as usize * SIDE + x as usize
}
