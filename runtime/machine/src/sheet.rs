use std::sync::Arc;

use recre8::host::pack::{Animation, CLEAR, CellArt, CellPicture, Pack, SHEET_PIXELS};
use recre8::map::{Cell, MAX_CELLS};
use recre8::{SHEET_SIZE, TICKS_PER_SECOND, TILE_SIZE};

const SIDE: i64 = SHEET_SIZE as i64;
const TILE: usize = TILE_SIZE as usize;
const CELLS: usize = 256;

/// Row by row: a colour, or `CLEAR`.
type Pixels = [u8; SHEET_PIXELS];

/// The cart's art, and its flags.
#[derive(Clone)]
pub(crate) struct Sheet {
    /// The first sheet, which the cart can change.
    pub pixels: Arc<Pixels>,
    pub flags: [u8; CELLS],
    rest: Arc<Rest>,
}

/// What the cart can't change.
struct Rest {
    cells: Vec<CellArt>,
    /// The same cells, laid out as the first sheet's are.
    sheets: Vec<Pixels>,
    pictures: Vec<CellPicture>,
    animations: Vec<Animation>,
    /// For each cell's number, its frames and the millisecond at which each ends. It is empty if none animates.
    timelines: Vec<Vec<(Cell, u64)>>,
}

impl Sheet {
    pub fn new(pack: &Pack) -> Self {
        let mut pixels = [CLEAR; SHEET_PIXELS];
        for (pixel, &packed) in pixels.iter_mut().zip(&pack.sheet) {
            *pixel = color_or_clear(packed.into());
        }
        let sheets = pack.more_cells.chunks(CELLS).map(|cells| {
            let mut sheet = [CLEAR; SHEET_PIXELS];
            for (number, cell) in (0..).zip(cells) {
                let (left, top) = Self::corner(Cell::new(number));
                for (at, &pixel) in cell.pixels.iter().enumerate() {
                    sheet[(top as usize + at / TILE) * SIDE as usize + left as usize + at % TILE] =
                        color_or_clear(pixel.into());
                }
            }
            sheet
        });
        let mut timelines =
            vec![Vec::new(); if pack.animations.is_empty() { 0 } else { MAX_CELLS }];
        for Animation { cell, frames } in &pack.animations {
            let ends = frames.iter().scan(0, |end, &(cell, milliseconds)| {
                *end += u64::from(milliseconds.max(1));
                Some((cell, *end))
            });
            timelines[usize::from(cell.number())] = ends.collect();
        }
        let (cells, pictures, animations) =
            (pack.more_cells.clone(), pack.pictures.clone(), pack.animations.clone());
        let rest = Rest { cells, sheets: sheets.collect(), pictures, animations, timelines };
        Self { pixels: Arc::new(pixels), flags: pack.flags, rest: Arc::new(rest) }
    }

    pub fn to_pack(&self, pack: &mut Pack) {
        (pack.sheet, pack.flags) = (self.pixels.to_vec(), self.flags);
        (pack.more_cells, pack.pictures) = (self.rest.cells.clone(), self.rest.pictures.clone());
        pack.animations = self.rest.animations.clone();
    }

    /// A pixel of the first sheet. Beyond it, everything is clear.
    #[inline]
    pub fn pixel(&self, x: i64, y: i64) -> u8 {
        offset(x, y).map_or(CLEAR, |at| self.pixels[at])
    }

    pub fn set_pixel(&mut self, x: i64, y: i64, color: u32) {
        if let Some(at) = offset(x, y) {
            Arc::make_mut(&mut self.pixels)[at] = color_or_clear(color);
        }
    }

    /// The sheet that a cell's art is on. One that the cart doesn't have stands for the first.
    #[inline(always)]
    pub fn pixels_of(&self, cell: Cell) -> &Pixels {
        match usize::from(cell.number() >> 8) {
            0 => &self.pixels,
            later => self.rest.sheets.get(later - 1).unwrap_or(&self.pixels),
        }
    }

    /// The cell that a cart's number stands for, on a sheet that the cart has.
    pub fn cell(&self, bits: u32) -> Cell {
        let cell = Cell::from_bits(bits as u16);
        let has_sheet = usize::from(cell.number()) / CELLS <= self.rest.sheets.len();
        if has_sheet { cell } else { Cell::new(cell.number() % CELLS as u16).flipped(cell.flip()) }
    }

    #[inline]
    pub fn flags_of(&self, number: usize) -> u8 {
        match number.checked_sub(CELLS) {
            None => self.flags[number],
            Some(later) => self.rest.cells.get(later).map_or(0, |cell| cell.flags),
        }
    }

    pub fn picture(&self, number: u32) -> Option<&CellPicture> {
        self.rest.pictures.get(number as usize)
    }

    /// Whether the cart has only one sheet, and nothing on it animates.
    pub fn is_plain(&self) -> bool {
        self.rest.sheets.is_empty() && !self.has_animations()
    }

    pub fn has_animations(&self) -> bool {
        !self.rest.timelines.is_empty()
    }

    /// What a map shows for `cell` on the tick `frame`.
    #[inline]
    pub fn shown(&self, cell: Cell, frame: u32) -> Cell {
        let Some(timeline @ [.., (_, lap)]) =
            self.rest.timelines.get(usize::from(cell.number())).map(Vec::as_slice)
        else {
            return cell;
        };
        let time = u64::from(frame) * 1000 / u64::from(TICKS_PER_SECOND) % lap;
        timeline[timeline.partition_point(|&(_, end)| end <= time)].0.flipped(cell.flip())
    }

    /// The pixel of its sheet at the top-left corner of a cell.
    #[inline]
    pub fn corner(cell: Cell) -> (i64, i64) {
        let (number, tile) = (i64::from(cell.bits() as u8), i64::from(TILE_SIZE));
        (number % (SIDE / tile) * tile, number / (SIDE / tile) * tile)
    }
}

fn color_or_clear(color: u32) -> u8 {
    if color < 16 { color as u8 } else { CLEAR }
}

#[inline]
fn offset(x: i64, y: i64) -> Option<usize> {
    ((0..SIDE).contains(&x) && (0..SIDE).contains(&y)).then(|| (y * SIDE + x) as usize)
}
