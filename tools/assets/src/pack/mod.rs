//! Turns the model into the pack: 16 colours, cells of 8x8 pixels, and maps of those cells.

mod cells;
mod colors;
mod flags;
mod layers;
mod levels;
mod painter;
mod piece;
mod sheet;
mod sprites;
mod stacks;
mod usage;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::Path;

use cells::{Cells, MapArt};
#[cfg(feature = "editing")]
pub use colors::BACKDROP;
pub use colors::Colors;
pub use flags::Flags;
use layers::{Grids, UsedCell};
use painter::Painter;
pub use piece::{Piece, pixel_before_flip};
use recre8::host::pack::{CLEAR, Pack};
use recre8::map::Cell;
pub use sprites::Placed;

use crate::error::{AssetError, Origin, Report};
use crate::model::{Area, Content, Model, NO_TINT};
use crate::picture::Rgb;

/// The pack, and where in it each item of the model went.
pub struct Packed {
    pub pack: Pack,
    /// The frames of each picture that is a sprite.
    pub frames: HashMap<usize, Vec<Placed>>,
    /// The sprites of objects and properties.
    pub areas: HashMap<Area, Placed>,
    pub flags: Flags,
    pub colors: Colors,
    /// For each map, the number of each of its layers, unless that is left out.
    pub layer_numbers: Vec<Vec<Option<u8>>>,
    /// For each map, the colour that is most like its background.
    pub backgrounds: Vec<Option<u8>>,
    /// The cells, by number, whose tiles have a class, properties or shapes.
    pub described: BTreeMap<u16, Piece>,
    /// The sprites of the first sheet that the maps' tiles are.
    pub sprites_of_tiles: Vec<u8>,
    pub cells_used: usize,
    pub cells_free: usize,
}

/// `palette` is for part of a cart, which has to have the colours of the whole.
pub fn pack(
    model: &Model,
    palette: Option<[Rgb; 16]>,
    report: &mut Report,
) -> Result<Packed, AssetError> {
    let flags = Flags::new(model, report)?;
    let numbered = sheet::numbered_image(model);
    let mut colors = Colors::new(model, numbered.as_ref());

    let mut painted =
        Grids::new(Painter { model, flags: &flags, colors: &mut colors, pieces_painted: 0 });
    painted.add_numbered_tiles()?;
    let (mut grids, mut layer_numbers) = (Vec::new(), Vec::new());
    for map in &model.maps {
        let numbers = levels::layer_numbers(map, report)?;
        grids.push(painted.of_map(map, &numbers, report)?);
        layer_numbers.push(numbers);
    }
    let Grids { cells: used, areas: mut shown_areas, .. } = painted;
    let (object_areas, image_areas) = (sprites::object_areas(model), image_areas(model, report));
    let areas = Vec::from_iter(object_areas.iter().chain(&image_areas).copied());

    if colors.is_from_art {
        let (shown, spare) = usage::count(model, &used, &areas, numbered.as_ref());
        colors.choose_palette(model, shown, spare, palette, report);
    }
    shown_areas.extend(areas);
    usage::warn(model, &mut colors, &shown_areas, report);
    if let Some((image, sheet)) = numbered.as_ref().zip(model.sheet) {
        sprites::warn_of_numbers_beyond(model, image, &model.pictures[sheet].origin, report);
    }

    let sprites_of_tiles: Vec<u8> =
        used.iter().filter_map(|cell| cell.painted.sprite).filter(|&number| number != 0).collect();
    let (sheet, mut frames) =
        sprites::first_sheet(model, &mut colors, numbered.as_ref(), &sprites_of_tiles);
    let (mut cells, numbers) = number_cells(sheet, &flags, &used, &mut colors)?;
    sprites::cut_unplaced(model, &mut colors, &mut cells, &mut frames)?;
    let areas = sprites::cut_tiles(model, &mut colors, &mut cells, &object_areas)?;
    let images = sprites::cut_images(model, &mut colors, &mut cells, &image_areas)?;

    let each = model.maps.iter().zip(&layer_numbers).zip(&grids);
    let levels = Vec::from_iter(each.map(|((map, layers), grids)| {
        levels::level(map, layers, grids, &numbers, |it| images[&it])
    }));
    let mut pack = Pack::default();
    if let [only] = &levels[..]
        && let Some(map) = levels::as_plain_map(only)
    {
        pack.map = map;
    } else {
        pack.set_levels(levels);
    }
    let backgrounds =
        model.maps.iter().map(|map| map.background.map(|it| colors.index(Some(it)))).collect();
    let [cells_used, cells_free] = cells.room();
    let described = std::mem::take(&mut cells.described);
    cells.finish(&mut pack);
    pack.palette = colors.palette;
    pack.sound = model.sound.as_ref().map(|sound| sound.bank.clone()).unwrap_or_default();
    pack.fonts = model.fonts.iter().map(|font| font.value.clone()).collect();
    Ok(Packed {
        pack,
        frames,
        areas,
        flags,
        colors,
        layer_numbers,
        backgrounds,
        described,
        sprites_of_tiles,
        cells_used,
        cells_free,
    })
}

/// Gives each different cell of the maps its room.
fn number_cells(
    sheet: sheet::Sheet,
    flags: &Flags,
    used: &[UsedCell],
    colors: &mut Colors,
) -> Result<(Cells, Vec<Cell>), AssetError> {
    let arts = Vec::from_iter(used.iter().map(|UsedCell { painted, .. }| {
        MapArt {
            frames: painted
                .frames
                .iter()
                .map(|(pixels, time)| (pixels.map(|it| colors.index(it)), *time))
                .collect(),
            flags: painted.flags,
            described: painted.described,
        }
    }));
    // A map's sprite 0 is an empty cell, so the first tile needs a cell of its own, unless it is empty itself.
    let sprite_of = |n: usize| {
        let is_blank = arts[n]
            == MapArt {
                frames: vec![([CLEAR; _], 0)],
                flags: flags.of_sprites[0],
                described: None,
            };
        used[n].painted.sprite.filter(|&number| number != 0 || is_blank)
    };
    let mut numbered = BTreeMap::new();
    for (n, art) in arts.iter().enumerate() {
        if let Some(number @ 1..) = sprite_of(n) {
            numbered.insert(number, art.clone());
        }
    }
    let origin = used.first().map_or_else(|| Origin::of(Path::new("")), |cell| cell.origin.clone());
    let mut cells = Cells::new(sheet, flags.of_sprites, &numbered, &origin)?;
    let numbers = (0..used.len()).map(|n| match sprite_of(n) {
        Some(number) => Ok(Cell::new(number.into())),
        None => cells.for_map(arts[n].clone(), &used[n].origin).map(Cell::new),
    });
    let numbers = numbers.collect::<Result<_, _>>()?;
    Ok((cells, numbers))
}

fn image_areas(model: &Model, report: &mut Report) -> BTreeSet<Area> {
    let mut areas = BTreeSet::new();
    for layer in model.maps.iter().flat_map(|map| &map.layers) {
        if let Content::Image(area, _) = layer.content {
            areas.insert(area);
            if layer.tint != NO_TINT && !layer.is_hidden {
                let problem = format_args!(
                    "layer {:?}: the opacity and tint of an image are left out; paint them into it",
                    layer.name
                );
                report.warn(&layer.origin, problem);
            }
        }
    }
    areas
}
