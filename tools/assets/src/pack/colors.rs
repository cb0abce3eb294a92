//! The cart's 16 colours, and which of them each pixel becomes.

use std::collections::HashSet;

use recre8::host::pack::CLEAR;

use crate::color::{Matcher, Usage, choose, standard_palette};
use crate::error::Report;
use crate::model::{Area, Art, Model, Palette};
use crate::picture::{BLACK, Image, Picture, Rgb, hex};

/// The black of a picture that has no clear pixels, and whatever no picture covers.
pub const BACKDROP: u8 = 254;
/// How many inexact colours a warning lists.
const LISTED_COLORS: usize = 32;

#[derive(Clone)]
pub struct Colors {
    pub palette: [Rgb; 16],
    /// Whether the palette is chosen from the art. It is then unknown until [`Self::choose_palette`].
    pub is_from_art: bool,
    /// The colours that came of blending, which no artist painted.
    pub blends: HashSet<Rgb>,
    matcher: Matcher,
    /// A palette file of over 16 colours, which art is matched to first.
    long: Option<Matcher>,
    /// For each picture, whether its black is transparent.
    hides_black: Vec<bool>,
}

impl Colors {
    /// `sheet` is the picture that sprite numbers refer to, as it lies on the sheet.
    pub fn new(model: &Model, sheet: Option<&Image>) -> Self {
        let mut palette = standard_palette();
        let mut long = None;
        if let Palette::Listed(_, colors) = &model.palette {
            palette.iter_mut().zip(colors).for_each(|(slot, color)| *slot = *color);
            long = (colors.len() > palette.len()).then(|| Matcher::keeping_hue(colors));
        }
        let hides_black = model.pictures.iter().enumerate().map(|(picture, art)| {
            !art.draws_black
                && match sheet.filter(|_| model.sheet == Some(picture)) {
                    Some(sheet) => !sheet.has_clear_pixels(),
                    None => art
                        .frames
                        .iter()
                        .all(|it| it.image.fits_sheet() && !it.image.has_clear_pixels()),
                }
        });
        let is_from_art = long.is_some() || matches!(model.palette, Palette::FromArt(_));
        Self {
            palette,
            is_from_art,
            blends: HashSet::new(),
            matcher: Matcher::keeping_hue(&palette),
            long,
            hides_black: hides_black.collect(),
        }
    }

    pub fn hides_black(&self, picture: usize) -> bool {
        self.hides_black[picture]
    }

    /// Whether a pixel of a picture is its transparent black.
    pub fn is_backdrop(&mut self, picture: usize, color: Rgb) -> bool {
        self.hides_black[picture]
            && if self.is_from_art { color == BLACK } else { self.matcher.index(color) == 0 }
    }

    /// Chooses the palette, unless it is `given`. `spare` colours are on the sheet, but nothing is known to show them.
    pub fn choose_palette(
        &mut self,
        model: &Model,
        mut shown: Usage,
        mut spare: Usage,
        given: Option<[Rgb; 16]>,
        report: &mut Report,
    ) {
        let (Palette::FromArt(origin) | Palette::Listed(origin, _)) = &model.palette else {
            return;
        };
        if let Some(long) = &mut self.long {
            if shown.0.is_empty() && spare.0.is_empty() {
                report.warn(origin, "the console has 16 colours, and there is no art to choose them by, so they are the first 16; put the ones that you want first");
                return;
            }
            for usage in [&mut shown, &mut spare] {
                for (color, count) in std::mem::take(&mut usage.0) {
                    *usage.0.entry(long.color(color)).or_default() += count;
                }
            }
        }
        // What shows through transparent black is usually colour 0, so that has to stay black.
        let has_black =
            |art: &Art| art.frames.iter().any(|it| it.image.pixels.contains(&Some(BLACK)));
        let keeps_black = model
            .pictures
            .iter()
            .zip(&self.hides_black)
            .any(|(art, &hides)| hides && has_black(art));
        // If the colours that were painted all fit, they stay exact, and blends have only the room that is left.
        let mut painted = Usage(shown.0.clone());
        painted.0.retain(|color, _| !self.blends.contains(color));
        let first = if painted.0.len() <= self.palette.len() { &painted } else { &shown };
        self.palette = given.unwrap_or_else(|| choose(&[first, &shown, &spare], keeps_black));
        self.matcher = Matcher::nearest(&self.palette);
        let lost =
            |usage: &Usage| usage.0.keys().filter(|color| !self.palette.contains(color)).count();
        match (lost(&shown), lost(&spare)) {
            _ if given.is_some() => {}
            (0, 0) => {}
            (0, lost) => report.note(origin, format_args!("{lost} colours that no map shows took the nearest of the 16")),
            (lost, _) => report.warn(origin, format_args!(
                "the art has {} colours, and the console has 16, so {lost} were merged into those most like them; to choose for yourself, repaint them, or add a palette file of 16",
                shown.0.len()
            )),
        }
    }

    /// A colour, or [`CLEAR`].
    pub fn index(&mut self, pixel: Option<Rgb>) -> u8 {
        let Some(color) = pixel else { return CLEAR };
        let color = self.long.as_mut().map_or(color, |long| long.color(color));
        self.matcher.index(color)
    }

    /// Colours, [`CLEAR`] or [`BACKDROP`], for an image that is made of the pixels of `picture`.
    pub fn indexed(&mut self, model: &Model, picture: usize, image: &Image) -> Picture<u8> {
        if model.pictures[picture].is_indexed && !self.is_from_art {
            let mut standard = Matcher::nearest(&standard_palette());
            return image.map(|pixel| {
                pixel.map(|it| standard.index(it)).filter(|&it| it != 0).unwrap_or(BACKDROP)
            });
        }
        image.map(|pixel| match pixel {
            Some(color) if self.is_backdrop(picture, color) => BACKDROP,
            _ => self.index(pixel),
        })
    }

    /// Warns of the colours that a palette file or the standard palette lacks, in the given areas of each frame.
    pub fn warn_of_inexact(&mut self, art: &Art, areas: &[Area], report: &mut Report) {
        if art.is_indexed || self.is_from_art && self.long.is_none() {
            return;
        }
        let (mut seen, mut last, mut inexact) = (HashSet::new(), None, Vec::new());
        for (number, frame) in (1..).zip(&art.frames) {
            for &Area { corner: [left, top], size: [w, h], .. } in areas {
                for (x, y) in (top..top + h).flat_map(|y| (left..left + w).map(move |x| (x, y))) {
                    let Some(color) = frame.image.get(x, y).flatten() else { continue };
                    // Most pixels are the colour of the one before, which saves hashing them.
                    if last.replace(color) == Some(color) || !seen.insert(color) {
                        continue;
                    }
                    if self.long.as_mut().unwrap_or(&mut self.matcher).color(color) != color {
                        inexact.push((color, x * art.scale, y * art.scale, number));
                    }
                }
            }
        }
        let mut listed = Vec::new();
        for &(color, x, y, number) in inexact.iter().take(LISTED_COLORS) {
            let frame =
                if art.frames.len() > 1 { format!(" of frame {number}") } else { String::new() };
            listed.push(format!(
                "{} at ({x}, {y}){frame} became {}",
                hex(color),
                self.index(Some(color))
            ));
        }
        if inexact.len() > LISTED_COLORS {
            listed.push(format!("and {} more", inexact.len() - LISTED_COLORS));
        }
        if !listed.is_empty() {
            report.warn(&art.origin, format_args!(
                "colours that are not in the palette took the nearest that is: {}. Repaint them, or give the cart its art's colours, with `palette = \"art\"` at the top of assets.toml and no palette file",
                listed.join("; ")
            ));
        }
    }
}
