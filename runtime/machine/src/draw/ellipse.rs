//! PICO-8's ellipse is the union of two sets of offsets from the middle: the nearest column for each
//! row, and the nearest row for each column. Here the second set is solved for a given row, so that
//! only visible rows are computed.

use recre8::Color;

use super::coords::floor;
use super::{Block, Canvas};

impl Canvas {
    pub fn ellipse(&mut self, area: [f64; 4], color: Color, filled: bool) {
        if let Some(block) = self.state.block(area) {
            self.ellipse_in(block, color, filled);
        }
    }

    pub fn circle(&mut self, x: f64, y: f64, radius: f64, color: Color, filled: bool) {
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
        for y in block.within(self.state.clip).rows() {
            self.work += 8;
            let v = (upper - y).max(y - lower);
            let (nearest, outer) = (shape.nearest_column(v), shape.last_column_reaching(v));
            if filled {
                let u = nearest.max(outer);
                self.span(left - u..right + u + 1, y, brush);
            } else {
                let inner = shape.last_column_reaching(v + 1) + 1;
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
    fn nearest_column(&self, row: i64) -> i64 {
        (self.half_width(row as f64) + 0.5) as i64
    }

    /// The last column whose nearest row is `row` or further out; -1 if there is none.
    fn last_column_reaching(&self, row: i64) -> i64 {
        if row > self.b { -1 } else { self.half_width((row as f64 - 0.5).max(0.0)) as i64 }
    }

    /// Dividing last keeps exact results exact, so that halves round as they should.
    fn half_width(&self, row: f64) -> f64 {
        let (a, b) = (self.a as f64, self.b as f64);
        if row == 0.0 { a } else { a * ((b - row) * (b + row)).sqrt() / b }
    }
}
