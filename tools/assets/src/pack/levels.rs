//! Maps, as the pack holds them.

use recre8::host::pack::{self, ImageLayer, Level, Look, MAX_IMAGE_LAYERS, PackedCells};
use recre8::map::{Cell, MAX_LAYERS};
use recre8::{MAX_MAP_LAYERS, MAX_MAP_SIZE};

use super::layers::Grid;
use crate::error::{AssetError, Report};
use crate::model::{Area, Content, Layer, Map};
use crate::picture::TILE;
use crate::sort::sort_by_key;

/// The number by which a cart knows each layer, unless it is left out. Images come after all the cells.
pub fn layer_numbers(map: &Map, report: &mut Report) -> Result<Vec<Option<u8>>, AssetError> {
    let is_image = |&n: &usize| matches!(map.layers[n].content, Content::Image(..));
    let (images, mut grids): (Vec<_>, Vec<_>) = (0..map.layers.len()).partition(is_image);
    if map.numbers_hidden_layers_last {
        sort_by_key(&mut grids, |&n| map.layers[n].is_hidden);
    }
    let is_empty =
        |layer: &Layer| matches!(&layer.content, Content::Tiles(tiles) if tiles.is_empty());
    while grids.len() > MAX_LAYERS {
        let last_that =
            |test: &dyn Fn(&Layer) -> bool| grids.iter().rposition(|&n| test(&map.layers[n]));
        let Some(spare) = last_that(&is_empty).or_else(|| last_that(&|layer| layer.is_hidden))
        else {
            return Err(map.origin.error(format_args!(
                "the map {:?} shows {} tile layers, and the console has {MAX_LAYERS}, so there is none for {:?}; merge some",
                map.name, grids.len(), map.layers[grids[MAX_LAYERS]].name
            )));
        };
        report.warn(&map.origin, format_args!(
            "layer {:?} is left out, since it shows nothing and the console has only {MAX_LAYERS}; merge some",
            map.layers[grids.remove(spare)].name
        ));
    }
    if images.len() > MAX_IMAGE_LAYERS {
        return Err(map.origin.error(format_args!(
            "it has {} image layers, and the limit is {MAX_IMAGE_LAYERS}; merge some",
            images.len()
        )));
    }
    let mut numbers = vec![None; map.layers.len()];
    for (number, layer) in (0..).zip(grids).chain((MAX_LAYERS as u8..).zip(images)) {
        numbers[layer] = Some(number);
    }
    Ok(numbers)
}

/// `cells` are what the places in a grid stand for, and `picture_of` numbers an image layer's picture.
pub fn level(
    map: &Map,
    numbers: &[Option<u8>],
    grids: &[Option<Grid>],
    cells: &[Cell],
    picture_of: impl Fn(Area) -> u16,
) -> Level {
    let [width, height] = map.size.map(|side| side.div_ceil(TILE));
    let (mut layers, mut looks) = (Vec::new(), Vec::new());
    for ((layer, number), grid) in map.layers.iter().zip(numbers).zip(grids) {
        let Some(number) = *number else { continue };
        let mut image = None;
        match &layer.content {
            &Content::Image(area, repeats) => {
                image = Some(ImageLayer { picture: picture_of(area), repeats })
            }
            Content::Sprites(sprites) => {
                let cell = |at| sprites.get(at % width, at / width).map_or(Cell::EMPTY, Cell::from);
                layers.push((
                    number,
                    PackedCells::new(&Vec::from_iter((0..width * height).map(cell))),
                ));
            }
            Content::Tiles(_) => {
                let mut made = vec![Cell::EMPTY; width * height];
                for (made, used) in made.iter_mut().zip(grid.as_deref().unwrap_or_default()) {
                    if let Some((cell, flip)) = *used {
                        *made = cells[cell as usize].flipped(flip);
                    }
                }
                layers.push((number, PackedCells::new(&made)));
            }
        }
        let parallax = layer.parallax.map(|factor| (factor * Look::WITH_THE_MAP as f32) as i32);
        looks.push(Look {
            layer: number,
            is_hidden: layer.is_hidden,
            offset: layer.offset,
            parallax,
            image,
        });
    }
    sort_by_key(&mut layers, |(number, _)| *number);
    Level { width, height, layers: layers.into_iter().map(|(_, cells)| cells).collect(), looks }
}

/// The level as the first version of the pack has it, if that loses nothing.
pub fn as_plain_map(level: &Level) -> Option<pack::Map> {
    let is_plain = level.width.max(level.height) <= MAX_MAP_SIZE
        && level.layers.len() <= MAX_MAP_LAYERS
        && (0..).zip(&level.looks).all(|(number, look)| *look == Look::plain(number))
        && level.layers.iter().flat_map(PackedCells::unpack).all(|cell| cell.sprite_id().is_some());
    is_plain.then(|| level.to_map())
}
