//! The title screen.

use recre8::scene::Transition;
use recre8::timing::Ease;
use recre8::ui::{Menu, Panel};
use recre8::*;

use crate::assets::{music, sprites};
use crate::look::{self, LABEL, THEME};
use crate::progress::Progress;
use crate::{Scene, Shared};

const MOON: Vec2 = vec2(84.0, 66.0);
const MENU: Menu =
    Menu::new(Rect::new(54.0, 93.0, 60.0, 40.0)).theme(THEME.panel(Panel::CLEAR).text(LABEL));

#[derive(Clone)]
pub struct Title {
    menu: Menu,
    saved: Option<Progress>,
}

impl Title {
    pub fn new(saved: Option<Progress>) -> Self {
        Self { menu: MENU, saved }
    }

    pub fn begin(ctx: &mut Context) -> Self {
        look::play_tune(ctx, music::MOONRISE);
        Self::new(Progress::load(ctx))
    }

    pub fn tick(&mut self, ctx: &mut Context, shared: &mut Shared) {
        let mut rows = self.menu.tick(ctx);
        if let Some(saved) = &self.saved
            && rows.button("Continue")
        {
            start(saved.clone(), shared);
        }
        if rows.button("New game") {
            start(Progress::default(), shared);
        }
        if rows.button("Options") {
            shared.options.open();
        }
    }

    pub fn draw(&self, gfx: &mut Graphics, shared: &Shared) {
        look::draw_vista(gfx, MOON);
        let drop = Ease::Back.at(shared.scenes.time().progress(0.8));
        gfx.sprite_centered(sprites::LOGO, (64.0, lerp(-14.0, 20.0, drop)));
        if !shared.options.is_open() {
            self.menu.draw(gfx);
        }
    }
}

fn start(progress: Progress, shared: &mut Shared) {
    shared.scenes.go(Scene::Playing(progress.lantern), Transition::fade(1.0));
    shared.progress = progress;
}
