//! A project's tilesets, each read when it is first used, and its IntGrid values.

use std::collections::BTreeMap;

use serde_json::Value as Json;

use super::file::{Definitions, LayerDefinition};
use crate::error::Origin;
use crate::model::{Area, Properties, TileData, Tileset, Value};
use crate::read::folder::identity;
use crate::read::reading::{Reading, TILESET};
use crate::read::source::beside;

pub struct Tilesets<'a> {
    origin: &'a Origin,
    definitions: &'a Definitions,
    /// Each one's place in the model, by its uid or its layer's.
    known: BTreeMap<i64, Option<usize>>,
    grids: BTreeMap<i64, usize>,
}

impl<'a> Tilesets<'a> {
    pub fn new(origin: &'a Origin, definitions: &'a Definitions) -> Self {
        Self { origin, definitions, known: BTreeMap::new(), grids: BTreeMap::new() }
    }

    /// Its place in the model, unless it has no picture.
    pub fn get(&mut self, reading: &mut Reading, uid: i64) -> Result<Option<usize>, String> {
        if let Some(&known) = self.known.get(&uid) {
            return Ok(known);
        }
        let found = self.definitions.tilesets.iter().find(|tileset| tileset.uid == uid);
        let Some((definition, file)) = found.and_then(|it| Some((it, it.rel_path.as_ref()?)))
        else {
            return Ok(None);
        };
        let side = usize::from(definition.tile_grid_size.max(1));
        let mut tileset = Tileset::new(self.origin.clone(), &definition.identifier, [side; 2]);
        tileset.picture = Some(reading.cut_picture(&beside(&self.origin.file, file), TILESET)?);
        (tileset.margin, tileset.spacing) = (definition.padding.into(), definition.spacing.into());
        // LDtk counts a last column that is cut short.
        let width = usize::from(definition.px_wid).saturating_sub(2 * tileset.margin);
        tileset.columns = width.div_ceil(side + tileset.spacing).max(1);
        let mut set = |tile, name: &str, value: Value| {
            tileset.tiles.entry(tile).or_default().properties.insert(name.into(), value.into());
        };
        for tag in &definition.enum_tags {
            tag.tile_ids.iter().for_each(|&tile| set(tile, &tag.enum_value_id, Value::Bool(true)));
        }
        for custom in &definition.custom_data {
            set(custom.tile_id, "data", Value::Text(custom.data.clone()));
        }
        let index = Some(reading.add_tileset(tileset));
        self.known.insert(uid, index);
        Ok(index)
    }

    /// The part of a tileset that an entity or a field shows.
    pub fn area(&mut self, reading: &mut Reading, rect: &Json) -> Option<Area> {
        let uid = rect["tilesetUid"].as_i64()?;
        let problem = match self.get(reading, uid) {
            Ok(Some(index)) => {
                // LDtk before 1.0 lists the four numbers.
                let part = |n: usize| {
                    rect[["x", "y", "w", "h"][n]].as_u64().or(rect["srcRect"][n].as_u64())
                };
                let [x, y, w, h] =
                    [part(0)?, part(1)?, part(2)?, part(3)?].map(|it| it.min(1 << 16) as usize);
                let picture = reading.model.tilesets[index].picture?;
                let image = reading.model.pictures[picture].first();
                return Some(Area {
                    picture,
                    corner: [x, y],
                    size: [w.min(image.width), h.min(image.height)],
                });
            }
            Ok(None) => {
                "they show LDtk's own icons, which are not in the project; give them tiles of yours"
                    .into()
            }
            Err(problem) => problem,
        };
        reading
            .report
            .warn(self.origin, format_args!("some entities or fields have no sprite: {problem}"));
        None
    }

    /// An IntGrid layer's values, as tiles with no picture. Each has a flag of its own name.
    pub fn int_grid(&mut self, reading: &mut Reading, layer: &LayerDefinition) -> usize {
        *self.grids.entry(layer.uid).or_insert_with(|| {
            let size = [layer.grid_size.max(1).into(); 2];
            let mut tileset = Tileset::new(self.origin.clone(), &layer.identifier, size);
            for (place, entry) in (1..).zip(&layer.int_grid_values) {
                let value = entry.value.unwrap_or(place);
                let class =
                    entry.identifier.clone().unwrap_or_else(|| match layer.int_grid_values.len() {
                        1 => layer.identifier.clone(),
                        _ => format!("{} {value}", layer.identifier),
                    });
                let properties = Properties::from([
                    (class.clone(), Value::Bool(true).into()),
                    ("value".into(), Value::Int(value as i32).into()),
                ]);
                tileset.tiles.insert(value, TileData { class, properties, ..TileData::default() });
            }
            reading.add_tileset(tileset)
        })
    }

    /// Keeps the pictures of tilesets that no level uses from being taken for sprites.
    pub fn set_unused_aside(&self, reading: &mut Reading) {
        let files =
            self.definitions.tilesets.iter().filter_map(|tileset| tileset.rel_path.as_ref());
        reading
            .unused_tilesets
            .extend(files.map(|file| identity(&beside(&self.origin.file, file))));
    }
}
