//! The art, map and sound of a PICO-8 cart. Its Lua was not converted, so this only shows the map.

mod view;

use recre8::text::Font;
use recre8::*;

include_assets!();

/// A reload starts from the last checkpoint. One is made this often.
const CHECKPOINT_SECONDS: f32 = 3.0;

/// All of the game's state.
#[derive(Clone, Default)]
pub struct MyGame {
    view: view::View,
}

impl Game for MyGame {
    const ASSETS: Assets = assets::ASSETS;
    const FONT: Font = Font::SMALL;

    fn boot(&mut self, ctx: &mut Context) {
        ctx.play_music(MusicId(0));
        (self.view.corner, self.view.shows_sheet) = ctx.resumed().unwrap_or_default();
    }

    fn update(&mut self, ctx: &mut Context) {
        self.view.corner += ctx.dpad() * 2.0;
        self.view.shows_sheet ^= ctx.just_pressed(Button::A);
        if ctx.time().every(CHECKPOINT_SECONDS) {
            ctx.checkpoint(&(self.view.corner, self.view.shows_sheet));
        }
    }

    fn draw(&self, gfx: &mut Graphics) {
        self.view.draw(gfx);
    }
}

game!(MyGame::default());
