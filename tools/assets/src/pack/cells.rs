//! Room for 8x8 cells: what the first sheet has left, and then the others. Equal cells share one place.

use std::collections::{BTreeMap, HashMap};

use recre8::host::pack::{
    Animation, CLEAR, CellArt, CellPicture, CellPixels, MAX_PICTURE_CELLS, Pack,
};
use recre8::map::{Cell, MAX_CELLS};

use super::colors::BACKDROP;
use super::piece::Piece;
use super::sheet::{CELLS, Sheet};
use crate::error::{AssetError, Origin};
use crate::picture::{Picture, TILE};
use crate::sort::sort_by_key;

/// How many files the error for a full cart lists.
const LISTED_FILES: usize = 8;

/// All that makes one cell of a map differ from another.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct MapArt {
    /// Each with its milliseconds.
    pub frames: Vec<(CellPixels, u32)>,
    pub flags: u8,
    /// The piece of a tile that has a class, properties or shapes.
    pub described: Option<Piece>,
}

pub struct Cells {
    sheet: Sheet,
    /// Whether new cells may still go on the first sheet.
    is_sheet_open: bool,
    flags: [u8; CELLS],
    more: Vec<CellArt>,
    pictures: Vec<CellPicture>,
    picture_cells: usize,
    animations: Vec<Animation>,
    pub described: BTreeMap<u16, Piece>,
    by_pixels: HashMap<CellPixels, u16>,
    by_art: HashMap<MapArt, u16>,
    /// The file that took each cell of `more`.
    owners: Vec<Origin>,
}

impl Cells {
    /// `numbered` says what the sheet's tileset gives to some of its sprites.
    pub fn new(
        sheet: Sheet,
        flags: [u8; CELLS],
        numbered: &BTreeMap<u8, MapArt>,
        origin: &Origin,
    ) -> Result<Self, AssetError> {
        let mut cells = Self {
            sheet,
            is_sheet_open: true,
            flags,
            more: Vec::new(),
            pictures: Vec::new(),
            picture_cells: 0,
            animations: Vec::new(),
            described: BTreeMap::new(),
            by_pixels: HashMap::new(),
            by_art: HashMap::new(),
            owners: Vec::new(),
        };
        for (&number, art) in numbered {
            cells.flags[usize::from(number)] |= art.flags;
        }
        for number in (1..CELLS).rev().filter(|&number| cells.sheet.owners[number].is_some()) {
            let (pixels, flags) = (cells.sheet.cell(number), cells.flags[number]);
            cells.by_pixels.insert(pixels, number as u16);
            if numbered
                .get(&(number as u8))
                .is_none_or(|art| art.frames.len() == 1 && art.described.is_none())
            {
                cells.by_art.insert(
                    MapArt { frames: vec![(pixels, 0)], flags, described: None },
                    number as u16,
                );
            }
        }
        for (&number, art) in numbered {
            cells.describe(number.into(), art, origin)?;
        }
        Ok(cells)
    }

    /// The number of a cell for a map. It is never 0, so that even a blank tile can be read.
    pub fn for_map(&mut self, art: MapArt, origin: &Origin) -> Result<u16, AssetError> {
        if let Some(&known) = self.by_art.get(&art) {
            return Ok(known);
        }
        let number = self.add(art.frames[0].0, art.flags, origin)?;
        self.describe(number, &art, origin)?;
        self.by_art.insert(art, number);
        Ok(number)
    }

    /// The cells of a picture.
    pub fn cut(
        &mut self,
        picture: &Picture<u8>,
        origin: &Origin,
    ) -> Result<CellPicture, AssetError> {
        let mut cells = Vec::new();
        for top in (0..picture.height).step_by(TILE) {
            for left in (0..picture.width).step_by(TILE) {
                let pixel = |at| {
                    picture.get(left + at % TILE, top + at / TILE).filter(|&it| it != BACKDROP)
                };
                cells.push(
                    self.for_pixels(std::array::from_fn(|at| pixel(at).unwrap_or(CLEAR)), origin)?,
                );
            }
        }
        Ok(CellPicture { width: picture.width, height: picture.height, cells })
    }

    /// Cuts a picture into cells, and gives its number.
    pub fn add_picture(
        &mut self,
        picture: &Picture<u8>,
        origin: &Origin,
    ) -> Result<u16, AssetError> {
        let picture = self.cut(picture, origin)?;
        self.picture_cells += picture.cells.len();
        if self.picture_cells > MAX_PICTURE_CELLS || self.pictures.len() == usize::from(u16::MAX) {
            return Err(origin.error(format_args!(
                "with it, the cart has over {} pictures and frames, or they cover over {MAX_PICTURE_CELLS} cells; take out frames, or crop them",
                u16::MAX
            )));
        }
        self.pictures.push(picture);
        Ok(self.pictures.len() as u16 - 1)
    }

    /// From now on, new cells go on the other sheets.
    pub fn close_sheet(&mut self) {
        self.is_sheet_open = false;
    }

    /// How many cells hold art, and how many more could.
    pub fn room(&self) -> [usize; 2] {
        let used = self.sheet.owners.iter().flatten().count() + self.more.len();
        [used, self.free_on_sheet().count() + MAX_CELLS - CELLS - self.more.len()]
    }

    pub fn finish(self, pack: &mut Pack) {
        (pack.sheet, pack.transparent) = self.sheet.finish();
        (pack.flags, pack.more_cells) = (self.flags, self.more);
        (pack.pictures, pack.animations) = (self.pictures, self.animations);
    }

    fn describe(&mut self, number: u16, art: &MapArt, origin: &Origin) -> Result<(), AssetError> {
        if let Some(piece) = art.described {
            self.described.insert(number, piece);
        }
        if art.frames.len() > 1 {
            let frames = art
                .frames
                .iter()
                .map(|&(pixels, time)| Ok((self.for_pixels(pixels, origin)?, time)));
            let frames = frames.collect::<Result<_, AssetError>>()?;
            self.animations.push(Animation { cell: Cell::new(number), frames });
        }
        Ok(())
    }

    fn for_pixels(&mut self, pixels: CellPixels, origin: &Origin) -> Result<Cell, AssetError> {
        Ok(match self.by_pixels.get(&pixels) {
            _ if pixels == [CLEAR; _] => Cell::EMPTY,
            Some(&known) => Cell::new(known),
            None => Cell::new(self.add(pixels, 0, origin)?),
        })
    }

    /// Sprite 0 is an empty cell, and 255 is how a `SpriteId` reads the cells of other sheets.
    fn free_on_sheet(&self) -> impl Iterator<Item = usize> {
        (1..CELLS - 1).filter(|&cell| self.sheet.is_free(cell))
    }

    fn add(&mut self, pixels: CellPixels, flags: u8, origin: &Origin) -> Result<u16, AssetError> {
        let free = if self.is_sheet_open { self.free_on_sheet().next() } else { None };
        let number = free.unwrap_or(CELLS + self.more.len());
        if number < CELLS {
            self.sheet.put(
                &Picture { width: TILE, height: TILE, pixels: pixels.into() },
                number,
                origin,
            );
            self.flags[number] = flags;
        } else if number < MAX_CELLS {
            self.close_sheet();
            self.more.push(CellArt { pixels, flags });
            self.owners.push(origin.clone());
        } else {
            return Err(self.full(origin));
        }
        self.sheet.draws_black |= pixels.contains(&0);
        self.by_pixels.entry(pixels).or_insert(number as u16);
        Ok(number as u16)
    }

    fn full(&self, origin: &Origin) -> AssetError {
        let mut taken = BTreeMap::<_, usize>::new();
        for owner in self.sheet.owners.iter().flatten().chain(&self.owners) {
            *taken.entry(owner).or_default() += 1;
        }
        let mut taken = Vec::from_iter(taken);
        sort_by_key(&mut taken, |&(_, count)| std::cmp::Reverse(count));
        let listed =
            taken.iter().take(LISTED_FILES).map(|(file, count)| format!("{file}: {count}"));
        origin.error(format_args!(
            "there is no room for it, since a cart has at most {MAX_CELLS} different cells of 8x8 pixels. Most went to {}. Take out pictures, frames or levels",
            Vec::from_iter(listed).join(", ")
        ))
    }
}
