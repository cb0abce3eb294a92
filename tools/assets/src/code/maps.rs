//! Maps, and each one's layers, named objects and properties.

use std::collections::BTreeMap;

use super::docs;
use super::literals::{self, POINT, RECT};
use super::module::{Module, Typed, array, slice};
use super::values::{Writer, distinct, kind_of};
use crate::error::AssetError;
use crate::model::{Kind, Map, Model, Object, Properties, Shape};
use crate::names::{identifier, snake_case};
use crate::sort::sort_by_key;

const MAP_ID: &str = "::recre8::map::MapId";
/// The modules of the first map that are also directly in `assets`.
pub const SHORTCUTS: [&str; 4] = ["classes", "layers", "objects", "properties"];

/// Gives the names of the maps' modules.
pub fn add(root: &mut Module, model: &Model, writer: Writer) -> Result<Vec<String>, AssetError> {
    let names = &writer.names.maps;
    let modules = distinct(names.iter().map(String::as_str), snake_case, &[]);
    for (index, map) in model.maps.iter().enumerate() {
        let ([x, y], [w, h]) = (map.position, map.size);
        let background = writer.packed.backgrounds[index]
            .map(|color| format!("Some(::recre8::Color::new({color}))"));
        let (name, background) = (literals::text(&map.name), background.unwrap_or("None".into()));
        let id = format!("{MAP_ID}::new({index}, {name}, [{x}, {y}, {w}, {h}], {background})");
        root.inner("maps").add_numbered(&map.origin, &names[index], (MAP_ID.into(), id));

        let (module, writer) =
            (root.inner("maps").inner(&modules[index]), Writer { depth: 3, ..writer });
        let numbered = map.layers.iter().zip(&writer.packed.layer_numbers[index]);
        let mut numbered =
            Vec::from_iter(numbered.filter_map(|(layer, number)| Some(((*number)?, layer))));
        sort_by_key(&mut numbered, |(number, _)| *number);
        add_objects(module, map, writer)?;
        add_properties(module, map, "", &map.properties, writer);
        for (number, layer) in numbered {
            if identifier(&layer.name).is_some() {
                module.inner("layers").add_numbered(
                    &layer.origin,
                    &layer.name,
                    ("u8".into(), number.to_string()),
                );
            }
            add_properties(module, map, &layer.name, &layer.properties, writer);
        }
    }
    if let Some(first) = model.maps.first() {
        let all = slice(names.iter().map(|name| format!("maps::{name}")));
        root.add_source(
            &first.origin,
            "MAPS",
            "&[map::MapId]".into(),
            format!("#[allow(dead_code)]\npub const MAPS: &[{MAP_ID}] = {all};"),
            docs::ALL_MAPS,
        );
        for name in SHORTCUTS {
            if root.inner("maps").inner(&modules[0]).has_inner(name) {
                root.uses.push(format!(
                    "#[allow(unused_imports)]\npub use self::maps::{}::{name};",
                    modules[0]
                ));
            }
        }
    }
    Ok(modules)
}

/// Objects as bare points and rectangles, by name and by class.
fn add_objects(module: &mut Module, map: &Map, writer: Writer) -> Result<(), AssetError> {
    let mut by_name = BTreeMap::<&str, Vec<&Object>>::new();
    let mut by_class = BTreeMap::<String, Vec<&Object>>::new();
    for object in &map.objects {
        let is_named = identifier(&object.name).is_some();
        if let Some(class) =
            identifier(&object.class).or_else(|| identifier(&object.layer).filter(|_| !is_named))
        {
            by_class.entry(class).or_default().push(object);
        }
        if is_named {
            by_name.entry(&object.name).or_default().push(object);
        }
    }
    for (class, objects) in &by_class {
        let (kind, values) = listed(objects);
        module.add("classes", &map.origin, class, (format!("&[{kind}]"), slice(values)))?;
    }
    for (name, objects) in &by_name {
        let (kind, values) = listed(objects);
        let typed: Typed = match &objects[..] {
            [Object { shape: Shape::Path(points), .. }] => {
                array(POINT, &Vec::from_iter(points.iter().copied().map(literals::point)))
            }
            [_] => (kind.into(), values.concat()),
            _ => array(kind, &values),
        };
        module.add("objects", &map.origin, name, typed)?;
        if let [only] = &objects[..] {
            add_properties(module, map, name, &only.properties, writer);
        }
    }
    Ok(())
}

/// Points if all are points, and otherwise the rectangles around them.
fn listed(objects: &[&Object]) -> (&'static str, Vec<String>) {
    let as_point = |object: &&Object| {
        if let Shape::Point(at) = object.shape { Some(literals::point(at)) } else { None }
    };
    match objects.iter().map(as_point).collect() {
        Some(points) => (POINT, points),
        None => {
            (RECT, objects.iter().map(|object| literals::rect(object.shape.bounds())).collect())
        }
    }
}

fn add_properties(
    module: &mut Module,
    map: &Map,
    owner: &str,
    properties: &Properties,
    writer: Writer,
) {
    for (name, property) in properties {
        // Released carts have the constant for a reference to an object as its id in text.
        let kind = match kind_of(property) {
            Kind::Id => Kind::Text,
            other => other,
        };
        let typed =
            (writer.kind(&kind).replace("'static ", ""), writer.value(&property.value, &kind));
        module.inner("properties").add_numbered(&map.origin, &format!("{owner} {name}"), typed);
    }
}
