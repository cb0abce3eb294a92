//! Finds the project's pictures, and opens them.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use recre8_assets::editing::{Imported, is_name_of, is_named_sheet};

use super::art::Art;
use super::colors::Colors;
use super::png::Png;
use crate::assets::Assets;
use crate::manifest::Manifest;
use crate::panel::Context;

/// Every picture's file, with the sheet's first.
pub fn pictures(assets: &Assets) -> Vec<PathBuf> {
    let is_picture = |file: &&PathBuf| is_png(file) || imported(assets, file).is_some();
    let mut all = Vec::from_iter(assets.files.iter().filter(is_picture).cloned());
    all.sort_by_key(|file| !is_sheet(assets, file));
    all
}

/// A PICO-8 cart may be one too, and doesn't count.
pub fn is_png(file: &Path) -> bool {
    let name = file.to_string_lossy().to_lowercase();
    name.ends_with(".png") && !name.ends_with(".p8.png")
}

/// A name for a picture under `[pictures]`, which means no picture of another folder.
pub fn entry_name(assets: &Assets, file: &Path) -> String {
    let name = assets.name_of(&file.with_extension(""));
    let is_shared = pictures(assets).iter().any(|other| other != file && is_name_of(&name, other));
    if is_shared { format!("assets/{name}") } else { name }
}

/// How the importer last read a picture.
pub fn imported<'a>(assets: &'a Assets, file: &Path) -> Option<&'a Imported> {
    // A map reaches its tileset by a path of its own, which may go up and down again.
    let is_it = |other: &Path| {
        other == file
            || other.file_name() == file.file_name()
                && other
                    .canonicalize()
                    .is_ok_and(|other| file.canonicalize().is_ok_and(|it| it == other))
    };
    assets.compiled.as_ref()?.pictures.all.iter().find(|imported| is_it(&imported.file))
}

pub fn is_sheet(assets: &Assets, file: &Path) -> bool {
    match imported(assets, file) {
        Some(imported) => imported.sheet_gaps.is_some(),
        None => is_named_sheet(file),
    }
}

pub fn open(cx: &mut Context, file: &Path, manifest: &Manifest) -> Result<Art, String> {
    let (known, settings) = (imported(cx.assets, file), manifest.settings_of(file));
    let colors = cx.assets.compiled.as_deref().map(|compiled| Rc::new(Colors::of(compiled)));
    if let Some((known, colors)) = known.filter(|it| !it.frames.is_empty()).zip(colors.clone()) {
        let mut art = Art::foreign(known, settings, colors);
        art.file = file.into();
        return Ok(art);
    }
    let png = cx.files.get::<Png>(file)?;
    let colors = colors.filter(|_| !cx.assets.lacks_colors);
    let colors = colors.unwrap_or_else(|| Colors::of_picture(&png).into());
    let unknown =
        || Imported { sheet_gaps: is_named_sheet(file).then_some([0; 2]), ..Imported::default() };
    let imported = Imported { file: file.into(), ..known.cloned().unwrap_or_else(unknown) };
    Ok(Art::new(&imported, png, settings, colors))
}

pub fn save_png(cx: &mut Context, label: &str, art: &Art) {
    cx.files.edit(&art.file, label, |png| *png = Png::clone(&art.png));
}
