//! Goldens, and the candidates for them that failed checks leave in `tests/golden/failed/`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use recre8_machine::replay::is_golden_name;

const FOLDER: &str = "tests/golden";
/// A candidate's sound is at most ten minutes long, which is 26 MB.
const MAX_FILE_BYTES: u64 = 32 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Screen,
    Sound,
}

impl Kind {
    /// As replays and reports spell it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Screen => "screen",
            Self::Sound => "sound",
        }
    }
}

/// Which golden. A screen and a sound may share a name.
#[derive(Clone, PartialEq, Eq)]
pub struct GoldenName {
    pub kind: Kind,
    pub name: String,
}

impl GoldenName {
    /// `None` unless a golden can have that name, so its path never leaves the folder.
    pub fn new(kind: Kind, name: &str) -> Option<Self> {
        is_golden_name(name).then(|| Self { kind, name: name.to_lowercase() })
    }

    /// From the project's folder.
    pub fn path(&self) -> PathBuf {
        let ending = if self.kind == Kind::Screen { "png" } else { "hashes" };
        folder().join(format!("{}.{ending}", self.name))
    }

    /// From the project's folder.
    pub fn candidate_path(&self) -> PathBuf {
        let ending = if self.kind == Kind::Screen { "png" } else { "wav" };
        folder().join("failed").join(format!("{}.actual.{ending}", self.name))
    }
}

/// With the system's own separator, as reports have it.
fn folder() -> PathBuf {
    FOLDER.split('/').collect()
}

/// A golden's file. It is replaced whole, so any bytes will do: a damaged one can be replaced too.
pub type Golden = Arc<[u8]>;

/// `None` if it is missing.
pub fn read_golden(path: &Path) -> Result<Option<Golden>, String> {
    match recre8_files::read(path, MAX_FILE_BYTES) {
        Ok(bytes) => Ok(Some(bytes.into())),
        Err(error) if error.is_not_found() => Ok(None),
        Err(error) => Err(error.to_string()),
    }
}

/// The candidates of one run.
pub struct Candidates {
    project: PathBuf,
    /// The files that older runs left, and when each was written.
    older: BTreeMap<PathBuf, Option<SystemTime>>,
}

impl Candidates {
    pub fn written_from_now(project: &Path) -> Self {
        let entries = fs::read_dir(project.join(folder()).join("failed")).into_iter().flatten();
        let older = entries.flatten().map(|entry| (entry.path(), modified(&entry.path())));
        Self { project: project.into(), older: older.collect() }
    }

    /// The candidate's bytes, or why there is none.
    pub fn read(&self, golden: &GoldenName) -> Result<Vec<u8>, String> {
        let path = self.project.join(golden.candidate_path());
        let shown = golden.candidate_path().display().to_string();
        if self.older.get(&path) == Some(&modified(&path)) {
            return Err(format!(
                "{shown} is from an older run. Check that its folder can be written."
            ));
        }
        recre8_files::read(&path, MAX_FILE_BYTES).map_err(|error| match error.is_not_found() {
            true => format!("{shown} is gone. A later check of the same name may have passed."),
            false => error.to_string(),
        })
    }
}

fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|file| file.modified()).ok()
}
