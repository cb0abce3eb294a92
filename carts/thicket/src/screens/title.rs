//! The title.

use recre8::timing::{Ease, Stopwatch};
use recre8::ui::Menu;
use recre8::*;

use super::{Next, Scores, Screen, backdrop};
use crate::assets::sprites;
use crate::look;
use crate::saved::{Run, Settings};
use crate::words::LANGUAGES;

const LOGO_DROP_SECONDS: f32 = 0.9;

#[derive(Clone)]
pub struct Title {
    menu: Menu,
}

impl Default for Title {
    fn default() -> Self {
        Self { menu: look::menu(52.0, look::MENU_WIDTH) }
    }
}

impl Title {
    pub fn update(&mut self, settings: &mut Settings, ctx: &mut Context) -> Option<Next> {
        let (words, unfinished) = (settings.words(), Run::load(ctx));
        let (mut rows, mut next) = (self.menu.tick(ctx), None);
        if let Some(run) = unfinished
            && rows.button(words.carry_on)
        {
            next = Some(Next::Screen(Screen::garden(run)));
        }
        if rows.button(if unfinished.is_some() { words.new_game } else { words.play }) {
            next = Some(Next::Screen(Screen::garden(Run::default())));
        }
        if rows.button(words.scores) {
            next = Some(Next::Screen(Screen::Scores(Scores::new(None, ctx))));
        }
        if rows.button(words.options) {
            next = Some(Next::Options);
        }
        // It is here as well as in the options, for a player who can't read the way there.
        if rows.button(words.own_name) {
            settings.language = (settings.language + 1) % LANGUAGES.len();
            settings.save(ctx);
        }
        next
    }

    pub fn draw(&self, gfx: &mut Graphics, time: Stopwatch) {
        backdrop::morning(gfx);
        let y = lerp(-14.0, 25.0, Ease::Bounce.at(time.progress(LOGO_DROP_SECONDS)));
        gfx.sprite_centered(sprites::LOGO, (64, y));
        self.menu.draw(gfx);
    }
}
