//! Where a cart has printed buttons' glyphs, so that the console can show the player's own keys there.

use recre8::Button;

use crate::font::BuiltIn;

/// More than a screen has room to explain. A cart that never clears its screen loses its oldest.
const MOST: usize = 64;

/// One glyph, as it was drawn. Later drawing may have covered it.
#[derive(Clone, Copy)]
pub(crate) struct Prompt {
    pub x: i64,
    /// The top of a capital beside it.
    pub y: i64,
    pub scale: i64,
    pub ink: u8,
    pub player: usize,
    pub button: Button,
    pub font: &'static BuiltIn,
}

/// The glyphs printed since the screen was last cleared. Nothing that a cart can see depends on them.
#[derive(Clone, Default)]
pub(crate) struct Prompts(Vec<Prompt>);

impl Prompts {
    pub fn add(&mut self, prompt: Prompt) {
        self.0.retain(|old| (old.x, old.y) != (prompt.x, prompt.y));
        if self.0.len() == MOST {
            self.0.remove(0);
        }
        self.0.push(prompt);
    }

    #[inline]
    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn iter(&self) -> impl Iterator<Item = Prompt> {
        self.0.iter().copied()
    }
}
