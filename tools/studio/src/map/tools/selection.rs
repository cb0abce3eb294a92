//! Cells that have been chosen, to move, flip, copy or erase.

use crate::area::{Area, Point};
use crate::map::cells::Cells;
use crate::map::stamp::Stamp;

pub struct Selection {
    pub area: Area,
    last_drop: Option<Dropped>,
}

/// Tiles that were put down stay loose, so that moving them on uncovers what was under them.
struct Dropped {
    under: Cells,
    stamp: Stamp,
    result: Cells,
}

impl Selection {
    pub fn new(area: Area) -> Self {
        Self { area, last_drop: None }
    }

    /// The cells without its tiles, and its tiles.
    pub fn lift(&self, cells: &Cells) -> (Cells, Stamp) {
        if let Some(dropped) = self.last_drop.as_ref().filter(|it| it.result == *cells) {
            return (dropped.under.clone(), dropped.stamp.clone());
        }
        let mut under = cells.clone();
        Stamp::single(0).cover(&mut under, self.area, [0; 2]);
        (under, Stamp::copied(cells, self.area))
    }

    /// Puts tiles down with their corner `at` a cell. Gives their selection, and the cells with them.
    pub fn put_down(under: Cells, stamp: Stamp, at: Point, bounds: Area) -> (Self, Cells) {
        let (area, mut result) = (Area::new(at, stamp.size()), under.clone());
        if !stamp.is_eraser() {
            stamp.cover(&mut result, area.overlap(bounds), at);
        }
        (Self { area, last_drop: Some(Dropped { under, stamp, result: result.clone() }) }, result)
    }
}
