//! Moonrise: the moon has fallen and broken, and Pip the fox sets out to find its three pieces.
//!
//! This file leads from one screen to the next. [`level`] has the rules, and `level/story.rs` all that is said.
//! The maps in `assets/maps` open in Tiled.

pub mod area;
mod ending;
pub mod level;
mod look;
pub mod options;
pub mod progress;
#[cfg(test)]
mod tests;
mod title;

use recre8::scene::Scenes;
use recre8::text::Font;
use recre8::*;
use serde::{Deserialize, Serialize};

use area::Place;
use ending::Ending;
use level::Level;
use options::Options;
use progress::Progress;
use title::Title;

include_assets!();

/// Where the game is. With the [`Progress`], this is all that a checkpoint needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Scene {
    /// The title and its menu.
    #[default]
    Title,
    /// A map, which the fox entered here.
    Playing(Place),
    /// The moon rises.
    Ending,
}

/// All that moves in a scene. It is built afresh when the scene begins.
#[derive(Clone)]
enum Screen {
    Title(Box<Title>),
    Level(Box<Level>),
    Ending(Box<Ending>),
}

/// What outlasts a scene.
#[derive(Clone, Default)]
pub struct Shared {
    /// The current scene, and the change to the next.
    pub scenes: Scenes<Scene>,
    /// What the player has done.
    pub progress: Progress,
    /// What the player prefers.
    pub options: Options,
}

/// The game.
#[derive(Clone)]
pub struct Moonrise {
    /// What outlasts a scene.
    pub shared: Shared,
    screen: Screen,
}

impl Moonrise {
    /// The map that is being played, if any.
    pub fn level(&self) -> Option<&Level> {
        match &self.screen {
            Screen::Level(level) => Some(level),
            _ => None,
        }
    }

    fn begin_scene(&mut self, ctx: &mut Context) {
        let shared = &mut self.shared;
        ctx.checkpoint(&(&shared.scenes, &shared.progress));
        self.screen = match *shared.scenes.current() {
            Scene::Title => Screen::Title(Box::new(Title::begin(ctx))),
            Scene::Playing(place) => Screen::Level(Box::new(Level::begin(ctx, place, shared))),
            Scene::Ending => Screen::Ending(Box::new(Ending::begin(ctx, shared))),
        };
    }
}

impl Default for Moonrise {
    fn default() -> Self {
        Self { shared: Shared::default(), screen: Screen::Title(Box::new(Title::new(None))) }
    }
}

impl Game for Moonrise {
    const ASSETS: Assets = assets::ASSETS;
    const FONT: Font = Font::SMALL;
    const POINTER: bool = true;

    fn boot(&mut self, ctx: &mut Context) {
        self.shared.options = Options::load(ctx);
        if let Some((scenes, progress)) = ctx.resumed() {
            (self.shared.scenes, self.shared.progress) = (scenes, progress);
        }
        self.begin_scene(ctx);
    }

    fn update(&mut self, ctx: &mut Context) {
        let shared = &mut self.shared;
        if shared.scenes.tick(ctx) {
            return self.begin_scene(ctx);
        }
        if !shared.scenes.is_changing() && ctx.pause_entry("Options") {
            shared.options.open();
        }
        if shared.options.tick(ctx) {
            return;
        }
        match &mut self.screen {
            Screen::Title(title) => title.tick(ctx, shared),
            Screen::Level(level) => level.tick(ctx, shared),
            Screen::Ending(ending) => ending.tick(ctx, shared),
        }
    }

    fn draw(&self, gfx: &mut Graphics) {
        gfx.clear(Color::BLACK);
        match &self.screen {
            Screen::Title(title) => title.draw(gfx, &self.shared),
            Screen::Level(level) => level.draw(gfx, &self.shared),
            Screen::Ending(ending) => ending.draw(gfx, &self.shared),
        }
        self.shared.options.draw(gfx);
        self.shared.scenes.draw(gfx);
    }
}

game!(Moonrise::default());
