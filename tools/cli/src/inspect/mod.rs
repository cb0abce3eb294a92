//! `recre8 inspect`: a file as the console sees it.

mod asset;
mod cart;
mod picture;

use std::path::Path;

use anyhow::{Result, bail};
use recre8_cartridge::CartridgeError;
use recre8_cartridge::limits::MAX_CARTRIDGE_BYTES;
use recre8_player::cart_from_bytes;

pub fn inspect(path: &Path, json: bool, picture: Option<&Path>) -> Result<()> {
    if path.is_dir() || is_large_asset(path) {
        return asset::describe(path, json, picture);
    }
    let file = recre8_files::read(path, MAX_CARTRIDGE_BYTES as u64)?;
    // A picture that is cut short may have been either, and its chunk's name tells which.
    let may_be_cart = file.starts_with(b"\0asm") || file.windows(4).any(|bytes| bytes == b"reCa");
    let is_other_file = |error: &anyhow::Error| {
        matches!(error.downcast_ref(), Some(CartridgeError::NotPng | CartridgeError::NoCart))
    };
    if may_be_cart {
        match cart_from_bytes(path, file) {
            Err(error) if is_other_file(&error) => {}
            Ok(_) if picture.is_some() => {
                bail!("--picture is for assets; unpack the cartridge, and inspect its folder")
            }
            cartridge => return cart::describe(path, &cartridge?, json),
        }
    }
    asset::describe(path, json, picture)
}

/// A map or a font can be larger than any cartridge.
fn is_large_asset(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
    let is_large = path.metadata().is_ok_and(|file| file.len() > MAX_CARTRIDGE_BYTES as u64);
    is_large && ending != "png" && ending != "wasm"
}
