//! The look that the console's own screens share.

use recre8::{Color, Graphics, SCREEN_SIZE, TextStyle};

pub const MIDDLE: i32 = SCREEN_SIZE / 2;
pub const PAPER: Color = Color::DARK_BLUE;
pub const INK: Color = Color::WHITE;
pub const QUIET: Color = Color::LIGHT_GRAY;
pub const FAINT: Color = Color::LAVENDER;
pub const ACCENT: Color = Color::YELLOW;

pub fn centered(color: Color) -> TextStyle {
    TextStyle::new(color).centered()
}

/// A bordered box in the middle of the screen. Returns its top-left corner.
pub fn panel(gfx: &mut Graphics, w: i32, h: i32) -> (i32, i32) {
    let (x, y) = (MIDDLE - w / 2, MIDDLE - h / 2);
    gfx.rect_fill(x, y, w, h, PAPER);
    gfx.rect(x, y, w, h, FAINT);
    (x, y)
}

/// A few lines of news along the bottom of the screen.
pub fn notice(gfx: &mut Graphics, text: &str) {
    let style = TextStyle::new(INK).wrap(SCREEN_SIZE - 4);
    let top = (SCREEN_SIZE - gfx.text_size(text, style).1 - 4).max(MIDDLE);
    gfx.rect_fill(0, top, SCREEN_SIZE, SCREEN_SIZE, PAPER);
    gfx.line(0, top, SCREEN_SIZE, top, FAINT);
    gfx.print(text, 2, top + 3, style);
}
