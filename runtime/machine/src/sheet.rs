use std::sync::Arc;

use recre8::host::pack::{Animation, CLEAR, CellArt, CellPicture, CellPixels, Pack, SHEET_PIXELS};
use recre8::map::{Cell, MAX_CELLS};
use recre8::{SHEET_SIZE, TICKS_PER_SECOND, TILE_SIZE};

const SIDE: i64 = SHEET_SIZE as i64;
const TILE: usize = TILE_SIZE as usize;
const CELLS: usize = 256;

/// Row by row: a colour, or `CLEAR`.
type Pixels = [u8; SHEET_PIXELS];

/// A sheet's cells, one after another. Each is then one line of the processor's cache, and not eight.
#[derive(Clone)]
#[repr(align(64))]
struct Tiles([CellPixels; CELLS]);

/// The cart's art, and its flags.
#[derive(Clone)]
pub(crate) struct Sheet {
    /// The first sheet, which the cart can change.
    pub pixels: Arc<Pixels>,
    /// The same pixels, cell by cell.
    first_tiles: Arc<Tiles>,
    later_tiles: Arc<[Tiles]>,
    pub flags: [u8; CELLS],
    rest: Arc<Rest>,
}

/// The rest of what the cart can't change.
struct Rest {
    cells: Vec<CellArt>,
    pictures: Vec<CellPicture>,
    animations: Vec<Animation>,
    /// For each cell's number, its frames and the millisecond at which each ends. It is empty if none animates.
    timelines: Vec<Vec<(Cell, u64)>>,
}

impl Sheet {
    /// The memory that a copy takes once the cart has changed a pixel.
    pub const OWN_BYTES: usize = size_of::<Pixels>() + size_of::<Tiles>();

    pub fn new(pack: &Pack) -> Self {
        let mut pixels = [CLEAR; SHEET_PIXELS];
        for (pixel, &packed) in pixels.iter_mut().zip(&pack.sheet) {
            *pixel = color_or_clear(packed.into());
        }
        let mut first_tiles = Tiles([[CLEAR; _]; _]);
        for (at, &row) in pixels.as_chunks::<TILE>().0.iter().enumerate() {
            let (cell, in_cell) = place_in_tiles(at * TILE);
            first_tiles.0[cell].as_chunks_mut().0[in_cell / TILE] = row;
        }
        let later_tiles = pack.more_cells.chunks(CELLS).map(|cells| {
            let mut tiles = Tiles([[CLEAR; _]; _]);
            for (tile, cell) in tiles.0.iter_mut().zip(cells) {
                *tile = cell.pixels.map(|pixel| color_or_clear(pixel.into()));
            }
            tiles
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
        Self {
            pixels: Arc::new(pixels),
            first_tiles: Arc::new(first_tiles),
            later_tiles: later_tiles.collect(),
            flags: pack.flags,
            rest: Arc::new(Rest { cells, pictures, animations, timelines }),
        }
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
            let (cell, in_cell) = place_in_tiles(at);
            Arc::make_mut(&mut self.first_tiles).0[cell][in_cell] = color_or_clear(color);
        }
    }

    /// A cell's art. A sheet that the cart doesn't have stands for the first.
    #[inline(always)]
    pub fn tile(&self, cell: Cell) -> &CellPixels {
        let [in_sheet, sheet] = cell.number().to_le_bytes().map(usize::from);
        &self.later_tiles.get(sheet.wrapping_sub(1)).unwrap_or(&self.first_tiles).0[in_sheet]
    }

    /// The cell that a cart's number stands for, on a sheet that the cart has.
    pub fn cell(&self, bits: u32) -> Cell {
        let cell = Cell::from_bits(bits as u16);
        let has_sheet = usize::from(cell.number()) / CELLS <= self.later_tiles.len();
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
        self.later_tiles.is_empty() && !self.has_animations()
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
}

/// The cell that a pixel of the first sheet is in, and its place there.
fn place_in_tiles(at: usize) -> (usize, usize) {
    let side = SIDE as usize;
    let (x, y) = (at % side, at / side);
    (y / TILE * (side / TILE) + x / TILE, y % TILE * TILE + x % TILE)
}

fn color_or_clear(color: u32) -> u8 {
    if color < 16 { color as u8 } else { CLEAR }
}

#[inline]
fn offset(x: i64, y: i64) -> Option<usize> {
    ((0..SIDE).contains(&x) && (0..SIDE).contains(&y)).then(|| (y * SIDE + x) as usize)
}
