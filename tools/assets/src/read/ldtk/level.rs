//! One level, as a map.

use recre8::map::MAX_SIZE;
use recre8::{Flip, Rect, Vec2, vec2};

use super::fields::{Fields, Grid};
use super::file::{self, Definitions, LayerDefinition, Level};
use super::tilesets::Tilesets;
use crate::error::Origin;
use crate::model::{Area, Art, Content, Frame, Layer, Map, Object, PlacedTile, Shape, Value};
use crate::picture::{Image, TILE, from_hex};
use crate::read::png_file::MAX_SIDE;
use crate::read::reading::Reading;
use crate::read::source::beside;

/// Of every kind.
const MAX_LAYERS: usize = 1024;
/// Far beyond any map, and far short of overflow.
const MAX_PIXELS: i32 = 1 << 28;

/// Reads the levels of one project.
pub struct Levels<'a> {
    pub reading: &'a mut Reading,
    pub project: &'a Origin,
    pub definitions: &'a Definitions,
    pub tilesets: Tilesets<'a>,
    pub fields: Fields,
}

impl Levels<'_> {
    pub fn read(&mut self, level: &Level, origin: Origin) -> Result<Map, String> {
        let size = [level.px_wid, level.px_hei].map(|side| side as usize);
        if size.iter().any(|side| !(1..=MAX_SIZE * TILE).contains(side)) {
            return Err(format!(
                "it is {}x{} pixels, and a map has 1 to {} each way; resize it",
                size[0],
                size[1],
                MAX_SIZE * TILE
            ));
        }
        let mut map = Map::new(origin, level.identifier.clone(), size);
        map.background = from_hex(&level.bg_color);
        match self.background(level) {
            Ok(None) => {}
            Ok(Some((area, offset))) => {
                let image = Content::Image(area, [level.bg_mode.as_deref() == Some("Repeat"); 2]);
                let layer = Layer::new(map.origin.clone(), "background".into(), image);
                map.layers.push(Layer { offset, ..layer });
            }
            Err(problem) => {
                self.warn(format_args!("the background of {:?} is left out: {problem}", map.name))
            }
        }
        let layers = level.layer_instances.as_deref().unwrap_or_default();
        if layers.len() > MAX_LAYERS {
            return Err(format!("it has over {MAX_LAYERS} layers; merge some"));
        }
        let has_values = layers.iter().any(|it| it.int_grid_csv.iter().any(|&value| value != 0));
        if has_values
            && layers.iter().all(|it| it.auto_layer_tiles.is_empty() && it.grid_tiles.is_empty())
        {
            self.warn(format_args!("some levels show nothing, since IntGrid values are flags and their colours are not drawn; give the layer auto rules with tiles"));
        }
        for layer in layers.iter().rev() {
            if layer.kind == "Entities" {
                self.add_entities(&mut map, layer);
            } else {
                let made = self.tiles(layer, &map.origin);
                map.layers.push(
                    made.map_err(|problem| format!("layer {:?}: {problem}", layer.identifier))?,
                );
            }
        }
        let grid =
            Grid { corner: Vec2::ZERO, size: layers.first().map_or(16, |it| it.grid_size).into() };
        map.properties =
            self.fields.read(self.reading, &mut self.tilesets, &level.field_instances, grid);
        if level.world_depth != 0 {
            map.properties.insert("world depth".into(), Value::Int(level.world_depth).into());
        }
        Ok(map)
    }

    fn tiles(&mut self, layer: &file::Layer, origin: &Origin) -> Result<Layer, String> {
        let plain = LayerDefinition::default();
        let found = self.definitions.layers.iter().find(|it| it.uid == layer.layer_def_uid);
        let definition = found.unwrap_or(&plain);
        // Whole cells of an offset move the cells, so that they collide where they are seen.
        let offset = [layer.offset_x, layer.offset_y].map(i32::from);
        let half = TILE as i32 / 2;
        let rest = offset.map(|pixels| (pixels + half).rem_euclid(TILE as i32) - half);
        let mut placed = self.drawn_tiles(layer, definition)?;
        placed.extend(self.int_grid_tiles(layer, definition));
        for tile in &mut placed {
            tile.at = [0, 1].map(|axis| tile.at[axis] + offset[axis] - rest[axis]);
        }

        let factors = [definition.parallax_factor_x, definition.parallax_factor_y];
        if definition.parallax_scaling && factors != [0.0; 2] {
            self.warn(format_args!("layer {:?}: it scrolls with its parallax, but is not scaled by it; turn its parallax scaling off", layer.identifier));
        }
        Ok(Layer {
            is_hidden: layer.visible == Some(false),
            offset: rest,
            parallax: factors.map(|factor| 1.0 - factor),
            tint: [255, 255, 255, byte(layer.opacity)],
            ..Layer::new(origin.clone(), layer.identifier.clone(), Content::Tiles(placed))
        })
    }

    fn drawn_tiles(
        &mut self,
        layer: &file::Layer,
        definition: &LayerDefinition,
    ) -> Result<Vec<PlacedTile>, String> {
        let has_tiles = !layer.auto_layer_tiles.is_empty() || !layer.grid_tiles.is_empty();
        let Some(uid) = layer.tileset.filter(|_| has_tiles) else { return Ok(Vec::new()) };
        let Some(index) = self.tilesets.get(self.reading, uid)? else {
            self.warn(format_args!("layer {:?}: its tiles are left out, since their tileset has no picture in the project; give it one", layer.identifier));
            return Ok(Vec::new());
        };
        let tileset = &self.reading.model.tilesets[index];
        let step = tileset.tile_size[0] + tileset.spacing;
        let spare = f32::from(layer.grid_size) - tileset.tile_size[0] as f32;
        let pivot = [definition.tile_pivot_x, definition.tile_pivot_y];
        let place = |tile: &file::Tile, shift: [i32; 2]| {
            // A tile that starts at its cell's corner is mirrored about the cell, whatever its size.
            let is_moved = |axis: usize| tile.f >> axis & 1 == 1 && pivot[axis] == 0.0;
            let shift = [0, 1].map(|axis| if is_moved(axis) { spare as i32 } else { shift[axis] });
            let [column, row] =
                tile.src.map(|at| usize::from(at).saturating_sub(tileset.margin) / step);
            PlacedTile {
                at: [0, 1].map(|axis| i32::from(tile.px[axis]) + shift[axis]),
                tileset: index as u32,
                tile: (row * tileset.columns + column) as u32,
                flip: Flip::from_bits(tile.f & 3),
                opacity: byte(tile.a),
            }
        };
        let to_pivot = pivot.map(|share| (share.clamp(0.0, 1.0) * spare).floor() as i32);
        // The places of auto tiles have their rule's pivot in them already.
        let auto_tiles = layer.auto_layer_tiles.iter().map(|tile| place(tile, [0; 2]));
        Ok(auto_tiles.chain(layer.grid_tiles.iter().map(|tile| place(tile, to_pivot))).collect())
    }

    fn int_grid_tiles(
        &mut self,
        layer: &file::Layer,
        definition: &LayerDefinition,
    ) -> Vec<PlacedTile> {
        let mut placed = Vec::new();
        if layer.int_grid_csv.iter().all(|&value| value == 0) {
            return placed;
        }
        let tileset = self.tilesets.int_grid(self.reading, definition) as u32;
        let to_pixels = |cell: i32| cell.saturating_mul(layer.grid_size.into()).min(MAX_PIXELS);
        let rows = layer.int_grid_csv.chunks(layer.columns.max(1).into()).take(MAX_SIZE * TILE);
        for (y, row) in (0..).zip(rows) {
            for (x, &tile) in (0..).zip(row).filter(|(_, value)| **value != 0) {
                let at = [x, y].map(to_pixels);
                placed.push(PlacedTile { at, tileset, tile, flip: Flip::NONE, opacity: 255 });
            }
        }
        placed
    }

    fn add_entities(&mut self, map: &mut Map, layer: &file::Layer) {
        let corner = vec2(layer.offset_x.into(), layer.offset_y.into());
        let grid = Grid { corner, size: layer.grid_size.into() };
        for entity in &layer.entity_instances {
            let position = corner + Vec2::from(entity.px.map(|at| at as f32));
            let size = vec2(entity.width.into(), entity.height.into());
            let start = position
                - size * Vec2::from(entity.pivot).clamp(Vec2::splat(-1e3), Vec2::splat(1e3));
            map.objects.push(Object {
                id: map.objects.len() as u32 + 1,
                name: String::new(),
                class: entity.identifier.clone(),
                layer: layer.identifier.clone(),
                position,
                shape: Shape::Box(Rect::new(start.x, start.y, size.x, size.y)),
                rotation: 0.0,
                sprite: self.tilesets.area(self.reading, &entity.tile),
                flip: Flip::NONE,
                is_hidden: layer.visible == Some(false),
                properties: self.fields.read(
                    self.reading,
                    &mut self.tilesets,
                    &entity.field_instances,
                    grid,
                ),
            });
        }
    }

    /// The level's own picture, cropped and scaled as LDtk shows it, and where its corner is.
    fn background(&mut self, level: &Level) -> Result<Option<(Area, [i32; 2])>, String> {
        let Some((file, place)) = level.bg_rel_path.as_ref().zip(level.bg_pos.as_ref()) else {
            return Ok(None);
        };
        let path = beside(&self.project.file, file);
        let mut picture = self.reading.cut_picture(&path, "a level")?;
        let [left, top, w, h] = place.crop_rect;
        let size = [w * place.scale[0], h * place.scale[1]].map(|side| side.round() as usize);
        if size.iter().any(|side| !(1..=MAX_SIDE).contains(side)) {
            return Err(format!(
                "it is shown at {}x{} pixels, and the limit is {MAX_SIDE} each way; scale it less",
                size[0], size[1]
            ));
        }
        let mut corner = [left, top].map(|at| at.min(MAX_SIDE as f32) as usize);
        if place.scale != [1.0; 2] {
            let art = &self.reading.model.pictures[picture];
            let source = |axis: usize, at: usize| {
                ([left, top][axis] + (at as f32 + 0.5) / place.scale[axis]) as usize
            };
            let scaled = Image::from_fn(size[0], size[1], |x, y| {
                art.first().get(source(0, x), source(1, y)).flatten()
            });
            let scaled = Art {
                draws_black: true,
                is_cut: true,
                ..Art::new(art.origin.clone(), vec![Frame::still(scaled)])
            };
            (picture, corner) =
                (self.reading.add_picture(scaled).map_err(|error| error.to_string())?, [0; 2]);
        }
        Ok(Some((
            Area { picture, corner, size },
            place.top_left_px.map(|at| at.clamp(-1e7, 1e7) as i32),
        )))
    }

    fn warn(&mut self, problem: std::fmt::Arguments) {
        self.reading.report.warn(self.project, problem);
    }
}

fn byte(opacity: Option<f32>) -> u8 {
    (opacity.unwrap_or(1.0) * 255.0).round() as u8
}
