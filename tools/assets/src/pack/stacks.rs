//! Lays tiles of any size over the grid of 8x8 cells, and finds which cells come out alike.

use std::collections::HashMap;

use super::piece::Piece;
use crate::model::{PlacedTile, Tileset};
use crate::picture::TILE;

/// For all maps together. They keep a hostile file from taking minutes.
const MAX_PIECES_LAID: usize = 128 << 20;
const MAX_CELLS: usize = 64 << 20;
const MAX_STACKS: usize = 1 << 18;

/// The pieces that lie on a cell, as a number. Cells with the same pieces have the same number, and 0 is none.
pub type Stack = usize;

#[derive(Default)]
pub struct Stacks {
    /// For each stack from 1 on, the stack below its top piece, and that piece.
    all: Vec<(Stack, Piece)>,
    known: HashMap<(Stack, Piece), Stack>,
    /// Recent answers. Looking here is many times quicker than hashing in an unoptimised build script.
    recent: Vec<Stack>,
    pieces_laid: usize,
    cells_made: usize,
}

impl Stacks {
    /// The stack on each cell, row by row. What lies beyond the edges is cut off.
    pub fn lay(
        &mut self,
        tilesets: &[Tileset],
        tiles: &[PlacedTile],
        tint: [u8; 4],
        [columns, rows]: [usize; 2],
    ) -> Result<Vec<Stack>, String> {
        const SIDE: i32 = TILE as i32;
        self.recent.resize(1 << 14, 0);
        self.cells_made += columns * rows;
        if self.cells_made > MAX_CELLS {
            return Err(format!(
                "with it, the maps' layers have over {MAX_CELLS} cells in all; crop them, or take out levels"
            ));
        }
        let mut cells = vec![0; columns * rows];
        for &PlacedTile { at: [x, y], tileset, tile, flip, opacity } in tiles {
            let [w, h] = tilesets[tileset as usize].flipped_size(tile, flip);
            let tint =
                [tint[0], tint[1], tint[2], (u16::from(tint[3]) * u16::from(opacity) / 255) as u8];
            let (left, right) =
                ((x / SIDE).max(0), ((x + w + SIDE - 1) / SIDE).min(columns as i32));
            for row in (y / SIDE).max(0)..((y + h + SIDE - 1) / SIDE).min(rows as i32) {
                for column in left..right {
                    let corner = [(column * SIDE - x) as i16, (row * SIDE - y) as i16];
                    let cell = &mut cells[row as usize * columns + column as usize];
                    *cell = self.with(*cell, Piece { tileset, tile, flip, corner, tint });
                    self.pieces_laid += 1;
                }
            }
            if self.all.len() > MAX_STACKS || self.pieces_laid > MAX_PIECES_LAID {
                return Err(format!(
                    "with it, the maps' tiles cover over {MAX_PIECES_LAID} cells, or overlap in over {MAX_STACKS} ways; keep tiles on a grid of {TILE} pixels, or take out levels"
                ));
            }
        }
        Ok(cells)
    }

    pub fn count(&self) -> usize {
        self.all.len() + 1
    }

    /// The stack below its top piece, and that piece, unless it is empty.
    pub fn top(&self, stack: Stack) -> Option<(Stack, Piece)> {
        Some(self.all[stack.checked_sub(1)?])
    }

    /// From the bottom.
    pub fn pieces(&self, mut stack: Stack) -> Vec<Piece> {
        let mut pieces = Vec::new();
        while let Some((below, piece)) = self.top(stack) {
            pieces.push(piece);
            stack = below;
        }
        pieces.reverse();
        pieces
    }

    fn with(&mut self, below: Stack, piece: Piece) -> Stack {
        let mixed = below as i64 * 7919
            + i64::from(piece.tile) * 11
            + i64::from(piece.flip.bits()) * 2053
            + i64::from(piece.corner[0]) * 131
            + i64::from(piece.corner[1]) * 523;
        let slot = mixed as usize % self.recent.len();
        let guess = self.recent[slot];
        if guess == 0 || self.all[guess - 1] != (below, piece) {
            self.recent[slot] = *self.known.entry((below, piece)).or_insert_with(|| {
                self.all.push((below, piece));
                self.all.len()
            });
        }
        self.recent[slot]
    }
}
