//! A platformer: run, jump and dash to collect the coins.

use recre8::anim::{Animator, Clip, Playback};
use recre8::platformer::{HeroClips, HeroDriver, HeroEvent, Platformer, Pose, Preset};
use recre8::text::Font;
use recre8::*;

include_assets!();
use assets::{flags, sprites};

const START: Vec2 = vec2(16.0, 96.0);
const LEVEL: Rect = Rect::new(0.0, 0.0, 256.0, 128.0);
/// A reload starts from the last checkpoint. One is made after this many ticks.
const CHECKPOINT_TICKS: u32 = 3 * TICKS_PER_SECOND;

/// All of the game's state.
#[derive(Clone)]
pub struct MyGame {
    hero: Platformer,
    animator: Animator,
    driver: HeroDriver,
    camera: Camera,
    /// The cells of the coins that have been taken.
    coins: Vec<Vec2>,
    ticks_since_checkpoint: u32,
}

/// What a checkpoint holds. Tuning stays out of it, so that a change to that shows on a reload.
type Place = (Vec2, Vec2, f32, Vec2, Vec<Vec2>);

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
            ticks_since_checkpoint: 0,
        }
    }
}

impl Game for MyGame {
    const ASSETS: Assets = assets::ASSETS;
    const FONT: Font = Font::SMALL;

    fn boot(&mut self, ctx: &mut Context) {
        let Some((pos, velocity, facing, view, coins)) = ctx.resumed::<Place>() else { return };
        self.hero.respawn(pos);
        self.hero.set_velocity(velocity);
        self.hero.set_facing(facing);
        self.hero.ignore(ctx.buttons_down());
        self.camera.center_on(view);
        self.coins = coins;
        for cell in &self.coins {
            ctx.set_tile(cell.x, cell.y, SpriteId(0));
        }
    }

    fn update(&mut self, ctx: &mut Context) {
        let tiles = ctx.map_layer(0).solid(flags::SOLID).one_way(flags::LEDGE);
        self.hero.tick(ctx.buttons_down(), &tiles);
        self.animator.update_with(&mut self.driver, &self.hero, DT);
        if self.hero.just(HeroEvent::Jumped) {
            ctx.play_tone(Tone::new(220.0, 0.1).slide_to(440.0).fade_out());
        }

        let cell = self.hero.hitbox().center() / TILE_SIZE as f32;
        if ctx.tile(cell.x, cell.y) == sprites::COIN {
            ctx.set_tile(cell.x, cell.y, SpriteId(0));
            ctx.play_tone(Tone::new(1320.0, 0.15).fade_out());
            self.coins.push(cell.floor());
        }
        if self.hero.hitbox().y > LEVEL.bottom() {
            self.hero.respawn(START);
        }
        self.camera.follow(self.hero.pixel());

        // Only on the ground, so that a reload plays a whole jump again.
        self.ticks_since_checkpoint += 1;
        if self.ticks_since_checkpoint >= CHECKPOINT_TICKS && self.hero.on_ground() {
            self.ticks_since_checkpoint = 0;
            let Self { hero, camera, coins, .. } = self;
            ctx.checkpoint(&(
                hero.hitbox().pos(),
                hero.velocity(),
                hero.facing(),
                camera.center(),
                coins,
            ));
        }
    }

    fn draw(&self, gfx: &mut Graphics) {
        gfx.clear(Color::BLUE);
        self.camera.apply(gfx);
        gfx.map(0, 0);
        // The hitbox is a pixel narrower than the sprite on each side.
        let (x, y) = self.hero.pixel();
        let sprite = Sprite::from(self.animator.sprite()).flip_x(self.hero.facing() < 0.0);
        gfx.sprite(sprite, x - 1, y);

        gfx.camera(0, 0);
        let text = TextStyle::new(Color::WHITE).outline(Color::DARK_BLUE);
        gfx.print("Ⓐ jump  Ⓑ dash", 12, 4, text);
        gfx.print(format_args!("coins {}", self.coins.len()), 118, 4, text.right_aligned());
    }
}

game!(MyGame::default());
