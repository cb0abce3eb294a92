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
    /// Its place in the table.
    place: Option<usize>,
    name: String,
    is_named: bool,
    menu: Menu,
}

impl Naming {
    pub fn new(score: u32) -> Self {
        let menu = look::menu(54.0, look::MENU_WIDTH);
        Self { score, place: None, name: String::new(), is_named: false, menu }
    }

    /// Saves the score at once, so that a player who closes the game here still has it.
    pub fn begin(&mut self, words: &Words, ctx: &mut Context) {
        self.place = Table::add(words.nobody, self.score, ctx);
    }

    /// Enter or the button puts the name on the score, and gives the table that shows it.
    pub fn update(&mut self, words: &Words, ctx: &mut Context) -> Option<Scores> {
        let is_pressed = self.menu.tick(ctx).button(words.done);
        // Keys still type while the screen is closing.
        if self.is_named {
            return None;
        }
        self.is_named = typing::edit_line(&mut self.name, &ctx.typed(), LONGEST_NAME) || is_pressed;
        if !self.is_named {
            return None;
        }
        if let Some(place) = self.place
            && !self.name.trim().is_empty()
        {
            Table::rename(place, self.name.trim(), ctx);
        }
        Some(Scores::new(self.place, ctx))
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
