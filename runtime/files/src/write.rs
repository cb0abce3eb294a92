use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::FileError;

/// How the name of an unfinished file or folder starts. Only a killed process leaves one behind.
pub const DRAFT_PREFIX: &str = ".recre8-draft-";

/// Replaces or creates a file, and its folders. Whenever the process dies, the file is either the
/// old one or the new one. A link is written through, and a device or a pipe is written into.
///
/// # Errors
///
/// If the system refuses.
pub fn write_atomic(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let write = || {
        if is_stream(path) {
            return fs::File::options().append(true).open(path)?.write_all(bytes);
        }
        let existing = fs::metadata(path).ok();
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        let draft = draft_beside(&target, bytes)?;
        if let Some(existing) = existing {
            draft.as_file().set_permissions(existing.permissions())?;
        }
        draft.persist(target).map(drop).map_err(|failure| failure.error)
    };
    write().map_err(|cause| FileError::Write { path: path.into(), cause })
}

/// Creates a file atomically, and its folders.
///
/// # Errors
///
/// If the file exists, or the system refuses.
pub fn write_new(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    draft_beside(path, bytes)
        .and_then(|draft| draft.persist_noclobber(path).map(drop).map_err(|failure| failure.error))
        .map_err(|cause| FileError::Write { path: path.into(), cause })
}

/// Creates the first of `STEM-1.ENDING`, `STEM-2.ENDING` and so on that `folder` lacks.
///
/// # Errors
///
/// If the system refuses.
pub fn write_numbered(
    folder: &Path,
    stem: &str,
    ending: &str,
    bytes: &[u8],
) -> Result<PathBuf, FileError> {
    let mut number = 1_u64;
    loop {
        let path = folder.join(format!("{stem}-{number}.{ending}"));
        if path.symlink_metadata().is_err() {
            return write_new(&path, bytes).map(|()| path);
        }
        number += 1;
    }
}

/// Whether `path` is a device, a pipe or an open stream, where each write adds to the one before.
#[must_use]
pub fn is_stream(path: &Path) -> bool {
    // These lead to an ordinary file when the shell has redirected them to one.
    let is_open_stream = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"]
        .iter()
        .any(|name| path.starts_with(name));
    is_open_stream || fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
}

/// Finds out now, and not after an hour of play, whether [`write_atomic`] would be refused.
///
/// # Errors
///
/// If it would.
pub fn check_writable(path: &Path) -> Result<(), FileError> {
    match fs::metadata(path) {
        Ok(existing) if existing.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        _ if is_stream(path) => Ok(()),
        _ => draft_beside(path, &[]).map(drop),
    }
    .map_err(|cause| FileError::Write { path: path.into(), cause })
}

fn draft_beside(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let folder = folder.unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // Opened by hand, so that it gets ordinary permissions and not a temporary file's private ones.
    let mut draft = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .make_in(folder, |draft| fs::File::create_new(draft))?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}
