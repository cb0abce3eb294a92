//! Where a grid keeps each cell.

/// The ways to a neighbour, the straight ones first. Opposite ways are next to each other.
pub(super) const STEPS: [(i32, i32); 8] =
    [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (-1, 1), (1, -1)];

/// Rows of cells inside a border that is one cell thick, so that a search never tests for an edge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Layout {
    pub(super) width: i32,
    pub(super) height: i32,
    pub(super) wraps: bool,
}

impl Layout {
    pub(super) fn stride(self) -> usize {
        (self.width as usize).wrapping_add(2)
    }

    pub(super) fn len(self) -> usize {
        self.stride() * (self.height as usize + 2)
    }

    /// The cell on the grid that `cell` is, if any.
    #[inline]
    pub(super) fn inside(self, (x, y): (i32, i32)) -> Option<(i32, i32)> {
        if (x as u32) < self.width as u32 && (y as u32) < self.height as u32 {
            Some((x, y))
        } else if self.wraps {
            x.checked_rem_euclid(self.width).zip(y.checked_rem_euclid(self.height))
        } else {
            None
        }
    }

    #[inline]
    pub(super) fn index(self, cell: (i32, i32)) -> Option<usize> {
        let (x, y) = self.inside(cell)?;
        // Nothing wraps here, but checking that would be half of the work.
        let row = (y as usize).wrapping_add(1).wrapping_mul(self.stride());
        Some(row.wrapping_add(x as usize).wrapping_add(1))
    }

    /// The place that stands for `index`, which on a grid that wraps may be in the border.
    pub(super) fn wrap(self, index: usize) -> usize {
        let cell = ((index % self.stride()) as i32 - 1, (index / self.stride()) as i32 - 1);
        self.index(cell).unwrap_or(index)
    }
}
