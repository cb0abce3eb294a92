//! The first sheet, where sprites have numbers and a picture lies in one piece.

use std::collections::HashMap;

use recre8::host::pack::{CLEAR, CellPixels, SHEET_PIXELS};

use super::colors::BACKDROP;
use crate::error::Origin;
use crate::model::Model;
use crate::picture::{COLUMNS, Image, Picture, SIDE, TILE};

pub const CELLS: usize = COLUMNS * COLUMNS;

/// The picture that sprite numbers refer to, as it lies on the sheet. An animation has no one such picture.
pub fn numbered_image(model: &Model) -> Option<Image> {
    let [frame] = &model.pictures[model.sheet?].frames[..] else { return None };
    let image = &frame.image;
    let tileset = model.sheet_tileset.map(|index| &model.tilesets[index]);
    Some(match tileset.filter(|it| it.tile_size == [TILE; 2] && it.margin + it.spacing > 0) {
        Some(tileset) => {
            let length = |axis, side| (tileset.tiles_along(axis, side) * TILE).min(SIDE);
            let from = |to: usize| tileset.margin + to + to / TILE * tileset.spacing;
            Image::from_fn(length(0, image.width), length(1, image.height), |x, y| {
                image.at(from(x), from(y))
            })
        }
        None => image.cropped([0; 2], [image.width.min(SIDE), image.height.min(SIDE)]),
    })
}

#[derive(Clone)]
pub struct Sheet {
    /// Colours, `CLEAR` or `BACKDROP`.
    pixels: Vec<u8>,
    /// Whether any picture draws its colour 0.
    pub draws_black: bool,
    /// The file that took each cell.
    pub owners: Vec<Option<Origin>>,
    /// The cells that must stay as they are, although they may be blank.
    reserved: [bool; CELLS],
}

impl Default for Sheet {
    fn default() -> Self {
        Self {
            pixels: vec![BACKDROP; SHEET_PIXELS],
            draws_black: false,
            owners: vec![None; CELLS],
            reserved: [false; CELLS],
        }
    }
}

pub fn corner(cell: usize) -> [usize; 2] {
    [cell % COLUMNS * TILE, cell / COLUMNS * TILE]
}

/// The cells under a picture whose first is `first`, unless it runs off the sheet.
fn block(first: usize, picture: &Picture<u8>) -> Option<impl Iterator<Item = usize> + use<>> {
    let [columns, rows] = [picture.width, picture.height].map(|side| side.div_ceil(TILE));
    let fits = first % COLUMNS + columns <= COLUMNS && first / COLUMNS + rows <= COLUMNS;
    fits.then(|| (0..columns * rows).map(move |n| first + n / columns * COLUMNS + n % columns))
}

impl Sheet {
    /// Lays the picture that sprite numbers refer to. Its blank cells stay free.
    pub fn lay(&mut self, picture: &Picture<u8>, origin: &Origin) {
        self.draw(picture, 0);
        // Sprite 0 stands for nothing, so nothing is put there.
        self.reserved[0] = true;
        for cell in 0..CELLS {
            if self.cell(cell) != [CLEAR; _] {
                self.owners[cell] = Some(origin.clone());
            }
        }
    }

    /// Puts the frames of one file into the first free cells, if they all fit. Equal frames share theirs.
    pub fn place(&mut self, frames: &[Picture<u8>], origin: &Origin) -> Option<Vec<u8>> {
        let mut sheet = self.clone();
        let mut known = HashMap::<&[u8], usize>::new();
        let mut firsts = Vec::new();
        for frame in frames {
            if !known.contains_key(&frame.pixels[..]) {
                let fits = |&first: &usize| {
                    block(first, frame).is_some_and(|mut cells| cells.all(|n| sheet.is_free(n)))
                };
                let first = (0..CELLS).find(fits)?;
                sheet.put(frame, first, origin);
                known.insert(&frame.pixels, first);
            }
            firsts.push(known[&frame.pixels[..]] as u8);
        }
        *self = sheet;
        Some(firsts)
    }

    pub fn put(&mut self, picture: &Picture<u8>, first: usize, origin: &Origin) {
        self.draw(picture, first);
        for cell in block(first, picture).into_iter().flatten() {
            self.owners[cell] = Some(origin.clone());
        }
    }

    pub fn reserve(&mut self, in_use: &[bool; CELLS]) {
        for (reserved, is_used) in self.reserved.iter_mut().zip(in_use) {
            *reserved |= is_used;
        }
    }

    pub fn is_free(&self, cell: usize) -> bool {
        self.owners[cell].is_none() && !self.reserved[cell]
    }

    /// With whatever is not drawn as `CLEAR`.
    pub fn cell(&self, cell: usize) -> CellPixels {
        let [left, top] = corner(cell);
        std::array::from_fn(|at| match self.pixels[(top + at / TILE) * SIDE + left + at % TILE] {
            BACKDROP => CLEAR,
            color => color,
        })
    }

    fn draw(&mut self, picture: &Picture<u8>, cell: usize) {
        let [left, top] = corner(cell);
        self.draws_black |= picture.pixels.contains(&0);
        for (at, &color) in picture.pixels.iter().enumerate() {
            self.pixels[(top + at / picture.width) * SIDE + left + at % picture.width] = color;
        }
    }

    /// The pixels, and the colours that start transparent. Once one picture draws its black, the
    /// colour 0 of the others can stay unseen only by becoming clear.
    pub fn finish(&self) -> (Vec<u8>, u16) {
        let backdrop = if self.draws_black { CLEAR } else { 0 };
        let pixels =
            self.pixels.iter().map(|&color| if color == BACKDROP { backdrop } else { color });
        (pixels.collect(), (!self.draws_black).into())
    }
}
