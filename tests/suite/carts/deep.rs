//! Ten steps to the right lead to the next room, and there is no way back. A panics from room 10,000 on.

use recre8::*;

#[derive(Default)]
pub struct Planted {
    room: u32,
    x: u32,
}

impl Game for Planted {
    fn update(&mut self, ctx: &mut Context) {
        // The first tick is as late as a game can ask.
        self.room = ctx.resumed().unwrap_or(self.room);
        assert!(self.room < 10_000 || !ctx.just_pressed(Button::A), "fell through");
        self.x += u32::from(ctx.is_down(Button::Right));
        if self.x == 10 {
            (self.room, self.x) = (self.room + 1, 0);
            ctx.checkpoint(&self.room);
        }
    }

    fn draw(&self, gfx: &mut Graphics) {
        gfx.clear(Color::BLACK);
    }
}
