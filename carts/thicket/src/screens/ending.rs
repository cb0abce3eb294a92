//! The harvest: fireworks at sunset, over a row of dancing plants.

use recre8::particles::{Effect, Emitter};
use recre8::timing::{Ease, Stopwatch};
use recre8::ui::Dialogue;
use recre8::*;

use crate::assets::{music, sprites};
use crate::rules::{SIZES, Seed};
use crate::words::Words;
use crate::{art, look, tunes};

const FIREWORK: Effect = Effect::new(&[Color::WHITE, Color::YELLOW, Color::ORANGE, Color::PINK])
    .speed(25.0, 45.0)
    .life(0.7, 1.1)
    .drag(2.0)
    .gravity(18.0);
const FIREWORK_SECONDS: f32 = 0.5;
const DANCERS: [Seed; 4] = [Seed::Thistle, Seed::Puffball, Seed::Bluebell, Seed::Sunflower];
/// The height of the ground that they dance on.
const STAGE: f32 = 122.0;

#[derive(Clone)]
pub struct Ending {
    score: u32,
    dialogue: Dialogue,
    fireworks: Emitter,
}

impl Ending {
    pub fn new(score: u32) -> Self {
        let dialogue = look::dialogue().area(Rect::new(2.0, 56.0, 124.0, 42.0));
        Self { score, dialogue, fireworks: Emitter::default() }
    }

    pub fn begin(&mut self, words: &Words, ctx: &mut Context) {
        tunes::play(music::JAM, ctx);
        self.dialogue.say(ctx, look::HEDGEHOG, words.ending);
    }

    /// Gives the score once the hedgehog has finished.
    pub fn update(&mut self, ctx: &mut Context) -> Option<u32> {
        self.fireworks.update();
        if ctx.time().every(FIREWORK_SECONDS) {
            let pos = vec2(ctx.random(10.0..118.0), ctx.random(6.0..40.0));
            self.fireworks.burst(ctx, FIREWORK, pos, 36);
        }
        self.dialogue.tick(ctx).map(|_| self.score)
    }

    pub fn draw(&self, gfx: &mut Graphics, words: &Words, time: Stopwatch) {
        gfx.sprite(sprites::SUNSET, 0, 0);
        self.fireworks.draw(gfx);
        look::HEADING.print(gfx, words.harvest, 18.0);
        let counted = round(self.score as f32 * Ease::Out.at(time.progress(2.0)));
        look::NOTE.print(gfx, &format!("{} [yellow]{counted}", words.score), 31.0);
        for (n, seed) in (0..8).zip(DANCERS.into_iter().cycle()) {
            let hop = 4.0 * time.ahead(n as f32 * 0.1).wave(0.7).max(0.0);
            let gfx = &mut gfx.at((2.0 + n as f32 * 16.0, STAGE));
            gfx.sprite(art::plant(seed, SIZES - 1), 0, -14.0 - hop);
            gfx.sprite(sprites::BERRY, 10, -3);
        }
        self.dialogue.draw(gfx);
    }
}
