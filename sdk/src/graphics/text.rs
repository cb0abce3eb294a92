use alloc::string::{String, ToString};
use core::fmt::{self, Display, Write};

use super::Graphics;
use crate::host::{ANY, text_pass};
use crate::text::{Font, is_accent, is_unseen};
use crate::{Color, Number};

/// The pictures that every font has.
///
/// They can be typed into a string as they are, or named: `format_args!("{} jump", glyph::A)`.
pub mod glyph {
    /// An arrow to the left.
    pub const LEFT: char = '←';
    /// An arrow to the right.
    pub const RIGHT: char = '→';
    /// An arrow up.
    pub const UP: char = '↑';
    /// An arrow down.
    pub const DOWN: char = '↓';
    /// The A button.
    pub const A: char = 'Ⓐ';
    /// The B button.
    pub const B: char = 'Ⓑ';
    /// The X button.
    pub const X: char = 'Ⓧ';
    /// The Y button.
    pub const Y: char = 'Ⓨ';
    /// A heart.
    pub const HEART: char = '♥';
}

/// How [`Graphics::print`] draws. A plain [`Color`] needs none of this.
///
/// ```
/// # use recre8::*;
/// # fn draw(gfx: &mut Graphics) {
/// let title = TextStyle::new(Color::YELLOW).centered().scale(2).shadow(Color::BROWN);
/// gfx.print("You win!", 64, 40, title);
/// # }
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct TextStyle {
    pub(crate) color: Color,
    align: Align,
    pub(super) scale: u8,
    pub(super) wrap: f64,
    /// Its number, or `ANY` for the game's.
    pub(super) font: u32,
    reveal: u32,
    shadow: Option<Color>,
    outline: Option<Color>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Align {
    Left,
    Center,
    Right,
}

impl TextStyle {
    /// Plain text that starts at its x.
    pub const fn new(color: Color) -> Self {
        let wrap = f64::INFINITY;
        Self {
            color,
            align: Align::Left,
            scale: 1,
            wrap,
            font: ANY,
            reveal: ANY,
            shadow: None,
            outline: None,
        }
    }

    /// The same style in another colour.
    pub const fn color(mut self, color: Color) -> Self {
        self.color = color;
        self
    }

    /// Draws in `font`, and not in the game's [`FONT`](crate::Game::FONT).
    pub const fn font(mut self, font: Font) -> Self {
        self.font = font.number();
        self
    }

    /// Draws only the first `count` [characters](crate::text::characters), each where it will be once all
    /// are shown. Raise it on each tick, and the text types itself out with no word jumping to the next line.
    ///
    /// ```
    /// # use recre8::*;
    /// # fn draw(gfx: &mut Graphics, ticks: usize) {
    /// gfx.print("Who goes there?", 64, 90, TextStyle::new(Color::WHITE).centered().reveal(ticks / 2));
    /// # }
    /// ```
    pub fn reveal(mut self, count: impl Number) -> Self {
        self.reveal = count.into_f64() as u32;
        self
    }

    /// Puts the middle of each line at x.
    pub const fn centered(mut self) -> Self {
        self.align = Align::Center;
        self
    }

    /// Ends each line just before x.
    pub const fn right_aligned(mut self) -> Self {
        self.align = Align::Right;
        self
    }

    /// Draws each pixel of the font `times` as wide and high.
    pub const fn scale(mut self, times: u8) -> Self {
        self.scale = times;
        self
    }

    /// Breaks lines that are wider than `width`: at a space, between Chinese or Japanese characters, or
    /// inside a word that is too long.
    pub fn wrap(mut self, width: impl Number) -> Self {
        self.wrap = width.into_f64();
        self
    }

    /// Adds a shadow, one pixel below.
    pub const fn shadow(mut self, color: Color) -> Self {
        self.shadow = Some(color);
        self
    }

    /// Adds a border of one pixel, which keeps text readable over anything.
    pub const fn outline(mut self, color: Color) -> Self {
        self.outline = Some(color);
        self
    }
}

impl From<Color> for TextStyle {
    fn from(color: Color) -> Self {
        Self::new(color)
    }
}

/// Text. The module [`text`](crate::text) has its fonts. The fill pattern does not apply.
impl Graphics<'_> {
    /// Draws a string, a number or anything else that has `Display`, with its top at `y`, in a
    /// [`Color`] or a [`TextStyle`]. `\n` starts a new line.
    pub fn print(
        &mut self,
        text: impl Display,
        x: impl Number,
        y: impl Number,
        style: impl Into<TextStyle>,
    ) {
        let (x, y, style) = (x.into_f64(), y.into_f64(), style.into());
        with_bytes(&text, |text| self.print_bytes(text, x, y, style));
    }

    /// `text` as one line that is at most `width` wide, ending in dots if it had to be cut.
    #[must_use]
    pub fn fit_text(
        &self,
        text: impl Display,
        width: impl Number,
        style: impl Into<TextStyle>,
    ) -> String {
        let (width, style) = (width.into_f64(), style.into().wrap(f64::INFINITY));
        let text = text.to_string();
        // No character is narrower than a pixel, so the rest could never fit.
        let mut seen = 0;
        let kept = text.chars().take_while(|&c| {
            seen += usize::from(!is_accent(c) && !is_unseen(c));
            seen <= (width as usize).saturating_add(1)
        });
        let mut line: String = kept.map(|c| if c == '\n' { ' ' } else { c }).collect();
        let mut dots = "";
        while f64::from(self.text_size(format_args!("{line}{dots}"), style).0) > width
            && line.pop().is_some()
        {
            dots = "...";
        }
        line + dots
    }

    fn print_bytes(&mut self, text: &[u8], x: f64, y: f64, style: TextStyle) {
        let TextStyle { wrap, font, reveal, .. } = style;
        let (scale, align) = (style.scale.into(), style.align as u32);
        let mut draw = |y, color: Color, pass| {
            let color = color.index().into();
            self.host.print_text(text, x, y, color, scale, align, wrap, font, reveal, pass);
        };
        match (style.outline, style.shadow) {
            (Some(color), None) => draw(y, color, text_pass::OUTLINE),
            (Some(color), Some(_)) => draw(y, color, text_pass::OUTLINE_OF_SHADOW),
            (None, _) => {}
        }
        if let Some(color) = style.shadow {
            draw(y + 1.0, color, text_pass::SHADOW);
        }
        draw(y, style.color, text_pass::TEXT);
    }
}

/// Formats on the stack, so that a score drawn on every frame allocates nothing.
pub(super) fn with_bytes<R>(text: &dyn Display, use_bytes: impl FnOnce(&[u8]) -> R) -> R {
    let mut short = ShortText { bytes: [0; 128], length: 0 };
    match write!(short, "{text}") {
        Ok(()) => use_bytes(&short.bytes[..short.length]),
        Err(fmt::Error) => use_bytes(text.to_string().as_bytes()),
    }
}

struct ShortText {
    bytes: [u8; 128],
    length: usize,
}

impl Write for ShortText {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let end = self.length + text.len();
        self.bytes.get_mut(self.length..end).ok_or(fmt::Error)?.copy_from_slice(text.as_bytes());
        self.length = end;
        Ok(())
    }
}
