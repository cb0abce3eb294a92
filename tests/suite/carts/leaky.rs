//! Keeps its state in a `static`, which a native snapshot misses.

use std::sync::atomic::{AtomicU32, Ordering};

use recre8::*;

static TICKS: AtomicU32 = AtomicU32::new(0);

#[derive(Clone, Default)]
pub struct Planted;

impl Game for Planted {
    fn update(&mut self, _: &mut Context) {
        TICKS.fetch_add(1, Ordering::Relaxed);
    }

    fn draw(&self, gfx: &mut Graphics) {
        gfx.clear(Color::BLACK);
        gfx.print(TICKS.load(Ordering::Relaxed), 0, 0, Color::WHITE);
    }
}
