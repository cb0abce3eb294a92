//! A blank game: the d-pad moves a sprite, and A beeps.

use recre8::text::Font;
use recre8::*;

include_assets!();

/// In pixels a second.
const SPEED: f32 = 54.0;
/// A reload starts from the last checkpoint. One is made this often.
const CHECKPOINT_SECONDS: f32 = 3.0;

/// All of the game's state.
#[derive(Clone, Default)]
pub struct MyGame {
    hero: Body,
}

impl Game for MyGame {
    const ASSETS: Assets = assets::ASSETS;
    const FONT: Font = Font::SMALL;

    fn boot(&mut self, ctx: &mut Context) {
        self.hero = ctx.resumed().unwrap_or(Body::new(60.0, 60.0));
    }

    fn update(&mut self, ctx: &mut Context) {
        self.hero.tick(ctx.dpad() * SPEED);
        if ctx.just_pressed(Button::A) {
            ctx.play_tone(Tone::new(440.0, 0.1));
        }
        if ctx.time().every(CHECKPOINT_SECONDS) {
            ctx.checkpoint(&self.hero);
        }
    }

    fn draw(&self, gfx: &mut Graphics) {
        gfx.clear(Color::DARK_BLUE);
        gfx.print("←→↑↓ move   Ⓐ beep", 4, 4, Color::LIGHT_GRAY);
        gfx.at(self.hero.pixel()).sprite(assets::sprites::HERO, 0, 0);
    }
}

game!(MyGame::default());
