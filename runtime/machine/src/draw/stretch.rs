//! Any area of the sheet, drawn at any size and angle.

use recre8::Flip;

use super::coords::{floor, whole};
use super::{Block, Canvas};
use crate::sheet::Sheet;

impl Canvas {
    pub fn sheet_area(
        &mut self,
        sheet: &Sheet,
        source: Block,
        [x, y, w, h]: [f64; 4],
        flip: Flip,
        angle: f64,
    ) {
        let (x, y) = self.state.on_screen(x, y);
        let (w, h) = (floor(w), floor(h));
        let Some(target) = Block::sized((x + w.min(0.0), y + h.min(0.0)), w.abs(), h.abs()) else {
            return;
        };
        if source.is_empty() || !angle.is_finite() {
            return;
        }
        let swapped = flip.contains(Flip::DIAGONAL);
        let (across, down) = if swapped {
            (source.rows(), source.columns())
        } else {
            (source.columns(), source.rows())
        };
        let sampler = Sampler {
            sheet,
            across: Scale::new(across, target.width(), flip.contains(Flip::X) != (w < 0.0)),
            down: Scale::new(down, target.height(), flip.contains(Flip::Y) != (h < 0.0)),
            swapped,
        };
        if angle == 0.0 {
            self.upright(&sampler, target);
        } else {
            self.rotated(&sampler, target, angle);
        }
    }

    fn upright(&mut self, sampler: &Sampler, target: Block) {
        let visible = target.within(self.state.clip);
        self.work += visible.area();
        for y in visible.rows() {
            for x in visible.columns() {
                self.put(x, y, self.state.sprite_ink(sampler.at(x - target.left, y - target.top)));
            }
        }
    }

    /// Turns the middle of each visible pixel back into the upright box, and samples there.
    fn rotated(&mut self, sampler: &Sampler, target: Block, angle: f64) {
        // Rounded, so that a quarter turn given as an `f32` is exactly one.
        let [sin, cos] = [libm::sin(angle), libm::cos(angle)]
            .map(|ratio| floor(ratio * 65536.0 + 0.5) / 65536.0);
        let (half_w, half_h) = (target.width() as f64 / 2.0, target.height() as f64 / 2.0);
        let (middle_x, middle_y) = (target.left as f64 + half_w, target.top as f64 + half_h);
        let reach_x = half_w * cos.abs() + half_h * sin.abs() + 1.0;
        let reach_y = half_w * sin.abs() + half_h * cos.abs() + 1.0;
        let corner = (floor(middle_x - reach_x), floor(middle_y - reach_y));
        let bounds = Block::sized(corner, 2.0 * reach_x + 1.0, 2.0 * reach_y + 1.0);
        let visible = bounds.unwrap_or_default().within(self.state.clip);
        let upright = Block::new(0, 0, target.width(), target.height());
        self.work += 4 * visible.area();
        for y in visible.rows() {
            for x in visible.columns() {
                let (dx, dy) = (x as f64 + 0.5 - middle_x, y as f64 + 0.5 - middle_y);
                if let Some((u, v)) =
                    whole(dx * cos + dy * sin + half_w, dy * cos - dx * sin + half_h)
                    && upright.contains(u, v)
                {
                    self.put(x, y, self.state.sprite_ink(sampler.at(u, v)));
                }
            }
        }
    }
}

/// Finds the sheet's pixel for each pixel of the upright box.
struct Sampler<'a> {
    sheet: &'a Sheet,
    across: Scale,
    down: Scale,
    swapped: bool,
}

impl Sampler<'_> {
    fn at(&self, x: i64, y: i64) -> u8 {
        let (x, y) = (self.across.source(x), self.down.source(y));
        if self.swapped { self.sheet.pixel(y, x) } else { self.sheet.pixel(x, y) }
    }
}

/// One axis of a stretch, in PICO-8's 16.16 arithmetic.
struct Scale {
    start: i64,
    step: i64,
    length: i64,
    mirrored: bool,
}

impl Scale {
    fn new(source: std::ops::Range<i64>, length: i64, mirrored: bool) -> Self {
        Self {
            start: source.start,
            step: ((source.end - source.start) << 16) / length,
            length,
            mirrored,
        }
    }

    fn source(&self, index: i64) -> i64 {
        let index = if self.mirrored { self.length - 1 - index } else { index };
        self.start + (((2 * index + 1) * self.step) >> 17)
    }
}
