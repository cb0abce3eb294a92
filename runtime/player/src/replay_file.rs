//! Reading a replay.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use recre8_files::read_text;
use recre8_machine::replay::{Comment, MAX_FILE_BYTES, Replay};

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
}

/// Reads a replay file. An error names the file, and the line if one is wrong.
pub fn read_replay(path: &Path) -> Result<Replay> {
    Ok(ReplayFile::read(path)?.replay)
}
