//! The first release ignored some kinds of file that are read now. In a folder from its time, such a
//! file must not stop the build, nor displace what the cart shows.

use std::path::Path;

use super::folder::{Entry, is_ldtk_export};
use super::format::{self, Format};
use super::manifest_file::{Manifest, VERSION};
use super::sheet::is_named_sheet;
use super::source::{MAX_FILE_BYTES, Source};
use super::toml_file::parse_versioned;
use crate::error::{AssetError, Report};

/// Whether the folder has an `assets.toml`, with nothing newer in it. Later projects start with a `palette`.
pub fn is_its_folder(entries: &[Entry]) -> bool {
    let is_old = |entry: &Entry| {
        let text = Source::read(&entry.path, MAX_FILE_BYTES).ok().and_then(|it| it.text().ok());
        text.and_then(|text| parse_versioned::<Manifest>(&text, VERSION).ok())
            .is_some_and(|manifest| !manifest.has_later_keys())
    };
    let mut manifests = entries.iter().filter(|entry| entry.is(Format::Manifest)).peekable();
    manifests.peek().is_some() && manifests.all(is_old)
}

/// Tries `build` until it works, each time without the file that it failed on, if that is one that was ignored.
/// The report has a warning for each.
pub fn without_spare_files<T>(
    mut entries: Vec<Entry>,
    build: impl Fn(&[Entry]) -> Result<T, AssetError>,
) -> Result<(T, Report), AssetError> {
    let mut left_out = Report::default();
    loop {
        let error = match build(&entries) {
            Ok(built) => return Ok((built, left_out)),
            Err(error) => error,
        };
        match entries.iter().position(|entry| error.is_about(&entry.path)) {
            Some(at) if was_ignored(&entries[at]) && is_its_folder(&entries) => {
                left_out.warn_left_out(&entries.remove(at).path, &error);
            }
            _ => return Err(error),
        }
    }
}

/// Such a map would take the place of the cart's own, of its sheet, or of what was exported from it.
pub fn leave_out_maps(entries: &mut Vec<Entry>, report: &mut Report) {
    let is_newcomer = |entry: &Entry| {
        (entry.is(Format::Ldtk) || entry.is(Format::TiledMap)) && was_ignored(entry)
    };
    let newcomers = Vec::from_iter(entries.iter().filter(|entry| is_newcomer(entry)).cloned());
    for newcomer in newcomers {
        let would_give_way = |entry: &&Entry| match entry.format {
            Some(Format::TiledMap | Format::Csv | Format::Pico8) => !was_ignored(entry),
            Some(Format::Png | Format::Aseprite) => {
                is_named_sheet(&entry.path) || is_ldtk_export(&entry.path, &newcomer.path)
            }
            _ => false,
        };
        if let Some(other) = entries.iter().find(would_give_way) {
            report.warn_unused(&newcomer.path, format_args!(
                "it could take the place of {}; to read it, write `palette = \"standard\"` at the top of assets.toml",
                other.path.display()
            ));
            entries.retain(|entry| entry.path != newcomer.path);
        }
    }
}

fn was_ignored(entry: &Entry) -> bool {
    match entry.format {
        Some(Format::Gif | Format::Ldtk | Format::Bdf | Format::TrueType) => true,
        Some(Format::Palette) => is_jasc(&entry.path),
        Some(Format::TiledMap) => format::is_old_tiled_json(&entry.path),
        _ => false,
    }
}

/// Such a palette comes last, so that it is the one to give way to another.
pub fn is_jasc(palette: &Path) -> bool {
    palette.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("pal"))
}
