//! The part of a tile that lies on one cell of a map.

use recre8::{Flip, Vec2, vec2};

use crate::model::Tileset;
use crate::picture::TILE;

const SIDE: i32 = TILE as i32;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Piece {
    pub tileset: u32,
    pub tile: u32,
    pub flip: Flip,
    /// Where the cell's corner is within the flipped tile.
    pub corner: [i16; 2],
    /// What its red, green, blue and opacity are multiplied by, out of 255.
    pub tint: [u8; 4],
}

/// Which pixel of a cell is shown at `at` once the cell is flipped. Both are counted row by row.
pub fn pixel_before_flip(at: usize, flip: Flip) -> usize {
    let along = |place: usize, axis| if flip.contains(axis) { TILE - 1 - place } else { place };
    let (x, y) = (along(at % TILE, Flip::X), along(at / TILE, Flip::Y));
    if flip.contains(Flip::DIAGONAL) { x * TILE + y } else { y * TILE + x }
}

impl Piece {
    /// Where a square of `side` pixels, at `at` in the cell, is in the tile as it was painted,
    /// unless it runs off the tile. `size` is the [`Tileset::flipped_size`].
    pub fn source(&self, size: [i32; 2], at: [i32; 2], side: i32) -> Option<[usize; 2]> {
        let along = |axis: usize, flip| {
            let (start, last) = (i32::from(self.corner[axis]) + at[axis], size[axis] - side);
            let source = if self.flip.contains(flip) { last - start } else { start };
            (0 <= start && start <= last).then_some(source as usize)
        };
        let (x, y) = (along(0, Flip::X)?, along(1, Flip::Y)?);
        Some(if self.flip.contains(Flip::DIAGONAL) { [y, x] } else { [x, y] })
    }

    /// The same pixels with no flip, if the tile fills the cell.
    pub fn unflipped(&self, tileset: &Tileset) -> Option<Self> {
        let corner = self.source(tileset.flipped_size(self.tile, self.flip), [0; 2], SIDE)?;
        Some(Self { flip: Flip::NONE, corner: corner.map(|at| at as i16), ..*self })
    }

    /// Whether the cell has the tile's flags: when the tile covers its middle, or is too small to.
    pub fn gives_flags(&self, tileset: &Tileset) -> bool {
        let size = tileset.flipped_size(self.tile, self.flip);
        (0..2).all(|n| {
            size[n] < SIDE || (0..size[n]).contains(&(i32::from(self.corner[n]) + SIDE / 2))
        })
    }

    /// Where a point of the tile is, from the cell's corner.
    pub fn place(&self, tileset: &Tileset, point: Vec2) -> Vec2 {
        let size = tileset.flipped_size(self.tile, self.flip);
        let point = if self.flip.contains(Flip::DIAGONAL) { vec2(point.y, point.x) } else { point };
        let along = |axis: usize, flip| {
            let flipped = if self.flip.contains(flip) {
                size[axis] as f32 - point[axis]
            } else {
                point[axis]
            };
            flipped - f32::from(self.corner[axis])
        };
        vec2(along(0, Flip::X), along(1, Flip::Y))
    }
}
