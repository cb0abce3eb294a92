//! Plays the music of the bundled games, and draws what each channel is doing.
//!
//! A cartridge holds only its own folder, so `assets/` has a copy of each game's tune.

use std::collections::VecDeque;

use recre8::text::Font;
use recre8::*;

mod draw;
mod tunes;

use tunes::TUNES;

include_assets!();

/// What each channel plays on one tick.
type Moment = [Option<Playing>; SOUND_CHANNELS as usize];

const FADE_SECONDS: f32 = 1.0;
/// The roll moves one pixel in this time.
const SECONDS_PER_PIXEL: f32 = 2.0 * DT;

/// The whole cart.
#[derive(Clone, Default)]
pub struct Jukebox {
    tune: usize,
    /// Which of the tune's game's effects is next.
    effect: usize,
    /// The pattern that is playing, counted from the tune's first.
    pattern: Option<u8>,
    /// The newest comes first.
    roll: VecDeque<Moment>,
}

impl Jukebox {
    fn play(&mut self, ctx: &mut Context, tune: usize) {
        (self.tune, self.effect) = (tune % TUNES.len(), 0);
        // Effects keep off the melody and the bass, as they do in the games.
        ctx.play_music(Music::new(TUNES[self.tune].music).reserve(0).reserve(1));
    }

    fn listen(&mut self, ctx: &Context) {
        self.pattern = ctx.music_pattern().zip(ctx.music()).map(|(now, first)| now - first.0);
        if ctx.time().every(SECONDS_PER_PIXEL) {
            self.roll.push_front(std::array::from_fn(|channel| ctx.channel(channel as u8)));
            self.roll.truncate(SCREEN_SIZE as usize);
        }
    }
}

impl Game for Jukebox {
    const ASSETS: Assets = assets::ASSETS;
    const FONT: Font = Font::SMALL;

    fn boot(&mut self, ctx: &mut Context) {
        self.play(ctx, 0);
    }

    fn update(&mut self, ctx: &mut Context) {
        if ctx.just_pressed(Button::Right) {
            self.play(ctx, self.tune + 1);
        } else if ctx.just_pressed(Button::Left) {
            self.play(ctx, self.tune + TUNES.len() - 1);
        } else if ctx.just_pressed(Button::A) {
            match ctx.music() {
                Some(_) => ctx.fade_out_music(FADE_SECONDS),
                None => self.play(ctx, self.tune),
            }
        }
        if ctx.just_pressed(Button::B) {
            let effects = TUNES[self.tune].effects;
            ctx.play_sound(effects[self.effect].1);
            self.effect = (self.effect + 1) % effects.len();
        }
        self.listen(ctx);
    }

    fn draw(&self, gfx: &mut Graphics) {
        let tune = &TUNES[self.tune];
        gfx.clear(Color::BLACK);
        draw::heading(gfx, tune, self.pattern);
        draw::roll(gfx, &self.roll);
        draw::channels(gfx, self.roll.front().copied().unwrap_or_default());
        draw::hints(gfx, self.pattern.is_some(), tune.effects[self.effect].0);
    }
}

game!(Jukebox::default());
