//! PICO-8's ellipse is the union of two sets of offsets from the middle: the nearest column for each
//! row, and the nearest row for each column. Here the second set is solved for a given row, so that
//! only visible rows are computed.

use recre8::Color;

use super::coords::{floor, near_floor};
use super::{Block, Canvas};

impl Canvas {
    pub fn ellipse(&mut self, area: [f64; 4], color: Color, filled: bool) {
        if let Some(block) = self.state.block(area) {
            self.ellipse_in(block, color, filled);
        }
    }

    pub fn circle(&mut self, x: f64, y: f64, radius: f64, color: Color, filled: bool) {
        if let Some((x, y)) = self.state.near_point(x, y)
            && let Some(radius @ 0..) = near_floor(radius)
        {
            let size = 2 * radius + 1;
            return self.ellipse_in(Block::new(x - radius, y - radius, size, size), color, filled);
        }
        // Capped so that an infinite radius still has edges to sum.
        let radius = floor(radius).clamp(-1.0, 1e300);
        let (x, y) = self.state.on_screen(x, y);
        let size = 2.0 * radius + 1.0;
        if let Some(block) = Block::sized((x - radius, y - radius), size, size) {
            self.ellipse_in(block, color, filled);
        }
    }

    fn ellipse_in(&mut self, block: Block, color: Color, filled: bool) {
        let brush = self.state.brush(color);
        let shape = Quarter { a: (block.width() - 1) / 2, b: (block.height() - 1) / 2 };
        // An even size has two middle columns, or rows.
        let (left, right) = (block.left + shape.a, block.right - 1 - shape.a);
        let (upper, lower) = (block.top + shape.b, block.bottom - 1 - shape.b);
        let rows = block.within(self.state.clip).rows();
        self.work += 8 * (rows.end - rows.start) as u64;
        for y in rows {
            let v = (upper - y).max(y - lower);
            let [nearest, outer] = shape.columns(v);
            if filled {
                let u = nearest.max(outer);
                self.span(left - u..right + u + 1, y, brush);
            } else {
                let inner = if v == shape.b { 0 } else { shape.columns(v + 1)[1] + 1 };
                self.span(left - outer..left - inner + 1, y, brush);
                self.span(right + inner..right + outer + 1, y, brush);
                self.plot(left - nearest, y, brush);
                self.plot(right + nearest, y, brush);
            }
        }
    }
}

/// A quarter of an ellipse, `a` columns and `b` rows from its middle.
struct Quarter {
    a: i64,
    b: i64,
}

impl Quarter {
    /// The nearest column for `row`, and the last column whose nearest row is `row` or further out.
    #[inline]
    fn columns(&self, row: i64) -> [i64; 2] {
        if self.a == self.b && self.a < TABLED_RADII as i64 {
            CIRCLES[self.a as usize][row as usize].map(i64::from)
        } else {
            let outer = self.half_width((row as f64 - 0.5).max(0.0));
            [(self.half_width(row as f64) + 0.5) as i64, outer as i64]
        }
    }

    /// Dividing last keeps exact results exact, so that halves round as they should.
    fn half_width(&self, row: f64) -> f64 {
        let (a, b) = (self.a as f64, self.b as f64);
        if row == 0.0 { a } else { a * ((b - row) * (b + row)).sqrt() / b }
    }
}

const TABLED_RADII: usize = 64;

/// [`Quarter::columns`] for each row of each circle that fits the screen, to save their square roots.
static CIRCLES: [[[u8; 2]; TABLED_RADII]; TABLED_RADII] = {
    let mut circles = [[[0; 2]; TABLED_RADII]; TABLED_RADII];
    let mut radius = 0;
    while radius < TABLED_RADII {
        let mut row = 0;
        while row <= radius {
            // Counted in halves of a pixel, so that everything is whole.
            let (squared, edge) = (4 * radius * radius, (2 * row).saturating_sub(1));
            let nearest = (squared - 4 * row * row).isqrt().div_ceil(2);
            circles[radius][row] = [nearest as u8, ((squared - edge * edge).isqrt() / 2) as u8];
            row += 1;
        }
        radius += 1;
    }
    circles
};
