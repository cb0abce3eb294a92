//! Checks a Tiled file, and rewrites it with only what the console uses and every layer as CSV.

use recre8::MAX_MAP_SIZE;

use super::data;
use super::element::Element;

/// Of all layers together: 64 at their largest.
const MAX_CELLS: usize = 64 * MAX_MAP_SIZE * MAX_MAP_SIZE;
/// Far beyond any map, and far short of overflow.
const MAX_NUMBER: f64 = 1e7;
/// The top three are flips, and the next is a turn on hexagonal maps.
const TILE_BITS: u32 = u32::MAX >> 4;
const HEXAGONAL_TURN: u32 = 1 << 28;
const WAY_OUT: &str = "save it from Tiled again";

const KEPT: &[&str] = &[
    "animation",
    "data",
    "ellipse",
    "group",
    "image",
    "imagelayer",
    "layer",
    "object",
    "objectgroup",
    "point",
    "polygon",
    "polyline",
    "properties",
    "property",
    "tile",
    "tileset",
];
const COUNTS: &[&str] = &["columns", "firstgid", "margin", "spacing", "tileheight", "tilewidth"];
const MEASURES: &[&str] = &["height", "offsetx", "offsety", "rotation", "width", "x", "y"];

struct Rewriter {
    is_template: bool,
    is_infinite: bool,
    /// No tile below this is in any tileset.
    first_tile: u32,
    cells: usize,
}

pub fn rewrite(mut root: Element) -> Result<String, String> {
    // The crate needs the tilesets before whatever uses them.
    root.children.sort_by_key(|child| (child.name != "tileset", child.number("firstgid")));
    let mut rewriter = Rewriter {
        is_template: root.name == "template",
        is_infinite: root.get("infinite") == Some("1"),
        first_tile: root
            .children
            .first()
            .and_then(|first| first.number("firstgid"))
            .unwrap_or(u32::MAX),
        cells: 0,
    };
    rewriter.element(&mut root)?;
    Ok(root.to_string())
}

impl Rewriter {
    fn element(&mut self, element: &mut Element) -> Result<(), String> {
        self.own_part(element).map_err(|problem| format!("{}: {problem}", element.place()))?;
        let inner = element.children.iter_mut().filter(|child| child.name != "data");
        inner.into_iter().try_for_each(|child| self.element(child))
    }

    fn own_part(&mut self, element: &mut Element) -> Result<(), String> {
        element
            .attributes
            .retain(|name, _| !name.is_empty() && name.bytes().all(|c| c.is_ascii_lowercase()));
        element.children.retain(|child| KEPT.contains(&child.name.as_str()));
        check_numbers(element)?;
        match element.name.as_str() {
            "map" => element.set("version", "1"),
            "tileset" if element.get("source").is_none() => tileset(element)?,
            "tileset" => {
                element.attributes.retain(|name, _| name == "firstgid" || name == "source");
                element.children.clear();
                element.text.clear();
            }
            "tile" => element
                .children
                .retain(|child| child.name == "properties" || child.name == "animation"),
            "layer" => self.layer(element)?,
            "image" => {
                let source = element.get("source").unwrap_or_default().replace('\\', "/");
                element.set("source", source);
                // Some exporters leave out the size.
                for side in ["width", "height"] {
                    element.set(side, element.number(side).unwrap_or(0));
                }
            }
            "object" if self.is_template && element.get("template").is_some() => {
                return Err(format!("a template can't be made from a template; {WAY_OUT}"));
            }
            // The crate refuses a colour that is not set.
            "property"
                if !matches!(element.get("type"), Some("bool" | "int" | "float" | "class")) =>
            {
                element.set("type", "string");
            }
            _ => {}
        }
        Ok(())
    }

    fn layer(&mut self, layer: &mut Element) -> Result<(), String> {
        let size = size_of(layer);
        if !layer.children.iter().any(|child| child.name == "data") {
            return Err(format!("it has no cells; {WAY_OUT}"));
        }
        for data in layer.children.iter_mut().filter(|child| child.name == "data") {
            let [encoding, compression] =
                ["encoding", "compression"].map(|name| data.get(name).unwrap_or("").to_owned());
            if self.is_infinite {
                for chunk in &mut data.children {
                    check_numbers(chunk)?;
                    if chunk.name != "chunk" {
                        return Err(format!(
                            "the map is infinite, but its cells are not in chunks; {WAY_OUT}"
                        ));
                    }
                    self.cells(chunk, size_of(chunk), &encoding, &compression)?;
                }
                if !data.text.trim().is_empty() {
                    return Err(format!(
                        "the map is infinite, but its cells are not in chunks; {WAY_OUT}"
                    ));
                }
            } else {
                self.cells(data, size, &encoding, &compression)?;
            }
            data.attributes.clear();
            data.set("encoding", "csv");
        }
        Ok(())
    }

    fn cells(
        &mut self,
        holder: &mut Element,
        [width, height]: [usize; 2],
        encoding: &str,
        compression: &str,
    ) -> Result<(), String> {
        if width.min(height) == 0 || width.max(height) > MAX_MAP_SIZE {
            return Err(format!(
                "it is {width}x{height}, and a map has 1 to {MAX_MAP_SIZE} cells each way; change that with Map > Resize Map"
            ));
        }
        // The crate stores cells in blocks of 16x16.
        self.cells += width.max(16) * height.max(16);
        if self.cells > MAX_CELLS {
            return Err(format!(
                "the layers have over {MAX_CELLS} cells in all; delete those that are not needed"
            ));
        }
        let cells = data::cells(holder, encoding, compression, width * height)
            .map_err(|problem| format!("{problem}; {WAY_OUT}"))?;
        if let Some(lost) = cells
            .iter()
            .map(|cell| cell & TILE_BITS)
            .find(|tile| (1..self.first_tile).contains(tile))
        {
            return Err(format!(
                "tile {lost} is in none of the map's tilesets; add the tileset in Tiled"
            ));
        }
        holder.text = cells
            .iter()
            .map(|cell| (cell & !HEXAGONAL_TURN).to_string())
            .collect::<Vec<_>>()
            .join(",");
        holder.children.clear();
        holder.attributes.retain(|name, _| MEASURES.contains(&name.as_str()));
        Ok(())
    }
}

fn size_of(element: &Element) -> [usize; 2] {
    ["width", "height"].map(|side| element.number(side).unwrap_or(0) as usize)
}

fn check_numbers(element: &Element) -> Result<(), String> {
    for (name, value) in &element.attributes {
        let is_in_range = value.parse::<f64>().is_ok_and(|number| number.abs() <= MAX_NUMBER);
        let is_sound = match name.as_str() {
            "tilewidth" | "tileheight" => is_in_range && element.number(name) > Some(0),
            name if COUNTS.contains(&name) => is_in_range && element.number(name).is_some(),
            name => is_in_range || !MEASURES.contains(&name),
        };
        if !is_sound {
            return Err(format!("its {name} can't be {value:?}; correct it, or {WAY_OUT}"));
        }
    }
    Ok(())
}

fn tileset(tileset: &mut Element) -> Result<(), String> {
    // The crate would make this many tiles, and only those with properties matter.
    tileset.set("tilecount", 0);
    if tileset.number("columns").is_none() {
        let image = tileset.children.iter().find(|child| child.name == "image");
        image.map_or(Ok(()), check_numbers)?;
        let width = image.and_then(|image| image.number("width")).unwrap_or(0);
        let [tile, margin, spacing] =
            ["tilewidth", "margin", "spacing"].map(|name| tileset.number(name).unwrap_or(0));
        tileset.set("columns", super::tileset::tiles_along(width, tile, margin, spacing));
    }
    Ok(())
}
