//! Makes maps of CSV files, each of which is a layer.

use std::path::Path;

use recre8::map::{MAX_LAYERS, MAX_SIZE};
use recre8::{MapCell, SpriteId, Vec2};

use super::csv_file::{self, Number};
use super::folder::Entry;
use super::format::Format;
use super::manifest_file::MapSettings;
use super::reading::{Reading, TILESET};
use super::source::{MAX_FILE_BYTES, beside};
use crate::error::AssetError;
use crate::model::{Content, Layer, Map, Named, Numbering, PlacedTile, Tileset};
use crate::names::{is_name_of, stem};
use crate::picture::{Picture, TILE};

/// Reads a map that `assets.toml` describes.
pub fn read_described(
    reading: &mut Reading,
    Named { origin, name, value: settings }: &Named<MapSettings>,
    entries: &[Entry],
) -> Result<(), AssetError> {
    let mut files = Vec::new();
    for wanted in settings.layers.as_deref().unwrap_or(std::slice::from_ref(name)) {
        let named =
            entries.iter().filter(|entry| entry.is(Format::Csv) && is_name_of(wanted, &entry.path));
        // `cave-1.csv` and `cave_1.csv` can be told apart only by their exact names.
        match named.min_by_key(|entry| stem(&entry.path) != *wanted) {
            Some(entry) => files.push(entry.path.as_path()),
            None => reading.report.warn(origin, format_args!(
                "there is no CSV file {wanted:?}; correct the name, or list the map's files as `layers`"
            )),
        }
    }
    let mut tileset = None;
    if let Some(file) = settings.tileset.as_ref().filter(|_| !files.is_empty()) {
        let picture = reading.cut_picture(&beside(&origin.file, file), TILESET);
        let picture = picture.map_err(|problem| origin.error(problem))?;
        let tile = settings.tile.map_or([TILE; 2], |size| size.map(|side| side.get().into()));
        let mut made = Tileset::new(origin.clone(), file, tile);
        let image = reading.model.pictures[picture].first();
        let [columns, rows] = [made.tiles_along(0, image.width), made.tiles_along(1, image.height)];
        if columns * rows == 0 {
            return Err(origin.error(format_args!("{file} is smaller than a tile; correct `tile`")));
        }
        (made.picture, made.columns) = (Some(picture), columns);
        tileset = Some((reading.add_tileset(made), columns * rows));
    }
    read(reading, name, &files, tileset)
}

/// Reads files as the layers of one map. Their numbers are sprites, or else count the tiles of a
/// tileset, which comes with how many it has.
pub fn read(
    reading: &mut Reading,
    name: &str,
    files: &[&Path],
    tileset: Option<(usize, usize)>,
) -> Result<(), AssetError> {
    let tile = tileset.map_or([TILE; 2], |(index, _)| reading.model.tilesets[index].tile_size);
    let highest = tileset.map_or(u8::MAX.into(), |(_, count)| count as u32 - 1);
    let mut map: Option<Map> = None;
    for file in files {
        let source = reading.source(file, MAX_FILE_BYTES)?;
        let (origin, report) = (&source.origin, &mut reading.report);
        let cells = csv_file::read(&source, highest, report).map_err(|why| origin.error(why))?;
        if cells.pixels.is_empty() {
            let why =
                "it has no cells, so it gives no layer; write a row of sprite numbers on each line";
            report.warn(origin, why);
            continue;
        }
        let size = [cells.width * tile[0], cells.height * tile[1]];
        let map = map.get_or_insert_with(|| Map::new(origin.clone(), name.into(), size));
        if size[0].max(size[1]) > MAX_SIZE * TILE {
            return Err(origin.error(format_args!(
                "it is {}x{} pixels, and a map has at most {} each way; crop it",
                size[0],
                size[1],
                MAX_SIZE * TILE
            )));
        }
        if map.layers.len() == MAX_LAYERS {
            return Err(origin.error(format_args!(
                "each CSV file is a layer, and the map has {MAX_LAYERS} already; if they are levels, name each under [maps] in assets.toml"
            )));
        }
        if size != map.size {
            report.warn(origin, format_args!(
                "it is {}x{}, and lies as a layer over {}, which is {}x{}; make them one size or, if they are levels, name each under [maps] in assets.toml",
                cells.width, cells.height, map.origin, map.size[0] / tile[0], map.size[1] / tile[1]
            ));
        }
        map.size = [0, 1].map(|axis| map.size[axis].max(size[axis]));
        let content = match tileset {
            Some((index, _)) => Content::Tiles(tiles(&cells, index as u32, tile)),
            None => Content::Sprites(cells.map(|cell| {
                let (number, flip) = cell.unwrap_or_default();
                MapCell { sprite: SpriteId(number as u8), flip }
            })),
        };
        map.layers.push(Layer::new(origin.clone(), stem(file), content));
    }
    if let Some((map, (tileset, _))) = map.as_mut().zip(tileset) {
        map.numberings.push(Numbering {
            first_number: 0,
            tileset,
            offset: [0; 2],
            anchor: Vec2::ZERO,
        });
    }
    reading.model.maps.extend(map);
    Ok(())
}

fn tiles(cells: &Picture<Number>, tileset: u32, [width, height]: [usize; 2]) -> Vec<PlacedTile> {
    let placed = cells.pixels.iter().enumerate().filter_map(|(n, cell)| {
        let at = [n % cells.width * width, n / cells.width * height].map(|pixels| pixels as i32);
        cell.map(|(tile, flip)| PlacedTile { at, tileset, tile, flip, opacity: 255 })
    });
    placed.collect()
}
