//! Spreads out from the goals, cheapest first.
//!
//! A step costs what the cell that it enters does, whichever neighbour it comes from. So the first way
//! that reaches a cell is its best, and no cell is looked at twice.

use alloc::vec::Vec;

use super::layout::{Layout, STEPS};
use super::queue::Queue;
use super::{Grid, WALL};

/// What a straight and a diagonal step count for, where there are both.
pub(super) const STRAIGHT: u32 = 5;
const DIAGONAL: u32 = 7;

/// The mark of a goal. A cell that is reached from another has 1 more than that step's place in [`STEPS`].
pub(super) const GOAL: u8 = 9;

/// For each diagonal way, the two straight ones whose corners it passes.
const CORNERS: [[usize; 2]; 4] = [[0, 2], [1, 3], [1, 2], [0, 3]];

/// One search. `TOTALS` is whether it notes what each cell's way costs.
pub(super) struct Search<'a, const TOTALS: bool> {
    pub(super) grid: &'a Grid,
    /// The grid's costs, with each cell that has been reached made a wall.
    pub(super) open: &'a mut [u8],
    pub(super) marks: &'a mut [u8],
    pub(super) totals: &'a mut [u32],
}

impl<const TOTALS: bool> Search<'_, TOTALS> {
    /// Ends early once it has come to the place `wanted`.
    pub(super) fn run(mut self, goals: impl IntoIterator<Item = (i32, i32)>, wanted: usize) {
        let grid = self.grid;
        let mut reached = Vec::new();
        for index in goals.into_iter().filter_map(|goal| grid.layout.index(goal)) {
            if self.reach(index, GOAL, 0).is_some() {
                reached.push(index);
            }
        }
        match (grid.has_diagonals || grid.costly > 0, grid.has_diagonals, grid.layout.wraps) {
            (false, _, false) => self.by_steps::<false>(reached, wanted),
            (false, _, true) => self.by_steps::<true>(reached, wanted),
            (true, false, false) => self.by_costs::<false, false>(&reached, wanted),
            (true, false, true) => self.by_costs::<false, true>(&reached, wanted),
            (true, true, false) => self.by_costs::<true, false>(&reached, wanted),
            (true, true, true) => self.by_costs::<true, true>(&reached, wanted),
        }
    }

    /// Marks a cell and gives its cost, unless it is a wall or has been reached.
    #[inline(always)]
    fn reach(&mut self, index: usize, mark: u8, total: u32) -> Option<u8> {
        let cost = self.open[index];
        if cost == WALL {
            return None;
        }
        (self.open[index], self.marks[index]) = (WALL, mark);
        if TOTALS {
            self.totals[index] = total;
        }
        Some(cost)
    }

    /// For a grid on which every step costs the same.
    fn by_steps<const WRAPS: bool>(mut self, mut reached: Vec<usize>, wanted: usize) {
        let mut count = reached.len();
        reached.resize(self.open.len(), 0);
        let neighbours = Neighbours::<WRAPS>::new(self.grid.layout);
        let mut done = 0;
        while done < count && reached[done] != wanted {
            let from = reached[done];
            let total = if TOTALS { self.totals[from] + 1 } else { 0 };
            for way in 0..4 {
                let index = neighbours.of(from, way);
                if self.reach(index, way as u8 + 1, total).is_some() {
                    reached[count] = index;
                    count += 1;
                }
            }
            done += 1;
        }
    }

    /// Each cell is queued for the time at which a step into it is paid for: an even number for
    /// straight steps, and the odd one after that for diagonal ones.
    fn by_costs<const DIAGONALS: bool, const WRAPS: bool>(
        mut self,
        goals: &[usize],
        wanted: usize,
    ) {
        let (costs, shift) = (&self.grid.costs[..], usize::from(DIAGONALS));
        let neighbours = Neighbours::<WRAPS>::new(self.grid.layout);
        let mut queue = Queue::new(costs.len() << shift);
        for &goal in goals {
            enqueue::<DIAGONALS>(&mut queue, goal, costs[goal]);
        }
        while let Some(number) = queue.pop() {
            let (from, first) = (number >> shift, 4 * (number & shift));
            if from == wanted {
                return;
            }
            // The sandbox charges for all of a loop's body on each turn, whatever is skipped. So the
            // ways that are open are picked out first, and only those get a turn.
            let bit = |n: usize| u32::from(self.open[neighbours.of(from, first | n)] != WALL) << n;
            let mut ways = bit(0) | bit(1) | bit(2) | bit(3);
            while ways != 0 {
                let way = first | (ways.trailing_zeros() as usize % 4);
                ways &= ways - 1;
                let is_wall = |side: usize| costs[neighbours.of(from, side)] == WALL;
                if first != 0 && CORNERS[way % 4].into_iter().any(is_wall) {
                    continue;
                }
                let index = neighbours.of(from, way);
                if let Some(cost) = self.reach(index, way as u8 + 1, queue.now) {
                    enqueue::<DIAGONALS>(&mut queue, index, cost);
                }
            }
        }
    }
}

#[inline(always)]
fn enqueue<const DIAGONALS: bool>(queue: &mut Queue, index: usize, cost: u8) {
    if DIAGONALS {
        queue.push(index << 1, u32::from(cost) * STRAIGHT);
        queue.push(index << 1 | 1, u32::from(cost) * DIAGONAL);
    } else {
        queue.push(index, cost.into());
    }
}

/// Finds the cells beside a cell.
struct Neighbours<const WRAPS: bool> {
    layout: Layout,
    offsets: [isize; STEPS.len()],
}

impl<const WRAPS: bool> Neighbours<WRAPS> {
    #[inline(always)]
    fn new(layout: Layout) -> Self {
        let stride = layout.stride() as isize;
        Self { layout, offsets: STEPS.map(|(x, y)| x as isize + y as isize * stride) }
    }

    /// The place of the cell that is one of the [`STEPS`] from another.
    #[inline(always)]
    fn of(&self, from: usize, way: usize) -> usize {
        let index = from.wrapping_add_signed(self.offsets[way]);
        if WRAPS { self.layout.wrap(index) } else { index }
    }
}
