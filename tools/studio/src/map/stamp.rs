//! A block of tiles to paint with, and the ways of laying it on cells.

use std::sync::Arc;

use recre8::Flip;

use super::cells::{Cells, Tile, join, split};
use crate::area::{Area, Point, each, minus, plus};
use crate::shapes;

/// One tile or several. Its empty cells leave what is under them, unless all are empty: then it erases.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stamp {
    size: Point,
    tiles: Arc<[Tile]>,
    is_eraser: bool,
}

impl Stamp {
    pub fn new(size: Point, tile: impl FnMut(Point) -> Tile) -> Self {
        let tiles = Arc::<[Tile]>::from_iter(Area::of_size(size).points().map(tile));
        Self { size, is_eraser: tiles.iter().all(|&tile| tile == 0), tiles }
    }

    pub fn single(tile: Tile) -> Self {
        Self::new([1; 2], |_| tile)
    }

    pub fn copied(cells: &Cells, area: Area) -> Self {
        Self::new(area.size, |at| cells.get(plus(area.corner, at)))
    }

    pub fn size(&self) -> Point {
        self.size
    }

    /// Row by row.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// Where it lies over a cell, when it repeats from `origin`.
    pub fn block_at(&self, cell: Point, origin: Point) -> Area {
        let within = each(|n| (cell[n] - origin[n]).rem_euclid(self.size[n]));
        Area::new(minus(cell, within), self.size)
    }

    pub fn is_eraser(&self) -> bool {
        self.is_eraser
    }

    /// It repeats in every direction.
    pub fn get(&self, at: Point) -> Tile {
        let [x, y] = each(|n| at[n].rem_euclid(self.size[n]));
        self.tiles[(y * self.size[0] + x) as usize]
    }

    /// As a whole, and each tile too. `by` is one of the three flips.
    pub fn flipped(&self, by: Flip) -> Self {
        let [width, height] = self.size;
        let size = if by == Flip::DIAGONAL { [height, width] } else { self.size };
        Self::new(size, |[x, y]| {
            let (number, flip) = split(self.get(match by {
                Flip::X => [width - 1 - x, y],
                Flip::Y => [x, height - 1 - y],
                _ => [y, x],
            }));
            // A tile's diagonal flip comes before its others, so a later one makes those change places.
            let bits = flip.bits();
            let swapped = bits & 4 | (bits & 1) << 1 | bits >> 1 & 1;
            let bits = if by == Flip::DIAGONAL { swapped } else { bits };
            if number == 0 { 0 } else { join(number, Flip::from_bits(bits ^ by.bits())) }
        })
    }

    /// A quarter turn clockwise.
    pub fn turned(&self) -> Self {
        self.flipped(Flip::DIAGONAL).flipped(Flip::X)
    }

    /// Covers `area`, with a corner of the pattern at `origin`.
    pub fn cover(&self, cells: &mut Cells, area: Area, origin: Point) {
        for at in area.points() {
            self.paint(cells, at, origin);
        }
    }

    /// Covers the cells that are joined to `start` by their sides, and have its tile.
    pub fn flood(&self, cells: &mut Cells, start: Point, bounds: Area) {
        for at in shapes::flood(bounds, start, |at| cells.get(at)) {
            self.paint(cells, at, start);
        }
    }

    fn paint(&self, cells: &mut Cells, at: Point, origin: Point) {
        let tile = self.get(minus(at, origin));
        if tile != 0 || self.is_eraser {
            cells.set(at, tile);
        }
    }
}
