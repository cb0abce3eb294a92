//! Finds the files of an `assets/` folder.

use std::fs;
use std::path::{Path, PathBuf};

use crate::AssetError;
use crate::format::Format;

/// Also what ends a walk round a loop of links.
const MAX_ENTRIES: usize = 4096;
const MAX_DEPTH: usize = 16;

/// A file, and its kind if it has one.
#[derive(Clone)]
pub struct Entry {
    pub path: PathBuf,
    pub format: Option<&'static Format>,
}

impl Entry {
    pub fn is(&self, format: &str) -> bool {
        self.format.is_some_and(|own| own.name == format)
    }

    pub fn rank(&self) -> Option<usize> {
        Format::rank(self.format?.name)
    }
}

/// The files in `folder` and below, by kind and then by name. A missing folder is an empty one.
pub fn scan(folder: &Path) -> Result<Vec<Entry>, AssetError> {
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
                // Opening a pipe would wait for ever.
                let format = path.is_file().then(|| Format::of(&path)).flatten();
                entries.push(Entry { path, format });
            }
        }
    }
    entries
        .sort_by_cached_key(|entry| (entry.rank(), natural_order(&entry.path), entry.path.clone()));
    Ok(entries)
}

/// What editors and file managers leave behind, and what its author set aside with `_`.
fn is_ignored(path: &Path) -> bool {
    const ENDINGS: [&str; 7] =
        ["~", ".bak", ".orig", ".swp", ".tmp", ".tiled-session", ".tiled-project"];
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.starts_with(['.', '_', '~'])
        || name.starts_with('#') && name.ends_with('#')
        || ENDINGS.iter().any(|ending| name.ends_with(ending))
        || ["thumbs.db", "desktop.ini"].contains(&&*name)
}

/// Sorts `2` before `10`, and the same on every system.
fn natural_order(path: &Path) -> String {
    let name = path.to_string_lossy().to_lowercase().replace('\\', "/");
    let characters: Vec<char> = name.chars().collect();
    characters
        .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit())
        .map(|run| {
            let width = if run[0].is_ascii_digit() { 12 } else { 0 };
            format!("{:0>width$}", String::from_iter(run))
        })
        .collect()
}

/// One name for a file, however it was reached.
pub fn identity(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.into())
}

/// A file's name without its folder or its ending.
pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}
