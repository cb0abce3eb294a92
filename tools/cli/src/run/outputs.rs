//! The files that the flags of a run ask for.

use std::path::PathBuf;

use recre8_files::{FileError, check_writable, write_atomic};
use recre8_machine::ScreenHash;
use recre8_machine::shell::Session;

use crate::args::RunArgs;

#[derive(Default)]
pub struct Outputs {
    record: Option<PathBuf>,
    screenshot: Option<(PathBuf, usize)>,
    hashes: Option<(PathBuf, Vec<ScreenHash>)>,
}

impl Outputs {
    /// Refuses a path that can't be written before any play is at stake.
    pub fn new(args: &RunArgs) -> Result<Self, FileError> {
        for path in [&args.record, &args.screenshot, &args.hashes].into_iter().flatten() {
            check_writable(path)?;
        }
        let scale = args.window.scale.unwrap_or(1) as usize;
        Ok(Self {
            record: args.record.clone(),
            screenshot: args.screenshot.clone().map(|path| (path, scale)),
            hashes: args.hashes.clone().map(|path| (path, Vec::new())),
        })
    }

    /// Notes the tick that has just finished.
    pub fn add_frame(&mut self, session: &Session) {
        if let Some((_, hashes)) = &mut self.hashes {
            // After a reset the hashes start again, as the recording does.
            hashes.truncate((session.machine().frame() as usize).saturating_sub(1));
            hashes.push(session.machine().picture().hash());
        }
    }

    pub fn write_recording(&self, session: &Session) -> Result<(), FileError> {
        let write = |path: &PathBuf| write_atomic(path, session.recording().to_string().as_bytes());
        self.record.as_ref().map_or(Ok(()), write)
    }

    /// Tries every file, so that one failure doesn't cost the others.
    pub fn write(&self, session: &Session) -> Result<(), FileError> {
        let machine = session.machine();
        let screenshot = self
            .screenshot
            .as_ref()
            .map(|(path, scale)| write_atomic(path, &machine.picture().to_png(*scale)));
        let hashes = self.hashes.as_ref().map(|(path, hashes)| {
            let lines =
                hashes.iter().take(machine.frame() as usize).map(|hash| format!("{hash}\n"));
            write_atomic(path, lines.collect::<String>().as_bytes())
        });
        [Some(self.write_recording(session)), screenshot, hashes].into_iter().flatten().collect()
    }
}
