use std::ops::Range;

use recre8::Color;

use super::brush::Brush;
use super::coords::{floor, saturate};
use super::{Block, Canvas};

/// PICO-8's coordinates end here. Longer lines would bend by the error in its 16.16 slope.
const FIXED_POINT_RANGE: f64 = 32768.0;

impl Canvas {
    pub fn line(&mut self, from: (f64, f64), to: (f64, f64), color: Color) {
        let (from, to) = (self.state.on_screen(from.0, from.1), self.state.on_screen(to.0, to.1));
        self.screen_line(from, to, self.state.brush(color));
    }

    pub(super) fn screen_line(&mut self, from: (f64, f64), to: (f64, f64), brush: Brush) {
        self.work += trace(from, to, self.state.clip, |x, y| self.plot(x, y, brush));
    }
}

/// Whether a line takes one pixel for each row, not for each column.
pub(super) fn is_steep(from: (f64, f64), to: (f64, f64)) -> bool {
    (to.1 - from.1).abs() > (to.0 - from.0).abs()
}

/// Visits a line's pixels where its longer axis is inside `clip`, and returns how many those were.
#[inline]
pub(super) fn trace(
    from: (f64, f64),
    to: (f64, f64),
    clip: Block,
    mut visit: impl FnMut(i64, i64),
) -> u64 {
    if [from.0, from.1, to.0, to.1].iter().any(|value| value.is_nan()) {
        return 0;
    }
    // Starting at the top makes ties fall the same way whichever end comes first.
    let (top, bottom) = if from.1 <= to.1 { (from, to) } else { (to, from) };
    if is_steep(from, to) {
        walk((top.1, top.0), (bottom.1, bottom.0), clip.rows(), |y, x| visit(x, y))
    } else {
        walk(top, bottom, clip.columns(), visit)
    }
}

/// Points are (longer axis, other axis).
#[inline]
fn walk(
    start: (f64, f64),
    end: (f64, f64),
    visible: Range<i64>,
    mut visit: impl FnMut(i64, i64),
) -> u64 {
    let first = (start.0.min(end.0) as i64).max(visible.start);
    let last = (start.0.max(end.0) as i64).min(visible.end - 1);
    if first > last {
        return 0;
    }
    if [start.0, start.1, end.0, end.1].iter().all(|value| value.abs() <= FIXED_POINT_RANGE) {
        let (major, minor) = (start.0 as i64, start.1 as i64);
        let slope = ((end.1 as i64 - minor) << 16) / (end.0 as i64 - major).abs().max(1);
        for at in first..last + 1 {
            visit(at, minor + (((at - major).abs() * slope + 0x8000) >> 16));
        }
    } else {
        for at in first..last + 1 {
            if let Some(minor) = saturate(floor(interpolate(start, end, at as f64) + 0.5)) {
                visit(at, minor);
            }
        }
    }
    (last + 1 - first) as u64
}

/// The second coordinate of the line through `a` and `b`, where its first is `at`.
pub(super) fn interpolate(a: (f64, f64), b: (f64, f64), at: f64) -> f64 {
    let finite = |(u, v): (f64, f64)| (u.clamp(-1e300, 1e300), v.clamp(-1e300, 1e300));
    let (a, b) = (finite(a), finite(b));
    // Measuring from the nearer end keeps the precision where it can be seen.
    let near = if (a.0 - at).abs() <= (b.0 - at).abs() { a } else { b };
    if at == near.0 { near.1 } else { near.1 + (at - near.0) * ((b.1 - a.1) / (b.0 - a.0)) }
}
