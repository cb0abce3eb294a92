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
use recre8::*;

use attempt::Attempt;
use progress::Climb;
pub use progress::Score;
use wick::Wick;

include_assets!();

/// A lamp burns for this long before the next room slides in, which takes the second time.
const LAMP_TICKS: u32 = 24;
const SCROLL_TICKS: u32 = 40;
/// The results take this long to come up, and can't be skipped by accident.
const ENDING_TICKS: u32 = 180;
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
    /// Wick fell, and is on the way back.
    Returning,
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
    scene_ticks: u32,
    ticks_in_room: u32,
    wick: Wick,
    particles: Emitter,
    /// The moth that follows Wick.
    moth: Vec2,
    /// Where Wick's flame last left the wax: at a fall, a lamp or the beacon.
    spark: Vec2,
    /// The screen shakes for this many more ticks.
    shake: u32,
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
            scene_ticks: 0,
            ticks_in_room: 0,
            wick: Wick::default(),
            particles: Emitter::default(),
            moth: Vec2::ZERO,
            spark: Vec2::ZERO,
            shake: 0,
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
        self.scene_ticks += 1;
        self.ticks_in_room += 1;
        self.shake = self.shake.saturating_sub(1);
        self.particles.update();
        if !matches!(self.scene, Scene::Title | Scene::Ending) {
            self.score.ticks += 1;
        }
        match self.scene {
            Scene::Title => self.update_title(ctx),
            Scene::Playing => self.play(ctx),
            Scene::Returning => self.fly_back(ctx),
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
