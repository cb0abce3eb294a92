use crate::host::fonts;

/// A typeface: one of the console's, or one of a cart's `assets::fonts`.
///
/// [`Game::FONT`](crate::Game::FONT) chooses it for a whole game, and
/// [`TextStyle::font`](crate::TextStyle::font) for one text. Each of the console's has ASCII, Latin-1,
/// Latin Extended-A, Cyrillic, typographic punctuation and the [`glyph`](crate::glyph)s.
///
/// ```
/// # use recre8::{text::Font, *};
/// const TITLE: TextStyle = TextStyle::new(Color::YELLOW).font(Font::LARGE).centered();
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Font(u32);

impl Font {
    /// [`SMALL`](Self::SMALL) with the 8 and the buttons of the first release. A game has it unless it
    /// chooses another, so that older games keep their pixels.
    pub const CLASSIC: Self = Self(fonts::CLASSIC);
    /// Capitals 5 pixels high, on lines 7 apart. Accents are squeezed in, and rise one pixel above the text.
    pub const SMALL: Self = Self(fonts::SMALL);
    /// The letters of [`SMALL`](Self::SMALL) on lines 9 apart, with room for whole accents. They rise up
    /// to three pixels above the text.
    pub const SPACED: Self = Self(fonts::SPACED);
    /// Capitals 7 pixels high, on lines 12 apart, for titles and dialogue. Accents rise up to three
    /// pixels above the text.
    pub const LARGE: Self = Self(fonts::LARGE);

    /// The font at `index` in the cart's asset pack. The module `assets` names each.
    #[doc(hidden)]
    #[must_use]
    pub const fn of_cart(index: u8) -> Self {
        Self(fonts::FIRST_OF_CART + index as u32)
    }

    /// What host calls know it by.
    #[doc(hidden)]
    #[must_use]
    pub const fn number(self) -> u32 {
        self.0
    }
}
