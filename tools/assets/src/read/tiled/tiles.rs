//! The tiles of one layer.

use recre8::map::MAX_SIZE;

use super::data;
use super::element::{Element, WAY_OUT};
use super::tileset::Tilesets;
use crate::model::{PlacedTile, Tileset};
use crate::picture::TILE;

/// Of the layers of all maps together, drawn or not.
const MAX_CELLS: usize = 32 * MAX_SIZE * MAX_SIZE;
/// Far beyond any map, and far short of overflow.
const MAX_PIXELS: i64 = 1 << 28;

/// How a map lays its tiles out.
pub struct Grid {
    pub tile_size: [usize; 2],
    pub is_infinite: bool,
    /// Whether tiles are drawn from the right, and from the bottom. It shows where they overlap.
    pub is_backward: [bool; 2],
    pub cells_read: usize,
}

#[derive(Default)]
pub struct Tiles {
    pub placed: Vec<PlacedTile>,
    /// The corners of the box round the cells that they are in, in pixels.
    pub extent: Option<[[i32; 2]; 2]>,
    /// The offset of the first one's tileset, unless another has none. It is left out of their places, so that they stay on their cells.
    pub offset: [i32; 2],
    /// Why some have nothing to show.
    pub problem: Option<String>,
}

impl Grid {
    pub fn tiles(
        &mut self,
        layer: &Element,
        used: &Tilesets,
        all: &[Tileset],
    ) -> Result<Tiles, String> {
        let data = layer
            .child("data")
            .ok_or_else(|| format!("{}: it has no cells; {WAY_OUT}", layer.place()))?;
        let mut cells = Vec::new();
        if self.is_infinite && data.text.trim().is_empty() && data.cells.is_empty() {
            for chunk in data.all("chunk") {
                let corner = chunk.pair(["x", "y"], 0.0)?.map(|at| at as i32);
                self.add_cells(&mut cells, corner, chunk, chunk, data)?;
            }
        } else {
            self.add_cells(&mut cells, [0; 2], layer, data, data)?;
        }
        if self.is_infinite || self.is_backward != [false; 2] {
            let [x, y] = self.is_backward.map(|is_backward| if is_backward { -1 } else { 1 });
            cells.sort_by_key(|&([column, row], _)| (row * y, column * x));
        }

        let mut tiles = Tiles::default();
        let [width, height] = self.tile_size.map(|side| side as i32);
        let (mut last_checked, mut has_plain_tile) = (0, false);
        for ([column, row], number) in cells {
            let place = |problem| {
                format!("layer {:?}, cell ({column}, {row}): {problem}", layer.word("name"))
            };
            let Some((tileset, tile, flip)) = used.find(number).map_err(place)? else { continue };
            if number != last_checked && tiles.problem.is_none() {
                tiles.problem = tileset.check(&all[tileset.index], tile).map_err(place).err();
                last_checked = number;
            }
            let (x, y) = (column * width, row * height);
            // A tile of another size than the grid's stands on its cell's bottom-left corner.
            let [wide, tall] = all[tileset.index].flipped_size(tile, flip);
            // An infinite map has no edge to cut it off at, so it takes in the cells that it covers.
            let [across, up] = if self.is_infinite {
                [(wide + width - 1) / width, (tall + height - 1) / height]
            } else {
                [1; 2]
            };
            let [start, end] = tiles.extent.get_or_insert_with(|| {
                tiles.offset = tileset.offset;
                [[x, y]; 2]
            });
            (*start, *end) = (
                [start[0].min(x), start[1].min(y + height - up * height)],
                [end[0].max(x + across * width), end[1].max(y + height)],
            );
            has_plain_tile |= tileset.offset == [0; 2];
            let at = [
                x + tileset.offset[0] - tiles.offset[0],
                y + tileset.offset[1] - tiles.offset[1] + height - tall,
            ];
            tiles.placed.push(PlacedTile {
                at,
                tileset: tileset.index as u32,
                tile,
                flip,
                opacity: 255,
            });
        }
        // A tile with no offset must stay on its cell, even if one with an offset came first.
        if has_plain_tile {
            let [x, y] = std::mem::take(&mut tiles.offset);
            tiles.placed.iter_mut().for_each(|tile| tile.at = [tile.at[0] + x, tile.at[1] + y]);
        }
        Ok(tiles)
    }

    /// Adds each cell that is not empty. `sized` states how many there are, `holder` has them, and
    /// `data` says how they are written.
    fn add_cells(
        &mut self,
        cells: &mut Vec<([i32; 2], u32)>,
        corner: [i32; 2],
        sized: &Element,
        holder: &Element,
        data: &Element,
    ) -> Result<(), String> {
        let size = [sized.count("width", 0)?, sized.count("height", 0)?];
        let ([width, height], place) = (size, sized.place());
        let is_too_large = |n: usize| {
            size[n] * self.tile_size[n] > MAX_SIZE * TILE
                || i64::from(corner[n]).abs() * self.tile_size[n] as i64 > MAX_PIXELS
        };
        if width * height == 0 || is_too_large(0) || is_too_large(1) {
            return Err(format!(
                "{place}: it is {width}x{height} tiles of {}x{} pixels, and a map has 1 to {MAX_SIZE} cells of {TILE} pixels each way; change that with Map > Resize Map",
                self.tile_size[0], self.tile_size[1]
            ));
        }
        self.cells_read += width * height;
        if self.cells_read > MAX_CELLS {
            return Err(format!(
                "with it, the maps' layers have over {MAX_CELLS} cells in all; delete those that are not needed"
            ));
        }
        let numbers =
            data::cells(holder, data.word("encoding"), data.word("compression"), width * height)
                .map_err(|problem| format!("{place}: {problem}; {WAY_OUT}"))?;
        for (y, row) in (corner[1]..).zip(numbers.chunks(width)) {
            let filled = (corner[0]..).zip(row).filter(|(_, number)| **number != 0);
            cells.extend(filled.map(|(x, &number)| ([x, y], number)));
        }
        Ok(())
    }
}
