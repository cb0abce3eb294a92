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

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use cells::{Cells, MapArt};
pub use colors::{BACKDROP, Colors};
pub use flags::Flags;
use layers::{Grids, UsedCell};
use painter::Painter;
pub use piece::Piece;
use recre8::host::pack::{CLEAR, Pack};
use recre8::map::Cell;
pub use sprites::Placed;

use crate::error::{AssetError, Origin, Report};
use crate::model::{Area, Content, Model};
use crate::picture::{Picture, Rgb};

/// The pack, and where in it each item of the model went.
pub struct Packed {
    pub pack: Pack,
    /// The frames of each picture that is a sprite.
    pub frames: BTreeMap<usize, Vec<Placed>>,
    /// The sprites of objects and properties.
    pub areas: BTreeMap<Area, Placed>,
    pub flags: Flags,
    pub colors: Colors,
    /// For each map, the number of each of its layers, unless that is left out.
    pub layer_numbers: Vec<Vec<Option<u8>>>,
    /// For each map, the colour that is most like its background.
    pub backgrounds: Vec<Option<u8>>,
    /// The cells, by number, whose tiles have a class, properties or shapes.
    pub described: BTreeMap<u16, Piece>,
    /// The sprites that a map shows, which keep their cells even if they are blank.
    pub on_maps: BTreeSet<u8>,
    /// The flags that a tileset or a PICO-8 cart gives to sprites.
    pub other_flags: BTreeMap<u8, u8>,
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
        colors.settle(model, shown, spare, palette, report);
    }
    shown_areas.extend(areas);
    usage::warn(model, &mut colors, &shown_areas, report);
    if let Some((image, sheet)) = numbered.as_ref().zip(model.sheet) {
        sprites::warn_of_numbers_beyond(model, image, &model.pictures[sheet].origin, report);
    }

    let on_maps = used.iter().filter_map(|cell| cell.painted.sprite.filter(|&number| number != 0));
    let mut is_shown = [false; 256];
    on_maps.clone().chain(model.numbers_on_maps()).for_each(|n| is_shown[usize::from(n)] = true);
    let shown_sprites = BTreeSet::from_iter((0..=255).filter(|&n| is_shown[usize::from(n)]));
    let (sheet, mut frames) = sprites::first_sheet(model, &mut colors, numbered.as_ref(), on_maps);
    let (mut cells, numbers) = number_cells(sheet, &flags, &used, &mut colors)?;
    for &picture in &model.whole_pictures {
        if let Entry::Vacant(unplaced) = frames.entry(picture) {
            let frames = sprites::indexed_frames(model, &mut colors, picture);
            let placed = frames
                .iter()
                .map(|frame| sprites::cut(&mut cells, frame, &model.pictures[picture].origin));
            unplaced.insert(placed.collect::<Result<_, _>>()?);
        }
    }
    let mut areas = BTreeMap::new();
    for area in object_areas {
        let (pixels, origin) = pixels_of(model, &mut colors, area);
        areas.insert(area, sprites::cut_tile(&mut cells, &pixels, origin)?);
    }
    let mut images = BTreeMap::new();
    for area in image_areas {
        let (pixels, origin) = pixels_of(model, &mut colors, area);
        let picture = cells.cut(&pixels, origin)?;
        images.insert(area, cells.add_picture(picture, origin)?);
    }

    let each = model.maps.iter().zip(&layer_numbers).zip(&grids);
    let levels = Vec::from_iter(each.map(|((map, layers), grids)| {
        levels::level(map, layers, grids, &numbers, |it| images[&it])
    }));
    let mut pack = Pack::default();
    match if let [only] = &levels[..] { levels::as_plain_map(only) } else { None } {
        Some(map) => pack.map = map,
        None => pack.set_levels(levels),
    }
    let backgrounds =
        model.maps.iter().map(|map| map.background.map(|it| colors.index(Some(it)))).collect();
    let [cells_used, cells_free] = cells.room();
    let described = std::mem::take(&mut cells.described);
    cells.finish(&mut pack);
    let of_tileset = |n: usize| pack.flags[n] & !flags.of_sprites[n];
    let of_tiles = shown_sprites.iter().map(|&n| (n, of_tileset(n.into())));
    let other_flags = of_tiles.chain((0..=255).zip(model.sheet_flags.iter().copied())).collect();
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
        on_maps: shown_sprites,
        other_flags,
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
    let numbered = (0..used.len())
        .filter_map(|n| Some((sprite_of(n).filter(|&it| it != 0)?, arts[n].clone())));
    let origin = used.first().map_or_else(|| Origin::of(Path::new("")), |cell| cell.origin.clone());
    let mut cells = Cells::new(sheet, flags.of_sprites, &numbered.collect(), &origin)?;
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
            if layer.tint != [255; 4] && !layer.is_hidden {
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

fn pixels_of<'a>(model: &'a Model, colors: &mut Colors, area: Area) -> (Picture<u8>, &'a Origin) {
    let art = &model.pictures[area.picture];
    (colors.indexed(model, area.picture, &art.first().cropped(area.corner, area.size)), &art.origin)
}
