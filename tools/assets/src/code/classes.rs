//! A struct for each class of objects, and a slice of it for each map.

use std::collections::BTreeMap;

use super::docs;
use super::literals::{self, POINT, RECT};
use super::module::{Module, slice};
use super::values::{Fields, FixedField, Writer, distinct};
use crate::error::AssetError;
use crate::model::{Model, Object};
use crate::names::{camel_case, identifier};

/// The fields of all objects together. rustc compiles this many in some seconds.
const MAX_VALUES: usize = 1 << 20;

/// A property of one of these names gets `_2`, so adding to them would rename a field in released carts.
const FIXED_FIELDS: [FixedField; 9] = [
    FixedField { name: "id", kind: "u32", doc: "No other object of its map has it." },
    FixedField {
        name: "name",
        kind: "&'static str",
        doc: "Its name in the editor, which may be empty.",
    },
    FixedField { name: "pos", kind: POINT, doc: "The point that the editor places it by." },
    FixedField { name: "rect", kind: RECT, doc: "The box round it, before any rotation." },
    FixedField {
        name: "points",
        kind: "&'static [::recre8::Vec2]",
        doc: "The corners of a polygon or a line.",
    },
    FixedField { name: "rotation", kind: "f32", doc: "Radians clockwise about `pos`." },
    FixedField {
        name: "sprite",
        kind: "::core::option::Option<::recre8::Sprite>",
        doc: "Its tile, with its flips, to draw at the corner of `rect`.",
    },
    FixedField { name: "flip", kind: "::recre8::Flip", doc: "How its tile is mirrored." },
    FixedField {
        name: "is_hidden",
        kind: "bool",
        doc: "Whether it or its layer is hidden in the editor.",
    },
];

/// An object with no class of its own takes its layer's name.
fn class_of(object: &Object) -> String {
    identifier(&object.class)
        .or_else(|| identifier(&object.layer))
        .unwrap_or_else(|| "OBJECT".into())
}

/// `modules` are the names of the maps' modules.
pub fn add(
    root: &mut Module,
    model: &Model,
    modules: &[String],
    writer: Writer,
) -> Result<(), AssetError> {
    let mut classes = BTreeMap::<String, Vec<(usize, &Object)>>::new();
    for (number, map) in model.maps.iter().enumerate() {
        for object in &map.objects {
            classes.entry(class_of(object)).or_default().push((number, object));
        }
    }
    let (in_types, in_map) = (Writer { depth: 1, ..writer }, Writer { depth: 2, ..writer });
    let mut values = 0;
    for ((class, members), name) in
        classes.iter().zip(distinct(classes.keys().map(String::as_str), camel_case, &[]))
    {
        let origin = &model.maps[members[0].0].origin;
        let properties = Vec::from_iter(members.iter().map(|(_, object)| &object.properties));
        let fields = Fields::of(&properties, &FIXED_FIELDS);
        values += members.len() * (FIXED_FIELDS.len() + fields.count()) + modules.len();
        if values > MAX_VALUES {
            return Err(origin.error(format_args!(
                "the maps' objects have over {MAX_VALUES} fields in all; make tiles of those that are many and alike"
            )));
        }
        let kind = format!("super::super::types::{name}");
        let mut slices = Vec::new();
        for (number, (map, module)) in model.maps.iter().zip(modules).enumerate() {
            let own = &members[members.partition_point(|it| it.0 < number)
                ..members.partition_point(|it| it.0 <= number)];
            let value =
                slice(own.iter().map(|(_, object)| {
                    format!("{kind} {{ {} }}", value_of(object, &fields, in_map))
                }));
            let constant = root.inner("maps").inner(module).add_numbered(
                &map.origin,
                class,
                (format!("&[{kind}]"), value),
            );
            slices.push(format!("super::maps::{module}::{constant}"));
        }
        let (summary, declaration) = fields.declare(in_types, &name, &FIXED_FIELDS);
        let source = format!(
            "{declaration}
impl {name} {{
    /// Those of a map, in the editor's order.
    pub const fn in_map(map: ::recre8::map::MapId) -> &'static [Self] {{
        const ALL: &[&[{name}]] = {};
        ALL[map.index()]
    }}
}}",
            slice(slices)
        );
        root.inner("types").add_source(origin, &name, summary, source, docs::CLASS);
    }
    Ok(())
}

fn value_of(object: &Object, fields: &Fields, writer: Writer) -> String {
    let flip = literals::flip(object.flip);
    let sprite = object.sprite.map(|area| literals::sprite(writer.packed.areas[&area]));
    format!(
        "id: {}, name: {}, pos: {}, rect: {}, points: {}, rotation: {:?}, sprite: {}, flip: {flip}, is_hidden: {}{}",
        object.id,
        literals::text(&object.name),
        literals::point(object.position),
        literals::rect(object.shape.bounds()),
        literals::points(&object.shape),
        object.rotation,
        sprite.map_or("None".into(), |sprite| format!("Some({sprite}.flipped({flip}))")),
        object.is_hidden,
        fields.values(writer, &object.properties)
    )
}
