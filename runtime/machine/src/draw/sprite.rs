use recre8::{Flip, MapCell, TILE_SIZE};

use super::vector::{Lanes, Simd, dispatch};
use super::{Block, Canvas, offset, run};
use crate::SIDE;
use crate::sheet::Sheet;

pub(super) const TILE: i64 = TILE_SIZE as i64;
const LAST: usize = TILE as usize - 1;

/// The screen or the sheet from a tile's first pixel to its last. Its fixed size saves a check of
/// bounds on each row.
type TileRows = [u8; LAST * SIDE + TILE as usize];

impl Canvas {
    #[inline]
    pub fn sprite(&mut self, sheet: &Sheet, cell: MapCell, x: f64, y: f64) {
        if let Some((x, y)) = self.state.point(x, y) {
            dispatch!(self.level, simd => self.tile(simd, sheet, cell, x, y));
        }
    }

    /// Draws one cell at a position on the screen.
    #[inline(always)]
    pub(super) fn tile<S: Simd>(&mut self, simd: S, sheet: &Sheet, cell: MapCell, x: i64, y: i64) {
        let (block, clip) = (Block::new(x, y, TILE, TILE), self.state.clip);
        let (left, top) = Sheet::corner(cell.sprite);
        let Some(source) = sheet.pixels[offset(left, top)..].first_chunk() else { return };
        let inks = Lanes::new(simd, &self.state.sprite_inks);
        if cell.flip == Flip::NONE
            && clip.encloses(block)
            && let Some::<&mut TileRows>(target) = self.pixels[offset(x, y)..].first_chunk_mut()
        {
            self.work += block.area();
            for row in 0..=LAST {
                let pixels = Lanes::half(simd, source_row(source, row));
                inks.pick(pixels).paint::<8>(run(target, row * SIDE));
            }
            return;
        }

        let visible = block.within(clip);
        self.work += visible.area();
        // Eight columns that are all on the screen. The shuffle that flips also shifts into them.
        let window = x.clamp(0, SIDE as i64 - TILE);
        let mirror = |flip| if cell.flip.contains(flip) { LAST } else { 0 };
        let order = (Lanes::counting(simd, (window - x) as u8) ^ mirror(Flip::X) as u8)
            .only(visible.left - window..visible.right - window);
        for (row, target) in (visible.top - y..).zip(self.rows(visible.rows())) {
            let row = (row as usize ^ mirror(Flip::Y)) & LAST;
            let pixels = if cell.flip.contains(Flip::DIAGONAL) {
                std::array::from_fn(|column| source[column * SIDE + row])
            } else {
                source_row(source, row)
            };
            inks.pick(Lanes::half(simd, pixels).pick(order))
                .paint::<8>(run(target, window as usize));
        }
    }
}

#[inline(always)]
fn source_row(source: &TileRows, row: usize) -> [u8; TILE as usize] {
    source[row * SIDE..].first_chunk().copied().unwrap_or_default()
}

/// The sheet's pixel that a cell shows `x`, `y` from its corner.
#[inline]
pub(super) fn texel(sheet: &Sheet, cell: MapCell, x: i64, y: i64) -> u8 {
    let x = if cell.flip.contains(Flip::X) { TILE - 1 - x } else { x };
    let y = if cell.flip.contains(Flip::Y) { TILE - 1 - y } else { y };
    let (x, y) = if cell.flip.contains(Flip::DIAGONAL) { (y, x) } else { (x, y) };
    let (left, top) = Sheet::corner(cell.sprite);
    sheet.pixel(left + x, top + y)
}
