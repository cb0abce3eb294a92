//! Finds what to draw for a character.

use recre8::host::pack::FontArt;

use super::accents::{self, ACUTE, CEDILLA, COMMA_ABOVE, COMMA_BELOW, OGONEK, RING};
use super::built_in::{BuiltIn, LARGE, PlainGlyphs, SPACED};
use super::glyph::{GAP, Glyph};
use super::look_alikes::look_alike;
use super::{BUTTON_GLYPHS, button_of};

/// The rows over a letter that its accent has, with the gap between them.
const ACCENT_ROWS: i64 = 3;

/// A font to draw with.
#[derive(Clone, Copy)]
pub struct Face<'a> {
    of_cart: Option<&'a FontArt>,
    /// The font itself, or what fills the gaps in the cart's.
    pub built_in: &'static BuiltIn,
}

/// What is drawn for one character.
#[derive(Clone, Copy, Default)]
pub struct Letter<'a> {
    pub body: Glyph<'a>,
    pub accent: Option<Glyph<'a>>,
    /// The character or the accent that no font has.
    pub missing: Option<char>,
}

impl<'a> From<Glyph<'a>> for Letter<'a> {
    fn from(body: Glyph<'a>) -> Self {
        Self { body, accent: None, missing: None }
    }
}

impl Letter<'_> {
    /// How far from the pen it reaches, with no gap after it.
    pub fn reach(&self) -> i64 {
        (self.body.advance - GAP).max(self.body.left + self.body.width())
    }
}

impl BuiltIn {
    #[inline]
    pub fn face(&'static self) -> Face<'static> {
        Face { of_cart: None, built_in: self }
    }
}

impl<'a> Face<'a> {
    pub fn of_cart(font: &'a FontArt) -> Self {
        let has_room =
            i64::from(font.ascent) >= LARGE.ascent && i64::from(font.line_height) > LARGE.height;
        Self { of_cart: Some(font), built_in: if has_room { &LARGE } else { &SPACED } }
    }

    pub fn is_of_cart(self) -> bool {
        self.of_cart.is_some()
    }

    /// From the top of a line to its baseline.
    pub fn ascent(self) -> i64 {
        self.of_cart.map_or(self.built_in.ascent, |font| font.ascent.into())
    }

    pub fn height(self) -> i64 {
        self.of_cart.map_or(self.built_in.height, |font| font.height.into())
    }

    #[inline]
    pub fn line_height(self) -> i64 {
        self.of_cart.map_or(self.built_in.line_height, |font| font.line_height.into())
    }

    /// Nothing is drawn further than this above the top of a line.
    #[inline]
    pub fn most_rise(self) -> i64 {
        ACCENT_ROWS + if self.is_of_cart() { -i64::from(i8::MIN) } else { 1 }
    }

    #[inline]
    pub fn plain(self) -> Option<&'static PlainGlyphs> {
        self.built_in.plain.filter(|_| !self.is_of_cart())
    }

    /// `accent` is a combining one that follows `c` in the text.
    pub fn letter(self, c: char, accent: Option<char>) -> Letter<'a> {
        // The console's own glyph is the one that it can swap for the player's key.
        if let Some((_, button)) = button_of(c) {
            return self.built_in.glyph(BUTTON_GLYPHS[button as usize]).into();
        }
        let (c, accent) = match accent.and_then(|accent| accents::join(c, accent)) {
            Some(joined) => (joined, None),
            None => (c, accent),
        };
        let found = self.find(c, accent);
        let found =
            found.or_else(|| self.of_cart.and_then(|_| self.built_in.face().find(c, accent)));
        found.unwrap_or_else(|| Letter { missing: Some(c), ..self.built_in.glyph(c).into() })
    }

    fn find(self, c: char, accent: Option<char>) -> Option<Letter<'a>> {
        match (self.glyph(c), accent) {
            (Some(body), None) => Some(body.into()),
            (Some(body), Some(accent)) => Some(self.accented(c, body, accent)),
            (None, _)
                if let Some(whole) = self.built_in.squeezed.and_then(|table| table.get(c)) =>
            {
                Some(Letter { missing: accent, ..whole.into() })
            }
            (None, _) => {
                let (base, own_accent) = accents::split(c)?;
                Some(Letter {
                    missing: accent,
                    ..self.accented(base, self.glyph(base)?, own_accent)
                })
            }
        }
    }

    fn glyph(self, c: char) -> Option<Glyph<'a>> {
        let get = |c| match self.of_cart {
            Some(font) => font.glyph(c).map(Glyph::from),
            None => self.built_in.get(c),
        };
        get(c).or_else(|| get(look_alike(c)?))
    }

    /// Puts one of the console's accents on `body`, which is the glyph of `base`.
    fn accented(self, base: char, mut body: Glyph<'a>, name: char) -> Letter<'a> {
        let name = match (base, name) {
            // Latvian writes these cedillas as commas.
            ('g', CEDILLA) => COMMA_ABOVE,
            ('G' | 'K' | 'k' | 'L' | 'l' | 'N' | 'n' | 'R' | 'r', CEDILLA) => COMMA_BELOW,
            _ => name,
        };
        let squeezed = self.built_in.squeezed;
        let Some(mut accent) = squeezed.map_or_else(|| self.built_in.get(name), |it| it.get(name))
        else {
            return Letter { missing: Some(name), ..body.into() };
        };
        if !matches!(name, CEDILLA | OGONEK | COMMA_BELOW) {
            let base = look_alike(base).unwrap_or(base);
            if let ('i' | 'j', Some(x)) = (base, self.glyph('x')) {
                let dot_rows = (x.rows().start - body.top).clamp(0, 15);
                body.hidden = (1 << dot_rows) - 1;
            }
            match squeezed {
                Some(table) => body = table.get(base).unwrap_or(body),
                // A ring fills all of its rows, and over a small letter there is room to lift it clear.
                None if name == RING && base.is_ascii_lowercase() => {
                    accent.top = body.rows().start - ACCENT_ROWS - 1;
                }
                None => accent.top = body.rows().start - ACCENT_ROWS,
            }
        }
        if name == OGONEK {
            // Its tail ends in the gap after the letter.
            accent.left = (body.left + body.width() + GAP - accent.width()).max(0);
        } else {
            // A narrow letter takes the width of its accent, which would otherwise touch its neighbours.
            let extra = (accent.width() + GAP - body.advance).max(0);
            (body.left, body.advance) = (body.left + extra / 2, body.advance + extra);
            let spare = body.width() - accent.width();
            let is_symmetric = accent.columns.iter().eq(accent.columns.iter().rev());
            // A squeezed one of two rows touches its letter, and would merge with it.
            let touches = squeezed.is_some() && accent.rows().count() > 1;
            accent.is_widened = spare > 0 && spare % 2 == 1 && is_symmetric && !touches;
            let spare = body.width() - accent.width() + i64::from(name == ACUTE);
            accent.left = (body.left + spare.div_euclid(2)).max(0);
        }
        Letter { body, accent: Some(accent), missing: None }
    }
}
