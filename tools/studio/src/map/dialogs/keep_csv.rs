//! Beside a Tiled map, a CSV file is taken for its export and is not read, unless `assets.toml` names it.

use std::path::Path;
use std::sync::Arc;

use toml_edit::{Array, DocumentMut, Key};

use crate::files::Files;
use crate::map::catalog::{Entry, Source};
use crate::text::{Encoding, line_end};

/// Names the game's CSV map under `[maps]`, so that it stays in the game.
pub fn keep_csv_maps(
    files: &mut Files,
    folder: &Path,
    entries: &[Entry],
    label: &str,
) -> Result<(), String> {
    let path = folder.join("assets.toml");
    let old = match files.exists(&path) {
        true => Arc::unwrap_or_clone(files.get::<Arc<[u8]>>(&path)?),
        false => b"version = 1\n"[..].into(),
    };
    let (text, encoding) = Encoding::decode(&old)?;
    let mut new = text.clone();
    for entry in entries.iter().filter(|entry| entry.index.is_some()) {
        if let Source::Csv { files, .. } = &entry.source {
            let layers = Vec::from_iter(files.iter().map(|file| relative(file, folder)));
            new = with_map(&new, &entry.name, &layers).ok_or_else(|| {
                format!("The CSV map {} would no longer be read beside a Tiled map; name it under [maps] in assets.toml first", entry.name)
            })?;
        }
    }
    if new == text {
        return Ok(());
    }
    let bytes: Arc<[u8]> = encoding.encode(new.clone()).into();
    if Encoding::decode(&bytes)?.0 != new {
        return Err("assets.toml can't hold the CSV map's name; save it as UTF-8".into());
    }
    match files.edit(&path, label, |old: &mut Arc<[u8]>| *old = bytes.clone()) {
        Some(()) => Ok(()),
        None => files.create(&path, label, bytes),
    }
}

/// Adds a line to the text, so that the rest of it stays to the byte.
fn with_map(text: &str, name: &str, layers: &[String]) -> Option<String> {
    let parse = |text: &str| text.trim_start_matches('\u{feff}').parse::<DocumentMut>().ok();
    let has_map =
        |text: &str| Some(parse(text)?.get("maps").and_then(|maps| maps.get(name)).is_some());
    if has_map(text)? {
        return Some(text.into());
    }
    let end = line_end(text);
    let line = format!("{} = {{ layers = {} }}{end}", Key::new(name), Array::from_iter(layers));
    let mut lines = Vec::from_iter(text.split_inclusive('\n'));
    let new = match lines
        .iter()
        .position(|line| line.trim_start().starts_with("[maps]") && line.ends_with('\n'))
    {
        Some(header) => {
            lines.insert(header + 1, &line);
            lines.concat()
        }
        None => {
            format!("{text}{}{end}[maps]{end}{line}", if text.ends_with('\n') { "" } else { end })
        }
    };
    has_map(&new)?.then_some(new)
}

/// As files in `folder` name it, on any system.
pub fn relative(file: &Path, folder: &Path) -> String {
    let parts = file.strip_prefix(folder).unwrap_or(file).iter();
    Vec::from_iter(parts.map(|part| part.to_string_lossy())).join("/")
}
