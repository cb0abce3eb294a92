//! Finds the file and the pixel that a cell of the running game came from.

use std::path::PathBuf;

use recre8::host::pack::Pack;
use recre8_assets::editing::Imported;

use super::art::Art;
use super::{catalog, guests};
use crate::area::{Area, Point, each};
use crate::manifest;
use crate::panel::Context;
use crate::sheet::{self, CELL, SHEET, block};

pub fn find(cx: &mut Context, number: u16) -> Option<(PathBuf, Point)> {
    let (assets, manifest) = (cx.assets, manifest::load(cx).unwrap_or_default());
    let compiled = assets.compiled.as_ref()?;
    let pictures = catalog::pictures(assets);
    let known =
        || pictures.iter().filter_map(|file| Some((file, catalog::imported(assets, file)?)));
    let mut open = |file| catalog::open(cx, file, &manifest).ok();
    let cell = u8::try_from(number).ok();

    let sheet = known().find(|(_, it)| it.sheet_gaps.is_some()).zip(cell);
    let on_sheet =
        sheet.and_then(|((file, _), cell)| Some((open(file)?, sheet::pixels_of(cell, [1, 1]))));
    if let Some((art, area)) = on_sheet.as_ref().filter(|(art, area)| !art.is_blank(*area)) {
        return Some((art.file.clone(), area.corner));
    }
    for (file, imported) in
        known().filter(|(_, it)| it.sheet_gaps.is_none() || !it.numbers.is_empty())
    {
        if let Some((frame, within)) = in_picture(&compiled.pack, imported, number) {
            let corner = open(file)?.frames.get(frame).map_or([0; 2], |(frame, _)| frame.corner);
            return Some((file.clone(), each(|n| corner[n] + within[n])));
        }
    }
    // The pack doesn't say where the other cells of maps were cut from.
    let pixels = pixels_of(&compiled.pack, number)?;
    let mut tilesets = known().filter(|(_, it)| it.is_cut);
    let in_tileset =
        tilesets.find_map(|(file, _)| Some((file.clone(), search(&open(file)?, &pixels)?)));
    in_tileset.or(on_sheet.map(|(art, area)| (art.file, area.corner)))
}

/// The frame that has a cell, and where in it.
fn in_picture(pack: &Pack, picture: &Imported, number: u16) -> Option<(usize, Point)> {
    let columns = picture.size[0].div_ceil(CELL as usize);
    let on_sheet = picture.cells.iter().map(|&first| {
        block(first, guests::size_in_cells(picture)).position(|cell| u16::from(cell) == number)
    });
    let cut = picture.numbers.iter().map(|&it| {
        pack.pictures.get(usize::from(it))?.cells.iter().position(|cell| cell.number() == number)
    });
    let (frame, at) = on_sheet.chain(cut).enumerate().find_map(|(frame, at)| Some((frame, at?)))?;
    Some((frame, [at % columns, at / columns].map(|it| it as i32 * CELL)))
}

/// Row by row.
fn pixels_of(pack: &Pack, number: u16) -> Option<Vec<Option<u8>>> {
    let pixels = match u8::try_from(number) {
        Ok(cell) => sheet::pixels_of(cell, [1, 1])
            .points()
            .map(|[x, y]| pack.sheet[(y * SHEET + x) as usize])
            .collect(),
        Err(_) => pack.more_cells.get(usize::from(number) - 256)?.pixels.to_vec(),
    };
    Some(
        pixels
            .into_iter()
            .map(|color| (color < 16 && pack.transparent >> color & 1 == 0).then_some(color))
            .collect(),
    )
}

/// Tiles usually lie on the grid of cells, so that is tried first.
fn search(art: &Art, pixels: &[Option<u8>]) -> Option<Point> {
    let is_there = |&corner: &Point| {
        Area { corner, size: [CELL; 2] }
            .points()
            .map(|point| art.shown(point))
            .eq(pixels.iter().copied())
    };
    let on_grid = art.whole.points().filter(|point| point.iter().all(|at| at % CELL == 0));
    on_grid.chain(art.whole.points()).find(is_there).filter(|_| pixels.iter().any(Option::is_some))
}
