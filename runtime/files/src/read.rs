use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::{FileError, decode_text};

/// Reads a whole file of at most `limit` bytes.
///
/// # Errors
///
/// If it can't be read, or is larger.
pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    let refused = |cause| FileError::Read { path: path.into(), cause };
    let file = File::open(path).map_err(refused)?;
    let stated_length = file.metadata().map_err(refused)?.len();
    let mut bytes = Vec::new();
    // A pipe or a device states no length, so the read is bounded too.
    if stated_length > limit
        || file.take(limit.saturating_add(1)).read_to_end(&mut bytes).map_err(refused)? as u64
            > limit
    {
        return Err(FileError::TooLarge { path: path.into(), limit });
    }
    Ok(bytes)
}

/// Reads a text file of at most `limit` bytes, through [`decode_text`].
///
/// # Errors
///
/// If it can't be read, is larger, or is not text.
pub fn read_text(path: &Path, limit: u64) -> Result<String, FileError> {
    decode_text(&read(path, limit)?).ok_or_else(|| FileError::NotText { path: path.into() })
}
