//! The project's maps, and the files that each is in.

use std::path::{Path, PathBuf};

use recre8_assets::Compiled;

#[derive(Clone, PartialEq)]
pub struct Entry {
    pub name: String,
    /// Its file, or that of its first layer.
    pub file: PathBuf,
    pub source: Source,
    /// Its place among the game's maps, unless the game doesn't have it.
    pub index: Option<usize>,
}

#[derive(Clone, PartialEq)]
pub enum Source {
    /// A file for each layer. Its numbers are sprites, or else the tiles of a tileset.
    Csv {
        files: Vec<PathBuf>,
        counts_sprites: bool,
    },
    Tiled,
    /// It belongs to the program of this name.
    Foreign(&'static str),
}

impl Entry {
    /// A map that is known only by its file.
    pub fn of_file(file: &Path) -> Self {
        let source = match ending(file).as_str() {
            "csv" | "tsv" => Source::Csv { files: vec![file.into()], counts_sprites: true },
            "ldtk" => Source::Foreign("LDtk"),
            "p8" | "png" => Source::Foreign("PICO-8"),
            _ => Source::Tiled,
        };
        let name = file.file_stem().unwrap_or_default().to_string_lossy().into();
        Self { name, file: file.into(), source, index: None }
    }

    pub fn is_in(&self, file: &PathBuf) -> bool {
        self.file == *file
            || matches!(&self.source, Source::Csv { files, .. } if files.contains(file))
    }

    pub fn is_same_map(&self, other: &Self) -> bool {
        self.file == other.file
            && (self.name == other.name || self.index.zip(other.index).is_none())
    }
}

/// Whether its name is that of a CSV or a Tiled map.
pub fn is_editable_map(file: &Path) -> bool {
    ["csv", "tsv", "tmx", "tmj"].contains(&&*ending(file))
}

fn ending(file: &Path) -> String {
    file.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The game's maps in its order, and then the other files that look like maps.
pub fn list(compiled: Option<&Compiled>, files: &[PathBuf]) -> Vec<Entry> {
    let maps = compiled.map_or(&[][..], |compiled| compiled.maps.all());
    let mut entries = Vec::from_iter(maps.iter().enumerate().map(|(index, map)| {
        let mut entry =
            Entry { name: map.name.clone(), index: Some(index), ..Entry::of_file(&map.file) };
        if let Source::Csv { files, counts_sprites } = &mut entry.source {
            *files = map.layers.iter().map(|(_, file, _)| file.clone()).collect();
            *counts_sprites = map.numberings.is_empty();
        }
        entry
    }));
    let is_in_game = |file: &PathBuf| {
        maps.iter().any(|map| map.file == *file || map.layers.iter().any(|(_, own, _)| own == file))
    };

    entries.extend(
        files
            .iter()
            .filter(|file| is_editable_map(file) && !is_in_game(file))
            .map(|file| Entry::of_file(file)),
    );
    entries
}
