//! Enters the next room on each press of A. The screen is the room's colour, over a band of the map's.

use recre8::*;

const FIRST_SHADE: u8 = 1;

#[derive(Clone, Default)]
pub struct Planted {
    room: u8,
    tile: u8,
}

impl Planted {
    fn load_room(&mut self, ctx: &mut Context) {
        // The test loads a map here.
        self.tile = ctx.tile(0, 0).0;
    }
}

impl Game for Planted {
    const ASSETS: Assets = Assets::EMPTY;

    fn boot(&mut self, ctx: &mut Context) {
        self.room = ctx.resumed().unwrap_or(0);
        self.load_room(ctx);
    }

    fn update(&mut self, ctx: &mut Context) {
        if ctx.just_pressed(Button::A) {
            self.room += 1;
            ctx.checkpoint(&self.room);
            self.load_room(ctx);
        }
    }

    fn draw(&self, gfx: &mut Graphics) {
        gfx.clear(Color::new(FIRST_SHADE + self.room));
        gfx.rect_fill(0, 10, 128, 10, Color::new(self.tile));
    }
}
