use std::fmt::Display;
use std::path::Path;

use recre8_files::{FileError, printable};

/// A mistake in an asset file, as a sentence that names the file, the place, the value and the fix.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct AssetError(String);

impl AssetError {
    pub(crate) fn new(file: &Path, problem: impl Display) -> Self {
        Self(printable(&format!("{}: {problem}", file.display())))
    }
}

impl From<FileError> for AssetError {
    fn from(error: FileError) -> Self {
        Self(error.to_string())
    }
}
