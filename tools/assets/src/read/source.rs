//! One file, read into memory.

use std::path::Path;

use recre8_files::{decode_text, read};

use crate::error::{AssetError, Origin};

pub const MAX_FILE_BYTES: u64 = 16 << 20;
/// Editors write a large map out at length.
pub const MAX_MAP_FILE_BYTES: u64 = 64 << 20;
/// One that covers Chinese, Japanese and Korean is over 16 MiB.
pub const MAX_FONT_FILE_BYTES: u64 = 64 << 20;

pub struct Source {
    pub origin: Origin,
    pub bytes: Vec<u8>,
}

impl Source {
    pub fn read(path: &Path, limit: u64) -> Result<Self, AssetError> {
        Ok(Self { origin: Origin::of(path), bytes: read(path, limit)? })
    }

    /// In whichever encoding it was saved, with `\n` for line ends.
    pub fn text(&self) -> Result<String, String> {
        decode_text(&self.bytes).ok_or_else(|| {
            "it is not text; check that it is the right file, and save it as UTF-8".into()
        })
    }
}

/// The file that another names, whichever system wrote the name.
pub fn beside(file: &Path, name: &str) -> std::path::PathBuf {
    file.with_file_name("").join(name.replace('\\', "/"))
}
