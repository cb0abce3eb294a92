//! The table of the best scores.

use recre8::ui::Menu;
use recre8::*;

use super::backdrop;
use crate::look;
use crate::saved::{PLACES, Table};
use crate::words::Words;

const BOARD: Rect = Rect::new(4.0, 22.0, 120.0, 69.0);
const ROW_HEIGHT: usize = 12;

#[derive(Clone)]
pub struct Scores {
    /// What is shown.
    pub table: Table,
    /// The place of the score that has just been added.
    newest: Option<usize>,
    menu: Menu,
}

impl Scores {
    pub fn new(newest: Option<usize>, ctx: &Context) -> Self {
        Self { table: Table::load(ctx), newest, menu: look::menu(94.0, look::MENU_WIDTH) }
    }

    /// Returns whether the player is leaving.
    pub fn update(&mut self, words: &Words, ctx: &mut Context) -> bool {
        self.menu.tick(ctx).button(words.back) || ctx.just_pressed(Button::B)
    }

    pub fn draw(&self, gfx: &mut Graphics, words: &Words) {
        backdrop::morning(gfx);
        look::HEADING.print(gfx, words.scores, 12.0);
        look::BOARD.draw(gfx, BOARD);
        for place in 0..PLACES {
            let is_lit = self.newest == Some(place) && gfx.time().blink(0.5, 0.2);
            let style = look::LARGE.color(if is_lit { Color::YELLOW } else { Color::WHITE });
            let gfx = &mut gfx.at(BOARD.pos() + vec2(6.0, (7 + place * ROW_HEIGHT) as f32));
            gfx.print(place + 1, 0, 0, style.color(Color::LAVENDER));
            if let Some((name, score)) = self.table.0.get(place) {
                let name = gfx.fit_text(name, look::NAME_WIDTH, style);
                gfx.print(name, 9, 0, style);
                gfx.print(score, BOARD.w - 12.0, 0, style.right_aligned());
            }
        }
        self.menu.draw(gfx);
    }
}
