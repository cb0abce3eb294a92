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
    // A map can be larger than any cartridge.
    let is_map =
        path.extension().is_some_and(|end| ["ldtk", "tmj", "tmx"].iter().any(|map| end == *map));
    if is_map || path.is_dir() {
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
