//! Playing one cart, or the launcher, from start to end.

use std::path::Path;
use std::time::Instant;

use anyhow::Result;
use recre8_desktop::KeyMap;
use recre8_files::terminal;
use recre8_machine::{Input, Picture};

use crate::cart::Loaded;
use crate::news::News;
use crate::outputs::Outputs;
use crate::picker::{BuiltIn, Picker};
use crate::play::Play;
use crate::screens::Builds;
use crate::settings::{Settings, WindowSettings};
use crate::setup::{FrontEnd, Setup};
use crate::{interrupt, window};

/// A run that is ready for its cart.
pub struct Player {
    settings: Settings,
    setup: Setup,
    outputs: Outputs,
    keys: KeyMap,
}

impl Player {
    /// Reads and checks every file that `settings` names, so that a mistake shows before the cart at
    /// `cart` is built or played.
    pub fn new(settings: Settings, cart: &Path) -> Result<Self> {
        let keys = if settings.headless { KeyMap::default() } else { KeyMap::load()? };
        Self::with_keys(settings, cart, keys)
    }

    /// The same, for a `program` that is one game. It may have no terminal to refuse in, so a
    /// mistake in `keys.toml` doesn't stop it.
    pub(crate) fn exported(settings: Settings, program: &Path, label: Picture) -> Result<Self> {
        let keys = KeyMap::load().inspect_err(|error| terminal::warning(error)).unwrap_or_default();
        let mut player = Self::with_keys(settings, program, keys)?;
        player.setup.exported_label = Some(label);
        Ok(player)
    }

    fn with_keys(settings: Settings, cart: &Path, keys: KeyMap) -> Result<Self> {
        let front_end = if settings.headless { FrontEnd::Headless } else { FrontEnd::Window };
        let setup = Setup::new(&settings, front_end)?;
        let outputs = Outputs::new(&settings, cart, setup.replay.as_ref())?;
        Ok(Self { settings, setup, outputs, keys })
    }

    /// Plays `cart` to its end. In a window, each of `builds` takes its place as it arrives.
    pub fn play(self, cart: Loaded, builds: Option<Builds>) -> Result<()> {
        let play = Play::start(cart, self.setup, self.outputs, News::default());
        interrupt::catch();
        if self.settings.headless {
            headless(play, &self.settings)
        } else {
            window::play(play, builds, &self.settings, self.keys)
        }
    }
}

fn headless(mut play: Play, settings: &Settings) -> Result<()> {
    let start = Instant::now();
    // One tick of the console finishes the move that `--seek` has begun.
    play.step(|session| {
        if session.is_catching_up() {
            session.tick(Default::default());
        }
    });
    while !play.is_over()
        && !play.has_crashed()
        && (settings.replay.is_none() || play.session().is_playing_back())
    {
        play.step(|session| session.advance(Input::NONE));
    }
    if settings.stats {
        play.print_stats(play.ticks(), start.elapsed());
    }
    play.finish()
}

/// Opens a window that offers `built_in`, and the cartridges in `folder` or else in the current one.
pub fn launcher(
    built_in: Vec<BuiltIn>,
    folder: Option<&Path>,
    settings: &WindowSettings,
) -> Result<()> {
    let keys = KeyMap::load()?;
    let picker = Picker::new(built_in, folder, keys.help())?;
    interrupt::catch();
    window::launcher(picker, settings, keys)
}
