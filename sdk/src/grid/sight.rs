//! Field of view, by casting shadows outward a row at a time in each quarter of the compass.

use alloc::vec;
use alloc::vec::Vec;

/// The longest radius of a [`Sight`], in cells.
pub const MAX_SIGHT: i32 = 128;

/// The cells that can be seen from one: for fog of war, torchlight and guards.
///
/// It is symmetric: of two cells that are not opaque, each sees the other or neither does, so no
/// monster shoots from where it can't be seen. Every wall of a plain room is seen from anywhere in it.
///
/// ```
/// # use recre8::grid::*;
/// let sight = Sight::new((0, 0), 8, |x, y| (x, y) == (2, 0));
/// assert!(sight.sees((2, 0)) && !sight.sees((5, 0)) && sight.sees((5, 3)));
/// ```
///
/// The default sees nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sight {
    origin: (i32, i32),
    radius: i32,
    /// A square with the origin in its middle, row by row.
    seen: Vec<bool>,
}

/// A direction from the origin: so far to the side for so far ahead, which is positive.
#[derive(Clone, Copy)]
struct Bearing {
    side: i32,
    ahead: i32,
}

impl Sight {
    /// Looks from `origin` as far as `radius` cells, which is kept from 0 to [`MAX_SIGHT`]. An opaque
    /// cell can be seen, and hides what is behind it.
    #[must_use]
    pub fn new(origin: (i32, i32), radius: i32, is_opaque: impl Fn(i32, i32) -> bool) -> Self {
        let radius = radius.clamp(0, MAX_SIGHT);
        let mut sight =
            Self { origin, radius, seen: vec![false; (2 * radius + 1).pow(2) as usize] };
        sight.reveal((0, 0));
        for facing in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
            sight.look(facing, &is_opaque);
        }
        sight
    }

    /// Whether `cell` can be seen.
    #[must_use]
    pub fn sees(&self, cell: (i32, i32)) -> bool {
        let offset = (cell.0.wrapping_sub(self.origin.0), cell.1.wrapping_sub(self.origin.1));
        self.index(offset).is_some_and(|index| self.seen.get(index) == Some(&true))
    }

    /// Every cell that can be seen, row by row.
    pub fn cells(&self) -> impl Iterator<Item = (i32, i32)> {
        let side = 2 * self.radius + 1;
        let seen = (0..).zip(&self.seen).filter(|&(_, &is_seen)| is_seen);
        seen.map(move |(n, _)| self.cell((n % side - self.radius, n / side - self.radius)))
    }

    fn cell(&self, (x, y): (i32, i32)) -> (i32, i32) {
        (self.origin.0.wrapping_add(x), self.origin.1.wrapping_add(y))
    }

    fn index(&self, (x, y): (i32, i32)) -> Option<usize> {
        let (radius, near) = (self.radius, -self.radius..=self.radius);
        (near.contains(&x) && near.contains(&y))
            .then(|| ((y + radius) * (2 * radius + 1) + x + radius) as usize)
    }

    fn reveal(&mut self, (x, y): (i32, i32)) {
        // Half a cell more makes a rounder circle, with no lone cell at each point of the compass.
        let is_near = x * x + y * y <= self.radius * (self.radius + 1);
        if let Some(index) = self.index((x, y)).filter(|_| is_near) {
            self.seen[index] = true;
        }
    }

    fn look(&mut self, facing: (i32, i32), is_opaque: impl Fn(i32, i32) -> bool) {
        let mut gaps = vec![(1, Bearing { side: -1, ahead: 1 }, Bearing { side: 1, ahead: 1 })];
        while let Some((ahead, mut from, to)) = gaps.pop() {
            if ahead > self.radius {
                continue;
            }
            // The cells that the gap's edges pass through. One that an edge only touches is left out.
            let first = (2 * ahead * from.side + from.ahead).div_euclid(2 * from.ahead);
            let last = -(to.ahead - 2 * ahead * to.side).div_euclid(2 * to.ahead);
            let mut was_opaque = None;
            for side in first..=last {
                let offset =
                    (facing.0 * ahead + facing.1 * side, facing.1 * ahead + facing.0 * side);
                let (x, y) = self.cell(offset);
                let opaque = is_opaque(x, y);
                // An open cell counts only if its middle is in the gap, which is what makes sight symmetric.
                if opaque
                    || (side * from.ahead >= ahead * from.side
                        && side * to.ahead <= ahead * to.side)
                {
                    self.reveal(offset);
                }
                let edge = Bearing { side: 2 * side - 1, ahead: 2 * ahead };
                match (was_opaque.replace(opaque), opaque) {
                    (Some(true), false) => from = edge,
                    (Some(false), true) => gaps.push((ahead + 1, from, edge)),
                    _ => {}
                }
            }
            if was_opaque == Some(false) {
                gaps.push((ahead + 1, from, to));
            }
        }
    }
}
