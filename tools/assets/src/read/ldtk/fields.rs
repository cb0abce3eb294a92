//! The fields of entities and levels.

use std::collections::{BTreeMap, BTreeSet};

use recre8::{Vec2, vec2};
use serde_json::Value as Json;

use super::file::{Definitions, Field};
use super::tilesets::Tilesets;
use crate::error::Origin;
use crate::model::{Enum, Kind, Model, Properties, Property, Value};
use crate::read::reading::Reading;

/// What fields can refer to.
pub struct Fields {
    /// Places in the model, by name.
    enums: BTreeMap<String, usize>,
    /// The uids of the fields that may be left empty.
    optional: BTreeSet<i64>,
    /// The map and the id of each entity, by its iid.
    pub entities: BTreeMap<String, (usize, u32)>,
}

/// Where the cells are that a point counts in.
#[derive(Clone, Copy)]
pub struct Grid {
    pub corner: Vec2,
    pub size: f32,
}

impl Fields {
    /// Adds the project's enums to the model.
    pub fn new(model: &mut Model, origin: &Origin, definitions: &Definitions) -> Self {
        let mut enums = BTreeMap::new();
        for definition in definitions.enums.iter().chain(&definitions.external_enums) {
            let name = definition.identifier.clone();
            let variants = definition.values.iter().map(|value| value.id.clone()).collect();
            enums.insert(name.clone(), model.enums.len());
            model.enums.push(Enum { origin: origin.clone(), name, variants });
        }
        let all = definitions.entities.iter().flat_map(|entity| &entity.field_defs);
        let optional = all.chain(&definitions.level_fields).filter(|field| field.can_be_null);
        Self {
            enums,
            optional: optional.map(|field| field.uid).collect(),
            entities: BTreeMap::new(),
        }
    }

    pub fn read(
        &self,
        reading: &mut Reading,
        tilesets: &mut Tilesets,
        fields: &[Field],
        grid: Grid,
    ) -> Properties {
        let mut properties = Properties::new();
        for field in fields {
            let item = field.kind.strip_prefix("Array<").and_then(|rest| rest.strip_suffix('>'));
            let kind = self.kind(item.unwrap_or(&field.kind));
            let mut value =
                |json| self.value(reading, tilesets, &kind, json, grid).unwrap_or(Value::Nothing);
            let property = if item.is_some() {
                let items = field.value.as_array().into_iter().flatten().map(&mut value);
                Property { value: Value::List(items.collect()), declared: Kind::List(kind.into()) }
            } else if self.optional.contains(&field.def_uid) {
                Property { value: value(&field.value), declared: Kind::Optional(kind.into()) }
            } else {
                Property { value: value(&field.value), declared: kind }
            };
            properties.insert(field.identifier.clone(), property);
        }
        properties
    }

    fn kind(&self, name: &str) -> Kind {
        match name {
            "Int" => Kind::Int,
            "Float" => Kind::Float,
            "Bool" => Kind::Bool,
            "Point" => Kind::Point,
            "Tile" => Kind::Sprite,
            "EntityRef" => Kind::Link,
            _ => {
                let known = name.split_once("Enum.").and_then(|(_, name)| self.enums.get(name));
                known.map_or(Kind::Text, |&index| Kind::Enum(index))
            }
        }
    }

    fn value(
        &self,
        reading: &mut Reading,
        tilesets: &mut Tilesets,
        kind: &Kind,
        json: &Json,
        grid: Grid,
    ) -> Option<Value> {
        let number = |json: &Json| json.as_f64().map(|number| number.clamp(-1e30, 1e30) as f32);
        Some(match *kind {
            Kind::Int => Value::Int(json.as_f64()? as i32),
            Kind::Float => Value::Float(number(json)?),
            Kind::Bool => Value::Bool(json.as_bool()?),
            Kind::Point => {
                let cell = vec2(number(&json["cx"])?, number(&json["cy"])?);
                Value::Point(grid.corner + (cell + 0.5) * grid.size)
            }
            Kind::Sprite => Value::Sprite(tilesets.area(reading, json)?),
            Kind::Link => {
                let &(map, id) = self.entities.get(json["entityIid"].as_str()?)?;
                Value::Link { map, id }
            }
            Kind::Enum(of) => {
                // LDtk's own samples hold values in an older spelling, with spaces.
                let wanted = json.as_str()?.replace(' ', "_");
                let variants = &reading.model.enums[of].variants;
                Value::Variant {
                    of,
                    index: variants.iter().position(|it| it.eq_ignore_ascii_case(&wanted))?,
                }
            }
            _ => Value::Text(json.as_str()?.into()),
        })
    }
}
