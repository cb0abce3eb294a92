//! Objects, with what they take from their templates, their tiles and their classes.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use recre8::{Flip, Rect, Vec2};

use super::element::{Element, WAY_OUT};
use super::file::{open, within};
use super::properties::Classes;
use super::shape::shape;
use super::tileset::Tilesets;
use crate::error::Origin;
use crate::model::{Object, Properties, Shape, Value};
use crate::read::reading::Reading;
use crate::read::source::beside;

const MAX_TEMPLATES: usize = 1024;

/// The templates that one map has used so far, each with its own tilesets.
#[derive(Default)]
pub struct Templates(BTreeMap<PathBuf, (Element, Tilesets)>);

impl Templates {
    fn get(
        &mut self,
        reading: &mut Reading,
        classes: &Classes,
        path: PathBuf,
    ) -> Result<&(Element, Tilesets), String> {
        if !self.0.contains_key(&path) {
            if self.0.len() == MAX_TEMPLATES {
                return Err(format!("it refers to over {MAX_TEMPLATES} templates; use fewer"));
            }
            let root = open(reading, &path)?;
            let object = match root.child("object") {
                Some(object) if object.get("template").is_none() => Ok(object.clone()),
                Some(_) => Err(format!("a template can't be made from a template; {WAY_OUT}")),
                None => Err(format!("it has no object; {WAY_OUT}")),
            };
            let template = object
                .and_then(|object| Ok((object, Tilesets::read(reading, classes, &root, &path)?)));
            self.0.insert(path.clone(), template.map_err(within(&path))?);
        }
        Ok(&self.0[&path])
    }
}

/// Reads one object of the map `file`. Its layer is left for the caller to fill in.
pub fn read(
    reading: &mut Reading,
    classes: &Classes,
    tilesets: &Tilesets,
    templates: &mut Templates,
    own: &Element,
    file: &Path,
) -> Result<Object, String> {
    let template =
        own.get("template").map(|name| templates.get(reading, classes, beside(file, name)));
    let template = template.transpose()?;
    let mut element = own.clone();
    if let Some((base, _)) = template {
        element.attributes = base.attributes.clone();
        element.attributes.extend(own.attributes.clone());
        element.children.extend(base.children.iter().cloned());
    }
    let mut object = Object {
        id: element.count("id", 0)? as u32,
        name: element.word("name").into(),
        class: element.class().into(),
        layer: String::new(),
        position: element.pair(["x", "y"], 0.0)?.into(),
        shape: shape(&element)?,
        rotation: element.number("rotation", 0.0)?.to_radians(),
        sprite: None,
        flip: Flip::NONE,
        is_hidden: element.word("visible") == "0",
        properties: Properties::new(),
    };
    let tilesets = template.filter(|_| own.get("gid").is_none()).map_or(tilesets, |(_, its)| its);
    add_tile(reading, &mut object, &element, tilesets, file)?;
    // Only now is its class known.
    let of_tile = std::mem::take(&mut object.properties);
    classes.add_defaults(&mut object.properties, &object.class)?;
    object.properties.extend(of_tile);
    if let Some(text) = element.child("text") {
        let text = text.get("text").unwrap_or(&text.text);
        object.properties.insert("text".into(), Value::Text(text.into()).into());
    }
    for owner in template.map(|(base, _)| base).into_iter().chain([own]) {
        classes.add_own(&mut object.properties, owner)?;
    }
    Ok(object)
}

fn add_tile(
    reading: &mut Reading,
    object: &mut Object,
    element: &Element,
    tilesets: &Tilesets,
    file: &Path,
) -> Result<(), String> {
    let number = element.get("gid").map_or(Ok(0), str::parse).map_err(|_| element.wrong("gid"))?;
    let found =
        tilesets.find(number).map_err(|problem| format!("{}: {problem}", element.place()))?;
    let Some((used, tile, flip)) = found else { return Ok(()) };
    let tileset = &reading.model.tilesets[used.index];
    let mut warn = |problem: &str| {
        let problem = format_args!("objects with tile {tile} of {:?} {problem}", tileset.name);
        reading.report.warn(&Origin::of(file), problem);
    };
    match used.check(tileset, tile) {
        Ok(()) => object.sprite = tileset.area(tile),
        Err(problem) => warn(&format!("have no sprite: {problem}")),
    }
    let size = match element.pair(["width", "height"], 0.0)? {
        [0.0, 0.0] => Vec2::from(tileset.size_of(tile).map(|side| side as f32)),
        stated => stated.into(),
    };
    let corner = object.position - size * used.anchor + Vec2::from(used.offset.map(|by| by as f32));
    (object.shape, object.flip) = (Shape::Box(Rect::new(corner.x, corner.y, size.x, size.y)), flip);
    if let Some(data) = tileset.tiles.get(&tile) {
        if object.class.is_empty() {
            object.class.clone_from(&data.class);
        }
        object.properties.clone_from(&data.own_properties);
        if !data.animation.is_empty() {
            warn(
                "have a still sprite, since only a map's cells animate by themselves; play a clip for them",
            );
        }
    }
    Ok(())
}
