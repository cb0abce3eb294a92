//! The files that the flags of a run ask for. Ticks that were rewound are in none of them.

mod guard;
mod kinds;
mod recording;

use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::Result;
use recre8_files::{terminal, write_atomic};
use recre8_machine::replay::Replay;
use recre8_machine::shell::Session;
use recre8_machine::{Machine, ScreenHash, encode_wav};

pub use guard::OutputGuard;
pub use kinds::OutputKind;
use recording::Recording;

use crate::cart::Loaded;
use crate::gif;
use crate::replay_file::ReplayFile;
use crate::settings::Settings;

#[derive(Default)]
pub struct Outputs {
    recording: Option<Recording>,
    screenshot: Option<PathBuf>,
    hashes: Option<PathBuf>,
    gif: Option<(PathBuf, u32)>,
    wav: Option<PathBuf>,
    scale: usize,
    /// From frame 1, as far as they were seen one after another.
    seen_hashes: Vec<ScreenHash>,
}

impl Outputs {
    /// Refuses a path that can't or mustn't be written, before any play is at stake.
    pub fn new(settings: &Settings, cart: &Path, replay: Option<&ReplayFile>) -> Result<Self> {
        let mut guard = OutputGuard::new(settings.force);
        guard.protect(cart);
        let is_recorded_to = |file: &&ReplayFile| {
            settings.record.as_ref().is_some_and(|path| guard::is_same_file(path, &file.path))
        };
        let extended = replay.filter(is_recorded_to);
        if let Some(file) = extended {
            guard.allow_update(&file.path)?;
        } else if let Some(file) = replay {
            guard.protect(&file.path);
        }
        for (path, kind) in [
            (settings.record.as_ref().filter(|_| extended.is_none()), OutputKind::Recording),
            (settings.screenshot.as_ref(), OutputKind::Screenshot),
            (settings.hashes.as_ref(), OutputKind::Hashes),
            (settings.gif.as_ref(), OutputKind::Gif),
            (settings.wav.as_ref(), OutputKind::Wav),
        ] {
            if let Some(path) = path {
                guard.allow(path, kind)?;
            }
        }
        Ok(Self {
            recording: settings.record.clone().map(|path| Recording::new(path, extended.cloned())),
            screenshot: settings.screenshot.clone(),
            hashes: settings.hashes.clone(),
            gif: settings.gif.clone().map(|path| (path, settings.gif_from)),
            wav: settings.wav.clone(),
            scale: settings.window.scale.unwrap_or(1) as usize,
            seen_hashes: Vec::new(),
        })
    }

    /// Notes the hash of the machine's frame, and forgets those of any frames that it has gone back over.
    pub fn follow(&mut self, machine: &Machine) {
        self.seen_hashes.truncate(machine.frame() as usize);
        let is_next =
            self.seen_hashes.len() + 1 == machine.frame() as usize && machine.crash().is_none();
        if is_next && self.hashes.is_some() {
            self.seen_hashes.push(machine.picture().hash());
        }
    }

    /// For when the frames so far may no longer be as they were seen.
    pub fn forget_frames(&mut self) {
        self.seen_hashes.clear();
    }

    /// Whether it is time for [`write_interim`](Self::write_interim).
    pub fn is_recording_due(&self, now: Instant) -> bool {
        self.recording.as_ref().is_some_and(|recording| recording.is_due(now))
    }

    /// Writes the recording so far. Returns any news for the player.
    pub fn write_interim(&mut self, session: &Session, cart: &Loaded) -> Result<Option<String>> {
        let Some(recording) = &mut self.recording else { return Ok(None) };
        recording.write_interim(session.recording_to_keep(), cart)
    }

    /// Keeps the recording of a run that has ended. Returns the names of any files that it is in.
    pub fn end_run(&mut self, ended: Replay, cart: &Loaded) -> Result<Option<String>> {
        self.forget_frames();
        let Some(recording) = &mut self.recording else { return Ok(None) };
        recording.end_run(ended, cart)
    }

    /// Tries every file, so that one failure doesn't cost the others.
    pub fn write(mut self, session: &mut Session, cart: &Loaded) -> Result<()> {
        let write = |path: &Path, bytes: Vec<u8>| Ok(write_atomic(path, &bytes)?);
        let mut outcomes = Vec::new();
        if let Some(recording) = &mut self.recording {
            match recording.write(session.recording_to_keep(), cart) {
                Ok(Some(news)) => terminal::note(news),
                Ok(None) => {}
                Err(error) => outcomes.push(Err(error)),
            }
        }
        if let Some(path) = &self.screenshot {
            outcomes.push(write(path, session.machine().picture().to_png(self.scale)));
        }
        if let Some(path) = self.hashes.take() {
            outcomes.push(write(&path, self.hash_lines(session)));
        }
        if let Some((path, from)) = &self.gif {
            outcomes.push(gif::encode(session, *from, self.scale).and_then(|gif| write(path, gif)));
        }
        if let Some(path) = &self.wav {
            outcomes.push(write(path, wav(session)));
        }
        outcomes.into_iter().collect()
    }

    fn hash_lines(&mut self, session: &mut Session) -> Vec<u8> {
        // Fast-forwarding and reloading pass frames that were never shown.
        let seen = self.seen_hashes.len() as u32;
        if seen < session.machine().frame() {
            session.review(seen, |machine| self.seen_hashes.push(machine.picture().hash()));
        }
        self.seen_hashes.iter().flat_map(|hash| format!("{hash}\n").into_bytes()).collect()
    }
}

fn wav(session: &mut Session) -> Vec<u8> {
    let mut samples = Vec::new();
    session.enable_sound();
    session.review(0, |machine| samples.extend_from_slice(machine.samples()));
    encode_wav(&samples)
}
