//! What it costs to enter each cell.

use alloc::vec;
use alloc::vec::Vec;

use super::layout::Layout;
use crate::collide::Tiles;
use crate::map::MAX_SIZE;

/// The cost of a cell that can't be entered.
pub const WALL: u8 = 0;

/// What it costs to step into each cell of a map: from 1 to 255, or [`WALL`].
///
/// Make one when a level starts, and call [`set_cost`](Self::set_cost) for the cells that change.
///
/// ```
/// # use recre8::grid::*;
/// let door = (1, 0);
/// let mut corridor = Grid::from_fn(3, 1, |x, y| if (x, y) == door { WALL } else { 1 });
/// assert_eq!(corridor.path((0, 0), (2, 0)), None);
/// corridor.set_cost(door, 1);
/// assert_eq!(corridor.path((0, 0), (2, 0)), Some(vec![door, (2, 0)]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub(super) layout: Layout,
    pub(super) costs: Vec<u8>,
    pub(super) has_diagonals: bool,
    /// How many cells cost more than 1. Without any, a search is quicker.
    pub(super) costly: usize,
}

impl Grid {
    /// A grid from cell (0, 0), with `cost(x, y)` for each. Everything beyond it is wall.
    ///
    /// # Panics
    ///
    /// If a side is negative or over 1,024 cells, as it may be if it was given in pixels.
    #[must_use]
    #[track_caller]
    pub fn from_fn(width: i32, height: i32, mut cost: impl FnMut(i32, i32) -> u8) -> Self {
        let fits = |side: i32| (0..=MAX_SIZE as i32).contains(&side);
        assert!(
            fits(width) && fits(height),
            "a grid has up to {MAX_SIZE} cells a side, not {width}x{height}"
        );
        let layout = Layout { width, height, wraps: false };
        let (mut costs, mut costly) = (vec![WALL; layout.len()], 0);
        for (y, row) in (0..height).zip(costs.chunks_exact_mut(layout.stride()).skip(1)) {
            for (x, cell) in (0..width).zip(&mut row[1..]) {
                *cell = cost(x, y);
                costly += usize::from(*cell > 1);
            }
        }
        Self { layout, costs, has_diagonals: false, costly }
    }

    /// A grid in which solid tiles and slopes are walls, and every other cell costs 1.
    ///
    /// ```
    /// # use recre8::{collide::*, grid::*, *};
    /// # const GROUND: Terrain = Terrain::new().solid(1);
    /// fn enter_level(ctx: &Context) -> Grid {
    ///     let tiles = ctx.terrain(GROUND);
    ///     let (width, height) = tiles.size();
    ///     Grid::from_tiles(width, height, &tiles)
    /// }
    /// ```
    ///
    /// # Panics
    ///
    /// As [`from_fn`](Self::from_fn) does.
    #[must_use]
    #[track_caller]
    pub fn from_tiles(width: i32, height: i32, tiles: &(impl Tiles + ?Sized)) -> Self {
        Self::from_fn(width, height, |x, y| if tiles.tile(x, y).is_hard() { WALL } else { 1 })
    }

    /// Allows diagonal steps too, at 1.4 times the cost. They never cut the corner of a wall.
    #[must_use]
    pub fn with_diagonals(self) -> Self {
        Self { has_diagonals: true, ..self }
    }

    /// Joins opposite edges, so that a way can leave by one and come in at the other.
    #[must_use]
    pub fn wrapping(self) -> Self {
        Self { layout: Layout { wraps: true, ..self.layout }, ..self }
    }

    /// The width and height, in cells.
    #[must_use]
    pub fn size(&self) -> (i32, i32) {
        (self.layout.width, self.layout.height)
    }

    /// What it costs to step into `cell`.
    #[must_use]
    pub fn cost(&self, cell: (i32, i32)) -> u8 {
        self.layout.index(cell).map_or(WALL, |index| self.costs[index])
    }

    /// Changes the cost of `cell`, as when a door opens. A cell beyond the grid is ignored.
    pub fn set_cost(&mut self, cell: (i32, i32), cost: u8) {
        if let Some(index) = self.layout.index(cell) {
            let before = core::mem::replace(&mut self.costs[index], cost);
            self.costly = self.costly + usize::from(cost > 1) - usize::from(before > 1);
        }
    }
}

impl Default for Grid {
    /// A grid with no cells, to stand in until a level is loaded.
    fn default() -> Self {
        Self::from_fn(0, 0, |_, _| WALL)
    }
}
