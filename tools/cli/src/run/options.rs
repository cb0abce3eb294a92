//! How to play a cart: where its seed, its save and its buttons come from, and what to write.

use std::path::PathBuf;
use std::time::SystemTime;

use anyhow::Result;
use recre8_desktop::SaveFile;
use recre8_machine::PowerOn;
use recre8_machine::replay::Replay;
use recre8_machine::shell::{Controls, KeyHelp, Session};

use super::outputs::Outputs;
use crate::args::RunArgs;
use crate::source::Loaded;

#[derive(Default)]
pub struct Options {
    pub help: KeyHelp,
    /// What is already held as the cart starts.
    held: Controls,
    headless: bool,
    seed: Option<u64>,
    pub replay: Option<(PathBuf, Replay)>,
    save_folder: Option<PathBuf>,
    pub frame_limit: Option<u32>,
    pub outputs: Outputs,
}

impl Options {
    pub fn in_launcher(help: KeyHelp, held: Controls) -> Self {
        Self { help, held, ..Self::default() }
    }

    pub fn from_args(args: &RunArgs) -> Result<Self> {
        let replay = args.replay.as_deref().map(recre8_test::read_replay).transpose()?;
        Ok(Self {
            headless: args.headless,
            seed: args.seed,
            replay: args.replay.clone().zip(replay),
            save_folder: args.save_dir.clone(),
            frame_limit: args.frames,
            outputs: Outputs::new(args)?,
            ..Self::default()
        })
    }

    /// A replay brings its own save, and must never touch the real one.
    pub fn open_save(&self, id: &str) -> Option<SaveFile> {
        let usual = || {
            recre8_desktop::data_dir().filter(|_| !self.headless).map(|folder| folder.join("saves"))
        };
        let folder = self.save_folder.clone().or_else(usual).filter(|_| self.replay.is_none())?;
        Some(SaveFile::open(&folder, id))
    }

    pub fn power_on(&self, cart: &Loaded, save: Option<&SaveFile>) -> Session {
        let mut session = match self.replay.clone() {
            Some((_, mut replay)) => {
                replay.start.seed = self.seed.unwrap_or(replay.start.seed);
                Session::playing(cart.code.program(), replay)
            }
            None => {
                let seed =
                    self.seed.unwrap_or_else(|| if self.headless { 0 } else { fresh_seed() });
                Session::new(
                    cart.code.program(),
                    PowerOn { seed, save: save.map_or(&[][..], SaveFile::get).into() },
                )
            }
        };
        if self.headless {
            return session.without_snapshots();
        }
        session.enable_sound();
        session.with_help(self.help.clone()).after(self.held)
    }
}

fn fresh_seed() -> u64 {
    // Short enough to read out and type again.
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_micros() as u64 % 1_000_000_000)
}
