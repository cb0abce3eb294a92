//! Measuring text, which `update` and `draw` can both do.

use alloc::vec::Vec;
use core::fmt::Display;
use core::ops::Range;

use super::text::with_bytes;
use super::{Graphics, TextStyle};
use crate::Context;
use crate::host::Backend;
use crate::text::Font;

/// Measuring text.
impl Graphics<'_> {
    /// The width and height that [`print`](Self::print) would cover, less any shadow or outline, and
    /// less accents that rise above the capitals. It is the size of the whole text, whatever is revealed.
    #[must_use]
    pub fn text_size(&self, text: impl Display, style: impl Into<TextStyle>) -> (i32, i32) {
        size(self.host, &text, style.into())
    }

    /// Where in `text` each line is that [`print`](Self::print) would draw, as ranges of bytes. They leave
    /// out each `\n`, and the spaces at which a line was broken.
    ///
    /// ```
    /// # use recre8::*;
    /// # fn draw(gfx: &mut Graphics, speech: &str) {
    /// let style = TextStyle::new(Color::WHITE).wrap(100);
    /// let lines = gfx.text_lines(speech, style);
    /// if let Some(page) = lines.chunks(3).next() {
    ///     gfx.print(&speech[page[0].start..page[page.len() - 1].end], 14, 90, style);
    /// }
    /// # }
    /// ```
    #[must_use]
    pub fn text_lines(&self, text: &str, style: impl Into<TextStyle>) -> Vec<Range<usize>> {
        lines(self.host, text, style.into())
    }

    /// The distance from one line to the next, in a style's font and scale.
    #[must_use]
    pub fn line_height(&self, style: impl Into<TextStyle>) -> i32 {
        line_height(self.host, style.into())
    }
}

/// Text.
impl Context<'_> {
    /// Changes the font of every style that names none, as a game may when its language changes. It is
    /// [`Game::FONT`](crate::Game::FONT) at power-on.
    pub fn set_font(&mut self, font: Font) {
        self.host.set_font(font.number());
    }

    /// See [`Graphics::text_size`].
    #[must_use]
    pub fn text_size(&self, text: impl Display, style: impl Into<TextStyle>) -> (i32, i32) {
        size(self.host, &text, style.into())
    }

    /// See [`Graphics::text_lines`].
    #[must_use]
    pub fn text_lines(&self, text: &str, style: impl Into<TextStyle>) -> Vec<Range<usize>> {
        lines(self.host, text, style.into())
    }

    /// See [`Graphics::line_height`].
    #[must_use]
    pub fn line_height(&self, style: impl Into<TextStyle>) -> i32 {
        line_height(self.host, style.into())
    }
}

fn size(host: &Backend, text: &dyn Display, style: TextStyle) -> (i32, i32) {
    let size = with_bytes(text, |text| {
        host.measure_text(text, style.font, style.scale.into(), style.wrap)
    });
    ((size & 0xffff) as i32, (size >> 16) as i32)
}

fn line_height(host: &Backend, style: TextStyle) -> i32 {
    host.line_height(style.font) as i32 * i32::from(style.scale)
}

fn lines(host: &Backend, text: &str, style: TextStyle) -> Vec<Range<usize>> {
    let mut lines = Vec::new();
    if text.is_empty() {
        return lines;
    }
    let mut paragraph_start = 0;
    for paragraph in text.split('\n') {
        let (mut rest, end) = (paragraph, paragraph_start + paragraph.len());
        loop {
            let length =
                host.line_length(rest.as_bytes(), style.font, style.scale.into(), style.wrap);
            let (start, length) = (end - rest.len(), length as usize);
            lines.push(start..start + length);
            rest = rest[length..].trim_start_matches(' ');
            if rest.is_empty() {
                break;
            }
        }
        paragraph_start = end + 1;
    }
    lines
}
