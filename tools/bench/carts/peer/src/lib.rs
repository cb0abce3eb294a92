//! The benchmark's game, as a cart of the peer.

pub mod effects;

use pixel8::{BitFlags, Color, Context, Game, Graphics, SpriteFlag, SpriteId, game, printf};
use swarm::Swarm;

/// The bugs over their map.
#[derive(Default)]
pub struct Peer(Swarm);

impl Game for Peer {
    fn update(&mut self, _: &mut Context) {
        self.0.update();
    }

    fn draw(&self, gfx: &mut Graphics) {
        let (x, y) = self.0.scroll();
        gfx.clear(Color::DARK_BLUE);
        // Only the cells that show, so that the peer has none to skip.
        let every_tile = BitFlags::<SpriteFlag>::empty();
        gfx.map(x / 8, y / 8, -(x % 8), -(y % 8), 17, 17, every_tile).ok();
        for bug in &self.0.bugs {
            gfx.sprite(SpriteId(bug.sprite), bug.x, bug.y);
        }
        printf!(gfx, 2, 1, Color::WHITE, "SCORE {}", self.0.ticks);
        gfx.print("CATCH EVERY BUG IN THE GARDEN", 2, 8, Color::YELLOW);
    }
}

// The benchmark builds this cart once for each game.
#[cfg(not(any(game = "dots", game = "plasma")))]
game!(Peer);
#[cfg(game = "dots")]
game!(effects::Dots = defer effects::Dots::default());
#[cfg(game = "plasma")]
game!(effects::Plasma = defer effects::Plasma::default());
