//! The file that `--record` names.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::Result;
use recre8_files::{is_stream, read, write_atomic, write_new, write_numbered};
use recre8_machine::replay::{Check, Replay};

use crate::cart::Loaded;
use crate::replay_file::ReplayFile;

/// How much play a killed process, or a native cart that aborts, can cost.
const INTERVAL: Duration = Duration::from_secs(2);

pub struct Recording {
    path: PathBuf,
    /// What the file held, if it is also the replay that is being played.
    original: Option<ReplayFile>,
    /// Whether the file still has the original's ticks. A write that would lose them first sets the file aside.
    holds_original: bool,
    written_at: Instant,
    is_failing: bool,
}

impl Recording {
    pub fn new(path: PathBuf, original: Option<ReplayFile>) -> Self {
        let holds_original = original.is_some();
        Self { path, original, holds_original, written_at: Instant::now(), is_failing: false }
    }

    pub fn is_due(&self, now: Instant) -> bool {
        now.saturating_duration_since(self.written_at) > INTERVAL
    }

    /// Like [`write`](Self::write), but leaves out a pipe, which must get the play only once, and gives
    /// only the first of a row of failures.
    pub fn write_interim(&mut self, play: Replay, cart: &Loaded) -> Result<Option<String>> {
        let outcome = if is_stream(&self.path) { Ok(None) } else { self.write(play, cart) };
        self.written_at = Instant::now();
        let was_failing = std::mem::replace(&mut self.is_failing, outcome.is_err());
        if was_failing && self.is_failing { Ok(None) } else { outcome }
    }

    /// Returns any news for the player.
    pub fn write(&mut self, play: Replay, cart: &Loaded) -> Result<Option<String>> {
        let mut news = None;
        if let Some(original) = self.original_on_disk() {
            let shared = shared_ticks(original, &play);
            if shared != Some(original.inputs.len()) {
                // A run that has only repeated the start of the file has nothing to add to it.
                if shared == Some(play.inputs.len()) {
                    return Ok(None);
                }
                let kept = self.keep_file_aside()?;
                news = Some(format!(
                    "The play has left the replay, which is kept as {}",
                    kept.display()
                ));
                self.holds_original = false;
            }
        }
        write_atomic(&self.path, self.text(play, cart).as_bytes())?;
        Ok(news)
    }

    /// Sets aside a run that has ended, since the file is to hold the next. Returns where it has gone.
    pub fn end_run(&mut self, ended: Replay, cart: &Loaded) -> Result<Option<String>> {
        let mut kept = Vec::new();
        let mut has_new_ticks = !ended.inputs.is_empty();
        if let Some(original) = self.original_on_disk() {
            let shared = shared_ticks(original, &ended);
            has_new_ticks &= shared != Some(ended.inputs.len());
            let extends_original = has_new_ticks && shared == Some(original.inputs.len());
            if !extends_original {
                kept.push(self.keep_file_aside()?);
            }
        }
        if has_new_ticks {
            kept.push(self.keep_aside(self.text(ended, cart).as_bytes())?);
        }
        (self.original, self.holds_original) = (None, false);
        let names: Vec<_> = kept.iter().map(|path| path.display().to_string()).collect();
        Ok((!names.is_empty()).then(|| names.join(" and ")))
    }

    fn original_on_disk(&self) -> Option<&Replay> {
        self.original.as_ref().filter(|_| self.holds_original).map(|file| &file.replay)
    }

    /// The play, with the comments and the goldens that the original had for the same ticks.
    fn text(&self, mut play: Replay, cart: &Loaded) -> String {
        play.cart = Some(cart.name());
        let Some(original) = &self.original else { return play.to_string() };
        let shared = shared_ticks(&original.replay, &play).unwrap_or(0) as u32;
        let goldens =
            original.replay.marks.iter().filter(|mark| !matches!(mark.check, Check::Hash(_)));
        play.marks.extend(goldens.filter(|mark| mark.frame <= shared).cloned());
        play.marks.sort_by_key(|mark| mark.frame);
        play.to_string_with(
            &original.comments[..original.comments.partition_point(|note| note.frame <= shared)],
        )
    }

    fn keep_file_aside(&self) -> Result<PathBuf> {
        self.keep_aside(&read(&self.path, u64::MAX)?)
    }

    /// The name doesn't end in `.replay`, which in a project's `tests/` would make it a test.
    fn keep_aside(&self, bytes: &[u8]) -> Result<PathBuf> {
        if is_stream(&self.path) {
            return Ok(write_numbered(Path::new(""), "kept", "replay", bytes)?);
        }
        let mut names =
            (1_u64..).map(|number| self.path.with_added_extension(format!("kept-{number}")));
        let path = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
        write_new(&path, bytes)?;
        Ok(path)
    }
}

/// How many ticks two runs have in common, if they start from the same thing.
fn shared_ticks(one: &Replay, other: &Replay) -> Option<usize> {
    let same = one.ticks().zip(other.ticks()).take_while(|(one, other)| one == other);
    (one.full_start() == other.full_start()).then(|| same.count())
}
