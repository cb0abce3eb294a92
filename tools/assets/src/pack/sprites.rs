//! Finds room for pictures, and for the parts of them that maps use.

use std::collections::hash_map::Entry;
use std::collections::{BTreeSet, HashMap};

use recre8::{Sprite, SpriteId};

use super::cells::Cells;
use super::colors::Colors;
use super::sheet::{Sheet, corner};
use crate::error::{AssetError, Origin, Report};
use crate::model::{Area, Content, Model};
use crate::picture::{COLUMNS, Image, Picture, TILE};
use crate::sort::sort_by_key;

/// Where a picture went.
#[derive(Clone, Copy)]
pub enum Placed {
    /// In one piece on the first sheet, from this sprite.
    Sheet(u8, [usize; 2]),
    /// Cut into cells, as the picture of this number.
    Picture(u16, [usize; 2]),
}

impl Placed {
    /// If it is exactly one sprite of the first sheet.
    pub fn id(self) -> Option<SpriteId> {
        match self {
            Self::Sheet(cell, [TILE, TILE]) => Some(SpriteId(cell)),
            _ => None,
        }
    }

    pub fn sprite(self) -> Sprite {
        match self {
            Self::Sheet(cell, [TILE, TILE]) => Sprite::new(SpriteId(cell)),
            Self::Sheet(cell, [w, h]) => {
                let [x, y] = corner(cell.into());
                Sprite::area(x as i32, y as i32, w as i32, h as i32)
            }
            Self::Picture(number, [w, h]) => Sprite::picture(number, w as i32, h as i32),
        }
    }
}

/// The frames of each picture that is a sprite.
pub type Frames = HashMap<usize, Vec<Placed>>;

fn indexed_frames(model: &Model, colors: &mut Colors, picture: usize) -> Vec<Picture<u8>> {
    model.pictures[picture]
        .frames
        .iter()
        .map(|frame| colors.indexed(model, picture, &frame.image))
        .collect()
}

/// Fills the first sheet with the pictures that fit on it. `numbered` is the one that sprite numbers
/// refer to, and `on_maps` are the sprites of it that tiles stand for.
pub fn first_sheet(
    model: &Model,
    colors: &mut Colors,
    numbered: Option<&Image>,
    on_maps: &[u8],
) -> (Sheet, Frames) {
    let (mut sheet, mut placed) = (Sheet::default(), Frames::new());
    let mut in_use = model.numbers_in_use();
    for &number in on_maps {
        in_use[usize::from(number)] = true;
    }
    for &picture in &model.whole_pictures {
        let art = &model.pictures[picture];
        let is_sheet = model.sheet == Some(picture);
        if let Some(image) = numbered.filter(|_| is_sheet) {
            sheet.lay(&colors.indexed(model, picture, image), &art.origin);
            sheet.draws_black |= !colors.hides_black(picture);
            if art.first().fits_sheet() || art.is_cut {
                placed.insert(picture, vec![Placed::Sheet(0, [image.width, image.height])]);
            }
        } else if art.first().fits_sheet() && !art.stays_off_sheet {
            // With no sheet of their own, the numbers refer to an animation's frames.
            if !is_sheet {
                sheet.reserve(&in_use);
            }
            if let Some(cells) = sheet.place(&indexed_frames(model, colors, picture), &art.origin) {
                let size = [art.first().width, art.first().height];
                placed.insert(
                    picture,
                    cells.into_iter().map(|cell| Placed::Sheet(cell, size)).collect(),
                );
                sheet.draws_black |= !colors.hides_black(picture);
            }
        }
    }
    sheet.reserve(&in_use);
    (sheet, placed)
}

/// Cuts into cells the pictures that the first sheet had no room for.
pub fn cut_unplaced(
    model: &Model,
    colors: &mut Colors,
    cells: &mut Cells,
    frames: &mut Frames,
) -> Result<(), AssetError> {
    for &picture in &model.whole_pictures {
        let Entry::Vacant(unplaced) = frames.entry(picture) else { continue };
        if model.pictures[picture].stays_off_sheet {
            cells.close_sheet();
        }
        let placed = unplaced.insert(Vec::new());
        for frame in indexed_frames(model, colors, picture) {
            let number = cells.add_picture(&frame, &model.pictures[picture].origin)?;
            placed.push(Placed::Picture(number, [frame.width, frame.height]));
        }
    }
    Ok(())
}

/// Finds room for what objects show. A tile that is one sprite of the first sheet stays that.
pub fn cut_tiles(
    model: &Model,
    colors: &mut Colors,
    cells: &mut Cells,
    areas: &[Area],
) -> Result<HashMap<Area, Placed>, AssetError> {
    let mut all = HashMap::new();
    for &area in areas {
        let (pixels, origin) = pixels_of(model, colors, area);
        let placed = if area.size == [TILE; 2]
            && let Some(SpriteId(number @ 1..)) = cells.cut(&pixels, origin)?.cells[0].sprite_id()
        {
            Placed::Sheet(number, area.size)
        } else {
            Placed::Picture(cells.add_picture(&pixels, origin)?, area.size)
        };
        all.insert(area, placed);
    }
    Ok(all)
}

/// Finds room for what image layers show, and gives each its picture's number.
pub fn cut_images(
    model: &Model,
    colors: &mut Colors,
    cells: &mut Cells,
    areas: &BTreeSet<Area>,
) -> Result<HashMap<Area, u16>, AssetError> {
    let mut all = HashMap::new();
    for &area in areas {
        let (pixels, origin) = pixels_of(model, colors, area);
        all.insert(area, cells.add_picture(&pixels, origin)?);
    }
    Ok(all)
}

fn pixels_of<'a>(model: &'a Model, colors: &mut Colors, area: Area) -> (Picture<u8>, &'a Origin) {
    let art = &model.pictures[area.picture];
    (colors.indexed(model, area.picture, &art.first().cropped(area.corner, area.size)), &art.origin)
}

/// The parts of pictures that objects and properties show.
pub fn object_areas(model: &Model) -> Vec<Area> {
    let mut areas = Vec::new();
    for map in &model.maps {
        areas.extend(map.objects.iter().filter_map(|object| object.sprite));
        let lists = map.objects.iter().map(|object| &object.properties).chain([&map.properties]);
        areas.extend(
            lists.flat_map(|list| list.values()).flat_map(|property| property.value.areas()),
        );
    }
    sort_by_key(&mut areas, |&area| area);
    areas.dedup();
    areas
}

/// It is the sign of a map that was numbered for another picture, or by this one's own width.
pub fn warn_of_numbers_beyond(model: &Model, sheet: &Image, origin: &Origin, report: &mut Report) {
    for map in &model.maps {
        let grids = map.layers.iter().filter_map(|layer| match &layer.content {
            Content::Sprites(cells) => Some(&cells.pixels),
            _ => None,
        });
        let mut corners = grids.flatten().map(|cell| (cell.sprite.0, corner(cell.sprite.0.into())));
        if let Some((sprite, [x, y])) = corners.find(|(_, [x, y])| sheet.get(*x, *y).is_none()) {
            let file = origin.file.file_name().unwrap_or_default();
            report.warn(origin, format_args!(
                "it is the sheet, and the map's sprite {sprite}, at ({x}, {y}), is beyond its {}x{} pixels; number sprites {COLUMNS} to a row or, if Tiled exported the map, write `{:?} = {{ tileset = {file:?} }}` under [maps] in assets.toml",
                sheet.width, sheet.height, map.name
            ));
        }
    }
}
