//! Finds the files of an `assets/` folder.

use std::fs;
use std::path::{Path, PathBuf};

use super::format::Format;
use crate::error::AssetError;
use crate::names::natural_order;
use crate::sort::sort_by_key;

/// Also what ends a walk round a loop of links.
const MAX_ENTRIES: usize = 4096;
const MAX_DEPTH: usize = 16;

/// A file, and its kind if it has one.
#[derive(Clone)]
pub struct Entry {
    pub path: PathBuf,
    pub format: Option<Format>,
}

impl Entry {
    pub fn new(path: PathBuf) -> Self {
        Self { format: Format::of(&path), path }
    }

    pub fn is(&self, format: Format) -> bool {
        self.format == Some(format)
    }
}

/// The files in `folder` and below, by kind and then by name. A missing folder is an empty one.
pub fn scan(folder: &Path) -> Result<Vec<Entry>, AssetError> {
    scan_without(folder, |path| is_leftover(path) || is_set_aside(path))
}

/// As [`scan`], leaving out the files and folders for which `is_ignored` holds.
pub fn scan_without(
    folder: &Path,
    is_ignored: fn(&Path) -> bool,
) -> Result<Vec<Entry>, AssetError> {
    let mut entries = Vec::new();
    let mut waiting = if folder.exists() { vec![(folder.to_owned(), 0)] } else { Vec::new() };
    let mut seen = 0;
    while let Some((inner, depth)) = waiting.pop() {
        let refused = |cause| {
            AssetError::new(
                &inner,
                format_args!("can't list it ({cause}); make it a folder that you can read"),
            )
        };
        for found in fs::read_dir(&inner).map_err(refused)? {
            let path = found.map_err(refused)?.path();
            seen += 1;
            if seen > MAX_ENTRIES || depth > MAX_DEPTH {
                return Err(AssetError::new(
                    folder,
                    format_args!(
                        "it has over {MAX_ENTRIES} files, or folders over {MAX_DEPTH} deep; keep only the game's assets in it, and no link back to it"
                    ),
                ));
            }
            if is_ignored(&path) {
                continue;
            }
            if path.is_dir() {
                waiting.push((path, depth + 1));
            } else {
                entries.push(Entry::new(path));
            }
        }
    }
    sort_by_key(&mut entries, |Entry { path, format }| {
        (*format, natural_order(&path.to_string_lossy()), path.clone())
    });
    Ok(entries)
}

fn is_set_aside(path: &Path) -> bool {
    path.file_name().unwrap_or_default().to_string_lossy().starts_with('_')
}

/// What editors and file managers leave behind.
pub fn is_leftover(path: &Path) -> bool {
    const ENDINGS: [&str; 7] =
        ["~", ".bak", ".orig", ".swp", ".tmp", ".tiled-session", ".tiled-project"];
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.starts_with(['.', '~'])
        || name.starts_with('#') && name.ends_with('#')
        || ENDINGS.iter().any(|ending| name.ends_with(ending))
        // LDtk keeps its backups in `NAME/backups`, beside `NAME.ldtk`.
        || name == "backups" && path.parent().is_some_and(|up| up.with_extension("ldtk").is_file())
        || ["thumbs.db", "desktop.ini"].contains(&&*name)
}

/// Each time that it saves `NAME.ldtk`, LDtk may write exports into folders of `NAME`.
pub fn is_ldtk_export(file: &Path, project: &Path) -> bool {
    ["png", "simplified", "tiled"]
        .iter()
        .any(|it| file.starts_with(project.with_extension("").join(it)))
}

/// One name for a file, however it was reached.
pub fn identity(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.into())
}
