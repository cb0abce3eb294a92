//! TrueType and OpenType fonts, drawn at one size.

use std::num::NonZeroU8;
use std::ops::RangeInclusive;

use ttf_parser::cmap::Subtable;
use ttf_parser::{Face, GlyphId, PlatformId};

use super::outline::{Outline, SHIFTS};
use super::typeface::{Drawing, Typeface};
use crate::error::Report;
use crate::read::source::Source;

/// The sizes that a pixel font may have been drawn for. Many have small letters at a size of 16 or 32.
const PIXEL_SIZES: RangeInclusive<u8> = 4..=32;
/// For a font that is not made of pixels.
const USUAL_SIZE: u8 = 12;
/// The characters that are drawn to find a font's size. They have curves or slopes, unless made of pixels.
const SAMPLES: &str = "aSg4Kあ";

pub struct TrueType<'a> {
    face: Face<'a>,
    /// Pixels for each of the font's units.
    scale: f32,
    /// How far its outlines are raised, in pixels, to lie on the grid.
    lift: f32,
}

impl<'a> TrueType<'a> {
    pub fn open(
        source: &'a Source,
        size: Option<NonZeroU8>,
        report: &mut Report,
    ) -> Result<Self, String> {
        let mut font = Self { face: parse(&source.bytes)?, scale: 0.0, lift: 0.0 };
        let samples = font.samples();
        if samples.is_empty() {
            return Err(
                "it has no outlines that Recre8 can read; if it holds bitmaps, export it as BDF"
                    .into(),
            );
        }
        let units = f32::from(font.face.units_per_em());
        let sharp_lift = |size: u8| {
            let is_sharp =
                |it: &Outline, lift| it.sharpest(f32::from(size) / units, lift).is_sharp();
            SHIFTS.into_iter().find(|&lift| samples.iter().all(|it| is_sharp(it, lift)))
        };
        let found = size
            .map(u8::from)
            .or_else(|| PIXEL_SIZES.into_iter().find(|&it| sharp_lift(it).is_some()));
        let size = found.unwrap_or_else(|| {
            report.warn(&source.origin, format_args!(
                "no size draws it in whole pixels, so it is drawn at {USUAL_SIZE}; choose a `size` under [fonts] in assets.toml"
            ));
            USUAL_SIZE
        });
        report.note(&source.origin, format_args!("drawn at size {size}"));
        (font.scale, font.lift) = (f32::from(size) / units, sharp_lift(size).unwrap_or_default());
        Ok(font)
    }

    fn samples(&self) -> Vec<Outline> {
        let drawn = |ids: &mut dyn Iterator<Item = GlyphId>| {
            let outlines = ids.map(|id| self.outline(id)).filter(|it| !it.is_empty());
            Vec::from_iter(outlines.take(SAMPLES.chars().count()))
        };
        let usual = drawn(&mut SAMPLES.chars().filter_map(|c| self.id_of(c)));
        if usual.is_empty() {
            drawn(&mut (1..self.face.number_of_glyphs()).map(GlyphId))
        } else {
            usual
        }
    }

    fn tables(&self) -> impl Iterator<Item = Subtable<'a>> {
        self.face.tables().cmap.into_iter().flat_map(|cmap| cmap.subtables)
    }

    fn id_of(&self, c: char) -> Option<GlyphId> {
        // Older fonts call themselves symbols, and then have ASCII from U+F000 on.
        let as_symbol = || {
            let is_symbols =
                |it: &Subtable| it.platform_id == PlatformId::Windows && it.encoding_id == 0;
            self.tables().find(is_symbols)?.glyph_index(0xf000 + u32::from(c))
        };
        let found = self.face.glyph_index(c).or_else(|| c.is_ascii().then(as_symbol)?);
        // Glyph 0 is the font's own box for a missing character.
        found.filter(|id| id.0 != 0)
    }

    fn outline(&self, id: GlyphId) -> Outline {
        let mut outline = Outline::default();
        self.face.outline_glyph(id, &mut outline).map_or_else(Outline::default, |_| outline)
    }
}

/// The parser takes a table that is cut short for one that the font lacks, so that is checked here.
fn parse(file: &[u8]) -> Result<Face<'_>, String> {
    let damaged = |cause: &dyn std::fmt::Display| {
        format!(
            "it is not a whole TrueType or OpenType font ({cause}); download or export it again"
        )
    };
    let face = Face::parse(file, 0).map_err(|error| damaged(&error))?;
    let mut ends = face
        .raw_face()
        .table_records
        .into_iter()
        .map(|it| u64::from(it.offset) + u64::from(it.length));
    if ends.any(|end| end > file.len() as u64) {
        return Err(damaged(&"it is cut short"));
    }
    let tables = face.tables();
    if tables.cmap.is_none() || tables.hmtx.is_none() {
        return Err(damaged(&"it lacks its list of characters or of widths"));
    }
    Ok(face)
}

impl Typeface for TrueType<'_> {
    fn count(&self) -> usize {
        self.face.number_of_glyphs().into()
    }

    fn characters(&self) -> Vec<char> {
        // Asking for each is bounded, where the ranges that a damaged font lists are not.
        let is_wide =
            |it: Subtable| matches!(it.format, ttf_parser::cmap::Format::SegmentedCoverage(_));
        let last = if self.tables().any(is_wide) { '\u{3ffff}' } else { '\u{ffff}' };
        (' '..=last).filter(|&c| self.id_of(c).is_some()).collect()
    }

    fn draw(&self, character: char) -> Option<Drawing> {
        let id = self.id_of(character)?;
        let advance = (f32::from(self.face.glyph_hor_advance(id)?) * self.scale).round();
        Some(self.outline(id).sharpest(self.scale, self.lift).drawing(advance as i64))
    }

    fn line_height(&self) -> i64 {
        let [up, down, gap] =
            [self.face.ascender(), self.face.descender(), self.face.line_gap()].map(f32::from);
        ((up - down + gap) * self.scale).round() as i64
    }
}
