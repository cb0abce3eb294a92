//! The cells of one layer, whichever kind of file it is in.

use std::collections::BTreeMap;
use std::sync::Arc;

use recre8::Flip;

use crate::area::{Area, Point, each, plus, times};
use crate::grid::Grid;

/// A cell as Tiled writes it: 0 if it is empty, and otherwise a tile's number from 1, under its flips.
pub type Tile = u32;

/// The top three bits are flips, and the next is a turn on hexagonal maps.
const NUMBER_BITS: u32 = u32::MAX >> 4;

/// A tile's number, and its flips.
pub fn split(tile: Tile) -> (u32, Flip) {
    (tile & NUMBER_BITS, Flip::from_bits(tile.reverse_bits() as u8))
}

/// The inverse of [`split`].
pub fn join(number: u32, flip: Flip) -> Tile {
    number | u32::from(flip.bits()).reverse_bits()
}

/// A grid of tiles, or any number of equal blocks of them. A clone is cheap.
#[derive(Clone, PartialEq)]
pub struct Cells {
    block_size: Point,
    /// By their columns and rows among blocks.
    blocks: Arc<BTreeMap<Point, Arc<Grid<Tile>>>>,
    is_infinite: bool,
    blank: Tile,
}

impl Cells {
    /// `tiles` are row by row. Those that are missing are empty.
    pub fn new(size: Point, tiles: &[Tile]) -> Self {
        let mut cells = Self { is_infinite: false, ..Self::infinite(size) };
        cells.add_block([0; 2], tiles);
        cells
    }

    /// Cells that gain a block wherever one is painted.
    pub(super) fn infinite(block_size: Point) -> Self {
        Self { block_size, blocks: Arc::default(), is_infinite: true, blank: 0 }
    }

    pub(super) fn add_block(&mut self, place: Point, tiles: &[Tile]) {
        let [width, height] = self.block_size.map(|side| side as usize);
        let grid =
            Grid::from_fn(width, height, |x, y| tiles.get(y * width + x).copied().unwrap_or(0));
        Arc::make_mut(&mut self.blocks).insert(place, Arc::new(grid));
    }

    /// The same cells, where `blank` is empty too, and is what erasing leaves. So is sprite 0 in a CSV map.
    pub fn with_blank(self, blank: Tile) -> Self {
        Self { blank, ..self }
    }

    pub(super) fn block_size(&self) -> Point {
        self.block_size
    }

    /// The place and the cells of each block.
    pub(super) fn blocks(&self) -> impl Iterator<Item = (Point, Area)> {
        let size = self.block_size;
        self.blocks.keys().map(move |&place| (place, Area::new(times(place, size), size)))
    }

    /// The box round all that it holds.
    pub fn area(&self) -> Area {
        self.blocks().fold(Area::default(), |all, (_, block)| all.union(block))
    }

    /// Outside the cells, all is empty.
    pub fn get(&self, at: Point) -> Tile {
        Some(self.stored(at)).filter(|&tile| tile != self.blank).unwrap_or(0)
    }

    /// As the file has it.
    pub(super) fn stored(&self, at: Point) -> Tile {
        let (place, [x, y]) = self.locate(at);
        self.blocks.get(&place).and_then(|grid| grid.get(x, y)).unwrap_or(0)
    }

    /// Does nothing outside cells that are not infinite.
    pub fn set(&mut self, at: Point, tile: Tile) {
        let (place, [x, y]) = self.locate(at);
        let tile = if tile == self.blank { 0 } else { tile };
        if self.get(at) == tile {
            return;
        }
        if self.is_infinite && !self.blocks.contains_key(&place) {
            self.add_block(place, &[]);
        }
        if let Some(grid) = Arc::make_mut(&mut self.blocks).get_mut(&place) {
            Arc::make_mut(grid).set(x, y, if tile == 0 { self.blank } else { tile });
        }
    }

    /// Cells of another size, with these moved `by` so many.
    pub fn resized(&self, size: Point, by: Point) -> Self {
        let tile = |at| Some(self.get(at)).filter(|&tile| tile != 0).unwrap_or(self.blank);
        let tiles = Area::new(by.map(|by| -by), size).points().map(tile);
        Self::new(size, &Vec::from_iter(tiles)).with_blank(self.blank)
    }

    /// The cells of one block that `other` stores differently, row by row, with what it stores.
    /// Both have blocks of one size.
    pub(super) fn changes_in(&self, place: Point, other: &Self) -> Vec<(Point, Tile)> {
        let (mut changes, corner) = (Vec::new(), times(place, self.block_size));
        let grids = self.blocks.get(&place).zip(other.blocks.get(&place));
        if let Some((own, other)) = grids {
            let mut is_changed = vec![false; own.height()];
            own.differences(other).into_iter().for_each(|(_, y)| is_changed[y] = true);
            for y in (0..own.height()).filter(|&y| is_changed[y]) {
                for (x, (old, new)) in (0..).zip(own.row(y).zip(other.row(y))) {
                    if old != new {
                        changes.push((plus(corner, [x, y as i32]), new));
                    }
                }
            }
        }
        changes
    }

    /// A box round the cells that differ in `other`.
    pub(crate) fn changed_area(&self, other: &Self) -> Area {
        if (self.block_size, self.blank) != (other.block_size, other.blank) {
            return self.area().union(other.area());
        }
        let added = other.blocks().filter(|(place, _)| !self.blocks.contains_key(place));
        let changed = self.blocks().chain(added).map(|(place, block)| {
            let Some((own, other)) = self.blocks.get(&place).zip(other.blocks.get(&place)) else {
                return block;
            };
            let cells = own.differences(other).into_iter();
            let cells = cells.map(|(x, y)| Area::at([x as i32, y as i32]));
            cells.fold(Area::default(), Area::union).moved(block.corner)
        });
        changed.fold(Area::default(), Area::union)
    }

    fn locate(&self, at: Point) -> (Point, [usize; 2]) {
        let size = self.block_size.map(|side| side.max(1));
        (each(|n| at[n].div_euclid(size[n])), each(|n| at[n].rem_euclid(size[n]) as usize))
    }
}
