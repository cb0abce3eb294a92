//! The effects, each as a game.

use recre8::*;
use swarm::effects::{self, PLASMA_ROWS, SIDE};

/// A call for each of 1,000 pixels.
pub struct Dots([(i16, i16, Color); 1000]);

impl Default for Dots {
    fn default() -> Self {
        Self(effects::dots().map(|(x, y, color)| (x, y, Color::new(color))))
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

/// One call for all of the plasma.
#[derive(Default)]
pub struct Plasma(effects::Plasma);

impl Game for Plasma {
    fn update(&mut self, _: &mut Context) {
        self.0.update();
    }

    fn draw(&self, gfx: &mut Graphics) {
        let mut rows = [[Color::BLACK; SIDE]; PLASMA_ROWS];
        for (y, row) in rows.iter_mut().enumerate() {
            for (pixel, color) in row.iter_mut().zip(self.0.row(y)) {
                *pixel = Color::new(color);
            }
        }
        gfx.set_pixels(0, 0, SIDE, rows.as_flattened());
    }
}
