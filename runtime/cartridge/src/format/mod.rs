//! Cartridges: real PNG pictures that hold a cart.

mod artwork;
mod chunk;
mod error;
mod records;
mod source_file;

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use recre8_machine::Picture;

pub use error::CartridgeError;
pub use source_file::SourceFile;

use crate::Details;
use crate::limits::{MAX_CARTRIDGE_BYTES, MAX_SOURCE_FILES, MAX_UNPACKED_BYTES};
use records::Records;

/// A cart, its label and, unless its author declined, its project.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cartridge {
    /// The cart, with its [`Details`].
    pub wasm: Vec<u8>,
    /// A frame of the game.
    pub label: Picture,
    /// The project's files.
    pub source: Vec<SourceFile>,
}

impl Cartridge {
    /// The version of the format that this console writes, and the newest that it reads.
    pub const VERSION: u16 = error::VERSION;

    /// A cartridge from its parts.
    #[must_use]
    pub fn new(wasm: Vec<u8>, label: Picture, source: Vec<SourceFile>) -> Self {
        Self { wasm, label, source }
    }

    /// The cartridge as a PNG file.
    ///
    /// # Errors
    ///
    /// If it is too large to be read back.
    pub fn encode(&self) -> Result<Vec<u8>, CartridgeError> {
        let records = records::encode(&self.wasm, &self.label, &self.source);
        if records.len() > MAX_UNPACKED_BYTES || self.source.len() > MAX_SOURCE_FILES {
            return Err(CartridgeError::TooLarge);
        }
        let packed = compress_to_vec_zlib(&records, 9);
        let content =
            [&Self::VERSION.to_le_bytes()[..], &crc32fast::hash(&packed).to_le_bytes(), &packed]
                .concat();
        let file = chunk::insert(artwork::draw(&self.label, &Details::read(&self.wasm)), &content);
        if file.len() > MAX_CARTRIDGE_BYTES { Err(CartridgeError::TooLarge) } else { Ok(file) }
    }

    /// Reads a PNG file. Its picture is not decoded, so no size of it costs anything.
    ///
    /// # Errors
    ///
    /// If it holds no cart, or one that is cut, damaged, too large or too new.
    pub fn decode(file: &[u8]) -> Result<Self, CartridgeError> {
        let packed = checked_stream(file)?;
        let records =
            decompress_to_vec_zlib_with_limit(packed, MAX_UNPACKED_BYTES).map_err(|error| {
                match error.status {
                    TINFLStatus::HasMoreOutput => CartridgeError::TooLarge,
                    _ => CartridgeError::Damaged("it does not decompress"),
                }
            })?;
        let Records { wasm, label, source } = records::decode(&records)?;
        Ok(Self { wasm, label, source })
    }

    /// Like [`decode`](Self::decode), but stops before the source, which is most of the work.
    ///
    /// # Errors
    ///
    /// If it holds no cart, or one that is cut, damaged, too large or too new.
    pub fn decode_without_source(file: &[u8]) -> Result<Self, CartridgeError> {
        let packed = checked_stream(file)?;
        let first = |length: usize| {
            decompress_to_vec_zlib_with_limit(packed, length)
                .unwrap_or_else(|stopped| stopped.output)
        };
        let length = records::length_before_source(&first(64))
            .filter(|&length| length <= MAX_UNPACKED_BYTES);
        match length.and_then(|length| records::decode(&first(length)).ok()) {
            Some(Records { wasm, label, .. }) => Ok(Self::new(wasm, label, Vec::new())),
            // Another writer may have put the records in another order.
            None => Self::decode(file).map(|whole| Self { source: Vec::new(), ..whole }),
        }
    }
}

/// The compressed records, once the version and the checksum have been checked.
fn checked_stream(file: &[u8]) -> Result<&[u8], CartridgeError> {
    if file.len() > MAX_CARTRIDGE_BYTES {
        return Err(CartridgeError::TooLarge);
    }
    let (version, rest) = chunk::find(file)?.split_first_chunk().ok_or(CartridgeError::Cut)?;
    match u16::from_le_bytes(*version) {
        Cartridge::VERSION => {}
        0 => return Err(CartridgeError::Damaged("its version is 0")),
        newer => return Err(CartridgeError::Newer(newer)),
    }
    let (checksum, packed) = rest.split_first_chunk().ok_or(CartridgeError::Cut)?;
    if u32::from_le_bytes(*checksum) != crc32fast::hash(packed) {
        return Err(CartridgeError::Damaged("its checksum does not match"));
    }
    Ok(packed)
}
