use recre8::Color;

use super::Canvas;
use super::coords::{floor, saturate};
use super::line::interpolate;

impl Canvas {
    pub fn triangle(&mut self, corners: [(f64, f64); 3], color: Color, filled: bool) {
        let [a, b, c] = corners.map(|(x, y)| self.state.on_screen(x, y));
        if [a, b, c].iter().any(|(x, y)| x.is_nan() || y.is_nan()) {
            return;
        }
        let brush = self.state.brush(color);
        let edges = [(a, b), (b, c), (c, a)];
        if filled {
            let clip = self.state.clip;
            let top = (a.1.min(b.1).min(c.1) as i64).max(clip.top);
            let bottom = (a.1.max(b.1).max(c.1) as i64).min(clip.bottom - 1);
            for y in top..=bottom {
                self.work += edges.len() as u64;
                if let Some((left, right)) = inside(&edges, y as f64) {
                    self.span(left..right + 1, y, brush);
                }
            }
        }
        // A filled triangle includes its outline, so neighbours in a mesh leave no cracks.
        for (from, to) in edges {
            self.screen_line(from, to, brush);
        }
    }
}

type Edge = ((f64, f64), (f64, f64));

/// The first and last whole columns between the edges that cross row `y`.
fn inside(edges: &[Edge; 3], y: f64) -> Option<(i64, i64)> {
    let (left, right) = edges
        .iter()
        .filter(|(from, to)| from.1 != to.1 && (from.1.min(to.1)..=from.1.max(to.1)).contains(&y))
        .map(|(from, to)| interpolate((from.1, from.0), (to.1, to.0), y))
        .fold((f64::INFINITY, f64::NEG_INFINITY), |(left, right), x| (left.min(x), right.max(x)));
    Some((saturate(-floor(-left))?, saturate(floor(right))?))
}
