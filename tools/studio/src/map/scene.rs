//! A map as the panel shows it, whichever kind of file it is from.

use recre8::TILE_SIZE;
use recre8::host::pack::Level;
use recre8_assets::maps::Map;

use super::cells::{Cells, join};
use super::layer::{Kind, Layer};
use super::object::{Object, Shape};
use super::tiled::TiledMap;
use crate::area::{Area, Point, each};

/// A clone is cheap.
#[derive(Clone, PartialEq)]
pub struct Scene {
    /// In pixels.
    pub tile_size: Point,
    /// The cells that can be painted.
    pub area: Area,
    pub background: Option<[u8; 3]>,
    /// From the back.
    pub layers: Vec<Layer>,
    /// For each layer, its tiles.
    pub cells: Vec<Option<Cells>>,
}

impl Scene {
    pub fn new(tile_size: Point) -> Self {
        Self {
            tile_size,
            area: Area::default(),
            background: None,
            layers: Vec::new(),
            cells: Vec::new(),
        }
    }

    pub fn of_tiled(map: &TiledMap) -> Self {
        Self {
            tile_size: map.tile_size(),
            area: map.area(),
            background: map.background(),
            layers: map.layers().into(),
            cells: (0..map.layers().len()).map(|layer| map.cells(layer).cloned()).collect(),
        }
    }

    /// A map as the console has it, for [`Art::of_pack`](super::art::Art::of_pack).
    pub fn of_level(level: &Level, map: &Map) -> Self {
        let (mut scene, size) =
            (Self::new([TILE_SIZE; 2]), [level.width as i32, level.height as i32]);
        for (name, _, number) in &map.layers {
            let look = level.looks.iter().find(|look| look.layer == *number);
            let image = look.and_then(|look| look.image);
            let kind = image.map_or(Kind::Tiles, |image| Kind::Image(image.picture.to_string()));
            let cells = level.layers.get(usize::from(*number)).map(|cells| {
                let tiles = cells.unpack().into_iter().map(|cell| {
                    if cell.is_empty() {
                        0
                    } else {
                        join(u32::from(cell.number()) + 1, cell.flip())
                    }
                });
                Cells::new(size, &Vec::from_iter(tiles))
            });
            let name = if name.is_empty() { &map.name } else { name };
            let layer = Layer::plain(name, kind, look.is_none_or(|look| !look.is_hidden));
            scene.add(Layer { offset: look.map_or([0; 2], |look| look.offset), ..layer }, cells);
        }
        let objects = map.objects.iter().map(|(name, class, rect)| Object {
            name: name.clone(),
            class: class.clone(),
            position: [rect.x.into(), rect.y.into()],
            size: [rect.w.into(), rect.h.into()],
            shape: if rect.w + rect.h == 0.0 { Shape::Point } else { Shape::Box },
            ..Object::default()
        });
        if !map.objects.is_empty() {
            scene.add(Layer::plain("objects", Kind::Objects(objects.collect()), true), None);
        }
        Self { area: Area::of_size(size), ..scene }
    }

    /// Adds a layer in front.
    pub fn add(&mut self, layer: Layer, cells: Option<Cells>) {
        self.area = self.area.union(cells.as_ref().map(Cells::area).unwrap_or_default());
        self.layers.push(layer);
        self.cells.push(cells);
    }

    pub fn cells(&self, layer: usize) -> Option<&Cells> {
        self.cells.get(layer)?.as_ref()
    }

    pub fn objects(&self, layer: usize) -> &[Object] {
        self.layers.get(layer).map_or(&[], Layer::objects)
    }

    pub fn offset(&self, layer: usize) -> Point {
        self.layers.get(layer).map_or([0; 2], |layer| layer.offset)
    }

    /// The cell of a layer that a pixel is in.
    pub fn cell_at(&self, layer: usize, pixel: Point) -> Point {
        let offset = self.offset(layer);
        each(|n| (pixel[n] - offset[n]).div_euclid(self.tile_size[n]))
    }

    /// The pixels that some of a layer's cells cover.
    pub fn pixels(&self, layer: usize, cells: Area) -> Area {
        cells.scaled(self.tile_size).moved(self.offset(layer))
    }

    /// The foremost layer that shows a tile at a pixel.
    pub fn layer_at(&self, pixel: Point) -> Option<usize> {
        (0..self.layers.len()).rfind(|&layer| {
            self.layers[layer].is_shown
                && self.cells(layer).is_some_and(|cells| cells.get(self.cell_at(layer, pixel)) != 0)
        })
    }
}
