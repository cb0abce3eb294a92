//! When edits are written.

use std::time::{Duration, Instant};

use crate::files::Files;

const SHORTEST_PAUSE: Duration = Duration::from_millis(50);
/// With the time that a save takes, this is the most that a kill can lose.
const LONGEST_PAUSE: Duration = Duration::from_millis(600);
/// A pause is this many times as long as the save before it, so that a stroke on a large map keeps up.
const PAUSE_TO_SAVE: u32 = 8;

/// Writes an edit at once, unless another has only just been written.
#[derive(Default)]
pub struct Autosave {
    not_before: Option<Instant>,
    /// Why the last try failed.
    pub problem: Option<String>,
}

impl Autosave {
    /// When there is next something to write.
    pub fn due(&self, files: &Files) -> Option<Instant> {
        files.has_unsaved().then(|| self.not_before.unwrap_or_else(Instant::now))
    }

    pub fn save(&mut self, files: &mut Files) {
        let start = Instant::now();
        self.problem = files.save().err();
        let pause =
            if self.problem.is_some() { LONGEST_PAUSE } else { start.elapsed() * PAUSE_TO_SAVE };
        self.not_before = Some(Instant::now() + pause.clamp(SHORTEST_PAUSE, LONGEST_PAUSE));
    }
}
