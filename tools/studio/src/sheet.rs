//! The cells of the first sheet, which sprite numbers refer to.

use crate::area::{Area, Point};

/// The side of a cell, in pixels.
pub const CELL: i32 = recre8::TILE_SIZE;
/// The side of the sheet, in pixels.
pub const SHEET: i32 = recre8::SHEET_SIZE;
pub const COLUMNS: i32 = SHEET / CELL;

/// The pixels of a block that starts at the sprite `first`, and is so many `cells` wide and high.
pub fn pixels_of(first: u8, cells: [u8; 2]) -> Area {
    let first = i32::from(first);
    Area::new([first % COLUMNS, first / COLUMNS], cells.map(i32::from)).scaled([CELL; 2])
}

/// The first sprite of `pixels` and their size in cells, if they start at a cell and lie on the sheet.
pub fn cells_of(pixels: Area) -> Option<(u8, [u8; 2])> {
    let whole = pixels.snapped([CELL; 2]);
    let first = cell_at(pixels.corner).filter(|_| whole.corner == pixels.corner)?;
    cell_at(whole.last()).map(|_| (first, whole.size.map(|side| (side / CELL) as u8)))
}

/// The sprite that a pixel is in.
pub fn cell_at([x, y]: Point) -> Option<u8> {
    Area::of_size([SHEET; 2]).contains([x, y]).then(|| (y / CELL * COLUMNS + x / CELL) as u8)
}

/// The sprites of a block, as far as it lies on the sheet.
pub fn block(first: u8, cells: [u8; 2]) -> impl Iterator<Item = u8> {
    let [left, top] = pixels_of(first, cells).corner;
    let places = Area::of_size(cells.map(i32::from)).points();
    places.filter_map(move |[x, y]| cell_at([left + x * CELL, top + y * CELL]))
}
