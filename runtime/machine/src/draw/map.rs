use recre8::{Flip, MAX_MAP_LAYERS, MapCell, SpriteId};

use super::sprite::TILE;
use super::vector::{Simd, dispatch};
use super::{Block, Canvas};
use crate::map::Map;
use crate::sheet::Sheet;

impl Canvas {
    pub fn map(
        &mut self,
        sheet: &Sheet,
        map: &Map,
        cells: Block,
        at: (f64, f64),
        layers: u32,
        flags: u8,
    ) {
        let Some((x, y)) = self.state.point(at.0, at.1) else { return };
        let (origin_x, origin_y) = (x - cells.left * TILE, y - cells.top * TILE);
        let clip = self.state.clip;
        let under_clip = Block {
            left: (clip.left - origin_x).div_euclid(TILE),
            top: (clip.top - origin_y).div_euclid(TILE),
            right: (clip.right - 1 - origin_x).div_euclid(TILE) + 1,
            bottom: (clip.bottom - 1 - origin_y).div_euclid(TILE) + 1,
        };
        let visible =
            cells.within(under_clip).within(Block::new(0, 0, map.width as i64, map.height as i64));

        let chosen = (0..MAX_MAP_LAYERS as u32).filter(|layer| layers >> layer & 1 != 0);
        for layer in chosen.filter_map(|layer| map.layer(layer)) {
            self.work += visible.area();
            let cells =
                Cells { layer, width: map.width, visible, origin: (origin_x, origin_y), flags };
            dispatch!(self.level, simd => self.cells(simd, sheet, &cells));
        }
    }

    #[inline(always)]
    fn cells<S: Simd>(&mut self, simd: S, sheet: &Sheet, cells: &Cells) {
        let Cells { layer, width, visible, origin, flags } = *cells;
        let is_wanted = |cell: MapCell| {
            cell.sprite != SpriteId(0)
                && (flags == 0 || sheet.flags[usize::from(cell.sprite.0)] & flags != 0)
        };
        // Where two tiles side by side are not cut by the sides of the clip.
        let pair_places = self.state.clip.left..=self.state.clip.right - 2 * TILE;
        for row in visible.rows() {
            let (mut x, y) = (origin.0 + visible.left * TILE, origin.1 + row * TILE);
            let start = row as usize * width + visible.left as usize;
            let mut rest = &layer[start..][..visible.width() as usize];
            while let Some(&cell) = rest.split_off_first() {
                if is_wanted(cell) {
                    if let [next, after @ ..] = rest
                        && is_wanted(*next)
                        && (cell.flip, next.flip) == (Flip::NONE, Flip::NONE)
                        && pair_places.contains(&x)
                    {
                        self.tile_pair(simd, sheet, [cell.sprite, next.sprite], x, y);
                        (rest, x) = (after, x + TILE);
                    } else {
                        self.tile(simd, sheet, cell, x, y);
                    }
                }
                x += TILE;
            }
        }
    }
}

/// The part of one layer that is to be drawn.
struct Cells<'a> {
    layer: &'a [MapCell],
    width: usize,
    visible: Block,
    /// Where cell 0, 0 would be drawn.
    origin: (i64, i64),
    flags: u8,
}
