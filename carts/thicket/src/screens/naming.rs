//! Typing a name for a score. All of it is high up, where a phone's keyboard doesn't cover it.

use recre8::ui::Menu;
use recre8::*;

use super::{Scores, backdrop};
use crate::look;
use crate::saved::Table;
use crate::words::Words;

/// In characters.
const LONGEST_NAME: usize = 9;
const BOARD: Rect = Rect::new(12.0, 19.0, look::MENU_WIDTH, 33.0);

#[derive(Clone)]
pub struct Naming {
    score: u32,
    name: String,
    is_saved: bool,
    menu: Menu,
}

impl Naming {
    pub fn new(score: u32) -> Self {
        let menu = look::menu(54.0, look::MENU_WIDTH);
        Self { score, name: String::new(), is_saved: false, menu }
    }

    /// Enter or the button saves the score, and gives the table that shows it.
    pub fn update(&mut self, words: &Words, ctx: &mut Context) -> Option<Scores> {
        let is_pressed = self.menu.tick(ctx).button(words.done);
        // Keys still type while the screen is closing, and a second Enter would save the score twice.
        if self.is_saved {
            return None;
        }
        self.is_saved = typing::edit_line(&mut self.name, &ctx.typed(), LONGEST_NAME) || is_pressed;
        if !self.is_saved {
            return None;
        }
        let name = if self.name.trim().is_empty() { words.nobody } else { self.name.trim() };
        Some(Scores::new(Table::add(name, self.score, ctx), ctx))
    }

    pub fn draw(&self, gfx: &mut Graphics, words: &Words) {
        backdrop::morning(gfx);
        look::HEADING.print(gfx, words.ask_name, 10.0);
        look::BOARD.draw(gfx, BOARD);
        look::NOTE.print(gfx, &format!("{} [yellow]{}", words.score, self.score), BOARD.y + 8.0);

        let (style, y) = (look::LARGE.centered(), BOARD.y + 18.0);
        let (width, _) = gfx.text_size(&self.name, style);
        if self.name.is_empty() {
            gfx.print(words.nobody, 64, y, style.color(Color::LAVENDER));
        }
        gfx.print(&self.name, 64, y, style);
        if gfx.time().blink(0.4, 0.3) {
            gfx.rect_fill(65 + width / 2, y - 2.0, 1, 11, Color::YELLOW);
        }
        self.menu.draw(gfx);
    }
}
