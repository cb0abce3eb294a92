//! Each button is another way to go wrong, but for Y, which is a costly effect that must fit the budget.

use std::hint::black_box;

use recre8::*;

#[derive(Default)]
pub struct Planted {
    held: Buttons,
    hoard: Vec<Vec<u8>>,
}

fn recurse(depth: u32) -> u32 {
    let frame = black_box([depth; 256]);
    if black_box(true) { recurse(depth + 1) + frame[9] } else { 0 }
}

impl Game for Planted {
    fn update(&mut self, ctx: &mut Context) {
        self.held = ctx.buttons_down();
        if ctx.is_down(Button::A) {
            ctx.log("last \u{1b}[31mwords");
            panic!("planted \u{7}panic");
        }
        while black_box(ctx.is_down(Button::B)) {}
        while ctx.is_down(Button::Up) {
            self.hoard.push(vec![1; 1 << 20]);
        }
        if ctx.is_down(Button::Down) {
            recurse(0);
        }
        if ctx.is_down(Button::Left) {
            black_box(black_box(255_u8) + 1);
        }
    }

    fn draw(&self, gfx: &mut Graphics) {
        while self.held.contains(Button::X) {
            gfx.circle_fill(64, 64, 90, Color::RED);
        }
        if self.held.contains(Button::Y) {
            for at in 0..128 * 128 {
                let (x, y) = ((at % 128) as f32, (at / 128) as f32);
                let wave = sin(x * 0.3 + y * 0.1) + sin(y * 0.7 - x * 0.2);
                gfx.set_pixel(x, y, Color::new((8.0 + 3.0 * wave) as u8));
            }
        }
    }
}
