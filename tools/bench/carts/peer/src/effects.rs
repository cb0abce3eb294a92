//! The effects, each as a game.

use pixel8::{Color, Context, Game, Graphics};
use swarm::effects::{self, PLASMA_ROWS};

fn color_of(number: u8) -> Color {
    Color::new(number % 16).unwrap_or(Color::BLACK)
}

/// A call for each of 1,000 pixels.
pub struct Dots([(i16, i16, Color); 1000]);

impl Default for Dots {
    fn default() -> Self {
        Self(effects::dots().map(|(x, y, color)| (x, y, color_of(color))))
    }
}

impl Game for Dots {
    fn update(&mut self, _: &mut Context) {}

    fn draw(&self, gfx: &mut Graphics) {
        for &(x, y, color) in &self.0 {
            gfx.set_pixel(x, y, color);
        }
    }
}

/// A call for each pixel of the plasma, since the peer has none for a block.
#[derive(Default)]
pub struct Plasma(effects::Plasma);

impl Game for Plasma {
    fn update(&mut self, _: &mut Context) {
        self.0.update();
    }

    fn draw(&self, gfx: &mut Graphics) {
        for y in 0..PLASMA_ROWS {
            for (x, color) in self.0.row(y).enumerate() {
                gfx.set_pixel(x as i16, y as i16, color_of(color));
            }
        }
    }
}
