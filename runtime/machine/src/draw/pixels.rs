//! Reading and writing pixels: one, a block, or all of the clip through a table.

use std::ops::Range;

use recre8::Color;

use super::coords::{floor, saturate};
use super::vector::{LANES, Lanes, Simd, dispatch};
use super::{Block, Canvas, offset, run};
use crate::{SCREEN_PIXELS, SIDE};

impl Canvas {
    pub fn pixel(&self, x: f64, y: f64) -> u8 {
        let mut pixel = [0];
        if let Some((x, y)) = self.state.point(x, y)
            && Block::SCREEN.contains(x, y)
        {
            self.read_through_masks(offset(x, y), &mut pixel);
        }
        pixel[0]
    }

    #[inline]
    pub fn set_pixel(&mut self, x: f64, y: f64, color: Color) {
        match self.state.near_point(x, y) {
            Some((x, y)) => self.screen_pixel(x, y, color),
            None => self.far_pixel(x, y, color),
        }
    }

    #[inline]
    pub fn set_pixel_int(&mut self, x: i32, y: i32, color: Color) {
        let (x, y) = self.state.int_point(x, y);
        self.screen_pixel(x, y, color);
    }

    /// All but the commonest case is left to other functions, so that this one saves no registers.
    #[inline(always)]
    fn screen_pixel(&mut self, x: i64, y: i64, color: Color) {
        if self.state.has_pattern() {
            self.patterned_pixel(x, y, color);
        } else if self.state.clip.contains(x, y) {
            // The remainder changes nothing, and costs less than a check of bounds.
            self.pixels[offset(x, y) % SCREEN_PIXELS] = self.state.ink(color);
        }
    }

    #[cold]
    #[inline(never)]
    fn patterned_pixel(&mut self, x: i64, y: i64, color: Color) {
        self.plot(x, y, self.state.brush(color));
    }

    #[cold]
    #[inline(never)]
    fn far_pixel(&mut self, x: f64, y: f64, color: Color) {
        if let Some((x, y)) = self.state.point(x, y) {
            self.screen_pixel(x, y, color);
        }
    }

    pub fn read_pixels(&self, x: f64, y: f64, width: f64, into: &mut [u8]) {
        into.fill(0);
        let Some(block) = self.block_of(x, y, width, into.len()) else { return };
        for (on_screen, in_block) in rows_within(block, Block::SCREEN, into.len()) {
            self.read_through_masks(on_screen, &mut into[in_block]);
        }
    }

    pub fn set_pixels(&mut self, x: f64, y: f64, width: f64, colors: &[u8]) {
        if let Some(block) = self.block_of(x, y, width, colors.len()) {
            dispatch!(self.level, simd => self.copy_rows(simd, block, colors));
        }
    }

    #[inline(always)]
    fn copy_rows<S: Simd>(&mut self, simd: S, block: Block, colors: &[u8]) {
        let inks = Lanes::new(simd, &self.state.remap);
        for (on_screen, in_block) in rows_within(block, self.state.clip, colors.len()) {
            self.work += in_block.len() as u64;
            let (pixels, last_pixels) = self.pixels[on_screen..][..in_block.len()].as_chunks_mut();
            let (colors, last_colors) = colors[in_block].as_chunks();
            for (pixels, colors) in pixels.iter_mut().zip(colors) {
                inks.look_up(Lanes::new(simd, colors)).store(pixels);
            }
            for (pixel, &color) in last_pixels.iter_mut().zip(last_colors) {
                *pixel = self.state.ink(Color::new(color));
            }
        }
    }

    /// The box on the screen that `count` pixels fill in rows of `width`, but for the end of its last row.
    fn block_of(&self, x: f64, y: f64, width: f64, count: usize) -> Option<Block> {
        let (x, y) = self.state.point(x, y)?;
        let width = saturate(floor(width))?.min(count as i64);
        (width > 0).then(|| Block::new(x, y, width, count.div_ceil(width as usize) as i64))
    }

    /// `table` has four bits for each colour, from the lowest up.
    pub fn recolor(&mut self, table: u64) {
        if let Some(visible) = self.visit(self.state.clip) {
            let table = std::array::from_fn(|color| (table >> (4 * color)) as u8 % 16);
            dispatch!(self.level, simd => self.recolor_block(simd, visible, &table));
        }
    }

    #[inline(always)]
    fn recolor_block<S: Simd>(&mut self, simd: S, visible: Block, table: &[u8; 16]) {
        let table = Lanes::new(simd, table);
        // Whole rows have no edges to spare.
        if visible.width() == SIDE as i64 {
            for pixels in self.rows(visible.rows()).as_flattened_mut().as_chunks_mut().0 {
                table.look_up(Lanes::new(simd, pixels)).store(pixels);
            }
            return;
        }
        for strip in visible.strips() {
            let x = (strip * LANES) as i64;
            for row in self.rows(visible.rows()) {
                let pixels = run(row, strip * LANES);
                let recolored = table.look_up(Lanes::new(simd, pixels));
                recolored.only(visible.left - x..visible.right - x).paint(pixels);
            }
        }
    }
}

/// For each row of a block of `count` pixels that shows in `window`: where the part that shows starts on
/// the screen, and which of the block's pixels it is.
#[inline(always)]
fn rows_within(
    block: Block,
    window: Block,
    count: usize,
) -> impl Iterator<Item = (usize, Range<usize>)> {
    let visible = block.within(window);
    visible.rows().map(move |y| {
        let start = ((y - block.top) * block.width() + visible.left - block.left) as usize;
        let end = start + visible.width() as usize;
        (offset(visible.left, y), start.min(count)..end.min(count))
    })
}
