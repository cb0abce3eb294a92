//! Builds one file by itself, with only those of its neighbours that it needs.

use std::fs;
use std::path::{Path, PathBuf};

use crate::compile::Built;
use crate::error::{AssetError, Origin};
use crate::picture::Rgb;
use crate::read::first_release::without_spare_files;
use crate::read::folder::{Entry, identity, scan};
use crate::read::format::Format;
use crate::read::{read, read_part};

pub fn build(path: &Path, format: Format) -> Result<Built, AssetError> {
    let (folder, neighbours) = neighbours(path)?;
    let file = File { path, format, folder, neighbours };
    let needed: &[Format] = match format {
        Format::Graph => &[Format::Manifest, Format::Png, Format::Aseprite, Format::Gif],
        Format::Manifest | Format::Palette | Format::Sound => &[],
        Format::LdtkLevel => {
            let problem = "it is one level of an LDtk project; inspect the .ldtk file";
            return Err(AssetError::new(path, problem));
        }
        _ => &[Format::Manifest, Format::Palette],
    };
    let mut built = match file.build_with(needed, None) {
        // Music may play the effects of another file, and can then be read only with it.
        Err(error) if format == Format::Sound => {
            let mut built = file.build_with(&[Format::Sound], None).map_err(|_| error)?;
            let fact = "it refers to the cart's other sound files, so this is all of them";
            built.report.note(&Origin::of(path), fact);
            built
        }
        outcome => outcome?,
    };
    if !is_of_a_cart(&file.folder) {
        return Ok(built);
    }
    // The rest of its cart can crowd it out, take its names, and share in choosing its colours.
    let own = identity(path);
    let whole = match Built::of_folder(&file.folder) {
        Ok(whole) => whole,
        Err(error) => return if error.is_about(&own) { Err(error) } else { Ok(built) },
    };
    let palette = whole.packed.pack.palette;
    if !needed.is_empty() && palette != built.packed.pack.palette {
        built = file.build_with(needed, Some(palette))?;
    }
    if !whole.model.files.contains(&own) {
        let why = whole.report.warnings.into_iter().filter(|(origin, _)| *origin.file == own);
        built.report.warnings.extend(why);
    }
    Ok(built)
}

struct File<'a> {
    path: &'a Path,
    format: Format,
    /// The folder that it would be built with.
    folder: PathBuf,
    /// The other files there.
    neighbours: Vec<Entry>,
}

impl File<'_> {
    /// Reads it with the neighbours of the `needed` formats, and keeps only what is said of it.
    fn build_with(
        &self,
        needed: &[Format],
        palette: Option<[Rgb; 16]>,
    ) -> Result<Built, AssetError> {
        let is_needed = |entry: &&Entry| needed.iter().any(|&format| entry.is(format));
        let others = Vec::from_iter(self.neighbours.iter().filter(is_needed).cloned());
        let ((mut model, mut report), _) = without_spare_files(others.clone(), |others| {
            if self.format == Format::TiledPart {
                read_part(&self.folder, self.path, others)
            } else {
                read(&self.folder, &[others, &[Entry::new(self.path.into())]].concat())
            }
        })?;
        if !matches!(self.format, Format::Graph | Format::Manifest) {
            model.sprites.clear();
        }
        // What `assets.toml` says of other files is no mistake.
        report.warnings.retain(|(origin, _)| origin.line.is_none());

        let mut built = Built::new(self.path, model, report, palette)?;
        let is_own = |file: &Path| {
            self.format == Format::Sound || others.iter().all(|other| other.path != file)
        };
        built.items.retain(|item| is_own(&item.file));
        built.report.notes.retain(|(origin, _)| is_own(&origin.file));
        if self.format == Format::Graph {
            built.report.warnings.clear();
        }
        Ok(built)
    }
}

fn is_of_a_cart(folder: &Path) -> bool {
    folder.ends_with("assets") && folder.with_file_name("Cargo.toml").exists()
}

/// The folder that a file would be built with, and the other files in it.
fn neighbours(path: &Path) -> Result<(PathBuf, Vec<Entry>), AssetError> {
    let (own, parent) = (identity(path), path.with_file_name(""));
    let cart = own.ancestors().skip(1).find(|folder| is_of_a_cart(folder));
    // A bare name's parent is empty, which can't be listed.
    let listable = parent.join(".");
    let (folder, mut entries) = match cart {
        Some(folder) => (folder.into(), scan(folder)?),
        None if parent.join("assets.toml").exists() => (parent, scan(&listable)?),
        None => (parent, Vec::from_iter(only_palette(&listable))),
    };
    entries.retain(|entry| identity(&entry.path) != own);
    Ok((folder, entries))
}

/// A folder of downloads may hold any number of palettes, and then none is this file's.
fn only_palette(folder: &Path) -> Option<Entry> {
    let files = fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path());
    let mut palettes = files.filter(|file| Format::of_name(file) == Some(Format::Palette));
    match (palettes.next(), palettes.next()) {
        (Some(only), None) => Some(Entry::new(only)),
        _ => None,
    }
}
