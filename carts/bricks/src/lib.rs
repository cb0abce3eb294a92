//! A brick breaker on [`recre8::bounce`]. Start at `play/flight.rs`, where the balls fly.

use recre8::scene::Confirm;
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
use play::Checkpoint;
pub use play::{Phase, Play};
pub use wall::{Brick, Wall};

include_assets!();

/// A checkpoint is made as each phase begins, and again after this long in it.
const CHECKPOINT_SECONDS: f32 = 10.0;

/// The whole cart.
#[derive(Clone, Default)]
pub struct Bricks {
    /// The game under way, or `None` on the title screen.
    pub play: Option<Play>,
    /// The highest score so far.
    pub best: u32,
    /// Whether the game under way has beaten it.
    pub is_record: bool,
    /// Keeps a press that was meant for a serve from skipping the last screen.
    again: Confirm,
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
        if play.is_over() && self.again.tick(ctx.just_pressed(Button::A)) {
            (*play, self.is_record, self.again) = (Play::new(ctx), false, Confirm::default());
        }
    }
}

impl Game for Bricks {
    const ASSETS: Assets = assets::ASSETS;
    const FONT: Font = Font::SMALL;

    fn boot(&mut self, ctx: &mut Context) {
        self.best = ctx.load("best").unwrap_or(0);
        ctx.play_music(effects::THEME);
        if let Some((is_record, again, play)) = ctx.resumed::<(_, _, Option<Checkpoint>)>() {
            (self.is_record, self.again) = (is_record, again);
            self.play = play.map(|checkpoint| Play::resume(ctx, checkpoint));
        }
    }

    fn update(&mut self, ctx: &mut Context) {
        self.advance(ctx);
        // It comes last, so that resuming has nothing of this tick left to do.
        let time = self.play.as_ref().map_or(ctx.time(), |play| play.phase_time);
        if time.every(CHECKPOINT_SECONDS) {
            ctx.checkpoint(&(self.is_record, self.again, self.play.as_ref().map(Play::checkpoint)));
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
