//! Turns each layer of tiles into a grid of cells that are still in full colour.

use std::collections::{BTreeSet, HashMap};

use recre8::Flip;
use recre8::map::MAX_CELLS;

use super::painter::{Painted, Painter, Pixels};
use super::piece::{Piece, pixel_before_flip};
use super::stacks::{Stack, Stacks};
use crate::error::{AssetError, Origin, Report};
use crate::model::{Area, Content, Layer, Map, NO_TINT, PlacedTile};
use crate::picture::TILE;

/// Cells that differ now may be equal in 16 colours, but not nearly all of them.
const MAX_PAINTED: usize = 8 * MAX_CELLS;

/// For each cell that is not empty, its place in [`Grids::cells`] and its flips.
pub type Grid = Vec<Option<(u32, Flip)>>;

pub struct UsedCell {
    pub painted: Painted,
    pub origin: Origin,
    /// How many cells of layers that are not hidden it is.
    pub times_shown: u64,
}

pub struct Grids<'a> {
    painter: Painter<'a>,
    stacks: Stacks,
    /// Every different cell.
    pub cells: Vec<UsedCell>,
    known: HashMap<Painted, u32>,
    /// What each stack is when nothing shows through it.
    of_stacks: Vec<Option<(u32, Flip)>>,
    /// For each stack, whether anything shows through a piece of it.
    is_translucent: Vec<bool>,
    /// The tiles that are shown.
    pub areas: BTreeSet<Area>,
}

impl<'a> Grids<'a> {
    pub fn new(painter: Painter<'a>) -> Self {
        Self {
            painter,
            stacks: Stacks::default(),
            cells: Vec::new(),
            known: HashMap::new(),
            of_stacks: Vec::new(),
            is_translucent: Vec::new(),
            areas: BTreeSet::new(),
        }
    }

    /// Paints the tiles of the sheet's tileset that have flags or other data, even unused ones, since a cart can put them on a map.
    pub fn add_numbered_tiles(&mut self) -> Result<(), AssetError> {
        let Some(index) = self.painter.model.sheet_tileset else { return Ok(()) };
        let tileset = &self.painter.model.tilesets[index];
        let [columns, rows] = tileset.tile_size.map(|side| side / TILE);
        for &tile in tileset.tiles.keys().filter(|&&tile| tileset.corner_on_sheet(tile).is_some()) {
            for n in 0..columns * rows {
                let corner = [n % columns, n / columns].map(|cells| (cells * TILE) as i16);
                let piece =
                    Piece { tileset: index as u32, tile, flip: Flip::NONE, corner, tint: NO_TINT };
                self.add(&[piece], None, &tileset.origin)
                    .map_err(|why| tileset.origin.error(why))?;
            }
        }
        Ok(())
    }

    /// A grid for each layer of tiles among those that have a number.
    pub fn of_map(
        &mut self,
        map: &Map,
        numbers: &[Option<u8>],
        report: &mut Report,
    ) -> Result<Vec<Option<Grid>>, AssetError> {
        let mut grids: Vec<Option<Grid>> = Vec::new();
        for (layer, number) in map.layers.iter().zip(numbers) {
            let (Content::Tiles(tiles), Some(_)) = (&layer.content, number) else {
                grids.push(None);
                continue;
            };
            let grid = self.of_layer(layer, tiles, map, &grids, report);
            let grid = grid
                .map_err(|why| layer.origin.error(format_args!("layer {:?}: {why}", layer.name)))?;
            grids.push(Some(grid));
        }
        Ok(grids)
    }

    /// `earlier` are the grids of the layers behind it.
    fn of_layer(
        &mut self,
        layer: &Layer,
        tiles: &[PlacedTile],
        map: &Map,
        earlier: &[Option<Grid>],
        report: &mut Report,
    ) -> Result<Grid, String> {
        let mut warn =
            |problem| report.warn(&layer.origin, format_args!("layer {:?}: {problem}", layer.name));
        if tiles.iter().any(|tile| self.has_flags_off_the_grid(tile)) {
            warn(
                "its tiles don't lie on the console's cells of 8x8 pixels, so each cell has the flags of the tile over its middle; for exact collisions, use tiles of 8, 16 or 24 pixels",
            );
        }
        let size = map.size.map(|side| side.div_ceil(TILE));
        let stacks = self.stacks.lay(&self.painter.model.tilesets, tiles, layer.tint, size)?;
        self.add_new_stacks();
        let is_translucent =
            !layer.is_hidden && stacks.iter().any(|&stack| self.is_translucent[stack]);
        let blends = is_translucent && self.painter.colors.is_from_art;
        if is_translucent && !blends {
            warn(
                "its opacity, its tint and its tiles' translucency are left out, since the palette has no colours for them; write `palette = \"art\"` at the top of assets.toml",
            );
        }

        // The console has no translucency, so such a cell is painted over the layers behind it that move with it.
        let moves_with_it = |other: &Layer| {
            !other.is_hidden && (other.offset, other.parallax) == (layer.offset, layer.parallax)
        };
        let behind = map.layers.iter().zip(earlier).filter(|(other, _)| moves_with_it(other));
        let behind = Vec::from_iter(behind.filter_map(|(_, grid)| grid.as_ref()));
        let mut blended = HashMap::new();
        let mut grid = vec![None; stacks.len()];
        for (at, &stack) in stacks.iter().enumerate() {
            if blends && self.is_translucent[stack] {
                let key = (stack, Vec::from_iter(behind.iter().filter_map(|grid| grid[at])));
                if !blended.contains_key(&key) {
                    let mut pixels = [map.background; _];
                    for &(cell, flip) in &key.1 {
                        overlay(&mut pixels, &self.cells[cell as usize].painted.frames[0].0, flip);
                    }
                    blended.insert(
                        key.clone(),
                        self.add(&self.stacks.pieces(stack), Some(&pixels), &layer.origin)?,
                    );
                }
                grid[at] = Some((blended[&key], Flip::NONE));
            } else if stack != 0 {
                grid[at] = Some(self.solid(stack, &layer.origin)?);
            }
        }
        if !layer.is_hidden {
            self.note_shown(&stacks, &grid);
        }
        Ok(grid)
    }

    fn has_flags_off_the_grid(&self, tile: &PlacedTile) -> bool {
        let [w, h] = self.painter.model.tilesets[tile.tileset as usize].tile_size;
        !((tile.at[0] | tile.at[1]) as usize | w | h).is_multiple_of(TILE)
            && self.painter.flags.of_tile(tile.tileset, tile.tile).0 != 0
    }

    /// Makes room for the stacks that are new.
    fn add_new_stacks(&mut self) {
        self.of_stacks.resize(self.stacks.count(), None);
        for stack in self.is_translucent.len()..self.stacks.count() {
            let top = self.stacks.top(stack);
            self.is_translucent.push(top.is_some_and(|(below, piece)| {
                self.is_translucent[below] || self.painter.is_translucent(&piece)
            }));
        }
    }

    fn solid(&mut self, stack: Stack, origin: &Origin) -> Result<(u32, Flip), String> {
        if let Some(known) = self.of_stacks[stack] {
            return Ok(known);
        }
        let pieces = self.stacks.pieces(stack);
        let whole = match pieces[..] {
            [only] => only.unflipped(&self.painter.model.tilesets[only.tileset as usize]),
            _ => None,
        };
        let made = match whole {
            Some(whole) => (self.add(&[whole], None, origin)?, pieces[0].flip),
            None => (self.add(&pieces, None, origin)?, Flip::NONE),
        };
        self.of_stacks[stack] = Some(made);
        Ok(made)
    }

    fn note_shown(&mut self, stacks: &[Stack], grid: &Grid) {
        let mut is_seen = vec![false; self.stacks.count()];
        for (&stack, cell) in stacks.iter().zip(grid) {
            let Some((cell, _)) = cell else { continue };
            self.cells[*cell as usize].times_shown += 1;
            if !std::mem::replace(&mut is_seen[stack], true) {
                let tilesets = &self.painter.model.tilesets;
                let pieces = self.stacks.pieces(stack).into_iter();
                self.areas.extend(
                    pieces.filter_map(|piece| tilesets[piece.tileset as usize].area(piece.tile)),
                );
            }
        }
    }

    fn add(
        &mut self,
        pieces: &[Piece],
        behind: Option<&Pixels>,
        origin: &Origin,
    ) -> Result<u32, String> {
        if self.cells.len() == MAX_PAINTED {
            return Err(format!(
                "there is no room for it, since a cart has at most {MAX_CELLS} different cells of 8x8 pixels; use fewer tiles, or keep them on a grid of {TILE} pixels"
            ));
        }
        Ok(*self.known.entry(self.painter.paint(pieces, behind)?).or_insert_with_key(|painted| {
            self.cells.push(UsedCell {
                painted: painted.clone(),
                origin: origin.clone(),
                times_shown: 0,
            });
            self.cells.len() as u32 - 1
        }))
    }
}

fn overlay(under: &mut Pixels, over: &Pixels, flip: Flip) {
    for (at, pixel) in under.iter_mut().enumerate() {
        *pixel = over[pixel_before_flip(at, flip)].or(*pixel);
    }
}
