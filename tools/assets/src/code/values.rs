//! Properties, as typed fields and constants.

use std::collections::{BTreeMap, HashSet};

use super::docs;
use super::literals::{self, POINT, SPRITE};
use super::module::{Module, slice};
use crate::model::{Kind, Model, Properties, Property, Value};
use crate::names::{camel_case, identifier, numbered, snake_case};
use crate::pack::Packed;

/// The identifiers of what values can refer to.
pub struct Names {
    /// Of each enum, and of its variants.
    enums: Vec<(String, Vec<String>)>,
    pub maps: Vec<String>,
}

/// Makes `names` into identifiers that all differ.
pub fn distinct<'a>(
    names: impl Iterator<Item = &'a str>,
    case: fn(&str) -> String,
    reserved: &[&str],
) -> Vec<String> {
    let mut taken = HashSet::<String>::from_iter(reserved.iter().map(|&name| name.to_owned()));
    let each = names.map(|name| {
        let wanted = identifier(name).unwrap_or_else(|| "UNNAMED".into());
        case(&numbered(&wanted, |candidate| taken.insert(case(candidate))))
    });
    each.collect()
}

impl Names {
    /// Adds the model's enums to the module.
    pub fn new(root: &mut Module, model: &Model) -> Self {
        let mut enums = Vec::new();
        for (it, name) in model.enums.iter().zip(distinct(
            model.enums.iter().map(|it| &*it.name),
            camel_case,
            &[],
        )) {
            let variants = distinct(it.variants.iter().map(String::as_str), camel_case, &[]);
            let lines = variants
                .iter()
                .map(|variant| format!("    /// A value in the editor.\n    {variant},\n"));
            let source = format!(
                "#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]\npub enum {name} {{\n{}}}",
                String::from_iter(lines)
            );
            root.inner("enums").add_source(
                &it.origin,
                &name,
                format!("enum {{ {} }}", variants.join(", ")),
                source,
                docs::ENUM,
            );
            enums.push((name, variants));
        }
        Self { enums, maps: distinct(model.maps.iter().map(|map| &*map.name), str::to_owned, &[]) }
    }
}

/// Writes values for a module that is `depth` inside `assets`.
#[derive(Clone, Copy)]
pub struct Writer<'a> {
    pub names: &'a Names,
    pub packed: &'a Packed,
    pub depth: usize,
}

impl Writer<'_> {
    /// The path to the module `assets`.
    pub fn root(self) -> String {
        "super::".repeat(self.depth)
    }

    pub fn kind(self, kind: &Kind) -> String {
        match kind {
            Kind::Bool => "bool".into(),
            Kind::Int => "i32".into(),
            Kind::Float => "f32".into(),
            Kind::Text | Kind::Unknown => "&'static str".into(),
            Kind::Point => POINT.into(),
            Kind::Sprite => SPRITE.into(),
            Kind::Id => "u32".into(),
            Kind::Link => "::recre8::map::Link".into(),
            Kind::Enum(index) => format!("{}enums::{}", self.root(), self.names.enums[*index].0),
            Kind::List(item) => format!("&'static [{}]", self.kind(item)),
            Kind::Optional(inner) => format!("::core::option::Option<{}>", self.kind(inner)),
        }
    }

    /// `kind` is one that [`kind_of`] or [`Fields`] found for it.
    pub fn value(self, value: &Value, kind: &Kind) -> String {
        match (value, kind) {
            (Value::Nothing, Kind::Optional(_)) => "None".into(),
            (_, Kind::Optional(inner)) => format!("Some({})", self.value(value, inner)),
            (_, Kind::Text | Kind::Unknown) => literals::text(&self.as_text(value)),
            (Value::List(items), Kind::List(item)) => {
                slice(items.iter().map(|it| self.value(it, item)))
            }
            (Value::Nothing, Kind::List(_)) => slice([]),
            (Value::Nothing, _) => "false".into(),
            (Value::Int(number), Kind::Float) => format!("{:?}", *number as f32),
            (Value::Point(at), _) => literals::point(*at),
            (Value::Sprite(area), _) => literals::sprite(self.packed.areas[area]),
            (Value::Link { map, id }, _) => {
                format!(
                    "::recre8::map::Link::new({}maps::{}, {id})",
                    self.root(),
                    self.names.maps[*map]
                )
            }
            (Value::Variant { .. }, _) => format!("{}::{}", self.kind(kind), self.as_text(value)),
            _ => self.as_text(value),
        }
    }

    fn as_text(self, value: &Value) -> String {
        match value {
            Value::Nothing | Value::Sprite(_) => String::new(),
            Value::Bool(is_on) => is_on.to_string(),
            Value::Int(number) => number.to_string(),
            Value::Float(number) => format!("{number:?}"),
            Value::Text(text) => text.clone(),
            Value::Point(at) => format!("{},{}", at.x, at.y),
            Value::Id(id) | Value::Link { id, .. } => id.to_string(),
            Value::Variant { of, index } => self.names.enums[*of].1[*index].clone(),
            Value::List(items) => {
                Vec::from_iter(items.iter().map(|item| self.as_text(item))).join(",")
            }
        }
    }
}

pub fn kind_of(property: &Property) -> Kind {
    join(property.declared.clone(), kind_of_value(&property.value))
}

fn kind_of_value(value: &Value) -> Kind {
    match value {
        Value::Nothing => Kind::Optional(Kind::Unknown.into()),
        Value::Bool(_) => Kind::Bool,
        Value::Int(_) => Kind::Int,
        Value::Float(_) => Kind::Float,
        Value::Text(_) => Kind::Text,
        Value::Point(_) => Kind::Point,
        Value::Sprite(_) => Kind::Sprite,
        Value::Id(_) => Kind::Id,
        Value::Link { .. } => Kind::Link,
        Value::Variant { of, .. } => Kind::Enum(*of),
        Value::List(items) => {
            Kind::List(items.iter().map(kind_of_value).fold(Kind::Unknown, join).into())
        }
    }
}

/// A type that holds the values of both. Text holds any.
fn join(one: Kind, other: Kind) -> Kind {
    match (one, other) {
        (Kind::Unknown, kind) | (kind, Kind::Unknown) => kind,
        (Kind::Optional(one), Kind::Optional(other)) => Kind::Optional(join(*one, *other).into()),
        (Kind::Optional(inner), kind) | (kind, Kind::Optional(inner)) => {
            Kind::Optional(join(*inner, kind).into())
        }
        (Kind::List(one), Kind::List(other)) => Kind::List(join(*one, *other).into()),
        (Kind::Int, Kind::Float) | (Kind::Float, Kind::Int) => Kind::Float,
        (one, other) if one == other => one,
        _ => Kind::Text,
    }
}

/// The fields of a struct that holds the properties of several things.
pub struct Fields(Vec<Field>);

struct Field {
    /// As the editor calls it.
    property: String,
    identifier: String,
    kind: Kind,
}

/// A field that a struct has whatever its properties.
pub struct FixedField {
    pub name: &'static str,
    pub kind: &'static str,
    pub doc: &'static str,
}

impl Fields {
    /// A property that some lack is an `Option`, unless `false` or an empty list can stand for it.
    pub fn of(all: &[&Properties], fixed: &[FixedField]) -> Self {
        let mut found = BTreeMap::<&str, (Kind, usize)>::new();
        for (name, property) in all.iter().copied().flatten() {
            let (kind, count) = found.entry(name).or_insert((Kind::Unknown, 0));
            (*kind, *count) = (join(kind.clone(), kind_of(property)), *count + 1);
        }
        let reserved = Vec::from_iter(fixed.iter().map(|field| field.name));
        let identifiers = distinct(found.keys().copied(), snake_case, &reserved);
        let fields =
            found.into_iter().zip(identifiers).map(|((name, (kind, count)), identifier)| {
                let is_optional = count < all.len() && !matches!(kind, Kind::Bool | Kind::List(_));
                let kind =
                    if is_optional { join(kind, kind_of_value(&Value::Nothing)) } else { kind };
                Field { property: name.into(), identifier, kind }
            });
        Self(fields.collect())
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// What the struct holds, and its source.
    pub fn declare(&self, writer: Writer, name: &str, fixed: &[FixedField]) -> (String, String) {
        let fixed = fixed.iter().map(|field| (field.name, field.kind.to_owned(), field.doc));
        let properties = self.0.iter().map(|field| {
            (field.identifier.as_str(), writer.kind(&field.kind), "A property in the editor.")
        });
        let all = Vec::from_iter(fixed.chain(properties));
        let summary = Vec::from_iter(all.iter().map(|(name, kind, _)| format!("{name}: {kind}")));
        let lines =
            all.iter().map(|(name, kind, doc)| format!("    /// {doc}\n    pub {name}: {kind},\n"));
        (
            format!("struct {{ {} }}", summary.join(", ").replace("::core::option::", "")),
            format!(
                "#[derive(Clone, Copy, Debug, PartialEq)]\npub struct {name} {{\n{}}}",
                String::from_iter(lines)
            ),
        )
    }

    /// The fields of one value, each after a comma.
    pub fn values(&self, writer: Writer, properties: &Properties) -> String {
        let each = self.0.iter().map(|Field { property, identifier, kind }| {
            let value = properties.get(property).map_or(&Value::Nothing, |found| &found.value);
            format!(", {identifier}: {}", writer.value(value, kind))
        });
        each.collect()
    }
}
