//! `recre8 inspect`: a file as the console sees it.

mod asset;
mod cart;

use std::path::Path;

use anyhow::Result;
use recre8_sandbox::limits::MAX_CARTRIDGE_BYTES;
use recre8_sandbox::{Cartridge, CartridgeError};

pub fn inspect(path: &Path, json: bool) -> Result<()> {
    let file = recre8_files::read(path, MAX_CARTRIDGE_BYTES as u64)?;
    let has_no_cart =
        matches!(Cartridge::decode(&file), Err(CartridgeError::NotPng | CartridgeError::NoCart));
    // A picture that is cut short may have been either, and its chunk's name tells which.
    let is_cart =
        file.starts_with(b"\0asm") || !has_no_cart && file.windows(4).any(|bytes| bytes == b"reCa");
    if is_cart { cart::describe(path, json) } else { asset::describe(path, json) }
}
