//! A brick breaker on [`recre8::bounce`]. Start at `play/flight.rs`, where the balls fly.

use recre8::text::Font;
use recre8::*;

mod capsule;
mod draw;
mod effects;
mod field;
mod levels;
mod paddle;
mod play;
mod screens;
mod wall;

pub use capsule::{Capsule, Power};
pub use field::FIELD;
pub use levels::LEVELS;
pub use paddle::Paddle;
pub use play::{Phase, Play};
pub use wall::{Brick, Wall};

include_assets!();

/// How long the last screen ignores the buttons, so that nobody skips it by accident.
const ENDING_TICKS: u32 = 45;
/// A checkpoint is made as each phase begins, and again after this long in it.
const CHECKPOINT_TICKS: u32 = 10 * TICKS_PER_SECOND;

/// The whole cart.
#[derive(Clone, Default)]
pub struct Bricks {
    /// The game under way, or `None` on the title screen.
    pub play: Option<Play>,
    /// The highest score so far.
    pub best: u32,
    /// Whether the game under way has beaten it.
    pub is_record: bool,
}

impl Bricks {
    fn advance(&mut self, ctx: &mut Context) {
        let Some(play) = &mut self.play else {
            if ctx.just_pressed(Button::A) {
                self.play = Some(Play::new(ctx));
            }
            return;
        };
        play.update(ctx);
        // It is saved at once, because a game can be reset or closed before it is over.
        if play.score > self.best {
            (self.best, self.is_record) = (play.score, true);
            ctx.save("best", &self.best);
        }
        if play.is_over() && play.phase_ticks > ENDING_TICKS && ctx.just_pressed(Button::A) {
            (*play, self.is_record) = (Play::new(ctx), false);
        }
    }
}

impl Game for Bricks {
    const ASSETS: Assets = assets::ASSETS;
    const FONT: Font = Font::SMALL;

    fn boot(&mut self, ctx: &mut Context) {
        self.best = ctx.load("best").unwrap_or(0);
        ctx.play_music(effects::THEME);
        if let Some((is_record, place)) = ctx.resumed::<(bool, Option<_>)>() {
            (self.is_record, self.play) = (is_record, place.map(|place| Play::resume(ctx, place)));
        }
    }

    fn update(&mut self, ctx: &mut Context) {
        self.advance(ctx);
        // It comes last, so that resuming has nothing of this tick left to do.
        let ticks = self.play.as_ref().map_or(ctx.frame(), |play| play.phase_ticks);
        if ticks.is_multiple_of(CHECKPOINT_TICKS) {
            ctx.checkpoint(&(self.is_record, self.play.as_ref().map(Play::place)));
        }
    }

    fn draw(&self, gfx: &mut Graphics) {
        match &self.play {
            None => screens::title(gfx, self.best),
            Some(play) => {
                draw::field(gfx, play);
                screens::status_bar(gfx, play);
                screens::message(gfx, play, self.best, self.is_record);
            }
        }
    }
}

game!(Bricks::default());
