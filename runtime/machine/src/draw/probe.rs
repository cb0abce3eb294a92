//! Finding which art is at one pixel of the screen, for an editor.

use recre8::Flip;
use recre8::host::CELL_PICTURES;
use recre8::map::Cell;

use super::cell_grid::CellGrid;
use super::map::origin;
use super::sprite::TILE;
use super::{Block, Canvas, MapPart};
use crate::map::Map;
use crate::sheet::Sheet;
use crate::{SCREEN_PIXELS, SIDE};

/// No call draws this, so a pixel that no longer has it was drawn.
const UNDRAWN: u8 = u8::MAX;
const CELLS_A_ROW: i64 = 16;

/// The art that a tick drew last at one pixel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Picked {
    /// The number of the sprite.
    pub sprite: Option<u16>,
    /// The cell of a map, which may be an empty one. There is none if a sprite was drawn over the map.
    pub cell: Option<PickedCell>,
}

/// A cell of one of the cart's maps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PickedCell {
    /// The map's number, from 0.
    pub map: usize,
    /// The layer's number, from 0.
    pub layer: usize,
    /// The column.
    pub x: usize,
    /// The row.
    pub y: usize,
}

impl Picked {
    /// A sprite that is not part of a map.
    #[must_use]
    pub fn sprite(number: u16) -> Self {
        Self { sprite: Some(number), cell: None }
    }

    /// A cell of a map, and the sprite in it if it has one.
    #[must_use]
    pub fn cell(map: usize, layer: usize, (x, y): (usize, usize), sprite: Option<u16>) -> Self {
        Self { sprite, cell: Some(PickedCell { map, layer, x, y }) }
    }
}

/// Is shown each call that draws art, and tries it on a copy of the canvas.
#[derive(Clone, Copy)]
pub(crate) struct Probe {
    x: i64,
    y: i64,
    pub found: Picked,
}

impl Probe {
    pub fn at(x: u8, y: u8) -> Self {
        Self { x: x.into(), y: y.into(), found: Picked::default() }
    }

    #[cold]
    pub fn sprite(&mut self, canvas: &Canvas, sheet: &Sheet, cell: Cell, (x, y): (f64, f64)) {
        if self.is_drawn_by(canvas, |canvas| canvas.sprite(sheet, cell, x, y)) {
            self.found = Picked::sprite(cell.number());
        }
    }

    /// A part of a `picture`, or else of the first sheet.
    #[cold]
    pub fn area(
        &mut self,
        (canvas, sheet): (&Canvas, &Sheet),
        picture: Option<u32>,
        source: Block,
        target: [f64; 4],
        (flip, angle): (Flip, f64),
    ) {
        let is_drawn = self.is_drawn_by(canvas, |canvas| match picture {
            Some(picture) => canvas.picture_area(sheet, picture, source, target, flip, angle),
            None => canvas.sheet_area(sheet, source, target, flip, angle),
        });
        let Some((left, top)) = canvas.state.point(target[0], target[1]).filter(|_| is_drawn)
        else {
            return;
        };
        // Art that is turned gives the cell in its middle.
        let is_turned = angle != 0.0 || flip.contains(Flip::DIAGONAL);
        let cell_along = |offset: i64, shown: f64, axis: Flip, start: i64, length: i64| {
            let share = if is_turned { 0.5 } else { (offset as f64 + 0.5) / shown };
            let share = if flip.contains(axis) { 1.0 - share } else { share };
            (start + (share.clamp(0.0, 0.999) * length as f64) as i64).max(0) / TILE
        };
        let column = cell_along(self.x - left, target[2], Flip::X, source.left, source.width());
        let row = cell_along(self.y - top, target[3], Flip::Y, source.top, source.height());
        self.found = Picked::sprite(match picture {
            Some(cell @ CELL_PICTURES..) => cell as u16,
            Some(number) => {
                sheet.picture(number).map_or(0, |it| CellGrid::of(it).cell(column, row).number())
            }
            None => (row * CELLS_A_ROW + column) as u16,
        });
    }

    #[cold]
    pub fn map(
        &mut self,
        canvas: &Canvas,
        sheet: &Sheet,
        map: &Map,
        part: &MapPart,
        at: (f64, f64),
    ) {
        let Some((x, y)) = canvas.state.point(at.0, at.1) else { return };
        let corner = [x - part.cells.left * TILE, y - part.cells.top * TILE];
        for look in map.looks.iter().filter(|look| part.shows(look) && look.image.is_none()) {
            let (left, top) = origin(look, corner);
            let (x, y) = ((self.x - left).div_euclid(TILE), (self.y - top).div_euclid(TILE));
            if map.offset(x, y).is_none() {
                continue;
            }
            let layer = MapPart { layers: 1 << look.layer, ..*part };
            let is_drawn = self.is_drawn_by(canvas, |canvas| canvas.map(sheet, map, &layer, at));
            if is_drawn || self.found == Picked::default() {
                let cell = Some(map.cell(look.layer.into(), x, y)).filter(|cell| !cell.is_empty());
                let place = (x as usize, y as usize);
                self.found =
                    Picked::cell(map.current, look.layer.into(), place, cell.map(Cell::number));
            }
        }
    }

    fn is_drawn_by(&self, canvas: &Canvas, draw: impl FnOnce(&mut Canvas)) -> bool {
        let at = (self.y as usize * SIDE + self.x as usize) % SCREEN_PIXELS;
        let mut copy = canvas.clone();
        copy.pixels[at] = UNDRAWN;
        draw(&mut copy);
        copy.pixels[at] != UNDRAWN && !canvas.is_masked(at)
    }
}
