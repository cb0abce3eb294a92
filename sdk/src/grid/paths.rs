//! The cheapest way between two cells.

use alloc::vec;
use alloc::vec::Vec;

use super::Grid;
use super::layout::STEPS;
use super::search::{GOAL, Search};

impl Grid {
    /// The cells of the cheapest way, from the one after `from` up to and including `to`.
    ///
    /// It is empty if they are the same cell, and `None` if there is no way or either is a wall.
    #[must_use]
    pub fn path(&self, from: (i32, i32), to: (i32, i32)) -> Option<Vec<(i32, i32)>> {
        let layout = self.layout;
        let (mut cell, mut index) = (layout.inside(from)?, layout.index(from)?);
        let (open, marks) = (&mut self.costs.clone(), &mut vec![0; layout.len()]);
        Search::<false> { grid: self, open, marks, totals: &mut [] }.run([to], index);

        let (mut path, stride) = (Vec::new(), layout.stride() as i32);
        while marks[index] != GOAL {
            let (x, y) = *STEPS.get(usize::from(marks[index]).wrapping_sub(1))?;
            cell = (cell.0 - x, cell.1 - y);
            index = index.wrapping_add_signed(-(x + y * stride) as isize);
            if layout.wraps {
                (cell, index) = (layout.inside(cell)?, layout.wrap(index));
            }
            path.push(cell);
        }
        Some(path)
    }
}
