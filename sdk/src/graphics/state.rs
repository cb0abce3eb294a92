use super::Graphics;
use super::shapes::unrounded;
use crate::host::{draw_state, wire_color};
use crate::{Color, DisplayColor, Number};

/// The draw state. It lasts from one frame to the next, until it is set again or reset.
impl Graphics<'_> {
    /// Subtracts `x`, `y` from every later position. `camera(0, 0)` undoes it.
    pub fn camera(&mut self, x: impl Number, y: impl Number) {
        self.host.camera(x.into_f64(), y.into_f64());
    }

    /// Limits drawing to a box of the screen, whatever the camera. It replaces the clip before.
    /// To draw inside a [`Rect`](crate::Rect) for a few calls, use [`within`](Self::within).
    pub fn clip(&mut self, x: impl Number, y: impl Number, w: impl Number, h: impl Number) {
        let [x, y, w, h] = unrounded(x, y, w, h);
        self.host.clip(x, y, w, h);
    }

    /// Allows drawing on the whole screen again.
    pub fn reset_clip(&mut self) {
        self.host.reset_draw_state(draw_state::CLIP);
    }

    /// Makes later drawing in `from` come out as `to`. Remaps don't chain.
    pub fn remap(&mut self, from: Color, to: Color) {
        self.host.remap(from.index().into(), to.index().into());
    }

    /// Makes all later drawing come out as `to`, for a flash or a shadow.
    pub fn remap_all(&mut self, to: Color) {
        Color::all().for_each(|from| self.remap(from, to));
    }

    /// Undoes every [`remap`](Self::remap).
    pub fn reset_remap(&mut self) {
        self.host.reset_draw_state(draw_state::REMAP);
    }

    /// Shows every pixel of `color`, whenever it was drawn, as one of the 32 display colours.
    ///
    /// ```
    /// # use recre8::*;
    /// # fn draw(gfx: &mut Graphics) {
    /// gfx.display_color(Color::DARK_BLUE, DisplayColor::extended(Color::DARK_BLUE));
    /// # }
    /// ```
    pub fn display_color(&mut self, color: Color, shown: impl Into<DisplayColor>) {
        self.host.display_color(color.index().into(), shown.into().index().into());
    }

    /// Shows every colour as itself again.
    pub fn reset_display_colors(&mut self) {
        self.host.reset_draw_state(draw_state::DISPLAY_COLORS);
    }

    /// Sets all 16 display colours to fade the screen: 0 is as drawn, and 1 is black.
    pub fn fade(&mut self, amount: f32) {
        const STEPS_TO_BLACK: f32 = 5.0;
        let steps = (amount.clamp(0.0, 1.0) * STEPS_TO_BLACK) as u32;
        for color in Color::all() {
            self.display_color(color, (0..steps).fold(color, |shade, _| shade.darker()));
        }
    }

    /// Makes sprites and the map skip, or draw, the sheet's pixels of `color`.
    ///
    /// Black starts transparent, unless the sheet has clear pixels of its own.
    pub fn set_transparent(&mut self, color: Color, transparent: bool) {
        self.host.set_transparent(color.index().into(), transparent.into());
    }

    /// Puts transparency back as it was at power-on.
    pub fn reset_transparency(&mut self) {
        self.host.reset_draw_state(draw_state::TRANSPARENCY);
    }

    /// Draws shapes in a 4x4 pattern that is fixed to the screen, read row by row from the top bit.
    /// Set bits are drawn in `second`, or left undrawn for `None`. `fill_pattern(0, None)` undoes it.
    ///
    /// ```
    /// # use recre8::*;
    /// # fn draw(gfx: &mut Graphics) {
    /// gfx.fill_pattern(0b0101_1010_0101_1010, None); // every other pixel
    /// gfx.rect_fill(0, 0, 128, 128, Color::BLACK);
    /// # }
    /// ```
    pub fn fill_pattern(&mut self, bits: u16, second: Option<Color>) {
        self.host.fill_pattern(bits.into(), wire_color(second));
    }

    /// Puts all of the draw state back as it was at power-on.
    pub fn reset(&mut self) {
        self.host.reset_draw_state(u32::MAX);
    }
}
