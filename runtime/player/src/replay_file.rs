//! Reading a replay.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use recre8_files::read_text;
use recre8_machine::Machine;
use recre8_machine::replay::{Comment, MAX_FILE_BYTES, Replay};

use crate::cart::Loaded;

/// A replay, and what else its file holds.
#[derive(Clone)]
pub struct ReplayFile {
    pub path: PathBuf,
    pub replay: Replay,
    pub comments: Vec<Comment>,
}

impl ReplayFile {
    pub fn read(path: &Path) -> Result<Self> {
        let (replay, comments) = Replay::parse_with_comments(&read_text(path, MAX_FILE_BYTES)?)
            .map_err(|error| anyhow!("{}, {error}", path.display()))?;
        Ok(Self { path: path.into(), replay, comments })
    }

    /// Why it won't play as it should in `cart`, which has just booted from it in `machine`.
    pub fn mismatch(&self, cart: &Loaded, machine: &Machine) -> Option<String> {
        let (path, title) = (self.path.display(), &cart.details.title);
        if let Some(other) = self.replay.other_cart(&cart.details.id) {
            return Some(format!(
                "{path} is a recording of another game: \"{}\", not \"{title}\"",
                other.title
            ));
        }
        (machine.crash().is_none() && machine.hardware().has_ignored_checkpoint()).then(|| {
            format!("{path} has a `resume` line, but the game's `boot` has not taken it from `ctx.resumed()`; check its type")
        })
    }
}

/// Reads a replay file. An error names the file, and the line if one is wrong.
pub fn read_replay(path: &Path) -> Result<Replay> {
    Ok(ReplayFile::read(path)?.replay)
}
