//! A platformer: run, jump and dash to collect the coins.

use recre8::anim::{Animator, Clip, Playback};
use recre8::collide::Terrain;
use recre8::platformer::{HeroClips, HeroDriver, HeroEvent, Platformer, Pose, Preset};
use recre8::text::Font;
use recre8::timing::Timer;
use recre8::*;
use serde::{Deserialize, Serialize};

include_assets!();
use assets::{flags, sprites};

/// Which flags in `assets.toml` mean what. There can be `slopes`, a `ladder` and `water` too.
const GROUND: Terrain = Terrain::new().solid(flags::SOLID).one_way(flags::LEDGE);
const START: Vec2 = vec2(16.0, 96.0);
const LEVEL: Rect = Rect::new(0.0, 0.0, 256.0, 128.0);
/// A reload starts from the last checkpoint. One is made this often.
const CHECKPOINT_SECONDS: f32 = 3.0;

/// All of the game's state.
#[derive(Clone)]
pub struct MyGame {
    hero: Platformer,
    animator: Animator,
    driver: HeroDriver,
    camera: Camera,
    /// Where coins have been taken.
    coins: Vec<Vec2>,
    next_checkpoint: Timer,
}

/// What a checkpoint holds. Tuning stays out of it, so that a change to that shows on a reload.
#[derive(Serialize, Deserialize)]
struct Place {
    pos: Vec2,
    velocity: Vec2,
    facing: f32,
    view: Vec2,
    coins: Vec<Vec2>,
}

impl Default for MyGame {
    fn default() -> Self {
        let looping = |frames: &[SpriteId]| {
            let numbers: Vec<u8> = frames.iter().map(|frame| frame.0).collect();
            Clip::uniform(Playback::Loop, &numbers, 0.12)
        };
        let animator = HeroClips::new(looping(&[sprites::HERO]))
            .clip(Pose::Run, looping(&sprites::RUN))
            .clip(Pose::Jump, looping(&[sprites::JUMP]))
            .animator();
        Self {
            // `recre8 run playground` lets you try the other presets.
            hero: Platformer::new(START, Preset::Precise),
            driver: HeroDriver::new(&animator.params),
            animator,
            camera: Camera::new().dead_zone(24.0, 0.0).bounds(LEVEL),
            coins: Vec::new(),
            next_checkpoint: Timer::new(CHECKPOINT_SECONDS),
        }
    }
}

impl Game for MyGame {
    const ASSETS: Assets = assets::ASSETS;
    const FONT: Font = Font::SMALL;

    fn boot(&mut self, ctx: &mut Context) {
        let Some(Place { pos, velocity, facing, view, coins }) = ctx.resumed() else { return };
        self.hero.respawn(pos);
        self.hero.set_velocity(velocity);
        self.hero.set_facing(facing);
        self.hero.ignore(ctx.buttons_down());
        self.camera.center_on(view);
        self.coins = coins;
        for &coin in &self.coins {
            ctx.set_tile_at(coin, SpriteId(0));
        }
    }

    fn update(&mut self, ctx: &mut Context) {
        self.hero.tick(ctx.buttons_down(), &ctx.terrain(GROUND));
        self.animator.update_with(&mut self.driver, &self.hero, DT);
        if self.hero.just(HeroEvent::Jumped) {
            ctx.play_tone(Tone::new(220.0, 0.1).slide_to(440.0).fade_out());
        }

        let middle = self.hero.hitbox().center();
        if ctx.tile_at(middle) == sprites::COIN {
            ctx.set_tile_at(middle, SpriteId(0));
            ctx.play_tone(Tone::new(1320.0, 0.15).fade_out());
            self.coins.push(middle);
        }
        if self.hero.hitbox().y > LEVEL.bottom() {
            self.hero.respawn(START);
        }
        self.camera.follow(self.hero.pixel());

        // Only on the ground, so that a reload plays a whole jump again.
        self.next_checkpoint.tick();
        if !self.next_checkpoint.is_running() && self.hero.on_ground() {
            self.next_checkpoint = Timer::new(CHECKPOINT_SECONDS);
            ctx.checkpoint(&Place {
                pos: self.hero.hitbox().pos(),
                velocity: self.hero.velocity(),
                facing: self.hero.facing(),
                view: self.camera.center(),
                coins: self.coins.clone(),
            });
        }
    }

    fn draw(&self, gfx: &mut Graphics) {
        gfx.clear(Color::BLUE);
        self.draw_level(gfx);
        let text = TextStyle::new(Color::WHITE).outline(Color::DARK_BLUE);
        gfx.print("Ⓐ jump  Ⓑ dash", 12, 4, text);
        gfx.print(format_args!("coins {}", self.coins.len()), 118, 4, text.right_aligned());
    }
}

impl MyGame {
    fn draw_level(&self, gfx: &mut Graphics) {
        // The camera is put back when the scope ends.
        let gfx = &mut gfx.scope();
        self.camera.apply(gfx);
        gfx.map(0, 0);
        // The hitbox is a pixel narrower than the sprite on each side.
        let corner = self.hero.pixel_on(&gfx.terrain(GROUND));
        let sprite = Sprite::from(self.animator.sprite()).flip_x(self.hero.facing() < 0.0);
        gfx.at(corner).sprite(sprite, -1, 0);
    }
}

game!(MyGame::default());
