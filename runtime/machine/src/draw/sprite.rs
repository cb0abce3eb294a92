use std::ops::Range;

use recre8::host::pack::CellPixels;
use recre8::map::Cell;
use recre8::{Flip, TILE_SIZE};

use super::vector::{Half, Lanes, Simd, dispatcher};
use super::{Block, Canvas, offset, run};
use crate::SIDE;
use crate::sheet::Sheet;

pub(super) const TILE: i64 = TILE_SIZE as i64;
const LAST: usize = TILE as usize - 1;

/// The screen from a tile's first pixel to its last. Its fixed size saves a check of
/// bounds on each row.
type TileRows = [u8; LAST * SIDE + TILE as usize];

impl Canvas {
    dispatcher!(#[inline] pub fn sprite(sheet: &Sheet, cell: Cell, x: f64, y: f64) => sprite_with);
    dispatcher!(#[inline] pub fn sprite_int(sheet: &Sheet, cell: Cell, x: i32, y: i32) => sprite_int_with);
    dispatcher!(#[inline(never)] fn other_sprite(sheet: &Sheet, cell: Cell, x: i64, y: i64) => nearly_plain_tile);
    dispatcher!(#[inline(never)] fn any_sprite(sheet: &Sheet, cell: Cell, x: i64, y: i64) => any_tile);

    #[inline(always)]
    fn sprite_with<S: Simd>(&mut self, simd: S, sheet: &Sheet, cell: Cell, x: f64, y: f64) {
        // Every vector instruction set but SSE2 floors in one instruction.
        match self.state.origin.measure_whole(x.floor(), y.floor()) {
            Some((x, y)) => self.screen_sprite(simd, sheet, cell, x, y),
            None => self.far_sprite(sheet, cell, x, y),
        }
    }

    #[inline(always)]
    fn sprite_int_with<S: Simd>(&mut self, simd: S, sheet: &Sheet, cell: Cell, x: i32, y: i32) {
        let (x, y) = self.state.int_point(x, y);
        self.screen_sprite(simd, sheet, cell, x, y);
    }

    /// All but the commonest case is left to other functions, so that this one saves no registers.
    #[inline(always)]
    fn screen_sprite<S: Simd>(&mut self, simd: S, sheet: &Sheet, cell: Cell, x: i64, y: i64) {
        if self.is_plain(cell, x, y) {
            self.plain_tile(simd, sheet, cell, x, y);
        } else {
            self.other_sprite(sheet, cell, x, y);
        }
    }

    #[cold]
    #[inline(never)]
    fn far_sprite(&mut self, sheet: &Sheet, cell: Cell, x: f64, y: f64) {
        if let Some((x, y)) = self.state.point(x, y) {
            self.other_sprite(sheet, cell, x, y);
        }
    }

    /// Draws one cell at a position on the screen.
    #[inline(always)]
    pub(super) fn tile<S: Simd>(&mut self, simd: S, sheet: &Sheet, cell: Cell, x: i64, y: i64) {
        if self.is_plain(cell, x, y) {
            self.plain_tile(simd, sheet, cell, x, y);
        } else {
            self.any_tile(simd, sheet, cell, x, y);
        }
    }

    /// Whether a tile is neither flipped nor cut by the clip, as most are.
    #[inline(always)]
    fn is_plain(&self, cell: Cell, x: i64, y: i64) -> bool {
        let clip = self.state.clip;
        cell.flip() == Flip::NONE
            && (clip.left..=clip.right - TILE).contains(&x)
            && (clip.top..=clip.bottom - TILE).contains(&y)
    }

    #[inline(always)]
    fn plain_tile<S: Simd>(&mut self, simd: S, sheet: &Sheet, cell: Cell, x: i64, y: i64) {
        self.work += (TILE * TILE) as u64;
        self.paint_all_rows(simd, sheet.tile(cell), offset(x, y), |pixels| pixels);
    }

    /// Draws two rows at a time, from `corner` on the screen.
    #[inline(always)]
    fn paint_all_rows<S: Simd>(
        &mut self,
        simd: S,
        source: &CellPixels,
        corner: usize,
        arrange: impl Fn(Lanes<S>) -> Lanes<S>,
    ) {
        let inks = Lanes::new(simd, &self.state.sprite_inks);
        let target: &mut TileRows = run(&mut *self.pixels, corner);
        for (upper, pixels) in [0, 2, 4, 6].into_iter().zip(source.as_chunks().0) {
            let under =
                Lanes::halves(simd, *run(target, upper * SIDE), *run(target, (upper + 1) * SIDE));
            let painted = inks.pick_over(arrange(Lanes::new(simd, pixels)), under).into_halves();
            *run(target, upper * SIDE) = painted.0;
            *run(target, (upper + 1) * SIDE) = painted.1;
        }
    }

    /// The next commonest cases: a tile that faces the other way, or that one side of the clip cuts.
    #[inline(always)]
    fn nearly_plain_tile<S: Simd>(&mut self, simd: S, sheet: &Sheet, cell: Cell, x: i64, y: i64) {
        let clip = self.state.clip;
        let keeps_its_rows = cell.flip() == Flip::NONE || cell.flip() == Flip::X;
        if keeps_its_rows && (clip.top..=clip.bottom - TILE).contains(&y) {
            let columns = x.max(clip.left)..(x + TILE).min(clip.right);
            if !columns.is_empty() {
                self.work += ((columns.end - columns.start) * TILE) as u64;
                let (window, order) = window_on(simd, cell, x, columns);
                let order = order.for_both_halves();
                self.paint_all_rows(
                    simd,
                    sheet.tile(cell),
                    offset(window, y),
                    #[inline(always)]
                    |pixels| pixels.pick(order),
                );
            }
        } else if cell.flip() == Flip::NONE && (clip.left..=clip.right - TILE).contains(&x) {
            let rows = y.max(clip.top)..(y + TILE).min(clip.bottom);
            if !rows.is_empty() {
                self.work += ((rows.end - rows.start) * TILE) as u64;
                let inks = Lanes::new(simd, &self.state.sprite_inks);
                let source = &sheet.tile(cell).as_chunks().0[(rows.start - y) as usize..];
                for (&pixels, target) in source.iter().zip(self.rows(rows)) {
                    let target = run(target, x as usize);
                    let under = Lanes::halves(simd, *target, [0; _]);
                    (*target, _) =
                        inks.pick_over(Lanes::halves(simd, pixels, [0; _]), under).into_halves();
                }
            }
        } else {
            self.any_sprite(sheet, cell, x, y);
        }
    }

    /// Draws two unflipped tiles side by side, which only the top and bottom of the clip may cut.
    #[inline(always)]
    pub(super) fn tile_pair<S: Simd>(
        &mut self,
        simd: S,
        sheet: &Sheet,
        pair: [Cell; 2],
        x: i64,
        y: i64,
    ) {
        let inks = Lanes::new(simd, &self.state.sprite_inks);
        let (left, right) = (sheet.tile(pair[0]), sheet.tile(pair[1]));
        let shown = y.max(self.state.clip.top)..(y + TILE).min(self.state.clip.bottom);
        let rows = self.rows(shown.clone());
        let pixels = |row| Lanes::halves(simd, row_of(left, row), row_of(right, row));
        // With the count known, the loop is unrolled.
        if let Ok(rows) = <&mut [_; LAST + 1]>::try_from(&mut *rows) {
            for (row, target) in rows.iter_mut().enumerate() {
                inks.pick(pixels(row)).paint(run(target, x as usize));
            }
        } else {
            for (row, target) in ((shown.start - y) as usize..).zip(rows) {
                inks.pick(pixels(row & LAST)).paint(run(target, x as usize));
            }
        }
        self.work += (2 * TILE * (shown.end - shown.start)) as u64;
    }

    #[inline(always)]
    fn any_tile<S: Simd>(&mut self, simd: S, sheet: &Sheet, cell: Cell, x: i64, y: i64) {
        let Some(visible) = self.visit(Block::new(x, y, TILE, TILE)) else { return };
        let (source, inks) = (sheet.tile(cell), Lanes::new(simd, &self.state.sprite_inks));
        let (window, order) = window_on(simd, cell, x, visible.left..visible.right);
        for (row, target) in (visible.top - y..).zip(self.rows(visible.rows())) {
            let row = (row as usize ^ mirror(cell, Flip::Y)) & LAST;
            let pixels = if cell.flip().contains(Flip::DIAGONAL) {
                std::array::from_fn(|column| source[column * TILE as usize + row])
            } else {
                row_of(source, row)
            };
            let target = run(target, window as usize);
            let pixels = inks.pick(Lanes::halves(simd, pixels, [0; _]).pick(order));
            (*target, _) = pixels.over(Lanes::halves(simd, *target, [0; _])).into_halves();
        }
    }
}

/// The first of eight columns that are all on the screen, and the shuffle that flips a row of a tile at `x`,
/// shifts it into them, and hides all but `columns`.
#[inline(always)]
fn window_on<S: Simd>(simd: S, cell: Cell, x: i64, columns: Range<i64>) -> (i64, Lanes<S>) {
    let window = columns.start.min(SIDE as i64 - TILE);
    let order = Lanes::counting(simd, (window - x) as u8) ^ mirror(cell, Flip::X) as u8;
    (window, order.only(columns.start - window..columns.end - window))
}

/// What to XOR a row's or a column's number with.
#[inline(always)]
fn mirror(cell: Cell, flip: Flip) -> usize {
    if cell.flip().contains(flip) { LAST } else { 0 }
}

#[inline(always)]
fn row_of(tile: &CellPixels, row: usize) -> Half {
    tile.as_chunks().0[row]
}

/// The pixel that a cell shows `x`, `y` from its corner, which are from 0 to 7.
#[inline]
pub(super) fn texel(sheet: &Sheet, cell: Cell, x: i64, y: i64) -> u8 {
    let x = if cell.flip().contains(Flip::X) { TILE - 1 - x } else { x };
    let y = if cell.flip().contains(Flip::Y) { TILE - 1 - y } else { y };
    let (x, y) = if cell.flip().contains(Flip::DIAGONAL) { (y, x) } else { (x, y) };
    sheet.tile(cell)[(y * TILE + x) as usize % size_of::<CellPixels>()]
}
