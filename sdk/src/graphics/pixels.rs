use super::Graphics;
use crate::host::{color_bytes, color_bytes_mut};
use crate::{Color, Number};

/// Blocks of pixels, for effects that work out every pixel themselves.
///
/// A block is a slice of colours, row by row from the top, with `width` in each row. The slice's length
/// decides how many rows there are, and the last one may be short.
impl Graphics<'_> {
    /// Draws a block of pixels with its top-left corner at `x`, `y`. It is much faster than a
    /// [`set_pixel`](Self::set_pixel) for each.
    ///
    /// The camera, the clip and `remap` apply. The fill pattern and transparency don't, so every pixel is
    /// drawn. A `width` under 1 draws nothing.
    ///
    /// ```
    /// # use recre8::*;
    /// fn draw_rings(gfx: &mut Graphics) {
    ///     let mut pixels = [[Color::BLACK; 128]; 128];
    ///     for (y, row) in pixels.iter_mut().enumerate() {
    ///         for (x, pixel) in row.iter_mut().enumerate() {
    ///             *pixel = Color::new(((x * x + y * y) / 256) as u8);
    ///         }
    ///     }
    ///     gfx.set_pixels(0, 0, 128, pixels.as_flattened());
    /// }
    /// ```
    pub fn set_pixels(
        &mut self,
        x: impl Number,
        y: impl Number,
        width: impl Number,
        pixels: &[Color],
    ) {
        self.host.set_pixels(x.into_f64(), y.into_f64(), width.into_f64(), color_bytes(pixels));
    }

    /// Fills `pixels` with the block of the screen whose top-left corner is at `x`, `y`.
    ///
    /// Each is what [`pixel`](Self::pixel) gives: the camera applies and the clip doesn't, and what is off
    /// the screen is black. With a `width` under 1, all are black.
    ///
    /// ```
    /// # use recre8::*;
    /// /// Mirrors the 32 rows above `shore` into the water below it, with ripples.
    /// fn draw_reflection(gfx: &mut Graphics, shore: i32, seconds: f32) {
    ///     let mut row = [Color::BLACK; 128];
    ///     for depth in 0..32 {
    ///         gfx.read_pixels(0, shore - 1 - depth, 128, &mut row);
    ///         let ripple = 2.0 * sin(depth as f32 + 4.0 * seconds);
    ///         gfx.set_pixels(ripple, shore + depth, 128, &row);
    ///     }
    /// }
    /// ```
    pub fn read_pixels(
        &self,
        x: impl Number,
        y: impl Number,
        width: impl Number,
        pixels: &mut [Color],
    ) {
        let into = color_bytes_mut(pixels);
        self.host.read_pixels(x.into_f64(), y.into_f64(), width.into_f64(), into);
    }
}
