use crate::limits::{MAX_CARTRIDGE_BYTES, MAX_SOURCE_FILES, MAX_UNPACKED_BYTES};

/// The version of the format that this console writes, and the newest that it reads.
pub(super) const VERSION: u16 = 1;

/// Why a file is not a cartridge that this console can play, or why one can't be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CartridgeError {
    /// It is not a PNG file.
    #[error(
        "it is not a cartridge, which is a PNG; if a site converted the picture, ask for the original file"
    )]
    NotPng,
    /// It is a PNG file with no cart in it.
    #[error(
        "it is a picture with no cart in it; image hosts, chat apps and editors re-encode pictures and drop the cart, so ask for the original file, sent as a file or in a zip"
    )]
    NoCart,
    /// The file ends too soon.
    #[error("the cartridge is cut short; download or copy it again")]
    Cut,
    /// Its checksum or its contents are wrong.
    #[error("the cartridge is damaged ({0}); download or copy it again")]
    Damaged(&'static str),
    /// It is from a later version of the format.
    #[error(
        "the cartridge is version {0}, which is newer than this console's {VERSION}; update Recre8"
    )]
    Newer(u16),
    /// It is past a limit.
    #[error(
        "the cartridge is too large: the limits are {} MiB, {} MiB unpacked and {MAX_SOURCE_FILES} files; build it with --no-source, or move large files out of the project",
        MAX_CARTRIDGE_BYTES >> 20, MAX_UNPACKED_BYTES >> 20
    )]
    TooLarge,
}
