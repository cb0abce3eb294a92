//! The benchmark's game, as a Recre8 cart.

#![no_std]

pub mod effects;

use recre8::*;
use swarm::{MAP_SIZE, Swarm};

/// Fills the sheet and the map.
pub fn load_art(ctx: &mut Context) {
    for y in 0..SHEET_SIZE {
        for x in 0..SHEET_SIZE {
            ctx.set_sheet_pixel(x, y, Color::new(swarm::sheet_pixel(x, y)));
        }
    }
    for y in 0..MAP_SIZE.1 {
        for x in 0..MAP_SIZE.0 {
            ctx.set_tile(x, y, SpriteId(swarm::tile(x, y)));
        }
    }
}

/// The bugs over their map.
pub struct Ours(Swarm);

impl Game for Ours {
    fn boot(&mut self, ctx: &mut Context) {
        load_art(ctx);
    }

    fn update(&mut self, _: &mut Context) {
        self.0.update();
    }

    fn draw(&self, gfx: &mut Graphics) {
        let (x, y) = self.0.scroll();
        gfx.clear(Color::DARK_BLUE);
        gfx.map(-x, -y);
        for bug in &self.0.bugs {
            gfx.sprite(SpriteId(bug.sprite), bug.x, bug.y);
        }
        gfx.print(format_args!("SCORE {}", self.0.ticks), 2, 1, Color::WHITE);
        gfx.print("CATCH EVERY BUG IN THE GARDEN", 2, 8, Color::YELLOW);
    }
}

// The benchmark builds this cart once for each game.
#[cfg(not(any(game = "dots", game = "plasma")))]
game!(Ours(Swarm::default()));
#[cfg(game = "dots")]
game!(effects::Dots::default());
#[cfg(game = "plasma")]
game!(effects::Plasma::default());
