//! Tiled's JSON, as the elements of its TMX twin.

use serde_json::{Value, json};

use super::element::Element;

pub fn parse(text: &str) -> Result<Element, String> {
    let root: Value = serde_json::from_str(text).map_err(|error| {
        format!("it is not a whole Tiled file ({error}); save it from Tiled again")
    })?;
    let name = match (root.get("layers"), root.get("object")) {
        (Some(_), _) => "map",
        (_, Some(_)) => "template",
        _ => "tileset",
    };
    Ok(element(name, &root))
}

fn element(name: &str, source: &Value) -> Element {
    let mut made = Element::named(name);
    for (key, value) in source.as_object().into_iter().flatten() {
        match (key.as_str(), value) {
            ("layers", Value::Array(layers)) => made.children.extend(layers.iter().map(layer)),
            ("tilesets" | "tiles" | "objects", Value::Array(items)) => {
                made.children
                    .extend(items.iter().map(|item| element(key.trim_end_matches('s'), item)));
            }
            // Before Tiled 1.2, tiles and properties were listed by id and by name.
            ("tiles", Value::Object(tiles)) => {
                made.children
                    .extend(tiles.iter().map(|(id, tile)| with_id(element("tile", tile), id)));
            }
            ("tileproperties", Value::Object(tiles)) => {
                made.children.extend(tiles.iter().map(|(id, values)| {
                    let children = vec![properties(values)];
                    with_id(Element { children, ..Element::named("tile") }, id)
                }));
            }
            ("properties", _) => made.children.push(properties(value)),
            ("animation", Value::Array(frames)) => {
                let children = frames.iter().map(|frame| element("frame", frame)).collect();
                made.children.push(Element { children, ..Element::named(key) });
            }
            ("tileset" | "object" | "objectgroup" | "tileoffset" | "text", Value::Object(_)) => {
                made.children.push(element(key, value))
            }
            ("point" | "ellipse", Value::Bool(true)) => made.children.push(Element::named(key)),
            ("polygon" | "polyline", Value::Array(points)) => {
                let points: Vec<_> =
                    points.iter().map(|point| format!("{},{}", point["x"], point["y"])).collect();
                let mut shape = Element::named(key);
                shape.set("points", points.join(" "));
                made.children.push(shape);
            }
            ("image", Value::String(file)) => made.children.push(image(file, source)),
            ("data", _) if name == "chunk" => put_cells(&mut made, value),
            ("data", _) => {}
            (_, Value::Bool(on)) => made.set(key, u8::from(*on)),
            _ => made.attributes.extend(scalar(value).map(|value| (key.clone(), value))),
        }
    }
    made
}

fn with_id(mut tile: Element, id: &str) -> Element {
    tile.set("id", id);
    tile
}

/// A list of typed properties, or plain values by name, as the members of a class are.
pub fn properties(source: &Value) -> Element {
    let listed = source.as_array().into_iter().flatten().map(|item| property("property", item));
    let by_name = source.as_object().into_iter().flatten().map(|(name, value)| {
        let kind = match value {
            Value::Bool(_) => "bool",
            Value::Number(number) if number.is_f64() => "float",
            Value::Number(_) => "int",
            Value::Object(_) => "class",
            Value::Array(_) => "list",
            _ => "string",
        };
        property("property", &json!({ "name": name, "type": kind, "value": value }))
    });
    Element { children: listed.chain(by_name).collect(), ..Element::named("properties") }
}

fn property(tag: &str, source: &Value) -> Element {
    let mut made = Element::named(tag);
    for key in ["name", "type", "propertytype", "propertyType", "value"] {
        made.attributes.extend(scalar(&source[key]).map(|text| (key.to_ascii_lowercase(), text)));
    }
    match &source["value"] {
        members @ Value::Object(_) => made.children.push(properties(members)),
        Value::Array(items) => {
            made.children.extend(items.iter().map(|item| property("item", item)))
        }
        _ => {}
    }
    made
}

fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Bool(_) | Value::Number(_) => Some(value.to_string()),
        _ => None,
    }
}

fn image(file: &str, owner: &Value) -> Element {
    let mut image = Element::named("image");
    image.set("source", file);
    for (key, attribute) in
        [("imagewidth", "width"), ("imageheight", "height"), ("transparentcolor", "trans")]
    {
        image.attributes.extend(scalar(&owner[key]).map(|value| (attribute.into(), value)));
    }
    image
}

fn layer(source: &Value) -> Element {
    let kind = source["type"].as_str().unwrap_or("tilelayer");
    if kind != "tilelayer" {
        let mut layer = element(kind, source);
        layer.attributes.remove("type");
        return layer;
    }
    let mut data = Element::named("data");
    data.set("encoding", source["encoding"].as_str().unwrap_or("csv"));
    data.set("compression", source["compression"].as_str().unwrap_or(""));
    put_cells(&mut data, &source["data"]);
    data.children.extend(
        source["chunks"].as_array().into_iter().flatten().map(|chunk| element("chunk", chunk)),
    );
    let mut layer = element("layer", source);
    layer.attributes.remove("type");
    layer.children.push(data);
    layer
}

fn put_cells(holder: &mut Element, data: &Value) {
    let Value::Array(cells) = data else {
        holder.text = scalar(data).unwrap_or_default();
        return;
    };
    match cells.iter().map(|cell| u32::try_from(cell.as_u64()?).ok()).collect() {
        Some(cells) => holder.cells = cells,
        // As text, the wrong one gets the error that it would in XML.
        None => holder.text = Vec::from_iter(cells.iter().map(Value::to_string)).join(","),
    }
}
