//! Tilesets, and the numbers by which a map or a template refers to their tiles.

use std::path::Path;

use recre8::{Flip, Vec2, vec2};

use super::element::Element;
use super::file::{open, within};
use super::properties::Classes;
use super::shape::shape;
use crate::error::Origin;
use crate::model::{Area, Numbering, TileData, Tileset};
use crate::picture::{TILE, from_hex};
use crate::read::png_file::MAX_SIDE;
use crate::read::reading::{Reading, TILESET};
use crate::read::source::beside;

/// The top three bits of a cell are flips, and the next is a turn on hexagonal maps.
const TILE_BITS: u32 = u32::MAX >> 4;
const MAX_TILESETS: usize = 1024;

/// A tileset as one file uses it.
pub struct Used {
    first_number: u32,
    /// Its place in the model.
    pub index: usize,
    /// How far its tiles are drawn from their cells.
    pub offset: [i32; 2],
    /// Where a tile object's position is within it, from 0 to 1.
    pub anchor: Vec2,
    /// How many tiles its picture has.
    count: Option<u32>,
    /// Why a picture of it could not be read. That matters only if its tiles are shown.
    problem: Option<String>,
}

impl Used {
    /// Why a tile has nothing to show, if it hasn't.
    pub fn check(&self, tileset: &Tileset, tile: u32) -> Result<(), String> {
        let is_there =
            self.count.map_or_else(|| tileset.area(tile).is_some(), |count| tile < count);
        match &self.problem {
            _ if is_there => Ok(()),
            Some(problem) => Err(problem.clone()),
            None => Err(format!(
                "tile {tile} is past the end of the tileset {:?}; erase it, or paint over it",
                tileset.name
            )),
        }
    }
}

/// In the order of their numbers.
pub struct Tilesets(Vec<Used>);

impl Tilesets {
    /// Those of a map or a template.
    pub fn read(
        reading: &mut Reading,
        classes: &Classes,
        root: &Element,
        file: &Path,
    ) -> Result<Self, String> {
        let mut all = Vec::new();
        for element in root.all("tileset") {
            if all.len() == MAX_TILESETS {
                return Err(format!("it has over {MAX_TILESETS} tilesets; use fewer"));
            }
            let used = match element.get("source") {
                Some(name) if is_built_in(name) => built_in(reading, name, file),
                Some(name) => {
                    let path = beside(file, name);
                    let root = open(reading, &path)?;
                    read(reading, classes, &root, &path).map_err(within(&path))?
                }
                None => read(reading, classes, element, file)?,
            };
            all.push(Used { first_number: element.count("firstgid", 1)? as u32, ..used });
        }
        all.sort_by_key(|used| used.first_number);
        Ok(Self(all))
    }

    pub fn numberings(&self) -> Vec<Numbering> {
        let each = self.0.iter().map(|&Used { first_number, index, offset, anchor, .. }| {
            Numbering { first_number, tileset: index, offset, anchor }
        });
        each.collect()
    }

    /// The tileset, the tile and the flips that a number stands for. 0 stands for none.
    pub fn find(&self, number: u32) -> Result<Option<(&Used, u32, Flip)>, String> {
        let tile = number & TILE_BITS;
        if tile == 0 {
            return Ok(None);
        }
        let before = &self.0[..self.0.partition_point(|used| used.first_number <= tile)];
        let used = before.last().ok_or_else(|| {
            format!("tile {tile} is in none of the map's tilesets; add the tileset in Tiled")
        })?;
        Ok(Some((used, tile - used.first_number, Flip::from_bits(number.reverse_bits() as u8))))
    }
}

pub fn read(
    reading: &mut Reading,
    classes: &Classes,
    root: &Element,
    file: &Path,
) -> Result<Used, String> {
    let mut tileset = layout(root, file)?;
    let (mut count, mut problem) = (None, None);
    if let Some(image) = root.child("image") {
        match picture(reading, image, file, TILESET) {
            // The picture may have changed size since the tileset was saved, and Tiled goes by the picture.
            Ok(Area { picture, size, .. }) => {
                let [columns, rows] = [0, 1].map(|axis| tileset.tiles_along(axis, size[axis]));
                (tileset.picture, tileset.columns) = (Some(picture), columns.max(1));
                count = Some((columns * rows) as u32);
            }
            Err(cause) => problem = Some(cause),
        }
    }
    for tile in root.all("tile") {
        let data = tileset.tiles.entry(tile.count("id", 0)? as u32).or_default();
        add_data(data, tile, classes)?;
        match tile.child("image").map(|image| picture(reading, image, file, TILESET)) {
            Some(Ok(whole)) => data.area = Some(part_of(whole, tile)?),
            Some(Err(cause)) => problem = Some(cause),
            None => {}
        }
    }
    let has_properties = root.child("properties").is_some_and(|list| !list.children.is_empty());
    let is_turned = |tile: &Element| {
        let mut shapes = tile.all("objectgroup").flat_map(|group| group.all("object"));
        shapes.any(|shape| shape.number("rotation", 0.0) != Ok(0.0))
    };
    for (is_there, what) in [
        (
            root.word("tilerendersize") == "grid",
            "its tiles are drawn at their own size, and not the grid's; scale its picture",
        ),
        (has_properties, "its own properties are left out; put them on its tiles, or on the map"),
        (
            root.all("tile").any(is_turned),
            "the rotation of its collision shapes is left out; draw them as polygons",
        ),
    ] {
        if is_there {
            reading
                .report
                .warn(&tileset.origin, format_args!("the tileset {:?}: {what}", tileset.name));
        }
    }
    let offset = root.child("tileoffset").map_or(Ok([0.0; 2]), |it| it.pair(["x", "y"], 0.0))?;
    let (offset, anchor) =
        (offset.map(|pixels| pixels as i32), anchor(root.word("objectalignment")));
    Ok(Used {
        first_number: 1,
        index: reading.add_tileset(tileset),
        offset,
        anchor,
        count,
        problem,
    })
}

/// Whether a tileset's source is a part of Tiled, and no file.
pub fn is_built_in(source: &str) -> bool {
    source.starts_with(":/") || source.starts_with("qrc:")
}

/// It has no tiles here, but keeps the others' numbers right.
fn built_in(reading: &mut Reading, name: &str, file: &Path) -> Used {
    let index = reading.add_tileset(Tileset::new(Origin::of(file), name, [TILE; 2]));
    let problem = Some("the tile is one of Tiled's own, for automapping rules; erase it".into());
    Used { first_number: 1, index, offset: [0; 2], anchor: anchor(""), count: None, problem }
}

/// How the file says that its picture is cut.
fn layout(root: &Element, file: &Path) -> Result<Tileset, String> {
    let mut size = [0; 2];
    for (side, name) in size.iter_mut().zip(["tilewidth", "tileheight"]) {
        // A collection of images may give its tiles no size.
        *side = root.count(name, root.child("image").is_some().into())?.max(1);
        if *side > MAX_SIDE {
            return Err(root.wrong(name));
        }
    }
    let mut tileset = Tileset::new(Origin::of(file), root.word("name"), size);
    (tileset.margin, tileset.spacing) = (root.count("margin", 0)?, root.count("spacing", 0)?);
    let width = root.child("image").map_or(Ok(0), |image| image.count("width", 0))?;
    tileset.columns = match root.count("columns", 0)? {
        0 => tileset.tiles_along(0, width).max(1),
        stated => stated,
    };
    Ok(tileset)
}

/// The whole of the picture that an `image` element names. `user` is what an error says it belongs to.
pub fn picture(
    reading: &mut Reading,
    image: &Element,
    file: &Path,
    user: &str,
) -> Result<Area, String> {
    let picture = reading.cut_picture(&beside(file, image.word("source")), user)?;
    let art = &mut reading.model.pictures[picture];
    if let Some(key) = from_hex(image.word("trans")) {
        art.make_clear(key);
        art.tileset_key = Some(key);
    }
    Ok(Area { picture, corner: [0; 2], size: [art.first().width, art.first().height] })
}

/// A tile of a collection may be a part of its picture.
fn part_of(whole: Area, tile: &Element) -> Result<Area, String> {
    let corner = [tile.count("x", 0)?, tile.count("y", 0)?];
    let stated = [tile.count("width", 0)?, tile.count("height", 0)?];
    let size =
        [0, 1].map(|n| if stated[n] == 0 { whole.size[n] } else { stated[n].min(whole.size[n]) });
    Ok(Area { corner, size, ..whole })
}

fn add_data(data: &mut TileData, tile: &Element, classes: &Classes) -> Result<(), String> {
    if !tile.class().is_empty() {
        data.class = tile.class().into();
    }
    data.properties.extend(classes.properties(tile)?);
    classes.add_own(&mut data.own_properties, tile)?;
    for object in tile.all("objectgroup").flat_map(|group| group.all("object")) {
        data.shapes.push(shape(object)?);
    }
    for frame in tile.all("animation").flat_map(|animation| animation.all("frame")) {
        data.animation
            .push((frame.count("tileid", 0)? as u32, frame.count("duration", 0)?.max(1) as u32));
    }
    Ok(())
}

fn anchor(alignment: &str) -> Vec2 {
    let x = match alignment {
        "top" | "center" | "bottom" => 0.5,
        _ if alignment.ends_with("right") => 1.0,
        _ => 0.0,
    };
    let y = match alignment {
        "left" | "center" | "right" => 0.5,
        _ if alignment.starts_with("top") => 0.0,
        _ => 1.0,
    };
    vec2(x, y)
}
