//! A tank that never gets stuck: up and down drive, left and right turn, and A fires.

use recre8::collide::cell_at;
use recre8::tank::{Arena, Heading, Tank};
use recre8::text::Font;
use recre8::timing::Timer;
use recre8::*;

include_assets!();
use assets::{flags, sprites};

const ARENA_CELLS: i32 = 16;
/// In pixels a tick.
const SHELL_SPEED: f32 = 2.0;
const SHELL_SECONDS: f32 = 0.83;
/// A reload starts from the last checkpoint. One is made this often.
const CHECKPOINT_SECONDS: f32 = 3.0;

/// All of the game's state.
#[derive(Clone)]
pub struct MyGame {
    arena: Arena,
    tank: Tank,
    shells: Vec<Shell>,
    /// The cells of the crates that have been shot.
    broken: Vec<(i32, i32)>,
}

#[derive(Clone)]
struct Shell {
    pos: Vec2,
    velocity: Vec2,
    life: Timer,
}

/// The place to tune the tank, with `move_speed` and `turn_rate`.
fn new_tank(pos: Vec2, heading: Heading) -> Tank {
    Tank::new(pos, heading)
}

impl Default for MyGame {
    fn default() -> Self {
        Self {
            // `boot` reads the real one from the map.
            arena: Arena::from_fn(ARENA_CELLS, ARENA_CELLS, |_, _| false),
            tank: new_tank(vec2(28.0, 64.0), Heading::EAST),
            shells: Vec::new(),
            broken: Vec::new(),
        }
    }
}

impl Game for MyGame {
    const ASSETS: Assets = assets::ASSETS;
    const FONT: Font = Font::SMALL;

    fn boot(&mut self, ctx: &mut Context) {
        if let Some((pos, heading, broken)) = ctx.resumed() {
            (self.tank, self.broken) = (new_tank(pos, heading), broken);
        }
        for &(x, y) in &self.broken {
            ctx.set_tile(x, y, SpriteId(0));
        }
        let walls = ctx.map_layer(0).solid(flags::SOLID);
        self.arena = Arena::from_map(&walls, 0, 0, ARENA_CELLS, ARENA_CELLS);
    }

    fn update(&mut self, ctx: &mut Context) {
        self.tank.drive(ctx.buttons_down(), &self.arena);
        if ctx.just_pressed(Button::A) {
            let velocity = self.tank.heading().vector() * SHELL_SPEED;
            self.shells.push(Shell {
                pos: self.tank.pos(),
                velocity,
                life: Timer::new(SHELL_SECONDS),
            });
            ctx.play_tone(Tone::new(300.0, 0.15).wave(Wave::Noise).fade_out());
        }

        self.shells.retain_mut(|shell| {
            shell.pos = self.arena.wrap(shell.pos + shell.velocity);
            shell.life.tick();
            let (x, y) = cell_at(shell.pos);
            let has_hit = self.arena.is_wall(x, y);
            if ctx.tile(x, y) == sprites::CRATE {
                ctx.set_tile(x, y, SpriteId(0));
                self.arena.set_wall(x, y, false);
                self.broken.push((x, y));
            }
            !has_hit && shell.life.is_running()
        });

        // A checkpoint is made only when it would leave nothing out.
        let is_calm = self.shells.is_empty() && !self.tank.is_blocked();
        if is_calm && ctx.time().every(CHECKPOINT_SECONDS) {
            ctx.checkpoint(&(self.tank.pos(), self.tank.heading(), &self.broken));
        }
    }

    fn draw(&self, gfx: &mut Graphics) {
        gfx.clear(Color::DARK_BLUE);
        gfx.map(0, 0);
        for shell in &self.shells {
            gfx.at(shell.pos).circle_fill(0, 0, 1, Color::YELLOW);
        }
        // The hull is a pixel smaller than the sprite on each side.
        let sprite = Sprite::new(sprites::TANK).rotate(self.tank.heading().radians());
        gfx.at(self.tank.pixel()).sprite(sprite, -1, -1);
        let text = TextStyle::new(Color::WHITE).outline(Color::BLACK).centered();
        gfx.print("↑↓ drive  ←→ turn  Ⓐ fire", 64, 121, text);
    }
}

game!(MyGame::default());
