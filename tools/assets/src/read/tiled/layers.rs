//! Takes a map's layers out of their groups.

use recre8::Vec2;

use super::element::Element;
use super::objects::{self, Templates};
use super::properties::Classes;
use super::tiles::Grid;
use super::tileset::{Tilesets, picture};
use crate::error::Origin;
use crate::model::{Content, Layer, Object, Properties};
use crate::picture::TILE;
use crate::read::reading::Reading;

/// Of every kind.
const MAX_LAYERS: usize = 1024;

/// What a layer has from the groups that it is in, and from itself.
#[derive(Clone)]
pub struct Look {
    /// The names of its groups, and its own.
    full_name: String,
    is_hidden: bool,
    offset: Vec2,
    parallax: Vec2,
    tint: [f32; 4],
    properties: Properties,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            full_name: String::new(),
            is_hidden: false,
            offset: Vec2::ZERO,
            parallax: Vec2::ONE,
            tint: [1.0; 4],
            properties: Properties::new(),
        }
    }
}

impl Look {
    fn of(&self, layer: &Element, classes: &Classes) -> Result<Self, String> {
        let digits = layer.word("tintcolor").trim_start_matches('#');
        let [alpha, red, green, blue] = match u32::from_str_radix(digits, 16) {
            Ok(color) if digits.len() == 8 => color,
            Ok(color) => color | 0xff << 24,
            Err(_) => u32::MAX,
        }
        .to_be_bytes()
        .map(|channel| f32::from(channel) / 255.0);
        let tint = [red, green, blue, alpha * layer.number("opacity", 1.0)?];
        let mut properties = self.properties.clone();
        properties.extend(classes.properties(layer)?);
        Ok(Self {
            full_name: format!("{} {}", self.full_name, layer.word("name")).trim().into(),
            is_hidden: self.is_hidden || layer.word("visible") == "0",
            offset: self.offset + Vec2::from(layer.pair(["offsetx", "offsety"], 0.0)?),
            parallax: self.parallax * Vec2::from(layer.pair(["parallaxx", "parallaxy"], 1.0)?),
            tint: [0, 1, 2, 3].map(|n| self.tint[n] * tint[n]),
            properties,
        })
    }
}

/// Gathers the layers and objects of one map, in Tiled's own coordinates.
pub struct Walk<'a> {
    pub reading: &'a mut Reading,
    pub origin: &'a Origin,
    pub classes: &'a Classes,
    pub tilesets: &'a Tilesets,
    pub grid: Grid,
    pub found: Found,
}

#[derive(Default)]
pub struct Found {
    /// Each with the names of its groups and its own.
    pub layers: Vec<(Layer, String)>,
    pub objects: Vec<Object>,
    /// The properties of object layers, each after its layer's name.
    pub properties: Properties,
    pub extents: Vec<Extent>,
    /// Why a layer that is shown has a tile with no picture. Any other mistake is reported first.
    pub problem: Option<String>,
    templates: Templates,
    layers_read: usize,
}

/// The box round the tiles of a layer, in pixels.
pub struct Extent {
    pub start: [i32; 2],
    pub end: [i32; 2],
    pub is_hidden: bool,
}

impl Walk<'_> {
    pub fn group(&mut self, group: &Element, outer: &Look) -> Result<(), String> {
        for layer in &group.children {
            let visit = match layer.name.as_str() {
                "group" => Self::group,
                "layer" => Self::tiles,
                "imagelayer" => Self::image,
                "objectgroup" => Self::objects,
                _ => continue,
            };
            self.found.layers_read += 1;
            if self.found.layers_read > MAX_LAYERS {
                return Err(format!("it has over {MAX_LAYERS} layers and groups; merge some"));
            }
            let look = outer.of(layer, self.classes)?;
            if !look.is_hidden && !["", "normal"].contains(&layer.word("mode")) {
                self.warn(layer, "its blend mode is left out; paint the effect into its tiles");
            }
            visit(self, layer, &look)?;
        }
        Ok(())
    }

    fn tiles(&mut self, layer: &Element, look: &Look) -> Result<(), String> {
        let mut tiles = self.grid.tiles(layer, self.tilesets, &self.reading.model.tilesets)?;
        match tiles.problem {
            Some(problem) if !look.is_hidden => {
                self.found.problem.get_or_insert(problem);
            }
            Some(problem) => self.reading.report.warn(self.origin, problem),
            None => {}
        }
        // Whole cells of an offset move the cells, so that they collide where they are seen.
        let shift =
            (look.offset / TILE as f32).round().to_array().map(|cells| cells as i32 * TILE as i32);
        let moved = |at: [i32; 2]| [at[0] + shift[0], at[1] + shift[1]];
        if shift != [0; 2] {
            tiles.placed.iter_mut().for_each(|tile| tile.at = moved(tile.at));
        }
        if let Some([start, end]) = tiles.extent {
            let (start, end) = (moved(start), moved(end));
            self.found.extents.push(Extent { start, end, is_hidden: look.is_hidden });
        }
        let offset = [0, 1].map(|axis| tiles.offset[axis] - shift[axis]);
        self.add(layer, look, Content::Tiles(tiles.placed), offset);
        Ok(())
    }

    fn image(&mut self, layer: &Element, look: &Look) -> Result<(), String> {
        let Some(image) = layer.child("image").filter(|image| !image.word("source").is_empty())
        else {
            return Ok(());
        };
        match picture(self.reading, image, &self.origin.file, "a layer") {
            Ok(area) => {
                let repeats = ["repeatx", "repeaty"].map(|axis| layer.word(axis) == "1");
                // Old versions of Tiled place an image by these.
                let offset = layer.pair(["x", "y"], 0.0)?.map(|at| at as i32);
                self.add(layer, look, Content::Image(area, repeats), offset);
            }
            Err(problem) => self.warn(layer, &format!("it is left out: {problem}")),
        }
        Ok(())
    }

    fn objects(&mut self, layer: &Element, look: &Look) -> Result<(), String> {
        let name = layer.word("name");
        for element in layer.all("object") {
            let object = objects::read(
                self.reading,
                self.classes,
                self.tilesets,
                &mut self.found.templates,
                element,
                &self.origin.file,
            )?;
            self.found.objects.push(Object {
                layer: name.into(),
                position: object.position + look.offset,
                shape: object.shape.map(|point| point + look.offset),
                is_hidden: object.is_hidden || look.is_hidden,
                ..object
            });
        }
        let properties = look.properties.iter();
        self.found
            .properties
            .extend(properties.map(|(key, value)| (format!("{name} {key}"), value.clone())));
        if look.parallax != Vec2::ONE {
            self.warn(
                layer,
                "the parallax of its objects is left out; move them when the cart draws them",
            );
        }
        Ok(())
    }

    fn add(&mut self, layer: &Element, look: &Look, content: Content, offset: [i32; 2]) {
        let made = Layer {
            is_hidden: look.is_hidden,
            offset: [0, 1].map(|axis| offset[axis] + (look.offset[axis] + 0.5).floor() as i32),
            parallax: look.parallax.into(),
            tint: look.tint.map(|channel| (channel * 255.0).round() as u8),
            properties: look.properties.clone(),
            ..Layer::new(self.origin.clone(), layer.word("name").into(), content)
        };
        self.found.layers.push((made, look.full_name.clone()));
    }

    fn warn(&mut self, layer: &Element, problem: &str) {
        self.reading
            .report
            .warn(self.origin, format_args!("layer {:?}: {problem}", layer.word("name")));
    }
}
