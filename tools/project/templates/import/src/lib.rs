//! The art, map and sound of a PICO-8 cart. Its Lua was not converted, so this only shows the map.

mod view;

use recre8::*;

include_assets!();

/// All of the game's state.
#[derive(Clone, Default)]
pub struct MyGame {
    view: view::View,
}

impl Game for MyGame {
    const ASSETS: Assets = assets::ASSETS;

    fn boot(&mut self, ctx: &mut Context) {
        ctx.play_music(MusicId(0));
    }

    fn update(&mut self, ctx: &mut Context) {
        self.view.corner += ctx.dpad() * 2.0;
        self.view.shows_sheet ^= ctx.just_pressed(Button::A);
    }

    fn draw(&self, gfx: &mut Graphics) {
        self.view.draw(gfx);
    }
}

game!(MyGame::default());
