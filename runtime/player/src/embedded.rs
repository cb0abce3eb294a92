//! A cart that plays inside another program's window.

use anyhow::Result;
use recre8_machine::Picked;
use recre8_machine::shell::{KeyHelp, Session, TickControls};

use crate::cart::Loaded;
use crate::failure::report;
use crate::news::{Line, News};
use crate::outputs::Outputs;
use crate::play::Play;
use crate::settings::Settings;
use crate::setup::{FrontEnd, Setup};
use crate::sound::Sound;

/// A cart with its save, its sound and the keys that write files. Its owner has the window and the clock.
pub struct Embedded {
    play: Play,
    sound: Sound,
}

impl Embedded {
    /// Powers on. Of `settings` it takes the seed, the replay, the frame to seek and the folder for saves.
    pub fn start(cart: Loaded, settings: &Settings) -> Result<Self> {
        let setup = Setup::new(settings, FrontEnd::Embedded)?;
        let play = Play::start(cart, setup, Outputs::default(), News::kept());
        Ok(Self { play, sound: Sound::default() })
    }

    /// Runs one tick of the console.
    pub fn tick(&mut self, controls: &TickControls) {
        self.play.tick(controls);
    }

    /// Gives the speaker the last tick, or silence. The first call opens the sound device.
    pub fn play_sound(&mut self, is_audible: bool) {
        self.sound.tick(is_audible.then_some(&mut self.play));
    }

    /// Swaps in a new build, and brings it to the same moment of the play.
    pub fn reload(&mut self, cart: Loaded) {
        self.play.reload(Ok(cart));
    }

    /// The same for a change of assets alone. The log says nothing, unless the game had to start again.
    pub fn reload_quietly(&mut self, cart: Loaded) {
        self.play.reload_quietly(cart);
    }

    /// The art at a pixel of the screen.
    pub fn pick(&self, x: u8, y: u8) -> Picked {
        self.session().rerun(self.play.cart().code.program(), 1).pick(x, y)
    }

    /// Replaces the names of the keys.
    pub fn set_help(&mut self, help: KeyHelp) {
        self.play.set_help(help);
    }

    /// What has been said since this was last called.
    pub fn take_lines(&mut self) -> Vec<Line> {
        self.play.news.take_lines()
    }

    /// The game being played.
    pub fn session(&self) -> &Session {
        self.play.session()
    }

    /// The game being played, to steer it.
    pub fn session_mut(&mut self) -> &mut Session {
        self.play.session_mut()
    }

    /// Writes the save and any captures. What goes wrong is printed.
    pub fn finish(self) {
        if let Err(error) = self.play.finish() {
            report(&error);
        }
    }
}
