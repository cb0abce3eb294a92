//! A platformer: run, jump and dash to collect the coins.

use recre8::anim::{Animator, Clip, Playback};
use recre8::platformer::{HeroClips, HeroDriver, HeroEvent, Platformer, Pose, Preset};
use recre8::*;

include_assets!();
use assets::{flags, sprites};

const START: Vec2 = vec2(16.0, 96.0);
const LEVEL: Rect = Rect::new(0.0, 0.0, 256.0, 128.0);

/// All of the game's state.
#[derive(Clone)]
pub struct MyGame {
    hero: Platformer,
    animator: Animator,
    driver: HeroDriver,
    camera: Camera,
    coins: u32,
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
            coins: 0,
        }
    }
}

impl Game for MyGame {
    const ASSETS: Assets = assets::ASSETS;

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
            self.coins += 1;
        }
        if self.hero.hitbox().y > LEVEL.bottom() {
            self.hero.respawn(START);
        }
        self.camera.follow(self.hero.pixel());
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
        gfx.print(format_args!("coins {}", self.coins), 118, 4, text.right_aligned());
    }
}

game!(MyGame::default());
