//! Turns a glyph's curves into pixels that are on or off.
//!
//! The rasteriser and this file use only arithmetic and square roots, whose results IEEE 754 fixes, so
//! every platform gives the same pixels.

use ab_glyph_rasterizer::{Point, Rasterizer, point};
use ttf_parser::OutlineBuilder;

use super::typeface::Drawing;
use crate::picture::Picture;

/// The parts of a pixel by which an outline is moved, in search of the sharpest picture.
pub const SHIFTS: [f32; 4] = [0.0, 0.25, -0.25, 0.5];
/// Nothing is drawn further from the pen than this, in pixels, so a damaged outline takes little memory.
const REACH: f32 = 100.0;
/// How much of two neighbouring pixels a thin stroke must cover between them to be drawn in one.
const THINNEST: f32 = 0.55;

/// Lines and curves, in the font's units. Each is its points: two, three or four.
#[derive(Default)]
pub struct Outline {
    strokes: Vec<Vec<Point>>,
    start: Point,
    pen: Point,
}

/// How much of each pixel an outline covers.
pub struct Coverage {
    left: i64,
    top: i64,
    shares: Picture<f32>,
}

impl Outline {
    pub fn is_empty(&self) -> bool {
        self.strokes.is_empty()
    }

    /// At `scale` pixels a unit, `lift` pixels higher, and moved sideways to where it is sharpest.
    pub fn sharpest(&self, scale: f32, lift: f32) -> Coverage {
        let mut best = self.coverage(scale, point(0.0, lift));
        for &shift in &SHIFTS[1..] {
            if best.is_sharp() {
                break;
            }
            let moved = self.coverage(scale, point(shift, lift));
            if moved.blur() < best.blur() {
                best = moved;
            }
        }
        best
    }

    fn coverage(&self, scale: f32, shift: Point) -> Coverage {
        let place = |it: &Point| {
            [it.x * scale + shift.x, -it.y * scale - shift.y].map(|at| at.clamp(-REACH, REACH))
        };
        // With a blank pixel all round, so that each pixel of the glyph has neighbours.
        let [(left, width), (top, height)] = [0, 1].map(|axis| {
            let all = self.strokes.iter().flatten().map(|it| place(it)[axis]);
            let (least, most) = all.fold((0.0, 0.0), |(a, b), at| (at.min(a), at.max(b)));
            (least.floor() - 1.0, (most.ceil() - least.floor()) as usize + 2)
        });
        let on_canvas = |it| point(place(it)[0] - left, place(it)[1] - top);
        let mut canvas = Rasterizer::new(width, height);
        for stroke in &self.strokes {
            match &stroke[..] {
                [a, b] => canvas.draw_line(on_canvas(a), on_canvas(b)),
                [a, b, c] => canvas.draw_quad(on_canvas(a), on_canvas(b), on_canvas(c)),
                [a, b, c, d] => {
                    canvas.draw_cubic(on_canvas(a), on_canvas(b), on_canvas(c), on_canvas(d));
                }
                _ => {}
            }
        }
        let mut pixels = Vec::new();
        canvas.for_each_pixel(|_, share| pixels.push(share.min(1.0)));
        Coverage { left: left as i64, top: top as i64, shares: Picture { width, height, pixels } }
    }

    fn add(&mut self, points: &[Point]) {
        self.strokes.push([&[self.pen], points].concat());
        self.pen = points[points.len() - 1];
    }
}

impl Coverage {
    /// The share of its ink that lies in pixels that are only partly covered, from 0 to 1.
    pub fn blur(&self) -> f32 {
        let shares = || self.shares.pixels.iter();
        let ink = shares().sum::<f32>().max(f32::EPSILON);
        shares().map(|share| share * (1.0 - share)).sum::<f32>() / ink
    }

    /// Whether it is made of whole pixels, give or take rounded corners and hairline gaps.
    pub fn is_sharp(&self) -> bool {
        self.blur() < 0.06
    }

    pub fn drawing(&self, advance: i64) -> Drawing {
        let share = |x: usize, y: usize| self.shares.get(x, y).unwrap_or_default();
        let is_inked = |x: usize, y: usize| {
            let own = share(x, y);
            // A stroke that half covers two pixels would otherwise be lost.
            let is_stroke = |before: f32, after: f32| {
                own > before && own >= after && own + before.max(after) >= THINNEST
            };
            own > 0.5
                || own > 0.25
                    && (is_stroke(share(x.wrapping_sub(1), y), share(x + 1, y))
                        || is_stroke(share(x, y.wrapping_sub(1)), share(x, y + 1)))
        };
        let ink = Picture::from_fn(self.shares.width, self.shares.height, is_inked);
        Drawing { advance, left: self.left, top: self.top, ink }
    }
}

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.close();
        (self.start, self.pen) = (point(x, y), point(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.add(&[point(x, y)]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.add(&[point(x1, y1), point(x, y)]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.add(&[point(x1, y1), point(x2, y2), point(x, y)]);
    }

    fn close(&mut self) {
        if self.pen != self.start {
            self.add(&[self.start]);
        }
    }
}
