use std::fs;
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf, Prefix};

use crate::FileError;
use crate::draft::Draft;

/// Replaces or creates a file, and its folders. Whenever the process dies, the file is either the
/// old one or the new one. A link is written through, and a device or a pipe is written into.
///
/// # Errors
///
/// If the system refuses.
pub fn write_atomic(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    replace(path, bytes, |_| Ok(()))
}

/// Like [`write_atomic`], for a program: whoever may read the file may also run it.
///
/// # Errors
///
/// If the system refuses.
pub fn write_program(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    replace(path, bytes, allow_running)
}

fn replace(
    path: &Path,
    bytes: &[u8],
    finish: fn(&Path) -> io::Result<()>,
) -> Result<(), FileError> {
    let write = || {
        if is_stream(path) {
            return fs::File::options().append(true).open(path)?.write_all(bytes);
        }
        let existing = fs::metadata(path).ok();
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        let draft = Draft::beside(&target, bytes)?;
        if let Some(existing) = existing {
            fs::set_permissions(draft.path(), existing.permissions())?;
        }
        finish(draft.path())?;
        draft.replace(&target)
    };
    write().map_err(|cause| FileError::Write { path: path.into(), cause })
}

#[cfg(unix)]
fn allow_running(path: &Path) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;

    let mode = fs::metadata(path)?.permissions().mode();
    fs::set_permissions(path, fs::Permissions::from_mode(mode | (mode & 0o444) >> 2))
}

#[cfg(not(unix))]
fn allow_running(_: &Path) -> io::Result<()> {
    Ok(())
}

/// Creates a file atomically, and its folders.
///
/// # Errors
///
/// If the file exists, or the system refuses.
pub fn write_new(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    Draft::beside(path, bytes)
        .and_then(|draft| draft.place(path))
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
    is_open_stream
        || is_windows_device(path)
        || fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
}

/// Windows spells out a name such as `NUL` as `\\.\NUL`.
fn is_windows_device(path: &Path) -> bool {
    std::path::absolute(path).is_ok_and(|path| {
        matches!(path.components().next(), Some(Component::Prefix(prefix))
            if matches!(prefix.kind(), Prefix::DeviceNS(name) if !name.to_string_lossy().ends_with(':')))
    })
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
        _ => Draft::beside(path, &[]).map(drop),
    }
    .map_err(|cause| FileError::Write { path: path.into(), cause })
}
