//! What a map's tiles look like in the game, and their flags.

use std::collections::BTreeMap;
use std::path::Path;

use recre8::host::pack::{CLEAR, Pack};
use recre8::{SHEET_SIZE, TILE_SIZE};
use recre8_assets::Compiled;
use recre8_assets::maps::{self, Map};

use super::cells::{Tile, split};
use crate::area::{Area, Point};
use crate::sheet;

const CELL: Point = [TILE_SIZE; 2];

const SPRITES: u32 = 256;

#[derive(PartialEq)]
pub struct Art {
    pub palette: [[u8; 3]; 16],
    pub tilesets: Vec<Tileset>,
    /// By the numbers that cells have.
    tiles: BTreeMap<u32, Picture>,
    /// Those of image layers, by the names that the layers have for them.
    pub images: BTreeMap<String, Picture>,
    pub flag_names: [Option<String>; 8],
}

#[derive(PartialEq)]
pub struct Tileset {
    pub name: String,
    pub first_number: u32,
    pub tile_size: Point,
    pub columns: i32,
    /// Its tiles, row by row.
    pub numbers: Vec<Tile>,
}

#[derive(Default, PartialEq)]
pub struct Picture {
    pub size: Point,
    /// Row by row: a colour, or `CLEAR`.
    pub pixels: Vec<u8>,
    pub flags: u8,
    /// How far it is drawn from its cell.
    pub offset: Point,
    /// Where an object's position is within it, from 0 to 1.
    pub anchor: [f32; 2],
}

impl Art {
    /// For a map that the game doesn't have, or doesn't have yet.
    pub fn unknown() -> Self {
        let (tilesets, tiles, images, flag_names) = Default::default();
        Self { palette: Pack::default().palette, tilesets, tiles, images, flag_names }
    }

    /// The tilesets that a map's file names, and the pictures of its image layers.
    pub fn of_tilesets(compiled: &Compiled, map: &Map, first_tile: u32, images: &[&str]) -> Self {
        let mut art = Self::empty(compiled);
        for (n, numbering) in map.numberings.iter().enumerate() {
            let Some(tileset) = compiled.maps.tileset(numbering) else { continue };
            let first_number = numbering.first_number + first_tile;
            let next = map.numberings.get(n + 1).map_or(u32::MAX, |next| next.first_number);
            let mut numbers = Vec::new();
            for (id, tile) in tileset.tiles.into_iter().filter(|(id, _)| first_number + id < next) {
                let (offset, anchor) = (numbering.offset, numbering.anchor.into());
                art.tiles.insert(first_number + id, Picture { offset, anchor, ..tile.into() });
                numbers.push(first_number + id);
            }
            art.tilesets.push(Tileset {
                name: tileset.name,
                first_number,
                tile_size: tileset.tile_size.map(|side| side as i32),
                columns: tileset.columns.unwrap_or(numbers.len().isqrt().max(1)) as i32,
                numbers,
            });
        }
        for &name in images {
            let file = map.file.with_file_name("").join(Path::new(&name.replace('\\', "/")));
            art.images.extend(compiled.maps.picture(&file).map(|it| (name.into(), it.into())));
        }
        art
    }

    /// The console's own cells, each as the tile one past its number. Its pictures are named by their numbers.
    pub fn of_pack(compiled: &Compiled, pictures: impl Iterator<Item = u16>) -> Self {
        let (mut art, pack) = (Self::empty(compiled), &compiled.pack);
        let seen = |color: u8| {
            if color < 16 && pack.transparent >> color & 1 == 1 { CLEAR } else { color }
        };
        let sprites = (0..=u8::MAX).zip(pack.flags).map(|(n, flags)| {
            let area = sheet::pixels_of(n, [1, 1]);
            let pixel = |[x, y]: Point| pack.sheet[(y * SHEET_SIZE + x) as usize];
            (Vec::from_iter(area.points().map(pixel).map(seen)), flags)
        });
        let others = pack.more_cells.iter().map(|cell| (cell.pixels.map(seen).into(), cell.flags));
        // Sprite 0 is an empty cell.
        for (number, (pixels, flags)) in (1..).zip(sprites.chain(others)).skip(1) {
            art.tiles.insert(number, Picture { size: CELL, pixels, flags, ..Picture::default() });
        }
        art.tilesets.push(Tileset {
            name: "sheet".into(),
            first_number: 1,
            tile_size: CELL,
            columns: sheet::COLUMNS,
            numbers: [0].into_iter().chain(2..=SPRITES).collect(),
        });
        for (number, picture) in
            pictures.filter_map(|n| Some((n, pack.pictures.get(usize::from(n))?)))
        {
            let size = [picture.width as i32, picture.height as i32];
            let columns = picture.width.div_ceil(TILE_SIZE as usize) as i32;
            let pixels = Area::of_size(size).points().map(|[x, y]| {
                let cell = picture.cells[(y / TILE_SIZE * columns + x / TILE_SIZE) as usize];
                let within = (y % TILE_SIZE * TILE_SIZE + x % TILE_SIZE) as usize;
                art.tile(u32::from(cell.number()) + 1).map_or(CLEAR, |it| it.pixels[within])
            });
            let picture = Picture { size, pixels: pixels.collect(), ..Picture::default() };
            art.images.insert(number.to_string(), picture);
        }
        art
    }

    /// The sprites that a CSV map can have. Other pictures borrow the sheet's blank cells, and give way to a map.
    pub fn of_sprites(compiled: &Compiled) -> Self {
        let mut art = Self::of_pack(compiled, [].into_iter());
        let sheet = compiled.maps.sheet().and_then(|(file, _)| compiled.maps.picture(file));
        let Some(sheet) =
            sheet.map(Picture::from).filter(|it| it.size[0].max(it.size[1]) <= SHEET_SIZE)
        else {
            return art;
        };
        for (&number, tile) in art.tiles.range_mut(..=SPRITES) {
            let cell = sheet::pixels_of((number - 1) as u8, [1, 1]);
            let mut own = cell.overlap(Area::of_size(sheet.size)).points();
            if own.all(|[x, y]| sheet.pixels[(y * sheet.size[0] + x) as usize] == CLEAR) {
                tile.pixels.fill(CLEAR);
            }
        }
        art
    }

    fn empty(compiled: &Compiled) -> Self {
        let flag_names =
            std::array::from_fn(|n| compiled.maps.flag_name(n as u8).map(String::from));
        Self { palette: compiled.pack.palette, flag_names, ..Self::unknown() }
    }

    /// Whatever its flips.
    pub fn tile(&self, tile: Tile) -> Option<&Picture> {
        self.tiles.get(&split(tile).0)
    }

    /// Whether a map with these tilesets can have the tile.
    pub fn can_paint(&self, tile: Tile) -> bool {
        self.tilesets.iter().any(|tileset| tileset.numbers.binary_search(&split(tile).0).is_ok())
    }

    /// The first tile that has anything on it. One with a flag is preferred, and then one that is not a plain square.
    pub fn first_drawn(&self) -> Tile {
        let drawn = self.tiles.iter().filter(|(_, tile)| tile.pixels.iter().any(|&it| it != CLEAR));
        let is_plain = |tile: &Picture| tile.pixels.iter().all(|&it| it == tile.pixels[0]);
        drawn
            .min_by_key(|(_, tile)| (tile.flags == 0, is_plain(tile)))
            .map_or(0, |(&number, _)| number)
    }

    /// How many pixels a tile can reach past a cell of this size.
    pub fn overhang(&self, cell: Point) -> i32 {
        let reach = |Picture { size, offset, .. }: &Picture| {
            size[0].max(size[1]) - cell[0].min(cell[1]) + offset[0].abs().max(offset[1].abs())
        };
        self.tiles.values().map(reach).max().unwrap_or(0).max(0)
    }

    /// The flags that any tile has.
    pub fn flags_in_use(&self) -> u8 {
        self.tiles.values().fold(0, |all, tile| all | tile.flags)
    }

    pub fn flag_name(&self, number: usize) -> String {
        self.flag_names[number].clone().unwrap_or_else(|| format!("flag {number}"))
    }

    /// Its number in its tileset, its flips and its flags.
    pub fn describe(&self, tile: Tile) -> String {
        let (number, flip) = split(tile);
        if number == 0 {
            return "empty".into();
        }
        let tileset = self.tilesets.iter().rfind(|it| it.first_number <= number);
        let mut words = vec![format!("tile {}", number - tileset.map_or(1, |it| it.first_number))];
        words.extend((flip.bits() != 0).then(|| "flipped".into()));
        let flags = self.tile(tile).map_or(0, |picture| picture.flags);
        words.extend((0..8).filter(|n| flags >> n & 1 == 1).map(|n| self.flag_name(n)));
        words.join(", ")
    }
}

impl From<maps::Tile> for Picture {
    fn from(maps::Tile { size, pixels, flags, .. }: maps::Tile) -> Self {
        Self { size: size.map(|side| side as i32), pixels, flags, ..Self::default() }
    }
}
