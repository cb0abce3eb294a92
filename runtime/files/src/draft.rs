//! A file that is written beside its place, and moved there once it is whole.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

/// How the name of an unfinished file or folder starts. Only a killed process leaves one behind.
pub const DRAFT_PREFIX: &str = ".recre8-draft-";

/// On Windows a virus scanner or an indexer holds each new file open for a moment.
const WAITS_FOR_OTHER_PROGRAMS: [u64; 4] = [2, 10, 40, 150];

/// It is removed when it is dropped.
pub struct Draft(PathBuf);

impl Draft {
    /// Makes the folders that `path` needs, and a draft in the last that holds `bytes`.
    pub fn beside(path: &Path, bytes: &[u8]) -> io::Result<Self> {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        let folder = folder.unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        let number = RandomState::new().hash_one(std::process::id());
        let name = folder.join(format!("{DRAFT_PREFIX}{number:016x}"));
        let mut file = File::create_new(&name)?;
        let draft = Self(name);
        file.write_all(bytes)?;
        file.sync_all()?;
        Ok(draft)
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Moves it to `path`, over any file that is there.
    pub fn replace(self, path: &Path) -> io::Result<()> {
        let mut waits = WAITS_FOR_OTHER_PROGRAMS.into_iter().map(Duration::from_millis);
        loop {
            match (fs::rename(&self.0, path), waits.next()) {
                (Err(error), Some(wait)) if is_held_open(&error, path) => thread::sleep(wait),
                (Err(error), None) if is_held_open(&error, path) => {
                    return Err(io::ErrorKind::ResourceBusy.into());
                }
                (outcome, _) => return outcome,
            }
        }
    }

    /// Moves it to `path`, unless something is there.
    pub fn place(self, path: &Path) -> io::Result<()> {
        match fs::hard_link(&self.0, path) {
            // A memory stick has no links. There the name is claimed first, with an empty file.
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists => {
                File::create_new(path)?;
                self.replace(path)
            }
            outcome => outcome,
        }
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        // One that has been moved is gone already.
        let _ = fs::remove_file(&self.0);
    }
}

/// Windows says that access is denied, as it does for a folder or a read-only file.
fn is_held_open(error: &io::Error, path: &Path) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    cfg!(windows)
        && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION))
        && !fs::metadata(path).is_ok_and(|found| found.is_dir() || found.permissions().readonly())
}
