//! Panics inside the standard library on A, prints on B, and on X is too slow unless it is built to ship.

#![allow(unexpected_cfgs)]

use std::hint::black_box;

use recre8::*;

#[derive(Default)]
pub struct Planted {
    speed: f32,
}

fn limit(speed: f32) -> f32 {
    speed.clamp(black_box(10.0), 0.0) // the careless line
}

impl Game for Planted {
    fn update(&mut self, ctx: &mut Context) {
        debug::watch("a watched name", self.speed);
        debug::outline(Rect::new(1.0, 2.0, 3.0, 4.0), Color::RED);
        if ctx.is_down(Button::A) {
            self.speed = limit(self.speed); // its caller
        }
        if ctx.is_down(Button::B) {
            println!("unseen");
        }
        if ctx.is_down(Button::X) {
            let work = if cfg!(recre8_debug) { 50_000_000 } else { 1 };
            for step in 0..work {
                black_box(step);
            }
            debug::log("worked");
        }
    }

    fn draw(&self, gfx: &mut Graphics) {
        gfx.clear(Color::BLUE);
    }
}
