//! Panics if A is pressed 20 steps or more to the right.

use recre8::*;

#[derive(Default)]
pub struct Planted {
    x: i32,
}

impl Game for Planted {
    fn update(&mut self, ctx: &mut Context) {
        if self.x >= 20 && ctx.just_pressed(Button::A) {
            panic!("fell through at {}", self.x);
        }
        self.x += ctx.buttons_down().horizontal();
    }

    fn draw(&self, gfx: &mut Graphics) {
        gfx.clear(Color::BLACK);
    }
}
