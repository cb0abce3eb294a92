//! PICO-8's ellipse is the union of two sets of offsets from the middle: the nearest column for each
//! row, and the nearest row for each column. Here the second set is solved for a given row, so that
//! only visible rows are computed.

use recre8::Color;

use super::circle::{CIRCLES, TABLED_RADII};
use super::{Block, Canvas};

impl Canvas {
    pub fn ellipse(&mut self, area: [f64; 4], color: Color, filled: bool) {
        if let Some(block) = self.state.block(area) {
            self.ellipse_in(block, color, filled);
        }
    }

    pub(super) fn ellipse_in(&mut self, block: Block, color: Color, filled: bool) {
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
