//! The rules of drawing, one pixel at a time and with no thought of speed.

use recre8::host::pack::CLEAR;
use recre8::{Flip, MapCell};

use crate::SCREEN_PIXELS;
use crate::font::{Face, Glyph};

/// The draw state of a test.
#[derive(Clone, Debug)]
pub struct Setting {
    pub camera: (i64, i64),
    pub clip: [i64; 4],
    pub remap: [u8; 16],
    pub transparent: u16,
    pub pattern: u16,
    pub second: Option<u8>,
}

pub struct Reference<'a> {
    pub setting: &'a Setting,
    pub sheet: &'a [u8],
    pub pixels: [u8; SCREEN_PIXELS],
    /// How many pixels inside the clip were visited, whether drawn or not.
    pub visits: u64,
}

impl Reference<'_> {
    /// `color` is given the position on the screen.
    pub fn visit(&mut self, x: i64, y: i64, color: impl Fn(i64, i64) -> Option<u8>) {
        let Setting { camera, clip: [left, top, w, h], remap, .. } = *self.setting;
        let (x, y) = (x - camera.0, y - camera.1);
        let inside =
            |at, start, size| (start..start + size).contains(&at) && (0..128).contains(&at);
        if inside(x, left, w) && inside(y, top, h) {
            self.visits += 1;
            if let Some(color) = color(x, y) {
                self.pixels[(y * 128 + x) as usize] = remap[usize::from(color)];
            }
        }
    }

    pub fn plot(&mut self, x: i64, y: i64, color: u8) {
        let Setting { pattern, second, .. } = *self.setting;
        let is_set = |x, y| pattern >> (15 - x % 4 - 4 * (y % 4)) & 1 != 0;
        self.visit(x, y, |x, y| if is_set(x, y) { second } else { Some(color) });
    }

    pub fn rect_fill(&mut self, [x, y, w, h]: [i64; 4], color: u8) {
        pixels_of(w, h).for_each(|(dx, dy)| self.plot(x + dx, y + dy, color));
    }

    pub fn line(&mut self, from: (i64, i64), to: (i64, i64), color: u8) {
        let (top, bottom) = if from.1 <= to.1 { (from, to) } else { (to, from) };
        let (dx, dy) = (bottom.0 - top.0, bottom.1 - top.1);
        let steps = dx.abs().max(dy);
        for step in 0..=steps {
            let moved = |change: i64| (step * (change * 65536 / steps.max(1)) + 32768) >> 16;
            self.plot(top.0 + moved(dx), top.1 + moved(dy), color);
        }
    }

    pub fn circle(&mut self, x: i64, y: i64, radius: i64, color: u8, filled: bool) {
        for along in 0..=radius {
            let across = (((radius * radius - along * along) as f64).sqrt() + 0.5) as i64;
            for (u, v) in [(along, across), (across, along)] {
                for dx in (-u..=u).filter(|dx| filled || dx.abs() == u) {
                    self.plot(x + dx, y - v, color);
                    self.plot(x + dx, y + v, color);
                }
            }
        }
    }

    pub fn cell(&mut self, cell: MapCell, x: i64, y: i64) {
        let number = i64::from(cell.sprite.0);
        self.stretch([number % 16 * 8, number / 16 * 8, 8, 8], [x, y, 8, 8], cell.flip);
    }

    pub fn stretch(&mut self, source: [i64; 4], [x, y, w, h]: [i64; 4], flip: Flip) {
        let [left, top, source_w, source_h] = source;
        let sample = |index, size: i64, source_size: i64, flipped| {
            let index = if flipped != (size < 0) { size.abs() - 1 - index } else { index };
            (2 * index + 1) * (source_size * 65536 / size.abs()) / 131_072
        };
        let (flip_x, flip_y) = (flip.contains(Flip::X), flip.contains(Flip::Y));
        for (dx, dy) in pixels_of(w.abs(), h.abs()) {
            let (u, v) = if flip.contains(Flip::DIAGONAL) {
                (sample(dy, h, source_w, flip_y), sample(dx, w, source_h, flip_x))
            } else {
                (sample(dx, w, source_w, flip_x), sample(dy, h, source_h, flip_y))
            };
            let (u, v) = (left + u, top + v);
            let on_sheet = (0..128).contains(&u) && (0..128).contains(&v);
            let color = if on_sheet { self.sheet[(v * 128 + u) as usize] } else { CLEAR };
            let shows = color != CLEAR && self.setting.transparent >> color & 1 == 0;
            self.visit(x + w.min(0) + dx, y + h.min(0) + dy, |_, _| shows.then_some(color));
        }
    }

    pub fn print(&mut self, face: Face, text: &str, x: i64, y: i64, color: u8, scale: i64) {
        for (line, text) in (0..).zip(text.split('\n')) {
            let (mut left, top) = (x, y + line * face.line_height() * scale);
            for letter in text.chars().map(|c| face.letter(c, None)) {
                let glyphs = [Some(letter.body), letter.accent].into_iter().flatten();
                for (x, y, _) in glyphs.flat_map(Glyph::pixels).filter(|pixel| pixel.2) {
                    let (x, y) = (left + x * scale, top + (face.ascent() + y) * scale);
                    for (dx, dy) in pixels_of(scale, scale) {
                        self.visit(x + dx, y + dy, |_, _| Some(color));
                    }
                }
                left += letter.body.advance * scale;
            }
        }
    }
}

pub fn pixels_of(w: i64, h: i64) -> impl Iterator<Item = (i64, i64)> {
    (0..h).flat_map(move |y| (0..w).map(move |x| (x, y)))
}
