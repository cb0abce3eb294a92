//! A top-down dungeon on [`recre8::arcade`]. Start at `quest.rs`. The level is `assets/dungeon.tmx`,
//! which Tiled opens.

use recre8::scene::Confirm;
use recre8::text::Font;
use recre8::*;

mod checkpoint;
mod draw;
mod effects;
mod hero;
mod item;
mod light;
mod monster;
mod quest;
mod screens;
mod terrain;

use checkpoint::Checkpoint;
pub use hero::Hero;
pub use monster::{Monster, Species};
pub use quest::{Outcome, Quest};

include_assets!();

/// The dungeon is one big room, so checkpoints go by the clock.
const CHECKPOINT_SECONDS: f32 = 2.0;

/// The whole cart.
#[derive(Clone, Default)]
pub struct Delve {
    /// The game under way, or `None` on the title screen.
    pub quest: Option<Quest>,
    /// The highest score of those who got out.
    pub best: u32,
    /// Whether this quest has beaten it.
    is_record: bool,
    /// A is also the sword, which the player may still be swinging when the quest ends.
    again: Confirm,
}

impl Delve {
    fn advance(&mut self, ctx: &mut Context) {
        let pressed = ctx.just_pressed(Button::A);
        let starts = match &self.quest {
            None => pressed,
            Some(quest) => quest.outcome.is_some() && self.again.tick(pressed),
        };
        if starts {
            *self = Self { quest: Some(Quest::new(ctx)), best: self.best, ..Self::default() };
            if ctx.music() != Some(assets::music::LANTERN) {
                ctx.play_music(effects::THEME);
            }
        } else if let Some(quest) = &mut self.quest {
            quest.update(ctx);
            if quest.outcome == Some(Outcome::Escaped) && quest.score() > self.best {
                (self.best, self.is_record) = (quest.score(), true);
                ctx.save("best", &self.best);
            }
        }
    }
}

impl Game for Delve {
    const ASSETS: Assets = assets::ASSETS;
    const FONT: Font = Font::SMALL;

    fn boot(&mut self, ctx: &mut Context) {
        self.best = ctx.load("best").unwrap_or(0);
        if let Some((is_record, again, quest)) = ctx.resumed::<(_, _, Option<Checkpoint>)>() {
            (self.is_record, self.again) = (is_record, again);
            self.quest = quest.map(|checkpoint| Quest::resume(ctx, checkpoint));
        }
        match self.quest.as_ref().map(|quest| quest.outcome) {
            None => ctx.play_music(effects::THEME.fade_in(2.0)),
            Some(None) => ctx.play_music(effects::THEME),
            Some(Some(Outcome::Escaped)) => ctx.play_music(assets::music::ESCAPE),
            Some(Some(Outcome::Perished)) => ctx.play_music(assets::music::DIRGE),
        }
    }

    fn update(&mut self, ctx: &mut Context) {
        self.advance(ctx);
        // It comes last, so that resuming has nothing of this tick left to do.
        let time = match &self.quest {
            None => ctx.time(),
            Some(quest) if quest.outcome.is_some() => quest.ending_time,
            Some(quest) => quest.time,
        };
        if time.every(CHECKPOINT_SECONDS) {
            let quest = self.quest.as_ref().map(Quest::checkpoint);
            ctx.checkpoint(&(self.is_record, self.again, quest));
        }
    }

    fn draw(&self, gfx: &mut Graphics) {
        light::set_palette(gfx);
        match &self.quest {
            None => screens::title(gfx, self.best),
            Some(quest) => {
                draw::dungeon(gfx, quest);
                screens::status_bar(gfx, quest);
                screens::ending(gfx, quest, self);
            }
        }
    }
}

game!(Delve::default());
