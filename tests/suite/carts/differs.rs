//! On frame 17 alone, shows the width of `usize`, which differs natively and as wasm.

use recre8::*;

#[derive(Default)]
pub struct Planted;

impl Game for Planted {
    fn update(&mut self, _: &mut Context) {}

    fn draw(&self, gfx: &mut Graphics) {
        gfx.clear(if gfx.frame() == 16 {
            Color::new(size_of::<usize>() as u8)
        } else {
            Color::BLACK
        });
    }
}
