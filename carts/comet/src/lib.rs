//! Comet, a vertical shooter: fly up the tail, through five waves, and break the core in the sixth.
//!
//! This file goes from scene to scene. `flight` has the rules, `enemy` how each kind behaves,
//! `waves` who comes when, `audio` shares out the channels, and `draw` shows it all.

mod audio;
mod checkpoint;
mod draw;
mod effects;
pub mod enemy;
pub mod flight;
mod waves;

use flight::Flight;
use recre8::scene::{Confirm, Scenes, Transition};
use recre8::text::Font;
use recre8::*;
use serde::{Deserialize, Serialize};

include_assets!();
use assets::music;

const TO_ENDING: Transition = Transition::fade(0.7);

/// What is on the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Scene {
    /// The name and the controls.
    #[default]
    Title,
    /// The game itself.
    Flying,
    /// The core is broken.
    Won,
    /// The last ship is gone.
    Lost,
}

/// All of the game's state.
#[derive(Clone, Default)]
pub struct Comet {
    /// The scene, and any change to another.
    pub scenes: Scenes<Scene>,
    /// The attempt that is under way, or the last one.
    pub flight: Flight,
    /// The best score, which is saved.
    pub best: u32,
    is_record: bool,
    /// A is also the trigger, which the player is probably still hammering when a flight ends.
    again: Confirm,
}

impl Comet {
    /// What is on the screen.
    pub fn scene(&self) -> Scene {
        *self.scenes.current()
    }

    fn start_music(&self, ctx: &mut Context) {
        let tune = match self.scene() {
            Scene::Title => music::FAR_LIGHT,
            Scene::Flying => music::CHASE,
            Scene::Won => music::WON,
            Scene::Lost => music::LOST,
        };
        audio::play_tune(ctx, tune);
    }

    fn start_flight(&mut self) {
        (self.flight, self.is_record, self.again) = (Flight::new(), false, Confirm::default());
        self.scenes.go(Scene::Flying, Transition::CUT);
    }

    /// A record is saved at once, because a game can be reset or closed before it is over.
    fn fly(&mut self, ctx: &mut Context) {
        let ending = self.flight.update(ctx);
        if self.flight.score > self.best {
            (self.best, self.is_record) = (self.flight.score, true);
            ctx.save("best", &self.best);
        }
        if let Some(ending) = ending {
            self.scenes.go(ending, TO_ENDING);
        }
    }
}

impl Game for Comet {
    const ASSETS: Assets = assets::ASSETS;
    const FONT: Font = Font::SMALL;

    fn boot(&mut self, ctx: &mut Context) {
        self.best = ctx.load("best").unwrap_or(0);
        self.start_music(ctx);
        self.resume(ctx);
    }

    fn update(&mut self, ctx: &mut Context) {
        let pressed = ctx.just_pressed(Button::A);
        match self.scene() {
            Scene::Title if pressed => self.start_flight(),
            Scene::Won | Scene::Lost if self.again.tick(pressed) => self.start_flight(),
            Scene::Flying => self.fly(ctx),
            _ => {}
        }
        // It comes after the scene's own tick, since its lock-out would hide a held trigger.
        if self.scenes.tick(ctx) {
            self.start_music(ctx);
        }
        self.checkpoint_if_due(ctx);
    }

    fn draw(&self, gfx: &mut Graphics) {
        draw::sky(gfx);
        match self.scene() {
            Scene::Title => draw::title(gfx, self.best),
            Scene::Flying => draw::flight(gfx, &self.flight),
            Scene::Won | Scene::Lost => draw::ending(gfx, self),
        }
        self.scenes.draw(gfx);
    }
}

game!(Comet::default());
