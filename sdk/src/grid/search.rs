//! Spreads out from the goals, cheapest first.
//!
//! A step costs what the cell that it enters does, whichever neighbour it comes from. So the first way
//! that reaches a cell is its best, and no cell is looked at twice.

use alloc::vec::Vec;

use super::layout::STEPS;
use super::queue::Queue;
use super::{Grid, WALL};

/// What a straight and a diagonal step count for, where there are both.
pub(super) const STRAIGHT: u32 = 5;
const DIAGONAL: u32 = 7;

/// The mark of a goal. A cell that is reached from another has 1 more than that step's place in [`STEPS`].
pub(super) const GOAL: u8 = 9;

/// A loop over four ways, written out so that each one's offset is a constant in any build.
macro_rules! each_of_four {
    ($way:ident in $first:literal => $body:block) => {{
        let $way: usize = $first;
        $body
    }
    {
        let $way: usize = $first + 1;
        $body
    }
    {
        let $way: usize = $first + 2;
        $body
    }
    {
        let $way: usize = $first + 3;
        $body
    }};
}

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
    fn reach(&mut self, index: usize, mark: u8, total: u32) -> Option<u32> {
        let cost = self.open[index];
        if cost == WALL {
            return None;
        }
        (self.open[index], self.marks[index]) = (WALL, mark);
        if TOTALS {
            self.totals[index] = total;
        }
        Some(cost.into())
    }

    /// For a grid on which every step costs the same.
    fn by_steps<const WRAPS: bool>(mut self, mut reached: Vec<usize>, wanted: usize) {
        let mut count = reached.len();
        reached.resize(self.open.len(), 0);
        let neighbour = neighbours::<WRAPS>(self.grid);
        let mut done = 0;
        while done < count && reached[done] != wanted {
            let from = reached[done];
            let total = if TOTALS { self.totals[from] + 1 } else { 0 };
            each_of_four!(way in 0 => {
                let index = neighbour(from, way);
                if self.reach(index, way as u8 + 1, total).is_some() {
                    reached[count] = index;
                    count += 1;
                }
            });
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
        let neighbour = neighbours::<WRAPS>(self.grid);
        let mut queue = Queue::new(costs.len() << shift);
        macro_rules! enqueue {
            ($index:expr, $cost:expr) => {
                queue.push($index << shift, $cost * if DIAGONALS { STRAIGHT } else { 1 });
                if DIAGONALS {
                    queue.push($index << shift | 1, $cost * DIAGONAL);
                }
            };
        }
        for &goal in goals {
            enqueue!(goal, u32::from(costs[goal]));
        }
        while let Some(number) = queue.pop() {
            let from = number >> shift;
            if from == wanted {
                return;
            }
            if number & shift == 0 {
                each_of_four!(way in 0 => {
                    let index = neighbour(from, way);
                    if let Some(cost) = self.reach(index, way as u8 + 1, queue.now) {
                        enqueue!(index, cost);
                    }
                });
                continue;
            }
            each_of_four!(way in 4 => {
                let index = neighbour(from, way);
                let (across, down) = (usize::from(STEPS[way].0 < 0), 2 + usize::from(STEPS[way].1 < 0));
                if self.open[index] != WALL
                    && costs[neighbour(from, across)] != WALL
                    && costs[neighbour(from, down)] != WALL
                    && let Some(cost) = self.reach(index, way as u8 + 1, queue.now)
                {
                    enqueue!(index, cost);
                }
            });
        }
    }
}

/// Gives the place of the cell that is one of the [`STEPS`] from another.
#[inline(always)]
fn neighbours<const WRAPS: bool>(grid: &Grid) -> impl Fn(usize, usize) -> usize + use<WRAPS> {
    let (layout, stride) = (grid.layout, grid.layout.stride() as isize);
    move |from, way| {
        let (x, y) = STEPS[way];
        let index = from.wrapping_add_signed(x as isize + y as isize * stride);
        if WRAPS { layout.wrap(index) } else { index }
    }
}
