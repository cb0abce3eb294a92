//! A font from a picture that has a character in each cell of a grid.

use std::collections::BTreeMap;

use super::typeface::{Bitmaps, Drawing};
use crate::picture::{Image, Picture};
use crate::read::font_settings::FontSettings;

/// The space after each letter, unless all are as wide as their cells.
const GAP: i64 = 1;

pub fn read(image: &Image, [w, h]: [usize; 2], settings: &FontSettings) -> Result<Bitmaps, String> {
    let (columns, rows) = (image.width / w, image.height / h);
    if image.width % w + image.height % h != 0 {
        return Err(format!(
            "it is {}x{}, which is no whole number of {w}x{h} cells; correct `cell` in assets.toml",
            image.width, image.height
        ));
    }
    let paper = if image.has_clear_pixels() { None } else { commonest(&image.pixels).flatten() };
    let mut glyphs = BTreeMap::new();
    for (n, character) in places(settings.characters.as_deref(), columns, columns * rows)? {
        let (left, top) = (n % columns * w, n / columns * h);
        let ink = Picture::from_fn(w, h, |x, y| image.at(left + x, top + y) != paper);
        let drawing = Drawing { advance: w as i64, left: 0, top: 0, ink }.trimmed();
        // Spaces also stand for the cells that are to be skipped.
        if character != ' ' && !drawing.is_blank() && glyphs.insert(character, drawing).is_some() {
            return Err(format!(
                "{character:?} is in its `characters` twice; in assets.toml, write a space for a cell to skip"
            ));
        }
    }

    let bottoms = Vec::from_iter(glyphs.values().map(Drawing::bottom));
    let baseline = settings.baseline.map(i64::from).or(commonest(&bottoms)).unwrap_or_default();
    let is_monospace = settings.monospace == Some(true);
    for glyph in glyphs.values_mut() {
        glyph.top -= baseline;
        if !is_monospace {
            (glyph.left, glyph.advance) = (0, glyph.ink.width as i64 + GAP);
        }
    }
    let advances = Vec::from_iter(glyphs.values().map(|glyph| glyph.advance));
    let usual = commonest(&advances).unwrap_or_default();
    let advance = if is_monospace { usual } else { usual / 2 + GAP };
    glyphs.insert(
        ' ',
        Drawing { advance, left: 0, top: 0, ink: Picture::from_fn(0, 0, |_, _| false) },
    );
    Ok(Bitmaps { glyphs, line_height: h as i64 })
}

/// The number of each character's cell. Each line of `characters` starts a row.
fn places(
    characters: Option<&str>,
    columns: usize,
    cells: usize,
) -> Result<Vec<(usize, char)>, String> {
    let Some(characters) = characters else { return Ok((0..cells).zip(' '..='~').collect()) };
    let (mut places, mut row_start) = (Vec::new(), 0);
    for line in characters.lines().map(|line| line.trim_end_matches([' ', '\t'])) {
        places.extend((row_start..).zip(line.chars()));
        row_start += line.chars().count().max(1).next_multiple_of(columns);
    }
    match places.iter().find(|(n, _)| *n >= cells) {
        Some((_, extra)) => Err(format!(
            "it has {cells} cells, {columns} to a row, and none is left for {extra:?}; correct `cell` or `characters` in assets.toml"
        )),
        None => Ok(places),
    }
}

/// Of two that are as common, the lesser.
fn commonest<T: Copy + Ord>(all: &[T]) -> Option<T> {
    let mut counts = BTreeMap::new();
    for &one in all {
        *counts.entry(one).or_insert(0) += 1;
    }
    counts.into_iter().rev().max_by_key(|&(_, count)| count).map(|(one, _)| one)
}
