//! Pictures that are made of cells, at their own size.

use recre8::Flip;

use super::cell_grid::CellGrid;
use super::sprite::TILE;
use super::vector::{Simd, dispatch};
use super::{Block, Canvas};
use crate::sheet::Sheet;

impl Canvas {
    /// Draws the area `source` of a picture cell by cell, at a position on the screen. `flip` is not diagonal.
    pub(super) fn unscaled_picture(
        &mut self,
        sheet: &Sheet,
        picture: &CellGrid,
        source: Block,
        (x, y): (i64, i64),
        flip: Flip,
    ) {
        let [columns, rows] = [picture.width, picture.height].map(|side| (side + TILE - 1) / TILE);
        // Where the corner of the grid of cells is, once it is mirrored.
        let left = if flip.contains(Flip::X) {
            x + source.right - columns * TILE
        } else {
            x - source.left
        };
        let top =
            if flip.contains(Flip::Y) { y + source.bottom - rows * TILE } else { y - source.top };
        let clip = self.state.clip;
        let Some(visible) = clip.overlap(Block::new(x, y, source.width(), source.height())) else {
            return;
        };
        self.state.clip = visible;
        let grid = Block::new(0, 0, columns, rows);
        dispatch!(self.level, simd => self.picture_cells(simd, sheet, picture, grid, (left, top), flip));
        self.state.clip = clip;
    }

    #[inline(always)]
    fn picture_cells<S: Simd>(
        &mut self,
        simd: S,
        sheet: &Sheet,
        picture: &CellGrid,
        grid: Block,
        origin: (i64, i64),
        flip: Flip,
    ) {
        let visible = self.cells_under_clip(origin).within(grid);
        let mirrored =
            |at: i64, count: i64, along| if flip.contains(along) { count - 1 - at } else { at };
        self.work += 4 * visible.area();
        for row in visible.rows() {
            for column in visible.columns() {
                let cell = picture.cell(
                    mirrored(column, grid.right, Flip::X),
                    mirrored(row, grid.bottom, Flip::Y),
                );
                if !cell.is_empty() {
                    self.tile(
                        simd,
                        sheet,
                        cell.flipped(flip),
                        origin.0 + column * TILE,
                        origin.1 + row * TILE,
                    );
                }
            }
        }
    }

    /// The cells that the clip touches, of a grid whose corner is at `origin` on the screen.
    #[inline]
    pub(super) fn cells_under_clip(&self, (x, y): (i64, i64)) -> Block {
        let clip = self.state.clip;
        Block {
            left: (clip.left - x).div_euclid(TILE),
            top: (clip.top - y).div_euclid(TILE),
            right: (clip.right - 1 - x).div_euclid(TILE) + 1,
            bottom: (clip.bottom - 1 - y).div_euclid(TILE) + 1,
        }
    }
}
