//! Maps from Tiled. Its XML and its JSON both become a tree of elements, which is all that the rest sees.

mod data;
mod element;
mod file;
mod json;
mod layers;
mod objects;
mod properties;
mod shape;
mod tiles;
mod tileset;
mod xml;

use element::{Element, WAY_OUT};
use layers::{Extent, Found, Look, Walk};
use properties::Classes;
use recre8::map::MAX_SIZE;
use recre8::{MAX_MAP_SIZE, Vec2};
use tiles::Grid;
use tileset::Tilesets;

use super::reading::Reading;
use super::source::Source;
use crate::model::{Content, Layer, Map};
use crate::names::stem;
use crate::picture::{TILE, from_hex};

/// The longest side of a map, in pixels.
const LIMIT: i32 = (MAX_SIZE * TILE) as i32;
/// The same in the first version of the pack.
const SMALL: i32 = (MAX_MAP_SIZE * TILE) as i32;

pub fn read_map(reading: &mut Reading, source: &Source) -> Result<(), String> {
    let (root, origin) = (file::parse(&source.text()?)?, &source.origin);
    if is_automapping(&root) {
        reading.report.warn_unused(&origin.file, "it holds rules for Tiled's automapping");
        return Ok(());
    }
    let grid = Grid { cells_read: reading.tiled_cells, ..grid(&root)? };
    let stated = if grid.is_infinite {
        [TILE; 2]
    } else {
        [root.count("width", 0)? * grid.tile_size[0], root.count("height", 0)? * grid.tile_size[1]]
    };
    let is_cell_sized = grid.tile_size == [TILE; 2];
    let classes = &Classes::near(reading, &origin.file)?;
    let tilesets = &Tilesets::read(reading, classes, &root, &origin.file)?;
    let mut walk = Walk { reading, origin, classes, tilesets, grid, found: Found::default() };
    walk.group(&root, &Look::default())?;
    walk.reading.tiled_cells = walk.grid.cells_read;
    let Found { layers, objects, mut properties, extents, problem, .. } = walk.found;
    if let Some(problem) = problem {
        return Err(problem);
    }

    let (position, size) = bounds(&extents, stated, is_cell_sized)?;
    if position != [0; 2] {
        reading.report.warn(origin, format_args!(
            "Tiled's cell ({}, {}) became cell (0, 0), and the objects moved with it; to keep Tiled's coordinates, draw only from 0 to {}, and put a tile near 0",
            position[0].div_euclid(TILE as i32), position[1].div_euclid(TILE as i32), MAX_SIZE - 1
        ));
    }
    let is_cut_off = |Extent { start, end, .. }: &Extent| {
        (0..2).any(|n| start[n] < position[n] || end[n] > position[n] + size[n] as i32)
    };
    if extents.iter().any(is_cut_off) {
        reading.report.warn(origin, "a hidden layer's tiles above or left of all the others are left out; show it, or move them");
    }
    properties.extend(classes.properties(&root)?);
    let color = root.word("backgroundcolor");
    let mut map = Map {
        position,
        background: color.get(color.len().saturating_sub(6)..).and_then(from_hex),
        layers: named(layers),
        numbers_hidden_layers_last: true,
        objects,
        properties,
        numberings: tilesets.numberings(),
        ..Map::new(origin.clone(), stem(&origin.file), size)
    };
    move_to_corner(&mut map, root.pair(["parallaxoriginx", "parallaxoriginy"], 0.0)?);
    reading.model.maps.push(map);
    Ok(())
}

/// A tileset or a template by itself.
pub fn read_part(reading: &mut Reading, source: &Source) -> Result<(), String> {
    let (root, origin) = (file::parse(&source.text()?)?, &source.origin);
    if root.name == "template" {
        reading.report.note(origin, "a template, which is read with the map that uses it");
        return Ok(());
    }
    let classes = Classes::near(reading, &origin.file)?;
    reading.model.sheet_tileset =
        Some(tileset::read(reading, &classes, &root, &origin.file)?.index);
    Ok(())
}

/// A level may have layers such as `input_ground` and `output2_walls` too, but hardly beside Tiled's own tileset.
fn is_automapping(root: &Element) -> bool {
    let has_layer =
        |start| root.all("layer").any(|layer| layer.word("name").to_lowercase().starts_with(start));
    root.all("tileset").any(|tileset| tileset::is_built_in(tileset.word("source")))
        && has_layer("input")
        && has_layer("output")
}

fn grid(root: &Element) -> Result<Grid, String> {
    if root.name != "map" || root.get("tilewidth").and(root.get("tileheight")).is_none() {
        return Err(format!("it is not a whole Tiled map; {WAY_OUT}"));
    }
    if let Some(other) = root.get("orientation").filter(|&kind| kind != "orthogonal") {
        return Err(format!(
            "it is {other}, and the console's map is a square grid; make it orthogonal in Map Properties"
        ));
    }
    let order = root.word("renderorder");
    Ok(Grid {
        tile_size: [root.count("tilewidth", 1)?, root.count("tileheight", 1)?],
        is_infinite: root.word("infinite") == "1",
        is_backward: [order.starts_with("left"), order.ends_with("up")],
        cells_read: 0,
    })
}

/// The corner and the size. Tiles keep the coordinates that Tiled shows wherever they can, and
/// only those that are seen can move the corner.
fn bounds(
    extents: &[Extent],
    stated: [usize; 2],
    is_cell_sized: bool,
) -> Result<([i32; 2], [usize; 2]), String> {
    let [(left, width), (top, height)] = [0, 1].map(|axis| {
        let shown = extents.iter().filter(|extent| !extent.is_hidden);
        let start = shown.map(|extent| extent.start[axis]).min();
        let end = extents.iter().map(|extent| extent.end[axis]).max().unwrap_or(0);
        // Released carts have their tiles moved into a small map, if they would fit in one.
        let was_moved = |start: i32| {
            is_cell_sized
                && end > SMALL
                && (end - start).max(stated[axis].min(LIMIT as usize) as i32) <= SMALL
        };
        let corner =
            start.filter(|&start| start < 0 || end > LIMIT || was_moved(start)).unwrap_or(0);
        (corner, ((end - corner).max(1) as usize).max(stated[axis]))
    });
    if width.max(height) > LIMIT as usize {
        return Err(format!(
            "it spans {}x{} cells, and a map has at most {MAX_SIZE} each way; erase the outlying tiles, or use Map > Resize Map",
            width.div_ceil(TILE),
            height.div_ceil(TILE)
        ));
    }
    Ok(([left, top], [width, height]))
}

/// Layers that would share a name take their groups' names too.
fn named(layers: Vec<(Layer, String)>) -> Vec<Layer> {
    let is_shown_tiles =
        |layer: &Layer| !layer.is_hidden && matches!(layer.content, Content::Tiles(_));
    let shown = Vec::from_iter(
        layers.iter().filter(|(it, _)| is_shown_tiles(it)).map(|(it, _)| it.name.clone()),
    );
    let named = layers.into_iter().map(|(layer, full_name)| {
        let alike = shown.iter().filter(|name| **name == layer.name).count();
        if alike > is_shown_tiles(&layer).into() {
            Layer { name: full_name, ..layer }
        } else {
            layer
        }
    });
    named.collect()
}

/// Measures everything from the map's corner, which is also where the console's parallax starts.
fn move_to_corner(map: &mut Map, parallax_origin: [f32; 2]) {
    let corner = map.position;
    for layer in &mut map.layers {
        for axis in 0..2 {
            let scrolled = corner[axis] as f32 - parallax_origin[axis];
            layer.offset[axis] += (scrolled * (1.0 - layer.parallax[axis])).clamp(-1e7, 1e7) as i32;
            match &mut layer.content {
                Content::Tiles(tiles) if corner[axis] != 0 => {
                    tiles.iter_mut().for_each(|tile| tile.at[axis] -= corner[axis]);
                }
                Content::Image(..) => layer.offset[axis] -= corner[axis],
                _ => {}
            }
        }
    }
    let corner = Vec2::from(corner.map(|at| at as f32));
    for object in &mut map.objects {
        (object.position, object.shape) =
            (object.position - corner, object.shape.map(|at| at - corner));
    }
}
