//! The right picture of each level of an LDtk project, painted pixel by pixel from its JSON.

use std::path::Path;

use serde_json::Value;

use super::image::{Image, Rgb};

fn json(path: &Path) -> Value {
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn number(value: &Value) -> isize {
    value.as_i64().unwrap() as isize
}

pub fn levels(project: &Path) -> Vec<Image> {
    let (root, folder) = (json(project), project.parent().unwrap());
    let each = list(&root["levels"]).iter().map(|level| match level["externalRelPath"].as_str() {
        Some(file) => paint(&json(&folder.join(file)), &root["defs"], folder),
        None => paint(level, &root["defs"], folder),
    });
    each.collect()
}

fn paint(level: &Value, definitions: &Value, folder: &Path) -> Image {
    let mut image =
        Image::clear(number(&level["pxWid"]) as usize, number(&level["pxHei"]) as usize);
    let [_, background @ ..] =
        u32::from_str_radix(&level["__bgColor"].as_str().unwrap()[1..], 16).unwrap().to_be_bytes();
    for layer in
        list(&level["layerInstances"]).iter().rev().filter(|layer| layer["visible"] == true)
    {
        let Some(file) = layer["__tilesetRelPath"].as_str() else { continue };
        let defined = |kind: &str, uid: &Value| {
            list(&definitions[kind]).iter().find(|it| it["uid"] == *uid).unwrap()
        };
        let side = number(&defined("tilesets", &layer["__tilesetDefUid"])["tileGridSize"]);
        let [pivot_x, pivot_y] = ["tilePivotX", "tilePivotY"].map(|key| {
            let pivot = defined("layers", &layer["layerDefUid"])[key].as_f64().unwrap();
            (pivot * (number(&layer["__gridSize"]) - side) as f64) as isize
        });
        let tileset = Image::read(&folder.join(file));
        for tile in list(&layer["autoLayerTiles"]).iter().chain(list(&layer["gridTiles"])) {
            let opacity = (layer["__opacity"].as_f64().unwrap() * 255.0).round()
                * (tile["a"].as_f64().unwrap_or(1.0) * 255.0).round();
            for (u, v) in (0..side * side).map(|at| (at % side, at / side)) {
                let source = |axis: usize, at| {
                    number(&tile["src"][axis])
                        + if number(&tile["f"]) >> axis & 1 == 1 { side - 1 - at } else { at }
                };
                let x = number(&tile["px"][0]) + number(&layer["__pxTotalOffsetX"]) + pivot_x + u;
                let y = number(&tile["px"][1]) + number(&layer["__pxTotalOffsetY"]) + pivot_y + v;
                if let Some(color) = tileset.get(source(0, u), source(1, v))
                    && (0..image.width as isize).contains(&x)
                    && (0..image.height as isize).contains(&y)
                {
                    let pixel = &mut image.pixels[y as usize * image.width + x as usize];
                    *pixel = Some(blend(color, pixel.unwrap_or(background), opacity as u32 / 255));
                }
            }
        }
    }
    image
}

fn blend(over: Rgb, under: Rgb, opacity: u32) -> Rgb {
    let share = |channel: u8, of: u32| (u32::from(channel) * of + 127) / 255;
    [0, 1, 2].map(|n| (share(over[n], opacity) + share(under[n], 255 - opacity)).min(255) as u8)
}
