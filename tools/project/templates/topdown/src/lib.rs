//! A top-down game: walk the rooms and collect the coins.

use recre8::arcade::{Actor, ActorId, Arcade, Character, Motion, Step, World};
use recre8::collide::Terrain;
use recre8::text::Font;
use recre8::*;

include_assets!();
use assets::{flags, sprites};

const GROUND: Terrain = Terrain::new().solid(flags::SOLID);
const START: Vec2 = vec2(32.0, 40.0);
const LEVEL: Rect = Rect::new(0.0, 0.0, 192.0, 160.0);
/// In pixels a second.
const TOP_SPEED: Vec2 = Vec2::splat(55.0);
/// How much speed the hero gains or loses in a second.
const GRIP: Vec2 = Vec2::splat(500.0);
/// A reload starts from the last checkpoint. One is made this often.
const CHECKPOINT_SECONDS: f32 = 3.0;

/// All of the game's state.
#[derive(Clone)]
pub struct MyGame {
    world: World,
    hero: ActorId,
    camera: Camera,
    /// Where coins have been taken.
    coins: Vec<Vec2>,
}

impl Default for MyGame {
    fn default() -> Self {
        let mut world = World::new(Arcade::new());
        let walker = Character::new(TOP_SPEED, GRIP).braking(GRIP);
        let hero = world.add(Actor::new(START, walker).with_hitbox(Rect::new(1.0, 2.0, 6.0, 6.0)));
        Self {
            world,
            hero,
            camera: Camera::new().dead_zone(24.0, 24.0).bounds(LEVEL),
            coins: Vec::new(),
        }
    }
}

impl Game for MyGame {
    const ASSETS: Assets = assets::ASSETS;
    const FONT: Font = Font::SMALL;

    fn boot(&mut self, ctx: &mut Context) {
        let Some((motion, view, coins)) = ctx.resumed::<(Motion, Vec2, _)>() else { return };
        self.world[self.hero].set_motion(motion);
        self.camera.center_on(view);
        self.coins = coins;
        for &coin in &self.coins {
            ctx.set_tile_at(coin, SpriteId(0));
        }
    }

    fn update(&mut self, ctx: &mut Context) {
        self.world[self.hero].steer(ctx.dpad());
        self.world.step(Step::new(DT).tiles(&ctx.terrain(GROUND)));

        let hero = &self.world[self.hero];
        let middle = hero.pos().xy() + TILE_SIZE as f32 / 2.0;
        if ctx.tile_at(middle) == sprites::COIN {
            ctx.set_tile_at(middle, SpriteId(0));
            ctx.play_tone(Tone::new(1320.0, 0.15).fade_out());
            self.coins.push(middle);
        }
        self.camera.follow(hero.pixel());
        if ctx.time().every(CHECKPOINT_SECONDS) {
            ctx.checkpoint(&(hero.motion(), self.camera.center(), &self.coins));
        }
    }

    fn draw(&self, gfx: &mut Graphics) {
        gfx.clear(Color::DARK_BLUE);
        self.draw_level(gfx);
        let text = TextStyle::new(Color::WHITE).outline(Color::BLACK);
        gfx.print(format_args!("coins {}", self.coins.len()), 3, 2, text);
    }
}

impl MyGame {
    fn draw_level(&self, gfx: &mut Graphics) {
        // The camera is put back when the scope ends.
        let gfx = &mut gfx.scope();
        self.camera.apply(gfx);
        gfx.map(0, 0);

        let hero = &self.world[self.hero];
        let stride = gfx.time().cycle(&sprites::RUN, 0.13);
        let pose = if hero.velocity() == Vec3::ZERO { sprites::HERO } else { stride };
        gfx.at(hero.pixel()).sprite(Sprite::new(pose).flip_x(hero.velocity().x < 0.0), 0, 0);
    }
}

game!(MyGame::default());
