//! The files that the flags of a run ask for. Each holds the history that was kept.

use std::path::{Path, PathBuf};

use anyhow::Result;
use recre8_files::{FileError, check_writable, is_stream, write_atomic};
use recre8_machine::shell::Session;
use recre8_machine::{Machine, ScreenHash, encode_wav};

use crate::args::RunArgs;
use crate::gif;

#[derive(Default)]
pub struct Outputs {
    record: Option<PathBuf>,
    screenshot: Option<PathBuf>,
    hashes: Option<PathBuf>,
    gif: Option<(PathBuf, u32)>,
    wav: Option<PathBuf>,
    scale: usize,
    /// From frame 1, as far as they were seen one after another.
    seen_hashes: Vec<ScreenHash>,
}

impl Outputs {
    /// Refuses a path that can't be written before any play is at stake.
    pub fn new(args: &RunArgs) -> Result<Self, FileError> {
        for path in [&args.record, &args.screenshot, &args.hashes, &args.gif, &args.wav]
            .into_iter()
            .flatten()
        {
            check_writable(path)?;
        }
        Ok(Self {
            record: args.record.clone(),
            screenshot: args.screenshot.clone(),
            hashes: args.hashes.clone(),
            gif: args.gif.clone().map(|path| (path, args.gif_from)),
            wav: args.wav.clone(),
            scale: args.window.scale.unwrap_or(1) as usize,
            seen_hashes: Vec::new(),
        })
    }

    /// Keeps up with the machine, wherever in time it has gone.
    pub fn follow(&mut self, machine: &Machine) {
        self.seen_hashes.truncate(machine.frame() as usize);
        let is_next =
            self.seen_hashes.len() + 1 == machine.frame() as usize && machine.crash().is_none();
        if is_next && self.hashes.is_some() {
            self.seen_hashes.push(machine.picture().hash());
        }
    }

    /// Writes the recording so far, unless it goes to a pipe, which must get it only once.
    pub fn write_interim(&self, session: &Session) -> Result<(), FileError> {
        if self.record.as_deref().is_some_and(is_stream) {
            Ok(())
        } else {
            self.write_recording(session)
        }
    }

    fn write_recording(&self, session: &Session) -> Result<(), FileError> {
        let write =
            |path: &PathBuf| write_atomic(path, session.recording_to_keep().to_string().as_bytes());
        self.record.as_ref().map_or(Ok(()), write)
    }

    /// Tries every file, so that one failure doesn't cost the others.
    pub fn write(mut self, session: &mut Session) -> Result<()> {
        let write = |path: &Path, bytes: Vec<u8>| Ok(write_atomic(path, &bytes)?);
        let outcomes = [
            Some(self.write_recording(session).map_err(Into::into)),
            self.screenshot
                .take()
                .map(|path| write(&path, session.machine().picture().to_png(self.scale))),
            self.hashes.take().map(|path| write(&path, self.hash_lines(session))),
            self.gif.map(|(path, from)| write(&path, gif::encode(session, from, self.scale)?)),
            self.wav.map(|path| write(&path, wav(session))),
        ];
        outcomes.into_iter().flatten().collect()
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
