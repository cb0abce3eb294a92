//! A game as a program that needs nothing else, and the zip that a game site takes.

mod archive;
mod bundle;
mod icons;
pub mod licenses;
mod platform;
mod player;
mod toolchain;
mod windows;

use std::path::Path;

use anyhow::{Context, Result};
use recre8_cartridge::{Cartridge, Details, ExportedGame};
use recre8_files::write_program;

use crate::tree::Tree;
pub use bundle::check_replaceable as check_bundle_replaceable;
pub use platform::Platform;

/// An exported game, not yet written.
pub struct Program {
    name: String,
    licenses: String,
    form: Form,
}

enum Form {
    File(Vec<u8>),
    Bundle(Tree),
}

impl Program {
    /// The game of `cartridge`, without its source. The player that it is made from is kept in `cache`.
    pub fn new(cartridge: &Cartridge, platform: Platform, cache: &Path) -> Result<Self> {
        let kept = player::get(platform, cache)?;
        let player =
            ExportedGame::decode(&kept).context("the kept player is of another version")?;
        Self::from_player(cartridge, platform, player.player, player.licenses)
    }

    /// The same, from an executable of `recre8-player` that has been built for `platform`.
    pub fn from_player(
        cartridge: &Cartridge,
        platform: Platform,
        player: &[u8],
        licenses: &str,
    ) -> Result<Self> {
        let (details, label) = (Details::read(&cartridge.wasm), &cartridge.label);
        let cartridge =
            &Cartridge::new(cartridge.wasm.clone(), label.clone(), Vec::new()).encode()?;
        let after = |player: &[u8]| ExportedGame { player, cartridge, licenses }.encode();
        let form = match platform {
            Platform::Linux => Form::File(after(player)),
            Platform::Windows => Form::File(after(&windows::as_game(player, &details, label)?)),
            Platform::MacOs => Form::Bundle(bundle::files(player, after(&[]), &details, label)?),
        };
        Ok(Self { name: platform.file_name(&details.file_stem()), licenses: licenses.into(), form })
    }

    /// Writes it as `path`, whole or not at all, and returns its size in bytes.
    pub fn write(&self, path: &Path) -> Result<usize> {
        match &self.form {
            Form::File(file) => Ok(write_program(path, file).map(|()| file.len())?),
            Form::Bundle(files) => {
                bundle::write(files, path).map(|()| files.values().map(Vec::len).sum())
            }
        }
    }

    /// A zip of it and its licences.
    pub fn zip(&self) -> Result<Vec<u8>> {
        let mut zip = archive::Archive::new();
        match &self.form {
            Form::File(file) => zip.add(&self.name, file, true)?,
            Form::Bundle(files) => {
                for (path, file) in files {
                    zip.add(&format!("{}/{path}", self.name), file, path == bundle::PROGRAM)?;
                }
            }
        }
        zip.add("LICENSES.txt", self.licenses.as_bytes(), false)?;
        zip.finish()
    }
}

/// A zip with `page` under the name that game sites look for.
pub fn zip_page(page: &str) -> Result<Vec<u8>> {
    let mut zip = archive::Archive::new();
    zip.add("index.html", page.as_bytes(), false)?;
    zip.finish()
}
