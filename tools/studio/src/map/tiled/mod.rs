//! A Tiled map, in XML or JSON, edited in place.
//!
//! The document is the file's own text, with each layer's cells cut out and a marker left in their place.
//! Painting changes only cells. Any other edit changes the text, which is then read again.

mod data;
mod edits;
mod encoding;
mod object;
mod outline;

use std::path::Path;
use std::sync::Arc;

use data::Data;
pub use edits::NewLayer;
use outline::Outline;
use recre8::TILE_SIZE;
use recre8::map::MAX_SIZE;

use super::cells::Cells;
use super::layer::Layer;
use super::markup::{self, Node, Splices, Syntax, Value};
use super::object::Object;
use crate::area::{Area, Point, each};
use crate::files::Document;

/// A `.tmx` or `.tmj` file. A layer is known by its place in [`layers`](Self::layers).
#[derive(Clone)]
pub struct TiledMap {
    text: Arc<str>,
    outline: Arc<Outline>,
    /// By the numbers of their markers.
    cells: Vec<CutOut>,
}

/// A layer's cells as they were read, and as they are now.
type CutOut = (Arc<Data>, Cells);

impl TiledMap {
    /// A map of 8x8 tiles, with an empty layer of them and one for objects. `sheet` is the path from
    /// the map to its picture.
    pub fn on_sheet(size: Point, sheet: &str, sheet_size: [usize; 2]) -> Result<Self, String> {
        let [width, height] = sheet_size;
        let [columns, rows] = sheet_size.map(|side| side / TILE_SIZE as usize);
        let (sheet, count) = (quick_xml::escape::escape(sheet), columns * rows);
        let text = format!(
            r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="1" height="1" tilewidth="8" tileheight="8" infinite="0" nextlayerid="1" nextobjectid="1">
 <tileset firstgid="1" name="sheet" tilewidth="8" tileheight="8" tilecount="{count}" columns="{columns}">
  <image source="{sheet}" width="{width}" height="{height}"/>
 </tileset>
</map>
"#
        );
        Ok(Self::read(text.into(), Vec::new())?.emptied(size))
    }

    /// A new map with the tilesets and the settings of this one, for the same folder.
    pub(crate) fn emptied(&self, size: Point) -> Self {
        let mut map = self.clone();
        while !map.layers().is_empty() {
            map.remove_layer(0);
        }
        map.change(|root, splices| {
            if self.outline.is_infinite {
                let no = if splices.syntax == Syntax::Xml { "0" } else { "false" };
                splices.set(root, "infinite", Value::Bare(no));
            }
        });
        map.resize(size, [0; 2]);
        map.add_layer(None, "ground", NewLayer::Tiles);
        map.add_layer(Some(0), "objects", NewLayer::Objects);
        map
    }

    /// From the back, with each group before its layers.
    pub fn layers(&self) -> &[Layer] {
        &self.outline.layers
    }

    /// In pixels.
    pub fn tile_size(&self) -> Point {
        self.outline.tile_size
    }

    /// Whether its file is JSON, and not XML.
    pub fn is_json(&self) -> bool {
        Syntax::of(&self.text) == Syntax::Json
    }

    /// Whether it grows as it is painted.
    pub fn is_infinite(&self) -> bool {
        self.outline.is_infinite
    }

    /// The colour that Tiled shows behind it.
    pub(crate) fn background(&self) -> Option<[u8; 3]> {
        self.outline.background
    }

    /// The cells that can be painted. An infinite map has a margin of them to its right and below it.
    pub fn area(&self) -> Area {
        let mut area = Area::of_size(self.outline.size);
        if self.is_infinite() {
            let layers = (0..self.layers().len()).filter_map(|layer| self.cells(layer));
            let used = layers.fold(Area::default(), |all, cells| all.union(cells.area()));
            area = if used.is_empty() {
                area
            } else {
                used.union(area.overlap(used.grown(MAX_SIZE as i32)))
            };
            let most = max_size(self.tile_size());
            area.size = each(|n| {
                (area.size[n] + data::CHUNK).min(most[n]).max(used.end()[n] - area.corner[n])
            });
        }
        area
    }

    /// The tiles of a layer, if it is one of tiles.
    pub fn cells(&self, layer: usize) -> Option<&Cells> {
        Some(&self.cells[self.number_of(layer)?].1)
    }

    /// `cells` are the layer's own, painted.
    pub fn set_cells(&mut self, layer: usize, cells: Cells) {
        if let Some(number) = self.number_of(layer) {
            self.cells[number].1 = cells;
        }
    }

    /// The objects of a layer, from the back.
    pub fn objects(&self, layer: usize) -> &[Object] {
        self.layers().get(layer).map_or(&[], Layer::objects)
    }

    fn number_of(&self, layer: usize) -> Option<usize> {
        Some(self.outline.markers.get(layer)?.as_ref()?.0)
    }

    /// Cuts out any cells that are still in the text, and adds them to `cells`.
    fn read(mut text: Arc<str>, mut cells: Vec<CutOut>) -> Result<Self, String> {
        let (syntax, mut root, known) = (Syntax::of(&text), markup::parse(&text)?, cells.len());
        let mut splices = Splices::new(&text);
        let layers =
            outline::layers(&root, syntax).into_iter().filter(|layer| layer.tag == "layer");
        for layer in layers.map(|layer| layer.node) {
            if outline::marker(layer, syntax).is_some_and(|(number, _)| number < known) {
                continue;
            }
            let data = Data::read(&text, layer, root.switch("infinite").unwrap_or(false));
            let data = data.map_err(|why| format!("layer {:?}: {why}", layer.word("name")))?;
            let number = cells.len();
            let marker = if syntax == Syntax::Xml {
                format!("<data cells=\"{number}\"/>")
            } else {
                number.to_string()
            };
            splices.replace(data.span.clone(), marker);
            let now = data.cells.clone();
            cells.push((Arc::new(data), now));
        }
        if cells.len() > known {
            text = splices.finish().into();
            root = markup::parse(&text)?;
        }
        if !["", "orthogonal"].contains(&root.word("orientation")) {
            return Err(format!(
                "it is {}, and the console's map is a square grid",
                root.word("orientation")
            ));
        }
        let outline = Outline::read(&root, syntax)?;
        if outline.markers.iter().flatten().any(|(number, _)| *number >= cells.len()) {
            return Err("a layer's cells are damaged".into());
        }
        Ok(Self { text, outline: Arc::new(outline), cells })
    }

    /// Makes changes to the text. They are dropped if it would no longer be a map.
    fn change(&mut self, edit: impl FnOnce(&Node, &mut Splices<'_>)) {
        let Ok(root) = markup::parse(&self.text) else { return };
        let mut splices = Splices::new(&self.text);
        edit(&root, &mut splices);
        if let Ok(changed) = Self::read(splices.finish().into(), self.cells.clone()) {
            *self = changed;
        }
    }
}

/// The most tiles of this size that a map can have, across and down.
pub fn max_size(tile_size: Point) -> Point {
    let most = MAX_SIZE as i32;
    tile_size.map(|side| (most * TILE_SIZE / side).min(most))
}

impl PartialEq for TiledMap {
    fn eq(&self, other: &Self) -> bool {
        let is_same = |((a, a_now), (b, b_now)): (&CutOut, &CutOut)| {
            a_now == b_now && (Arc::ptr_eq(a, b) || a.original() == b.original())
        };
        self.text == other.text && self.cells.iter().zip(&other.cells).all(is_same)
    }
}

impl Document for TiledMap {
    fn decode(_: &Path, bytes: &[u8]) -> Result<Self, String> {
        let text = str::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
        let map = text
            .ok_or("it is not UTF-8".into())
            .and_then(|text| Self::read(text.into(), Vec::new()));
        map.map_err(|why| format!("{why}; save it from Tiled again"))
    }

    fn encode(&self) -> Vec<u8> {
        let (mut text, mut copied) = (String::new(), 0);
        for (number, marker) in self.outline.markers.iter().flatten() {
            let (data, cells) = &self.cells[*number];
            text += &self.text[copied..marker.start];
            data.write(cells, &mut text);
            copied = marker.end;
        }
        (text + &self.text[copied..]).into_bytes()
    }
}
