use super::Graphics;
use crate::{Color, Number, Point};

/// Shapes. Each pixel passes through the camera, the clip, the fill pattern and `remap`. A rectangle
/// or ellipse that is less than 1 wide or high draws nothing.
impl Graphics<'_> {
    /// Draws one pixel.
    #[inline]
    pub fn set_pixel(&mut self, x: impl Number, y: impl Number, color: Color) {
        let color = color.index().into();
        match (x.into_host_int(), y.into_host_int()) {
            (Some(x), Some(y)) => self.host.set_pixel_int(x, y, color),
            _ => self.host.set_pixel(x.into_f64(), y.into_f64(), color),
        }
    }

    /// Draws a line, with both of its ends.
    pub fn line(
        &mut self,
        x0: impl Number,
        y0: impl Number,
        x1: impl Number,
        y1: impl Number,
        color: Color,
    ) {
        self.host.line(
            x0.into_f64(),
            y0.into_f64(),
            x1.into_f64(),
            y1.into_f64(),
            color.index().into(),
        );
    }

    /// Draws a [`line`](Self::line) whose ends are `Vec2`s or pairs.
    ///
    /// ```
    /// # use recre8::*;
    /// # fn draw(gfx: &mut Graphics, hand: Vec2, hook: Vec2) {
    /// gfx.line_between(hand, hook, Color::BROWN);
    /// # }
    /// ```
    pub fn line_between(&mut self, from: impl Point, to: impl Point, color: Color) {
        let ((x0, y0), (x1, y1)) = (from.into_f64_pair(), to.into_f64_pair());
        self.line(x0, y0, x1, y1, color);
    }

    /// Draws the outermost pixels of a box `w` wide and `h` high.
    pub fn rect(
        &mut self,
        x: impl Number,
        y: impl Number,
        w: impl Number,
        h: impl Number,
        color: Color,
    ) {
        let [x, y, w, h] = unrounded(x, y, w, h);
        self.host.rect(x, y, w, h, color.index().into(), 0);
    }

    /// Fills a box `w` wide and `h` high.
    pub fn rect_fill(
        &mut self,
        x: impl Number,
        y: impl Number,
        w: impl Number,
        h: impl Number,
        color: Color,
    ) {
        let [x, y, w, h] = unrounded(x, y, w, h);
        self.host.rect(x, y, w, h, color.index().into(), 1);
    }

    /// Draws the outline of the ellipse that fits a box.
    pub fn ellipse(
        &mut self,
        x: impl Number,
        y: impl Number,
        w: impl Number,
        h: impl Number,
        color: Color,
    ) {
        let [x, y, w, h] = unrounded(x, y, w, h);
        self.host.ellipse(x, y, w, h, color.index().into(), 0);
    }

    /// Fills the ellipse that fits a box.
    pub fn ellipse_fill(
        &mut self,
        x: impl Number,
        y: impl Number,
        w: impl Number,
        h: impl Number,
        color: Color,
    ) {
        let [x, y, w, h] = unrounded(x, y, w, h);
        self.host.ellipse(x, y, w, h, color.index().into(), 1);
    }

    /// Draws the outline of a circle around `x`, `y`. Radius 0 is one pixel, and less is nothing.
    pub fn circle(&mut self, x: impl Number, y: impl Number, radius: impl Number, color: Color) {
        self.host.circle(x.into_f64(), y.into_f64(), radius.into_f64(), color.index().into(), 0);
    }

    /// Fills a circle around `x`, `y`.
    pub fn circle_fill(
        &mut self,
        x: impl Number,
        y: impl Number,
        radius: impl Number,
        color: Color,
    ) {
        self.host.circle(x.into_f64(), y.into_f64(), radius.into_f64(), color.index().into(), 1);
    }

    /// Draws the three lines between the corners.
    ///
    /// ```
    /// # use recre8::*;
    /// # fn draw(gfx: &mut Graphics) {
    /// gfx.triangle((10, 40), (30, 40), vec2(20.0, 8.5), Color::GREEN);
    /// # }
    /// ```
    pub fn triangle(&mut self, a: impl Point, b: impl Point, c: impl Point, color: Color) {
        self.any_triangle([a.into_f64_pair(), b.into_f64_pair(), c.into_f64_pair()], color, 0);
    }

    /// Fills a triangle, its outline included.
    pub fn triangle_fill(&mut self, a: impl Point, b: impl Point, c: impl Point, color: Color) {
        self.any_triangle([a.into_f64_pair(), b.into_f64_pair(), c.into_f64_pair()], color, 1);
    }

    fn any_triangle(&mut self, [a, b, c]: [(f64, f64); 3], color: Color, filled: u32) {
        self.host.triangle(a.0, a.1, b.0, b.1, c.0, c.1, color.index().into(), filled);
    }
}

pub(super) fn unrounded(
    x: impl Number,
    y: impl Number,
    w: impl Number,
    h: impl Number,
) -> [f64; 4] {
    [x.into_f64(), y.into_f64(), w.into_f64(), h.into_f64()]
}
