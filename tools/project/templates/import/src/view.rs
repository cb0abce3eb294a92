//! A look at the map, or at the sheet.

use recre8::*;

#[derive(Clone, Default)]
pub struct View {
    /// The pixel of the map that is at the top left of the screen.
    pub corner: Vec2,
    pub shows_sheet: bool,
}

impl View {
    pub fn draw(&self, gfx: &mut Graphics) {
        gfx.clear(Color::BLACK);
        if self.shows_sheet {
            gfx.sprite(Sprite::area(0, 0, SHEET_SIZE, SHEET_SIZE), 0, 0);
        } else {
            gfx.at(-self.corner).map(0, 0);
            let text = TextStyle::new(Color::WHITE).outline(Color::BLACK);
            gfx.print("←→↑↓ scroll  Ⓐ sheet", 2, 120, text);
        }
    }
}
