//! Which parts of the art a cart shows, for choosing its colours and for warning of those that change.

use std::collections::BTreeSet;

use super::colors::Colors;
use super::layers::UsedCell;
use super::sheet::corner;
use crate::color::Usage;
use crate::error::Report;
use crate::model::{Area, Model};
use crate::picture::{Image, TILE};

/// The colours that are shown, and those in the other tiles of a small tileset. `areas` are what
/// objects and image layers show, and `numbered` is the picture that sprite numbers refer to.
pub fn count(
    model: &Model,
    cells: &[UsedCell],
    areas: &[Area],
    numbered: Option<&Image>,
) -> (Usage, Usage) {
    let (mut shown, mut spare) = (Usage::default(), Usage::default());
    for cell in cells.iter().filter(|cell| cell.times_shown > 0) {
        cell.painted.frames.iter().for_each(|(pixels, _)| shown.add(pixels, cell.times_shown));
    }
    for area in areas {
        shown.add(&model.pictures[area.picture].first().cropped(area.corner, area.size).pixels, 1);
    }
    for art in model.whole_pictures.iter().map(|&picture| &model.pictures[picture]) {
        let usage = if art.is_cut && !art.is_asked_for { &mut spare } else { &mut shown };
        art.frames.iter().for_each(|frame| usage.add(&frame.image.pixels, 1));
    }
    if let Some(sheet) = numbered {
        for (number, _) in
            model.numbers_in_use().iter().enumerate().filter(|(_, is_used)| **is_used)
        {
            shown.add(&sheet.cropped(corner(number), [TILE; 2]).pixels, 1);
        }
    }
    (shown, spare)
}

/// `areas` are all that maps show of the pictures that they cut.
pub fn warn(model: &Model, colors: &mut Colors, areas: &BTreeSet<Area>, report: &mut Report) {
    for (picture, art) in model.pictures.iter().enumerate() {
        let all = Area { picture, corner: [0; 2], size: [art.first().width, art.first().height] };
        let areas = if model.whole_pictures.contains(&picture) {
            vec![all]
        } else {
            Vec::from_iter(areas.iter().copied().filter(|area| area.picture == picture))
        };
        // A scaled background is a second picture of the same file.
        let is_copied =
            || model.pictures.iter().filter(|other| other.origin == art.origin).count() > 1;
        if areas.is_empty() && !is_copied() {
            report.note(
                &art.origin,
                format_args!("no map shows the tiles of {}, so it takes no room", art.origin),
            );
        }
        colors.warn_of_inexact(art, &areas, report);
    }
}
