//! Decides which picture sprite numbers refer to.

use std::path::Path;

use crate::error::AssetError;
use crate::model::{Art, Content, Model, Tileset};
use crate::picture::{SIDE, TILE};

/// What to call the picture that sprite numbers refer to, when there are several.
const SHEET_NAME: &str = "sheet";

/// Whether a file is called `sheet`, whatever its ending.
pub fn is_named_sheet(file: &Path) -> bool {
    crate::names::stem(file).eq_ignore_ascii_case(SHEET_NAME)
}

/// `pngs` and `gifs` are those of the whole pictures that have these formats.
pub fn choose(model: &mut Model, pngs: &[usize], gifs: &[usize]) -> Result<(), AssetError> {
    let tileset = main_tileset(model);
    if model.sheet.is_none() {
        model.sheet = picture(model, tileset.map(|n| &model.tilesets[n]), pngs, gifs)?;
    }
    let Some(sheet) = model.sheet else { return Ok(()) };
    let mut candidates = tileset.into_iter().chain(0..model.tilesets.len());
    model.sheet_tileset = candidates.find(|&n| model.tilesets[n].picture == Some(sheet));
    model.whole_pictures.retain(|&picture| picture != sheet);
    model.whole_pictures.insert(0, sheet);
    Ok(())
}

/// The first tileset that the first map of tiles shows.
pub fn main_tileset(model: &Model) -> Option<usize> {
    let shown = model.maps.iter().find_map(|map| {
        let layers = map.layers.iter().filter(|layer| !layer.is_hidden);
        let tiles = layers.flat_map(|layer| match &layer.content {
            Content::Tiles(tiles) => &tiles[..],
            _ => &[],
        });
        tiles.map(|tile| tile.tileset as usize).min()
    });
    shown.or((!model.tilesets.is_empty()).then_some(0))
}

fn picture(
    model: &Model,
    tileset: Option<&Tileset>,
    pngs: &[usize],
    gifs: &[usize],
) -> Result<Option<usize>, AssetError> {
    let art = |picture: usize| &model.pictures[picture];
    let is_numbered = model.numbers_in_use().contains(&true);
    let named = (0..model.pictures.len())
        .find(|&n| is_named_sheet(&art(n).origin.file) && !art(n).stays_off_sheet);
    if let Some(tileset) = tileset
        && let Some(picture) = tileset.picture
    {
        // A tileset of sprites comes first, unless the picture called `sheet` needs the whole sheet.
        let fits = fits_sheet(tileset, art(picture));
        let gives_way = named.is_some_and(|named| {
            let image = art(named).first();
            !fits || tileset.tile_size != [TILE; 2] || image.width.min(image.height) >= SIDE
        });
        if fits && !gives_way {
            return Ok(Some(picture));
        }
    }
    if named.is_some() {
        return Ok(named);
    }

    let all =
        Vec::from_iter(model.whole_pictures.iter().copied().filter(|&n| !art(n).stays_off_sheet));
    let small = Vec::from_iter(all.iter().copied().filter(|&n| art(n).first().fits_sheet()));
    let among = |pictures: &[usize], is_wanted: &dyn Fn(&usize) -> bool| {
        Vec::from_iter(pictures.iter().copied().filter(is_wanted))
    };
    // A picture that is larger than the sheet lies on it only if something needs its numbers.
    let large = match (is_numbered, tileset.and_then(|tileset| tileset.picture)) {
        (false, _) => Vec::new(),
        (true, Some(picture)) => vec![picture],
        (true, None) => all.clone(),
    };
    let groups =
        [among(&small, &|n| pngs.contains(n)), among(&small, &|n| !gifs.contains(n)), small, large];
    match groups.iter().find(|group| !group.is_empty()).map(|group| &group[..]) {
        Some(&[only]) => Ok(Some(only)),
        Some(several @ [first, ..]) if is_numbered => Err(art(*first).origin.error(format_args!(
            "there are {} pictures, and the sprite numbers of the map or of assets.toml could refer to any; call the one that they refer to `{SHEET_NAME}`, as in {SHEET_NAME}.png",
            several.len()
        ))),
        _ => Ok(None),
    }
}

fn fits_sheet(tileset: &Tileset, art: &Art) -> bool {
    let image = art.first();
    let cells = tileset.tiles_along(0, image.width).max(tileset.tiles_along(1, image.height));
    let is_closed_up = tileset.tile_size == [TILE; 2] && tileset.margin + tileset.spacing > 0;
    image.fits_sheet() || is_closed_up && cells * TILE <= SIDE
}
