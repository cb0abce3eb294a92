//! The language and the volumes.

use recre8::ui::Menu;
use recre8::*;

use crate::look;
use crate::saved::Settings;
use crate::words::{LANGUAGES, Words};

#[derive(Clone)]
pub struct Options {
    menu: Menu,
}

impl Default for Options {
    fn default() -> Self {
        Self { menu: look::menu(34.0, look::OPTIONS_WIDTH) }
    }
}

impl Options {
    /// Returns whether they stay open.
    pub fn update(&mut self, settings: &mut Settings, ctx: &mut Context) -> bool {
        let (words, before) = (settings.words(), *settings);
        let mut rows = self.menu.tick(ctx);
        let names = LANGUAGES.each_ref().map(|language| language.own_name);
        rows.choice(words.language, &mut settings.language, &names);
        rows.slider(words.music, &mut settings.music);
        rows.slider(words.effects, &mut settings.effects);
        let is_done = rows.button(words.back) || ctx.just_pressed(Button::B);
        if *settings != before {
            settings.save(ctx);
        }
        !is_done
    }

    pub fn draw(&self, gfx: &mut Graphics, words: &Words) {
        gfx.fill(Color::DARK_GREEN);
        look::HEADING.print(gfx, words.options, 20.0);
        self.menu.draw(gfx);
        look::NOTE.print(gfx, words.credit, 102.0);
    }
}
