use std::io;
use std::path::PathBuf;

use crate::printable;

/// Why a file could not be read or written, as a sentence that names it and the way out.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    /// The system refused a read.
    #[error("can't read {}: {}", shown(path), explain(cause, "check the name and the folder"))]
    Read {
        /// The file.
        path: PathBuf,
        /// The system's reason.
        cause: io::Error,
    },
    /// The system refused a write, or the file was there and must be kept.
    #[error("can't write {}: {}", shown(path), explain(cause, "choose another place"))]
    Write {
        /// The file.
        path: PathBuf,
        /// The system's reason.
        cause: io::Error,
    },
    /// The file is past the limit for its kind.
    #[error("{} is over the limit of {} KiB for its kind; check that it is the right file", shown(path), limit / 1024)]
    TooLarge {
        /// The file.
        path: PathBuf,
        /// The limit, in bytes.
        limit: u64,
    },
    /// The file should be text, and is not.
    #[error("{} is not text; check that it is the right file, and save it as UTF-8", shown(path))]
    NotText {
        /// The file.
        path: PathBuf,
    },
}

impl FileError {
    /// Whether a read failed only because there is no such file.
    #[must_use]
    pub fn is_not_found(&self) -> bool {
        matches!(self, Self::Read { cause, .. } if cause.kind() == io::ErrorKind::NotFound)
    }
}

fn shown(path: &std::path::Path) -> String {
    printable(&path.to_string_lossy())
}

fn explain(cause: &io::Error, way_out: &str) -> String {
    let reason = match cause.kind() {
        io::ErrorKind::ResourceBusy => {
            return "another program has it open; close that, and try again".to_owned();
        }
        io::ErrorKind::NotFound => "it does not exist".to_owned(),
        io::ErrorKind::AlreadyExists => "something of that name is in the way".to_owned(),
        io::ErrorKind::IsADirectory => "it is a folder".to_owned(),
        io::ErrorKind::PermissionDenied => "permission is denied".to_owned(),
        _ => printable(&cause.to_string()),
    };
    format!("{reason}; {way_out}")
}
