//! The hardware's side of the calls that draw and measure text.

use std::borrow::Cow;

use recre8::Color;
use recre8::host::text_pass;

use crate::Hardware;
use crate::draw::{Layout, MOST_MISSING, Pass, Spread};

/// What a call says of how to lay text out.
pub(crate) struct Setting {
    pub font: u32,
    pub scale: u32,
    pub align: u32,
    pub wrap: f64,
}

/// Checking first is much quicker for valid text, which is all that the SDK sends.
fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed)
}

impl Hardware {
    pub(crate) fn size_of_text(&self, text: &[u8], font: u32, scale: u32, wrap: f64) -> u32 {
        let (width, height) =
            Layout::new(self.fonts.face(font), scale, 0, wrap).size(&text_of(text));
        (width.min(0xffff) | height.min(0xffff) << 16) as u32
    }

    pub(crate) fn length_of_line(&self, text: &[u8], font: u32, scale: u32, wrap: f64) -> u32 {
        let (layout, text) = (Layout::new(self.fonts.face(font), scale, 0, wrap), text_of(text));
        layout.lines(&text).next().map_or(0, |line| line.end as u32)
    }

    /// `pass` is one of [`text_pass`].
    pub(crate) fn draw_text(
        &mut self,
        text: &[u8],
        at: (f64, f64),
        color: Color,
        Setting { font, scale, align, wrap }: Setting,
        reveal: u32,
        pass: u32,
    ) {
        let spread = match pass {
            text_pass::OUTLINE => Spread::outline(false),
            text_pass::OUTLINE_OF_SHADOW => Spread::outline(true),
            _ => Spread::NONE,
        };
        let pass = Pass { color, is_colored: pass == text_pass::TEXT, spread, reveal };
        let (face, logged) = (self.fonts.face(font), self.canvas.missing.len());
        self.canvas.print(&text_of(text), at, Layout::new(face, scale, align, wrap), pass);
        if self.canvas.missing.len() > logged {
            self.log_missing(logged, face.is_of_cart());
        }
    }

    #[cold]
    fn log_missing(&mut self, logged: usize, is_font_of_cart: bool) {
        let way_out = if is_font_of_cart {
            "if the font's file has it, add it to the font's `keep` in assets.toml"
        } else {
            "put a font that has it in assets/"
        };
        for &c in &self.canvas.missing[logged..] {
            let (code, shown) = (u32::from(c), if c.is_control() { ' ' } else { c });
            self.log.add(format!("the font has no '{shown}' (U+{code:04X}); {way_out}").as_bytes());
        }
        if self.canvas.missing.len() == MOST_MISSING {
            self.log.add(b"(no more missing characters will be logged)");
        }
    }
}
