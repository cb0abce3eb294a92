//! The styles of text, and the box that each kind of text has to fit in every language.

use recre8::text::{self, Font};
use recre8::ui::{Dialogue, Menu, Panel, Speaker, Theme};
use recre8::*;

use crate::assets::{sounds, sprites};

pub(crate) const SMALL: TextStyle = TextStyle::new(Color::WHITE).font(Font::SPACED);
/// For menus too, since it makes rows that are high enough for a finger.
pub const LARGE: TextStyle = TextStyle::new(Color::WHITE).font(Font::LARGE).shadow(Color::BLACK);
pub(crate) const BOARD: Panel = Panel::new(Color::DARK_BLUE).border(Color::PEACH).rounded();
const THEME: Theme = Theme::new()
    .panel(BOARD)
    .text(LARGE)
    .sounds(Sound::new(sounds::PICK), Sound::new(sounds::PLANT));

/// Who greets the player in each garden.
pub(crate) const HEDGEHOG: Speaker =
    Speaker::new("").portrait(sprites::HEDGEHOG).voice(Sound::new(sounds::VOICE));

/// A place for text, which is centred in it.
#[derive(Clone, Copy, Debug)]
pub struct TextBox {
    /// In pixels.
    pub width: f32,
    /// How many lines it has room for.
    pub lines: usize,
    /// The text's font and colour.
    pub style: TextStyle,
}

/// One large line across the screen.
pub const HEADING: TextBox =
    TextBox { width: 116.0, lines: 1, style: LARGE.color(Color::YELLOW).outline(Color::BLACK) };
/// Up to two small lines.
pub const NOTE: TextBox = TextBox { width: 114.0, lines: 2, style: SMALL };
/// The room for a name in the table of scores.
pub const NAME_WIDTH: f32 = 72.0;
/// The width of most menus.
pub const MENU_WIDTH: f32 = 104.0;
/// The same, for the options.
pub const OPTIONS_WIDTH: f32 = 124.0;

impl TextBox {
    /// Prints `line` with its middle at height `y`. It may have `[colour]` tags.
    pub fn print(self, gfx: &mut Graphics, line: &str, y: f32) {
        let (line, style) = (text::colored(line), self.style.centered().wrap(self.width));
        let (_, height) = gfx.text_size(line, style);
        gfx.print(line, SCREEN_SIZE / 2, y - (height / 2) as f32, style);
    }
}

/// A menu in the middle of the screen, from `top` down.
pub(crate) const fn menu(top: f32, width: f32) -> Menu {
    let screen = Rect::SCREEN;
    Menu::new(Rect::new((screen.w - width) / 2.0, top, width, screen.h - top)).theme(THEME)
}

pub(crate) fn dialogue() -> Dialogue {
    Dialogue::new().theme(THEME.text(SMALL)).area(Rect::new(2.0, 84.0, 124.0, 42.0))
}
