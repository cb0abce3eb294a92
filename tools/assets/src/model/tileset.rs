//! Tiles, and what an editor knows about them.

use std::collections::BTreeMap;

use recre8::Flip;

use super::art::Area;
use super::value::{Properties, Shape};
use crate::error::Origin;
use crate::picture::{SIDE, TILE};

#[derive(Clone, PartialEq)]
pub struct Tileset {
    pub origin: Origin,
    pub name: String,
    /// The picture that it is cut from, unless each tile has its own or none.
    pub picture: Option<usize>,
    pub tile_size: [usize; 2],
    pub columns: usize,
    pub margin: usize,
    pub spacing: usize,
    /// Only the tiles that there is something to say about.
    pub tiles: BTreeMap<u32, TileData>,
}

#[derive(Clone, Default, PartialEq)]
pub struct TileData {
    /// Its own picture.
    pub area: Option<Area>,
    pub class: String,
    pub properties: Properties,
    /// The same, without the defaults of its class.
    pub own_properties: Properties,
    /// For collisions, from the tile's corner.
    pub shapes: Vec<Shape>,
    /// The tiles that it shows in turn, and the milliseconds of each.
    pub animation: Vec<(u32, u32)>,
}

impl Tileset {
    /// One with no picture, and no tiles yet.
    pub fn new(origin: Origin, name: &str, tile_size: [usize; 2]) -> Self {
        Self {
            origin,
            name: name.into(),
            picture: None,
            tile_size,
            columns: 1,
            margin: 0,
            spacing: 0,
            tiles: BTreeMap::new(),
        }
    }

    /// How many tiles fit along one side of a picture.
    pub fn tiles_along(&self, axis: usize, pixels: usize) -> usize {
        (pixels + self.spacing).saturating_sub(self.margin) / (self.tile_size[axis] + self.spacing)
    }

    pub fn area(&self, tile: u32) -> Option<Area> {
        let Some(picture) = self.picture else { return self.tiles.get(&tile)?.area };
        let place = self.column_and_row(tile);
        let corner = [0, 1].map(|n| self.margin + place[n] * (self.tile_size[n] + self.spacing));
        Some(Area { picture, corner, size: self.tile_size })
    }

    pub fn size_of(&self, tile: u32) -> [usize; 2] {
        match self.picture {
            Some(_) => self.tile_size,
            None => self.area(tile).map_or(self.tile_size, |area| area.size),
        }
    }

    /// The size of a tile once it is flipped.
    pub fn flipped_size(&self, tile: u32, flip: Flip) -> [i32; 2] {
        let [w, h] = self.size_of(tile).map(|side| side as i32);
        if flip.contains(Flip::DIAGONAL) { [h, w] } else { [w, h] }
    }

    /// Where a tile lies when this is the sheet's tileset, if it lies on whole cells there.
    /// Margin and spacing are taken out from between tiles of one cell.
    pub fn corner_on_sheet(&self, tile: u32) -> Option<[usize; 2]> {
        let is_aligned = self.tile_size == [TILE; 2]
            || self.margin + self.spacing == 0
                && self.tile_size.iter().all(|side| side % TILE == 0);
        let place = self.column_and_row(tile);
        let corner = [0, 1].map(|n| place[n] * self.tile_size[n]);
        (is_aligned && (0..2).all(|n| corner[n] + self.tile_size[n] <= SIDE)).then_some(corner)
    }

    fn column_and_row(&self, tile: u32) -> [usize; 2] {
        [tile as usize % self.columns, tile as usize / self.columns]
    }
}
