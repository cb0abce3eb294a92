use std::sync::Arc;

use recre8::host::pack::{CLEAR, Pack, SHEET_PIXELS};
use recre8::{SHEET_SIZE, SpriteId, TILE_SIZE};

const SIDE: i64 = SHEET_SIZE as i64;

/// The sprites and their flags.
#[derive(Clone)]
pub(crate) struct Sheet {
    /// Row by row: a colour, or `CLEAR`.
    pub pixels: Arc<[u8; SHEET_PIXELS]>,
    pub flags: [u8; 256],
}

impl Sheet {
    pub fn new(pack: &Pack) -> Self {
        let mut pixels = [CLEAR; SHEET_PIXELS];
        for (pixel, &packed) in pixels.iter_mut().zip(&pack.sheet) {
            *pixel = color_or_clear(packed.into());
        }
        Self { pixels: Arc::new(pixels), flags: pack.flags }
    }

    /// Beyond the sheet, everything is clear.
    #[inline]
    pub fn pixel(&self, x: i64, y: i64) -> u8 {
        offset(x, y).map_or(CLEAR, |at| self.pixels[at])
    }

    pub fn set_pixel(&mut self, x: i64, y: i64, color: u32) {
        if let Some(at) = offset(x, y) {
            Arc::make_mut(&mut self.pixels)[at] = color_or_clear(color);
        }
    }

    /// The sheet pixel at the top-left corner of a sprite.
    #[inline]
    pub fn corner(sprite: SpriteId) -> (i64, i64) {
        let (number, tile) = (i64::from(sprite.0), i64::from(TILE_SIZE));
        (number % (SIDE / tile) * tile, number / (SIDE / tile) * tile)
    }
}

fn color_or_clear(color: u32) -> u8 {
    if color < 16 { color as u8 } else { CLEAR }
}

#[inline]
fn offset(x: i64, y: i64) -> Option<usize> {
    ((0..SIDE).contains(&x) && (0..SIDE).contains(&y)).then(|| (y * SIDE + x) as usize)
}
