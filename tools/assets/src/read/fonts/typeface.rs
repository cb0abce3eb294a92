//! What every kind of font file gives, and how that becomes a font of the console.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use recre8::host::pack::{FontArt, GlyphArt};

use crate::error::{Origin, Report};
use crate::picture::Picture;
use crate::read::font_settings::FontSettings;

/// A font of more characters than this is cut down, unless `assets.toml` says otherwise.
const LARGE: usize = 2000;

/// A font file that has been opened.
pub trait Typeface {
    /// About how many characters it has.
    fn count(&self) -> usize;
    /// Every character that it has.
    fn characters(&self) -> Vec<char>;
    fn draw(&self, character: char) -> Option<Drawing>;
    /// The distance between lines that its author chose.
    fn line_height(&self) -> i64;

    fn is_large(&self) -> bool {
        self.count() > LARGE
    }
}

/// A glyph of any size, placed as a [`GlyphArt`] is.
#[derive(Clone)]
pub struct Drawing {
    pub advance: i64,
    pub left: i64,
    pub top: i64,
    pub ink: Picture<bool>,
}

impl Drawing {
    /// With no blank rows or columns round it.
    pub fn trimmed(&self) -> Self {
        let ink = &self.ink;
        let columns = span(ink.width, |x| (0..ink.height).any(|y| ink.at(x, y)));
        let rows = span(ink.height, |y| (0..ink.width).any(|x| ink.at(x, y)));
        let pixel = |x, y| ink.at(columns.start + x, rows.start + y);
        let (left, top) = if rows.is_empty() {
            (0, 0)
        } else {
            (self.left + columns.start as i64, self.top + rows.start as i64)
        };
        let ink = Picture::from_fn(columns.len(), rows.len(), pixel);
        Self { advance: self.advance, left, top, ink }
    }

    pub fn is_blank(&self) -> bool {
        !self.ink.pixels.contains(&true)
    }

    pub fn bottom(&self) -> i64 {
        self.top + self.ink.height as i64
    }

    fn to_art(&self, character: char) -> Option<GlyphArt> {
        let Picture { width, height, .. } = self.ink;
        if width > GlyphArt::MAX_WIDTH || height > GlyphArt::MAX_HEIGHT {
            return None;
        }
        let column = |x| (0..height).map(|y| u16::from(self.ink.at(x, y)) << y).sum();
        Some(GlyphArt {
            character,
            advance: self.advance.try_into().ok()?,
            left: self.left.try_into().ok()?,
            top: self.top.try_into().ok()?,
            columns: (0..width).map(column).collect(),
        })
    }
}

fn span(length: usize, has_ink: impl Fn(usize) -> bool + Copy) -> Range<usize> {
    let mut inked = (0..length).filter(|&at| has_ink(at));
    inked.next().map_or(0..0, |first| first..inked.next_back().unwrap_or(first) + 1)
}

/// A font whose file holds its pixels.
pub struct Bitmaps {
    pub glyphs: BTreeMap<char, Drawing>,
    pub line_height: i64,
}

impl Typeface for Bitmaps {
    fn count(&self) -> usize {
        self.glyphs.len()
    }

    fn characters(&self) -> Vec<char> {
        self.glyphs.keys().copied().collect()
    }

    fn draw(&self, character: char) -> Option<Drawing> {
        self.glyphs.get(&character).cloned()
    }

    fn line_height(&self) -> i64 {
        self.line_height
    }
}

pub enum Wanted {
    All,
    Only(BTreeSet<char>),
}

/// The characters that say how high a line is. They are always kept, so that no text moves when a game
/// starts to use another.
fn height_samples() -> impl Iterator<Item = char> {
    ('0'..='9').chain('A'..='Z').chain('a'..='z').chain(['あ', '国', '한'])
}

pub fn fit(
    typeface: &dyn Typeface,
    wanted: Wanted,
    settings: &FontSettings,
    origin: &Origin,
    report: &mut Report,
) -> Result<FontArt, String> {
    let (characters, choice) = match wanted {
        Wanted::All => (typeface.characters(), ""),
        Wanted::Only(mut used) => {
            used.extend(height_samples());
            (Vec::from_iter(used), ", cut down to those that the game uses")
        }
    };
    let mut drawn = BTreeMap::new();
    for character in characters.into_iter().filter(|character| !character.is_control()) {
        let Some(drawing) = typeface.draw(character).map(|it| it.trimmed()) else { continue };
        // Fonts often leave a letter blank that they lack, and the console's own is of more use than a gap.
        if character.is_whitespace() || !drawing.is_blank() {
            drawn.insert(character, drawing);
        }
    }

    let mut measured = Vec::from_iter(height_samples().filter_map(|c| drawn.get(&c)));
    if measured.is_empty() {
        measured.extend(drawn.values().filter(|it| !it.is_blank()));
    }
    let Some(top) = measured.iter().map(|it| it.top.min(0)).min() else {
        return Err("none of its characters has any pixels; check that it is the right file".into());
    };
    let height = measured.iter().map(|it| it.bottom()).fold(0, i64::max) - top;
    if height > GlyphArt::MAX_HEIGHT as i64 {
        return Err(format!(
            "its letters are {height} pixels high, and the limit is {}; use a smaller font, or for TrueType a smaller `size` under [fonts] in assets.toml",
            GlyphArt::MAX_HEIGHT
        ));
    }

    let glyphs = Vec::from_iter(drawn.iter().filter_map(|(&c, it)| it.to_art(c)));
    let spacing = typeface.line_height().clamp(height + 1, 2 * height + 1) as u8;
    let line_height = settings.line_height.map_or(spacing, u8::from);
    let font = FontArt { ascent: -top as u8, height: height as u8, line_height, glyphs };
    let left_out = Vec::from_iter(drawn.keys().filter(|&&c| font.glyph(c).is_none()));
    if !left_out.is_empty() {
        report.warn(origin, format_args!(
            "characters over {}x{} pixels are left out: {} in all, starting with {:?}; use a smaller font, or `only_used = true` under [fonts] in assets.toml",
            GlyphArt::MAX_WIDTH,
            GlyphArt::MAX_HEIGHT,
            left_out.len(),
            String::from_iter(left_out.into_iter().take(8))
        ));
    }
    let count = font.glyphs.len();
    report.note(
        origin,
        format_args!(
            "{count} characters{choice}; {height} pixels high, on lines {line_height} apart"
        ),
    );
    Ok(font)
}
