//! The options, and their menu. It opens over any screen, from the title or the console's pause menu.

use recre8::scene::Lockout;
use recre8::ui::{Dialogue, Menu};
use recre8::*;
use serde::{Deserialize, Serialize};

use crate::look::THEME;

const MENU: Menu = Menu::new(Rect::new(12.0, 38.0, 104.0, 80.0)).theme(THEME);
const SPEED_NAMES: [&str; 3] = ["Slow", "Brisk", "At once"];
const SAVE_NAME: &str = "options";

/// What the player prefers.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Options {
    /// The volume of the music, from 0 to 1.
    pub music: f32,
    /// The volume of everything else.
    pub effects: f32,
    /// Whether a blow shakes the screen.
    pub shakes: bool,
    /// A place in `SPEED_NAMES`.
    text_speed: usize,
    #[serde(skip)]
    menu: Option<Menu>,
    /// Keeps the press that closed the menu from being a jump.
    #[serde(skip)]
    lockout: Lockout,
}

impl Options {
    pub(crate) fn load(ctx: &mut Context) -> Self {
        let options: Self = ctx.load(SAVE_NAME).unwrap_or_default();
        options.set_volumes(ctx);
        options
    }

    /// A dialogue box that talks at the player's speed.
    pub(crate) fn dialogue(&self) -> Dialogue {
        let letters_per_second = match self.text_speed {
            0 => 25.0,
            1 => 50.0,
            _ => 0.0,
        };
        Dialogue::new().theme(THEME).speed(letters_per_second)
    }

    pub(crate) fn open(&mut self) {
        self.menu = Some(MENU);
    }

    /// Whether the menu is showing.
    pub fn is_open(&self) -> bool {
        self.menu.is_some()
    }

    /// Returns whether the menu has taken this tick, so that the screen behind it should wait.
    pub(crate) fn tick(&mut self, ctx: &mut Context) -> bool {
        self.lockout.tick(ctx);
        let Some(menu) = &mut self.menu else { return false };
        let mut rows = menu.tick(ctx);
        rows.heading("Options");
        rows.slider("Music", &mut self.music);
        rows.slider("Effects", &mut self.effects);
        rows.toggle("Screen shake", &mut self.shakes);
        rows.choice("Text", &mut self.text_speed, &SPEED_NAMES);
        if rows.button("Done") || ctx.just_pressed(Button::B) {
            self.menu = None;
            self.lockout.lock(ctx);
            ctx.save(SAVE_NAME, self);
        }
        self.set_volumes(ctx);
        true
    }

    pub(crate) fn draw(&self, gfx: &mut Graphics) {
        if let Some(menu) = &self.menu {
            gfx.recolor(Color::darker);
            menu.draw(gfx);
        }
    }

    fn set_volumes(&self, ctx: &mut Context) {
        ctx.set_music_volume(self.music);
        ctx.set_effects_volume(self.effects);
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            music: 0.8,
            effects: 0.8,
            shakes: true,
            text_speed: 1,
            menu: None,
            lockout: Lockout::default(),
        }
    }
}
