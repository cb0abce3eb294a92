//! What a cart starts from: its seed, its save and its replay.

use std::path::PathBuf;
use std::time::SystemTime;

use anyhow::{Result, bail};
use recre8_desktop::SaveFile;
use recre8_machine::saves::Owner;
use recre8_machine::shell::{Controls, Session};
use recre8_machine::{Picture, PowerOn};

use crate::cart::Loaded;
use crate::replay_file::ReplayFile;
use crate::settings::{Seek, Settings};

/// Where a cart is shown.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum FrontEnd {
    #[default]
    Window,
    Headless,
    /// In another program's window, which has a log and a time bar of its own, and nothing to quit to.
    Embedded,
}

#[derive(Default)]
pub struct Setup {
    /// What is already held as the cart starts.
    held: Controls,
    pub front_end: FrontEnd,
    seek: Option<u32>,
    seed: Option<u64>,
    pub replay: Option<ReplayFile>,
    save_folder: Option<PathBuf>,
    pub frame_limit: Option<u32>,
    /// The game's label, if this program is that game and nothing else.
    pub exported_label: Option<Picture>,
}

impl Setup {
    pub fn new(settings: &Settings, front_end: FrontEnd) -> Result<Self> {
        let replay = settings.replay.as_deref().map(ReplayFile::read).transpose()?;
        let seek = match (settings.seek, &replay) {
            (Some(seek), Some(file)) => Some(frame_of(seek, file)?),
            _ => None,
        };
        Ok(Self {
            front_end,
            seek,
            seed: settings.seed,
            replay,
            save_folder: settings.save_dir.clone(),
            frame_limit: settings.frames,
            ..Self::default()
        })
    }

    pub fn in_launcher(held: Controls) -> Self {
        Self { held, ..Self::default() }
    }

    pub fn is_exported(&self) -> bool {
        self.exported_label.is_some()
    }

    pub fn is_headless(&self) -> bool {
        self.front_end == FrontEnd::Headless
    }

    /// A replay brings its own save, and must never touch the real one.
    pub fn open_save(&self, cart: &Loaded) -> Option<SaveFile> {
        if self.replay.is_some() {
            return None;
        }
        let folder = match &self.save_folder {
            Some(folder) => folder.clone(),
            None if self.is_headless() => return None,
            None => recre8_desktop::data_dir()?.join("saves"),
        };
        let owner = Owner::new(&cart.details.title, &cart.details.author);
        Some(SaveFile::open_as(&folder, &cart.details.id, owner))
    }

    pub fn power_on(&self, cart: &Loaded, save: Option<&SaveFile>) -> Session {
        let mut session = match &self.replay {
            Some(file) => {
                let mut replay = file.replay.clone();
                replay.start.seed = self.seed.unwrap_or(replay.start.seed);
                Session::playing(cart.code.program(), replay)
            }
            None => {
                let seed =
                    self.seed.unwrap_or_else(|| if self.is_headless() { 0 } else { fresh_seed() });
                let save = save.map_or(&[][..], SaveFile::get).into();
                Session::new(cart.code.program(), PowerOn { seed, save })
            }
        };
        if let Some(frame) = self.seek {
            session.seek(frame);
        }
        match self.front_end {
            FrontEnd::Headless => return session.without_snapshots(),
            FrontEnd::Embedded => session = session.without_quit(),
            FrontEnd::Window if self.replay.is_some() => {
                session.notify("Playing a replay, so nothing is saved");
            }
            FrontEnd::Window => {}
        }
        session.enable_sound();
        session.after(self.held)
    }
}

fn frame_of(seek: Seek, file: &ReplayFile) -> Result<u32> {
    let frames = file.replay.inputs.len() as u32;
    match seek {
        Seek::Frame(frame) if frame > frames => {
            bail!(
                "{} has {frames} frames, so there is no frame {frame}; use `--seek end` for its last",
                file.path.display()
            )
        }
        Seek::Frame(frame) => Ok(frame),
        Seek::End => Ok(frames),
    }
}

fn fresh_seed() -> u64 {
    // Short enough to read out and type again.
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_micros() as u64 % 1_000_000_000)
}
