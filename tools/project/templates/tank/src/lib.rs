//! A tank that never gets stuck: up and down drive, left and right turn, and A fires.

use recre8::tank::{Arena, Heading, Tank};
use recre8::*;

include_assets!();
use assets::{flags, sprites};

const ARENA_CELLS: i32 = 16;
/// In pixels a tick, and in ticks.
const SHELL_SPEED: f32 = 2.0;
const SHELL_LIFE: u32 = 50;

/// All of the game's state.
#[derive(Clone)]
pub struct MyGame {
    arena: Arena,
    tank: Tank,
    shells: Vec<Shell>,
}

#[derive(Clone)]
struct Shell {
    pos: Vec2,
    velocity: Vec2,
    age: u32,
}

impl Default for MyGame {
    fn default() -> Self {
        Self {
            // `boot` reads the real one from the map.
            arena: Arena::from_fn(ARENA_CELLS, ARENA_CELLS, |_, _| false),
            tank: Tank::new(vec2(28.0, 64.0), Heading::EAST),
            shells: Vec::new(),
        }
    }
}

impl Game for MyGame {
    const ASSETS: Assets = assets::ASSETS;

    fn boot(&mut self, ctx: &mut Context) {
        let walls = ctx.map_layer(0).solid(flags::SOLID);
        self.arena = Arena::from_map(&walls, 0, 0, ARENA_CELLS, ARENA_CELLS);
    }

    fn update(&mut self, ctx: &mut Context) {
        self.tank.drive(ctx.buttons_down(), &self.arena);
        if ctx.just_pressed(Button::A) {
            let velocity = self.tank.heading().vector() * SHELL_SPEED;
            self.shells.push(Shell { pos: self.tank.pos(), velocity, age: 0 });
            ctx.play_tone(Tone::new(300.0, 0.15).wave(Wave::Noise).fade_out());
        }

        self.shells.retain_mut(|shell| {
            shell.pos = self.arena.wrap(shell.pos + shell.velocity);
            shell.age += 1;
            let cell = shell.pos / TILE_SIZE as f32;
            let (x, y) = (cell.x as i32, cell.y as i32);
            let has_hit = self.arena.is_wall(x, y);
            if ctx.tile(x, y) == sprites::CRATE {
                ctx.set_tile(x, y, SpriteId(0));
                self.arena.set_wall(x, y, false);
            }
            !has_hit && shell.age < SHELL_LIFE
        });
    }

    fn draw(&self, gfx: &mut Graphics) {
        gfx.clear(Color::DARK_BLUE);
        gfx.map(0, 0);
        for shell in &self.shells {
            gfx.circle_fill(shell.pos.x, shell.pos.y, 1, Color::YELLOW);
        }
        let (x, y) = self.tank.pixel();
        gfx.sprite(Sprite::new(sprites::TANK).rotate(self.tank.heading().radians()), x - 4, y - 4);
        let text = TextStyle::new(Color::WHITE).outline(Color::BLACK).centered();
        gfx.print("↑↓ drive  ←→ turn  Ⓐ fire", 64, 121, text);
    }
}

game!(MyGame::default());
