//! Finds the characters that a game uses, in the text of its files.

use std::collections::BTreeSet;

use recre8_files::read_text;

use crate::error::{AssetError, Origin};
use crate::read::folder::{Entry, identity, is_leftover, scan_without};
use crate::read::font_settings::FontSettings;
use crate::read::reading::Reading;
use crate::read::source::MAX_MAP_FILE_BYTES;

/// ASCII, what `settings` ask for, and every character in the cart's `src/` and `assets/`.
pub fn characters(
    reading: &mut Reading,
    origin: &Origin,
    settings: &FontSettings,
) -> Result<BTreeSet<char>, AssetError> {
    let assets = identity(&reading.folder);
    let mut places = Vec::new();
    // A folder of downloads is no cart's, and is not searched.
    if assets.with_file_name("Cargo.toml").exists() {
        places.extend([assets.with_file_name("src"), assets.clone()]);
    }
    for name in &settings.used_in {
        let place = assets.with_file_name(name.replace('\\', "/"));
        if !place.exists() {
            return Err(origin.error(format_args!(
                "`used_in` has {name:?}, which is not there; write its path from the folder of Cargo.toml"
            )));
        }
        places.push(place);
    }

    let mut used = BTreeSet::new();
    used.extend((' '..='~').chain(settings.keep.chars()));
    for place in places.into_iter().filter(|place| place.exists()) {
        // So that the cart is built again when anything there changes.
        reading.model.files.insert(identity(&place));
        let entries = if place.is_dir() {
            scan_without(&place, is_leftover)?
        } else {
            vec![Entry::new(place)]
        };
        for Entry { path, format } in entries {
            if !path.is_file() || format.is_some_and(|it| it.is_picture() || it.is_font()) {
                continue;
            }
            // What can't be read as text holds none of the game's words.
            let text = read_text(&path, MAX_MAP_FILE_BYTES).unwrap_or_default();
            if !text.is_ascii() {
                used.extend(text.chars().filter(|c| !c.is_ascii()));
            }
            used.extend(text.split("\\u").skip(1).filter_map(escaped));
        }
    }
    Ok(used)
}

/// The character at the start of what follows `\u`, as Rust or JSON writes it.
fn escaped(rest: &str) -> Option<char> {
    let digits = match rest.strip_prefix('{') {
        Some(rest) => rest.split_once('}')?.0,
        None => rest.get(..4)?,
    };
    char::from_u32(u32::from_str_radix(digits, 16).ok()?)
}
