use recre8::map::Cell;

use super::coords::floor;
use super::line::{is_steep, trace};
use super::sprite::{TILE, texel};
use super::{Block, Canvas};
use crate::map::Map;
use crate::sheet::Sheet;

/// A walk over a map layer, in cells.
pub(crate) struct Texture {
    pub start: (f64, f64),
    pub step: (f64, f64),
    pub layer: u32,
    pub repeat: Block,
    /// The tick, which decides what an animated cell shows.
    pub frame: u32,
}

impl Canvas {
    pub fn textured_line(
        &mut self,
        sheet: &Sheet,
        map: &Map,
        from: (f64, f64),
        to: (f64, f64),
        texture: &Texture,
    ) {
        if sheet.has_animations() {
            self.walk_line(sheet, map, [from, to], texture, |cell| {
                sheet.shown(cell, texture.frame)
            });
        } else {
            self.walk_line(sheet, map, [from, to], texture, |cell| cell);
        }
    }

    /// It is compiled once for each `shown`, so that a map with no animation pays nothing for it.
    fn walk_line(
        &mut self,
        sheet: &Sheet,
        map: &Map,
        [from, to]: [(f64, f64); 2],
        texture: &Texture,
        shown: impl Fn(Cell) -> Cell,
    ) {
        let Texture { start, step, layer, repeat, .. } = *texture;
        let cells = map.layer(layer).unwrap_or_default();
        let (Some(across), Some(down)) = (
            Walk::new(start.0, step.0, repeat.width()),
            Walk::new(start.1, step.1, repeat.height()),
        ) else {
            return;
        };
        let (from, to) = (self.state.on_screen(from.0, from.1), self.state.on_screen(to.0, to.1));
        let (steep, clip) = (is_steep(from, to), self.state.clip);
        let visited = trace(from, to, clip, |x, y| {
            if clip.contains(x, y) {
                let steps = if steep { y as f64 - from.1 } else { x as f64 - from.0 }.abs() as i64;
                let (u, v) = (across.pixel(steps), down.pixel(steps));
                let at = map.offset(repeat.left + u / TILE, repeat.top + v / TILE);
                let cell = shown(at.and_then(|at| cells.get(at)).copied().unwrap_or_default());
                if !cell.is_empty() {
                    self.put(x, y, self.state.sprite_ink(texel(sheet, cell, u % TILE, v % TILE)));
                }
            }
        });
        self.work += 4 * visited;
    }
}

/// One axis of the walk, in PICO-8's 16.16 arithmetic.
struct Walk {
    start: i64,
    step: i64,
    period: i64,
}

impl Walk {
    fn new(start: f64, step: f64, cells: i64) -> Option<Self> {
        let fixed = |value: f64| floor(value * 65536.0) as i64;
        (start.is_finite() && step.is_finite() && cells > 0).then(|| Self {
            start: fixed(start),
            step: fixed(step),
            period: cells << 16,
        })
    }

    /// The map pixel after so many steps, counted from the corner of the repeating block.
    #[inline]
    fn pixel(&self, steps: i64) -> i64 {
        let place = self.start.wrapping_add(self.step.wrapping_mul(steps));
        // Most blocks are a power of two wide, and a division would cost more than all the rest.
        let is_power_of_two = self.period & (self.period - 1) == 0;
        let place =
            if is_power_of_two { place & (self.period - 1) } else { place.rem_euclid(self.period) };
        (place * TILE) >> 16
    }
}
