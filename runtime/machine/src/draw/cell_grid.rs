//! A picture that is made of cells.

use recre8::host::pack::{CLEAR, CellPicture};
use recre8::map::Cell;

use super::sprite::{TILE, texel};
use crate::sheet::Sheet;

#[derive(Clone, Copy)]
pub(super) struct CellGrid<'a> {
    /// In pixels.
    pub width: i64,
    pub height: i64,
    cells: &'a [Cell],
}

impl<'a> CellGrid<'a> {
    pub fn of(picture: &'a CellPicture) -> Self {
        Self { width: picture.width as i64, height: picture.height as i64, cells: &picture.cells }
    }

    pub fn one(cell: &'a Cell) -> Self {
        Self { width: TILE, height: TILE, cells: std::slice::from_ref(cell) }
    }

    /// A cell that is within the picture.
    #[inline]
    pub fn cell(&self, column: i64, row: i64) -> Cell {
        let at = row * ((self.width + TILE - 1) / TILE) + column;
        self.cells.get(at as usize).map_or(Cell::EMPTY, |cell| Cell::new(cell.number()))
    }

    /// Beyond the picture, everything is clear.
    #[inline]
    pub fn pixel(&self, sheet: &Sheet, x: i64, y: i64) -> u8 {
        let is_inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        let cell = if is_inside { self.cell(x / TILE, y / TILE) } else { Cell::EMPTY };
        if cell.is_empty() { CLEAR } else { texel(sheet, cell, x % TILE, y % TILE) }
    }
}
