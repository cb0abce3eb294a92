//! The way to the nearest goal, from everywhere at once.

use alloc::vec;
use alloc::vec::Vec;

use super::Grid;
use super::layout::{Layout, STEPS};
use super::search::{STRAIGHT, Search};
use crate::Vec2;
use crate::collide::{cell_at, cell_rect};

/// How far every cell is from the nearest of some goals, and which way to go. Any number of chasers
/// can share one. It stays as it is when its grid changes.
///
/// ```
/// # use recre8::{collide::*, grid::*, *};
/// let grid = Grid::from_fn(16, 16, |x, y| if x == 8 && y > 0 { WALL } else { 1 });
/// let (hero, mut bat) = (vec2(100.0, 4.0), vec2(20.0, 4.0));
///
/// let to_hero = grid.distances([cell_at(hero)]); // again when the hero enters another cell
/// bat += to_hero.direction_at(bat) * 30.0 * DT;
/// assert_eq!((to_hero.get((2, 0)), to_hero.next((2, 0))), (Some(10), Some((3, 0))));
/// ```
///
/// The default has no goals.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Distances {
    layout: Layout,
    marks: Vec<u8>,
    totals: Vec<u32>,
    has_diagonals: bool,
}

impl Grid {
    /// Finds the cheapest way from every cell to the nearest of `goals`. Those that are walls don't count.
    #[must_use]
    pub fn distances(&self, goals: impl IntoIterator<Item = (i32, i32)>) -> Distances {
        let Self { layout, has_diagonals, .. } = *self;
        let (mut marks, mut totals) = (vec![0; layout.len()], vec![0; layout.len()]);
        let open = &mut self.costs.clone();
        Search::<true> { grid: self, open, marks: &mut marks, totals: &mut totals }
            .run(goals, usize::MAX);
        Distances { layout, marks, totals, has_diagonals }
    }
}

impl Distances {
    /// What the way from `cell` costs, if there is one. With diagonals, that is rounded to the nearest.
    #[must_use]
    pub fn get(&self, cell: (i32, i32)) -> Option<u32> {
        let total = self.totals[self.layout.index(cell).filter(|&index| self.marks[index] != 0)?];
        Some(if self.has_diagonals { (total + STRAIGHT / 2) / STRAIGHT } else { total })
    }

    /// The cell to step to from `cell`. There is none at a goal, or where there is no way.
    #[must_use]
    pub fn next(&self, cell: (i32, i32)) -> Option<(i32, i32)> {
        self.layout.inside(self.beside(self.layout.inside(cell)?)?)
    }

    /// Points from a position in pixels to the middle of the [`next`](Self::next) cell, with a length
    /// of 1. It is zero where there is none.
    #[must_use]
    pub fn direction_at(&self, point: Vec2) -> Vec2 {
        let next = self.beside(cell_at(point));
        next.map_or(Vec2::ZERO, |(x, y)| (cell_rect(x, y).center() - point).normalize_or_zero())
    }

    /// The next cell, which on a grid that wraps may be just over its edge.
    fn beside(&self, cell: (i32, i32)) -> Option<(i32, i32)> {
        let (x, y) =
            STEPS.get(usize::from(self.marks[self.layout.index(cell)?]).wrapping_sub(1))?;
        Some((cell.0 - x, cell.1 - y))
    }
}
