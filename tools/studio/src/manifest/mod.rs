//! `assets.toml`: the names of sprites and flags, how pictures are read, and which CSV files are maps.

mod edit;
mod file;
mod read;
mod tables;

use std::path::Path;
use std::sync::Arc;

use recre8_assets::editing::{identifier, is_name_of};
use toml_edit::DocumentMut;

use crate::files::Document;
use crate::text::Text;
pub(crate) use file::{load, path, save};
use read::Contents;
pub(crate) use read::{Named, Settings};

/// The file, with its comments, its order and its line ends. An edit changes only the lines that it must.
#[derive(Clone, PartialEq)]
pub struct Manifest {
    text: Text,
    contents: Arc<Contents>,
}

impl Default for Manifest {
    fn default() -> Self {
        Self { text: Text::new("version = 1\n"), contents: Arc::default() }
    }
}

impl Document for Manifest {
    fn decode(_: &Path, bytes: &[u8]) -> Result<Self, String> {
        let text = Text::decode(bytes)?;
        let contents = Contents::of(&parse(&text)?)?.into();
        Ok(Self { text, contents })
    }

    fn encode(&self) -> Vec<u8> {
        self.text.encode()
    }
}

fn parse(text: &Text) -> Result<DocumentMut, String> {
    let plain = text.plain();
    plain.parse().map_err(|error: toml_edit::TomlError| {
        let before = &plain.as_bytes()[..error.span().map_or(0, |span| span.start)];
        let line = 1 + before.iter().filter(|&&byte| byte == b'\n').count();
        format!("line {line}: {}", error.message())
    })
}

impl Manifest {
    /// The name and the bit of each flag.
    pub fn flags(&self) -> &[(String, u8)] {
        &self.contents.flags
    }

    /// The entries of `[sprites]`, in the file's order.
    pub fn sprites(&self) -> &[Named] {
        &self.contents.sprites
    }

    /// The flags that it gives to a sprite.
    pub(crate) fn flags_of(&self, cell: u8) -> u8 {
        let over = self.sprites().iter().filter(|named| named.covers(cell));
        over.flat_map(|named| &named.flags).fold(0, |all, flag| all | self.mask_of(flag))
    }

    /// Whether any entry covers a sprite, so that no other picture is put there.
    pub(crate) fn holds(&self, cell: u8) -> bool {
        self.sprites().iter().any(|named| named.covers(cell))
    }

    /// How a picture is read.
    pub(crate) fn settings_of(&self, file: &Path) -> Settings {
        let mut settings = self.picture(file).map(|(_, it)| it.clone()).unwrap_or_default();
        settings.clear = settings.clear.or(self.contents.clear);
        settings
    }

    fn picture(&self, file: &Path) -> Option<(&String, &Settings)> {
        self.contents.pictures.iter().find(|(name, _)| is_name_of(name, file))
    }

    fn mask_of(&self, flag: &str) -> u8 {
        let known = self.flags().iter().find(|(name, _)| identifier(name) == identifier(flag));
        known.map_or(0, |(_, bit)| 1 << bit)
    }

    /// Makes a change, unless the file could not be read after it.
    fn change(&mut self, change: impl FnOnce(&mut DocumentMut)) {
        let Ok(mut document) = parse(&self.text) else { return };
        change(&mut document);
        let mut text = self.text.clone();
        text.set_plain(&document.to_string());
        if let Ok(contents) = parse(&text).and_then(|document| Contents::of(&document)) {
            *self = Self { text, contents: contents.into() };
        }
    }
}
