use recre8::{Flip, MapCell, TILE_SIZE};

use super::{Block, Canvas};
use crate::sheet::Sheet;

pub(super) const TILE: i64 = TILE_SIZE as i64;

impl Canvas {
    pub fn sprite(&mut self, sheet: &Sheet, cell: MapCell, x: f64, y: f64) {
        if let Some((x, y)) = self.state.point(x, y) {
            self.tile(sheet, cell, x, y);
        }
    }

    /// Draws one cell at a position on the screen.
    pub(super) fn tile(&mut self, sheet: &Sheet, cell: MapCell, left: i64, top: i64) {
        let visible = Block::new(left, top, TILE, TILE).within(self.state.clip);
        self.work += visible.area();
        for y in visible.rows() {
            for x in visible.columns() {
                self.put(x, y, self.state.sprite_ink(texel(sheet, cell, x - left, y - top)));
            }
        }
    }
}

/// The sheet's pixel that a cell shows `x`, `y` from its corner.
pub(super) fn texel(sheet: &Sheet, cell: MapCell, x: i64, y: i64) -> u8 {
    let x = if cell.flip.contains(Flip::X) { TILE - 1 - x } else { x };
    let y = if cell.flip.contains(Flip::Y) { TILE - 1 - y } else { y };
    let (x, y) = if cell.flip.contains(Flip::DIAGONAL) { (y, x) } else { (x, y) };
    let (left, top) = Sheet::corner(cell.sprite);
    sheet.pixel(left + x, top + y)
}
