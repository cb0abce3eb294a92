//! Reading a cartridge or a wasm file.

use std::path::Path;

use anyhow::{Context, Result, bail};
use recre8_cartridge::limits::MAX_CARTRIDGE_BYTES;
use recre8_cartridge::{Cartridge, CartridgeError};

/// Reads a cartridge, or a wasm file as a cartridge with no label or source.
pub fn read_cart_file(path: &Path) -> Result<Cartridge> {
    cart_from_bytes(path, read(path)?)
}

/// The same, for a file that has been read.
pub fn cart_from_bytes(path: &Path, file: Vec<u8>) -> Result<Cartridge> {
    decode_with(path, file, Cartridge::decode)
}

/// Like [`read_cart_file`], but quicker, because it leaves out the source.
pub fn read_cart_to_play(path: &Path) -> Result<Cartridge> {
    decode_with(path, read(path)?, Cartridge::decode_without_source)
}

fn read(path: &Path) -> Result<Vec<u8>> {
    Ok(recre8_files::read(path, MAX_CARTRIDGE_BYTES as u64)?)
}

fn decode_with(
    path: &Path,
    file: Vec<u8>,
    decode: fn(&[u8]) -> Result<Cartridge, CartridgeError>,
) -> Result<Cartridge> {
    let is_named_wasm = has_ending(path, "wasm") && !file.starts_with(b"\x89PNG");
    if file.starts_with(b"\0asm") || is_named_wasm {
        return Ok(Cartridge::new(file, Default::default(), Vec::new()));
    }
    if has_ending(path, "p8") || path.to_string_lossy().to_lowercase().ends_with(".p8.png") {
        bail!(
            "{0} is a PICO-8 cart, whose Lua Recre8 doesn't run; take its art and sound with `recre8 new DIR --from {0}`",
            path.display()
        );
    }
    decode(&file).with_context(|| path.display().to_string())
}

pub fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(ending))
}
