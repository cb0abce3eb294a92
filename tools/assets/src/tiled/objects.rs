//! Objects, as named points and rectangles in the console's pixels.

use std::collections::BTreeMap;

use recre8::{Rect, Vec2, vec2};
use tiled::{Map, Object, ObjectAlignment, ObjectLayer, ObjectShape, Properties, PropertyValue};

use super::layers::Flat;
use crate::import::Import;
use crate::module::{array, identifier};
use crate::picture::TILE;

const POINT: &str = "::recre8::Vec2";
const RECT: &str = "::recre8::Rect";

#[derive(Clone)]
enum Shape {
    Point(Vec2),
    Box(Rect),
    Path(Vec<Vec2>),
}

pub fn import(
    import: &mut Import,
    map: &Map,
    layers: &[Flat<ObjectLayer<'_>>],
    origin: [i32; 2],
) -> Result<(), String> {
    let scale = TILE as f32 / vec2(map.tile_width as f32, map.tile_height as f32);
    let origin = vec2(origin[0] as f32, origin[1] as f32) * TILE as f32;
    let mut by_name = BTreeMap::<String, Vec<(Object<'_>, Shape)>>::new();
    let mut by_class = BTreeMap::<String, Vec<Shape>>::new();
    let mut unnamed = Vec::new();
    for layer in layers {
        for object in layer.content.objects() {
            let shape =
                shape_of(&object, |point| (point + Vec2::from(layer.offset)) * scale - origin)?;
            if object.rotation != 0.0 {
                import.warn(format_args!(
                    "the rotation of object {} is ignored; set it to 0",
                    object.id()
                ));
            }
            let tile = object.get_tile().and_then(|tile| tile.get_tile());
            let is_named = !object.name.trim().is_empty();
            let classes = [
                Some(&object.user_type),
                tile.as_ref().map(|tile| &tile.user_type),
                (!is_named).then_some(&layer.name),
            ];
            match classes.into_iter().flatten().find(|class| !class.trim().is_empty()) {
                Some(class) => by_class.entry(class.clone()).or_default().push(shape.clone()),
                None if !is_named => import.warn(format_args!(
                    "object {} is left out; give it a name or a class",
                    object.id()
                )),
                None => {}
            }
            if is_named {
                by_name.entry(object.name.clone()).or_default().push((object, shape));
            } else {
                unnamed.push(object);
            }
        }
    }

    for (class, shapes) in &by_class {
        let (kind, values) = listed(shapes.iter());
        let added = import.module.add(
            "classes",
            class,
            format!("&[{kind}]"),
            format!("&[{}]", values.join(", ")),
        );
        added.map_err(|problem| format!("among its objects' classes, {problem}"))?;
    }
    for (name, objects) in &by_name {
        let (kind, values) = listed(objects.iter().map(|(_, shape)| shape));
        let (kind, value) = match &objects[..] {
            [(_, Shape::Path(points))] => {
                array(POINT, &points.iter().copied().map(point).collect::<Vec<_>>())
            }
            [_] => (kind.into(), values.concat()),
            _ => array(kind, &values),
        };
        import
            .module
            .add("objects", name, kind, value)
            .map_err(|problem| format!("among its objects, {problem}"))?;
        match &objects[..] {
            [(object, _)] => add_properties(import, name, &object.properties)?,
            several => unnamed.extend(several.iter().map(|(object, _)| *object)),
        }
    }
    if let Some(object) = unnamed.iter().find(|object| !object.properties.is_empty()) {
        import.warn(format_args!(
            "the properties of object {} and its like are ignored; give each a name of its own",
            object.id()
        ));
    }
    add_properties(import, "", &map.properties)
}

fn shape_of(object: &Object<'_>, convert: impl Fn(Vec2) -> Vec2) -> Result<Shape, String> {
    let position = vec2(object.x, object.y);
    let shape = match &object.shape {
        ObjectShape::Polyline { points } | ObjectShape::Polygon { points } => {
            Shape::Path(points.iter().map(|&point| convert(position + Vec2::from(point))).collect())
        }
        &(ObjectShape::Rect { width, height } | ObjectShape::Ellipse { width, height }) => {
            let mut size = vec2(width, height);
            let mut corner = position;
            if let Some(tile) = object.get_tile() {
                let tileset = tile.get_tileset();
                if size == Vec2::ZERO {
                    size = vec2(tileset.tile_width as f32, tileset.tile_height as f32);
                }
                corner -= size * anchor(tileset.object_alignment);
            }
            let (start, end) = (convert(corner), convert(corner + size));
            // A click with the rectangle tool makes an object with no size.
            if size == Vec2::ZERO { Shape::Point(start) } else { Shape::Box(between(start, end)) }
        }
        _ => Shape::Point(convert(position)),
    };
    let is_finite = match &shape {
        Shape::Path(points) => {
            !points.is_empty()
                && points.iter().all(|point| point.abs().max_element() < 1e9 && point.is_finite())
        }
        _ => true,
    };
    is_finite.then_some(shape).ok_or_else(|| {
        format!("object {} has points that are not on any map; draw it again", object.id())
    })
}

/// Where a tile object's position is within it, from 0 to 1.
fn anchor(alignment: ObjectAlignment) -> Vec2 {
    match alignment {
        ObjectAlignment::TopLeft => vec2(0.0, 0.0),
        ObjectAlignment::Top => vec2(0.5, 0.0),
        ObjectAlignment::TopRight => vec2(1.0, 0.0),
        ObjectAlignment::Left => vec2(0.0, 0.5),
        ObjectAlignment::Center => vec2(0.5, 0.5),
        ObjectAlignment::Right => vec2(1.0, 0.5),
        ObjectAlignment::BottomLeft | ObjectAlignment::Unspecified => vec2(0.0, 1.0),
        ObjectAlignment::Bottom => vec2(0.5, 1.0),
        ObjectAlignment::BottomRight => vec2(1.0, 1.0),
    }
}

fn between(start: Vec2, end: Vec2) -> Rect {
    Rect::new(start.x, start.y, end.x - start.x, end.y - start.y)
}

/// Points if all are points, and otherwise the rectangles around them.
fn listed<'a>(shapes: impl Iterator<Item = &'a Shape> + Clone) -> (&'static str, Vec<String>) {
    let as_point =
        |shape: &Shape| if let Shape::Point(at) = shape { Some(point(*at)) } else { None };
    if let Some(points) = shapes.clone().map(as_point).collect() {
        return (POINT, points);
    }
    let rects = shapes.map(|shape| {
        let Rect { x, y, w, h } = match shape {
            Shape::Point(at) => between(*at, *at),
            Shape::Box(rect) => *rect,
            Shape::Path(points) => {
                let extreme = |pick| points.iter().copied().reduce(pick).unwrap_or_default();
                between(extreme(Vec2::min as fn(_, _) -> _), extreme(Vec2::max))
            }
        };
        format!("{RECT}::new({x:?}, {y:?}, {w:?}, {h:?})")
    });
    (RECT, rects.collect())
}

fn point(at: Vec2) -> String {
    format!("::recre8::vec2({:?}, {:?})", at.x, at.y)
}

fn add_properties(import: &mut Import, owner: &str, properties: &Properties) -> Result<(), String> {
    for (name, value) in BTreeMap::from_iter(properties) {
        let name = format!("{owner} {name}").trim().to_owned();
        let constant = match value {
            PropertyValue::BoolValue(value) => Some(("bool", value.to_string())),
            PropertyValue::IntValue(value) => Some(("i32", value.to_string())),
            PropertyValue::FloatValue(value) if value.is_finite() => {
                Some(("f32", format!("{value:?}")))
            }
            PropertyValue::StringValue(text) => {
                Some(("&str", format!("\"{}\"", text.escape_default())))
            }
            _ => None,
        };
        match constant.filter(|_| identifier(&name).is_some()) {
            Some((kind, value)) => {
                import
                    .module
                    .add("properties", &name, kind, value)
                    .map_err(|problem| format!("among its properties, {problem}"))?;
            }
            None => import.warn(format_args!(
                "the property {name:?} is ignored; make it a bool, an int, a float or a string"
            )),
        }
    }
    Ok(())
}
