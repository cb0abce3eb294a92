//! Summit: Wick, a candle, climbs a mountain through one night to light the beacon at its top.
//!
//! [`attempt`] has the rules, [`rooms`] the mountain, and `scenes` what leads from one to the next.

pub mod attempt;
mod checkpoint;
mod draw;
mod effects;
mod hour;
mod progress;
mod props;
pub mod room;
pub mod rooms;
mod scenes;
mod screens;
mod sky;
mod tiling;
mod wick;

use recre8::particles::Emitter;
use recre8::text::Font;
use recre8::timing::{Stopwatch, Timer, Tween};
use recre8::*;

use attempt::Attempt;
pub use checkpoint::Checkpoint;
use progress::Climb;
pub use progress::Score;
use wick::Wick;

include_assets!();

/// The results take this long to come up, and can't be skipped by accident.
const ENDING_SECONDS: f32 = 3.0;
/// Where Wick waits on the title screen.
const TITLE_SPOT: Vec2 = vec2(29.0, 80.0);
/// Effects keep off the channels of the melody and the bass.
const THEME: Music = Music::new(assets::music::THIN_AIR).reserve(0).reserve(1);

/// What the game is showing.
#[derive(Clone, Debug)]
pub enum Scene {
    /// The title.
    Title,
    /// The player has control.
    Playing,
    /// Wick fell, and the flame is on the way back.
    Returning(Tween<Vec2>),
    /// A lamp is lit, and this room is next.
    Rising(Box<Attempt>),
    /// The beacon is lit.
    Ending,
}

/// The game.
#[derive(Clone)]
pub struct Summit {
    /// What it is showing.
    pub scene: Scene,
    /// The try at the current room.
    pub attempt: Attempt,
    /// The climb so far.
    pub score: Score,
    /// The fewest ticks that a climb has ever taken.
    pub best: Option<u32>,
    /// Whether this climb set that time.
    is_record: bool,
    /// The climb that the title offers to go on with.
    unfinished: Option<Climb>,
    scene_time: Stopwatch,
    room_time: Stopwatch,
    wick: Wick,
    particles: Emitter,
    /// The moth that follows Wick.
    moth: Vec2,
    /// Where Wick's flame last left the wax: at a lamp or the beacon.
    spark: Vec2,
    /// The screen shakes while it runs.
    shake: Timer,
}

impl Default for Summit {
    fn default() -> Self {
        let mut attempt = Attempt::new(0);
        attempt.hero.respawn(TITLE_SPOT);
        Self {
            scene: Scene::Title,
            attempt,
            score: Score::default(),
            best: None,
            is_record: false,
            unfinished: None,
            scene_time: Stopwatch::new(),
            room_time: Stopwatch::new(),
            wick: Wick::default(),
            particles: Emitter::default(),
            moth: Vec2::ZERO,
            spark: Vec2::ZERO,
            shake: Timer::DONE,
        }
    }
}

impl Game for Summit {
    const ASSETS: Assets = assets::ASSETS;
    const FONT: Font = Font::SMALL;

    fn boot(&mut self, ctx: &mut Context) {
        tiling::paint(ctx);
        self.best = progress::load_best_time(ctx);
        self.unfinished = Climb::load(ctx);
        ctx.play_music(THEME);
        self.resume(ctx);
    }

    fn update(&mut self, ctx: &mut Context) {
        self.scene_time.tick();
        self.room_time.tick();
        self.shake.tick();
        self.particles.update();
        if !matches!(self.scene, Scene::Title | Scene::Ending) {
            self.score.ticks += 1;
        }
        match self.scene {
            Scene::Title => self.update_title(ctx),
            Scene::Playing => self.play(ctx),
            Scene::Returning(_) => self.fly_back(ctx),
            Scene::Rising(_) => self.rise(ctx),
            Scene::Ending => self.update_ending(ctx),
        }
        self.checkpoint_if_due(ctx);
    }

    fn draw(&self, gfx: &mut Graphics) {
        self.draw_scene(gfx);
    }
}

game!(Summit::default());
