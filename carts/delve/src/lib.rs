//! A top-down dungeon on [`recre8::arcade`]. Start at `quest.rs`. The level is `assets/dungeon.tmx`,
//! which Tiled opens.

use recre8::*;

mod draw;
mod effects;
mod hero;
mod item;
mod light;
mod monster;
mod quest;
mod screens;
mod terrain;

pub use hero::Hero;
pub use monster::{Monster, Species};
pub use quest::{Outcome, Quest};

include_assets!();

/// How long the last screen ignores the buttons, so that nobody skips it by accident.
const ENDING_TICKS: u32 = 60;

/// The whole cart.
#[derive(Clone, Default)]
pub struct Delve {
    /// The game under way, or `None` on the title screen.
    pub quest: Option<Quest>,
    /// The highest score of those who got out.
    pub best: u32,
}

impl Game for Delve {
    const ASSETS: Assets = assets::ASSETS;

    fn boot(&mut self, ctx: &mut Context) {
        self.best = ctx.load("best").unwrap_or(0);
        ctx.play_music(effects::THEME.fade_in(2.0));
    }

    fn update(&mut self, ctx: &mut Context) {
        let can_start = self.quest.as_ref().is_none_or(|quest| quest.ending_ticks > ENDING_TICKS);
        if can_start && ctx.just_pressed(Button::A) {
            self.quest = Some(Quest::new(ctx));
            if ctx.music() != Some(assets::music::LANTERN) {
                ctx.play_music(effects::THEME);
            }
        } else if let Some(quest) = &mut self.quest {
            quest.update(ctx);
            if quest.outcome == Some(Outcome::Escaped) && quest.score() > self.best {
                self.best = quest.score();
                ctx.save("best", &self.best);
            }
        }
    }

    fn draw(&self, gfx: &mut Graphics) {
        light::set_palette(gfx);
        match &self.quest {
            None => screens::title(gfx, self.best),
            Some(quest) => {
                draw::dungeon(gfx, quest);
                screens::status_bar(gfx, quest);
                screens::ending(gfx, quest, self.best);
            }
        }
    }
}

game!(Delve::default());
