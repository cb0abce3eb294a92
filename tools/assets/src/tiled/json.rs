//! Tiled's JSON, as the elements of its TMX twin.

use serde_json::Value;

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
            ("properties", Value::Array(items)) => {
                let children = items.iter().map(|item| element("property", item)).collect();
                made.children.push(Element { children, ..Element::named(key) });
            }
            ("tileset" | "object", Value::Object(_)) => made.children.push(element(key, value)),
            ("point" | "ellipse", Value::Bool(true)) | ("animation", _) => {
                made.children.push(Element::named(key))
            }
            ("polygon" | "polyline", Value::Array(points)) => {
                let points: Vec<_> =
                    points.iter().map(|point| format!("{},{}", point["x"], point["y"])).collect();
                let mut shape = Element::named(key);
                shape.set("points", points.join(" "));
                made.children.push(shape);
            }
            ("image", Value::String(file)) => made.children.push(image(file, source)),
            ("data", _) if name == "chunk" => made.text = cells(value),
            ("data", _) => {}
            (_, Value::Bool(on)) if name != "property" => made.set(key, u8::from(*on)),
            _ => made.attributes.extend(scalar(value).map(|value| (key.clone(), value))),
        }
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
        return element(kind, source);
    }
    let mut data = Element::named("data");
    data.set("encoding", source["encoding"].as_str().unwrap_or("csv"));
    data.set("compression", source["compression"].as_str().unwrap_or(""));
    data.text = cells(&source["data"]);
    data.children.extend(
        source["chunks"].as_array().into_iter().flatten().map(|chunk| element("chunk", chunk)),
    );
    let mut layer = element("layer", source);
    layer.children.push(data);
    layer
}

fn cells(data: &Value) -> String {
    match data {
        Value::Array(cells) => cells.iter().map(Value::to_string).collect::<Vec<_>>().join(","),
        other => scalar(other).unwrap_or_default(),
    }
}
