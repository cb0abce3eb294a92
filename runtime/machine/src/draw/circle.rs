//! Circles are ellipses. Those that fit the screen are worked out at compile time.

use recre8::Color;

use super::coords::floor;
use super::vector::{LANES, Lanes, Simd, dispatch};
use super::{Block, Canvas, run};
use crate::SIDE;

impl Canvas {
    pub fn circle(&mut self, x: f64, y: f64, radius: f64, color: Color, filled: bool) {
        if filled
            && self.state.brush(color).is_solid()
            && (0.0..TABLED_RADII as f64).contains(&radius)
            && let Some((x, y)) = self.state.near_point(x, y)
        {
            let (radius, ink) = (radius as u8, self.state.ink(color));
            return dispatch!(self.level, simd => self.disc(simd, x, y, radius.into(), ink));
        }
        // Capped so that an infinite radius still has edges to sum.
        let radius = floor(radius).clamp(-1.0, 1e300);
        let (x, y) = self.state.on_screen(x, y);
        let size = 2.0 * radius + 1.0;
        if let Some(block) = Block::sized((x - radius, y - radius), size, size) {
            self.ellipse_in(block, color, filled);
        }
    }

    /// Paints in strips, so that no branch depends on the width of a row.
    #[inline(always)]
    fn disc<S: Simd>(&mut self, simd: S, x: i64, y: i64, radius: i64, ink: u8) {
        let block = Block::new(x - radius, y - radius, 2 * radius + 1, 2 * radius + 1);
        let Some(visible) = self.visit(block) else { return };
        let reaches = &DISCS[radius as usize][(visible.top - block.top) as usize..];
        let rows = self.rows(visible.rows());
        for left in visible.columns().step_by(LANES) {
            let window = left.min((SIDE - LANES) as i64);
            let distances =
                Lanes::distances(simd, x - window).only(left - window..visible.right - window);
            for (row, &reach) in rows.iter_mut().zip(reaches) {
                distances.up_to(reach, ink).paint(run(row, window as usize));
            }
        }
    }
}

pub(super) const TABLED_RADII: usize = 64;

/// For each radius and each row from the middle: the nearest column, and the last column whose nearest
/// row is that one or further out.
pub(super) static CIRCLES: [[[u8; 2]; TABLED_RADII]; TABLED_RADII] = {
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

/// For each radius and each row from the top: how far a filled circle reaches from its middle.
static DISCS: [[u8; 2 * TABLED_RADII]; TABLED_RADII] = {
    let mut discs = [[0; 2 * TABLED_RADII]; TABLED_RADII];
    let mut radius = 0;
    while radius < TABLED_RADII {
        let mut row = 0;
        while row <= 2 * radius {
            let [nearest, outer] = CIRCLES[radius][row.abs_diff(radius)];
            discs[radius][row] = if nearest > outer { nearest } else { outer };
            row += 1;
        }
        radius += 1;
    }
    discs
};
