use std::ops::Range;

use recre8::Color;

use super::brush::Brush;
use super::coords::{floor, saturate};
use super::{Block, Canvas, offset};
use crate::SCREEN_PIXELS;

/// PICO-8's coordinates end here. Longer lines would bend by the error in its 16.16 slope.
const FIXED_POINT_RANGE: i64 = 32768;

impl Canvas {
    pub fn line(&mut self, from: (f64, f64), to: (f64, f64), color: Color) {
        let brush = self.state.brush(color);
        let ends = self.state.point(from.0, from.1).zip(self.state.point(to.0, to.1));
        match ends.and_then(|(from, to)| Line::new(from, to, self.state.clip)) {
            Some(line) if brush.is_solid() => self.solid_line(&line, brush.first),
            _ => {
                let on_screen = |(x, y)| self.state.on_screen(x, y);
                self.screen_line(on_screen(from), on_screen(to), brush);
            }
        }
    }

    pub(super) fn screen_line(&mut self, from: (f64, f64), to: (f64, f64), brush: Brush) {
        self.work += trace(from, to, self.state.clip, |x, y| self.plot(x, y, brush));
    }

    #[inline]
    fn solid_line(&mut self, line: &Line, ink: u8) {
        self.work += line.visited();
        // A line enters the clip once and leaves it once, so only its ends need checking.
        let shown = if line.steep { self.state.clip.columns() } else { self.state.clip.rows() };
        let is_shown = |&along: &i64| shown.contains(&line.across(along));
        let Some(first) = line.along.clone().find(is_shown) else { return };
        let end = line.along.clone().rfind(is_shown).unwrap_or(first) + 1;
        let pixels = &mut *self.pixels;
        // The remainder changes nothing, and costs less than a check of bounds.
        let mut store = |x, y| pixels[offset(x, y) % SCREEN_PIXELS] = ink;
        if line.steep {
            (first..end).for_each(|y| store(line.across(y), y));
        } else {
            (first..end).for_each(|x| store(x, line.across(x)));
        }
    }
}

/// A line in PICO-8's 16.16 arithmetic, with a pixel for each step along its longer axis.
struct Line {
    steep: bool,
    /// The steps that are inside the clip.
    along: Range<i64>,
    /// Where it would be across, at 0 along.
    origin: i64,
    slope: i64,
}

impl Line {
    /// Unless an end is out of range.
    #[inline]
    fn new(from: (i64, i64), to: (i64, i64), clip: Block) -> Option<Self> {
        if from.0.abs().max(from.1.abs()).max(to.0.abs()).max(to.1.abs()) > FIXED_POINT_RANGE {
            return None;
        }
        // Starting at the top makes ties fall the same way whichever end comes first.
        let (top, bottom) = if from.1 <= to.1 { (from, to) } else { (to, from) };
        let steep = bottom.1 - top.1 > (bottom.0 - top.0).abs();
        let (start, end, visible) = if steep {
            ((top.1, top.0), (bottom.1, bottom.0), clip.rows())
        } else {
            (top, bottom, clip.columns())
        };
        let slope = ((end.1 - start.1) << 16).checked_div(end.0 - start.0).unwrap_or(0);
        Some(Self {
            steep,
            along: start.0.min(end.0).max(visible.start)..(start.0.max(end.0) + 1).min(visible.end),
            origin: (start.1 << 16) + 0x8000 - start.0 * slope,
            slope,
        })
    }

    #[inline]
    fn across(&self, along: i64) -> i64 {
        (self.origin + along * self.slope) >> 16
    }

    #[inline]
    fn visited(&self) -> u64 {
        (self.along.end - self.along.start).max(0) as u64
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
    let whole = |(x, y)| saturate(x).zip(saturate(y));
    let Some((whole_from, whole_to)) = whole(from).zip(whole(to)) else { return 0 };
    let steep = is_steep(from, to);
    let mut visit = |along, across| {
        let (x, y) = if steep { (across, along) } else { (along, across) };
        visit(x, y);
    };
    if let Some(line) = Line::new(whole_from, whole_to, clip) {
        line.along.clone().for_each(|along| visit(along, line.across(along)));
        return line.visited();
    }
    let (top, bottom) = if from.1 <= to.1 { (from, to) } else { (to, from) };
    if steep {
        walk_far((top.1, top.0), (bottom.1, bottom.0), clip.rows(), &mut visit)
    } else {
        walk_far(top, bottom, clip.columns(), &mut visit)
    }
}

/// Walks a line of any length. Points are (longer axis, other axis).
fn walk_far(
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
    for at in first..last + 1 {
        if let Some(across) = saturate(floor(interpolate(start, end, at as f64) + 0.5)) {
            visit(at, across);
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
