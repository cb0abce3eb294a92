//! Art beyond the first sheet: more cells, pictures made of cells, and cells that animate.

use alloc::vec::Vec;

use super::bytes::{Reader, put_words};
use crate::TILE_SIZE;
use crate::map::Cell;

const TILE: usize = TILE_SIZE as usize;
/// A sheet pixel that is never drawn.
pub const CLEAR: u8 = 255;
/// The most cells that all pictures together can cover, counting equal ones each time.
pub const MAX_PICTURE_CELLS: usize = 1 << 20;

/// Row by row: a colour, or [`CLEAR`].
pub type CellPixels = [u8; TILE * TILE];

/// One cell of the second sheet or a later one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellArt {
    /// What it shows.
    pub pixels: CellPixels,
    /// Its eight flags.
    pub flags: u8,
}

/// A picture of any size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellPicture {
    /// In pixels.
    pub width: usize,
    /// In pixels.
    pub height: usize,
    /// Row by row, as many as it takes to cover it.
    pub cells: Vec<Cell>,
}

/// What a map shows in place of one cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Animation {
    /// The cell that the map holds.
    pub cell: Cell,
    /// The cells that are shown in turn, each for so many milliseconds.
    pub frames: Vec<(Cell, u32)>,
}

pub(super) fn color_or_clear(byte: u8) -> u8 {
    if byte < 16 { byte } else { CLEAR }
}

impl CellArt {
    pub(super) fn write(&self, to: &mut Vec<u8>) {
        to.extend_from_slice(&self.pixels);
        to.push(self.flags);
    }

    pub(super) fn read(from: &mut Reader) -> Option<Self> {
        Some(Self { pixels: from.array()?.map(color_or_clear), flags: from.u8()? })
    }
}

impl CellPicture {
    pub(super) fn write(&self, to: &mut Vec<u8>) {
        put_words(to, [self.width as u16, self.height as u16]);
        put_words(to, self.cells.iter().map(|cell| cell.bits()));
    }

    pub(super) fn read(from: &mut Reader) -> Option<Self> {
        let (width, height) = (usize::from(from.u16()?), usize::from(from.u16()?));
        let cells = from.words(width.div_ceil(TILE) * height.div_ceil(TILE))?;
        Some(Self { width, height, cells: cells.map(Cell::from_bits).collect() })
    }
}

impl Animation {
    pub(super) fn write(&self, to: &mut Vec<u8>) {
        put_words(to, [self.cell.bits(), self.frames.len() as u16]);
        for (cell, milliseconds) in &self.frames {
            put_words(to, [cell.bits()]);
            to.extend(milliseconds.to_le_bytes());
        }
    }

    pub(super) fn read(from: &mut Reader) -> Option<Self> {
        let (cell, count) = (Cell::from_bits(from.u16()?), from.u16()?);
        let frames = (0..count).map(|_| Some((Cell::from_bits(from.u16()?), from.u32()?)));
        Some(Self { cell, frames: frames.collect::<Option<_>>()? })
    }
}
