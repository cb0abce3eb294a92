//! Decides what each file of a folder is for, when several could be the map or the sheet.

use std::path::Path;

use crate::AssetError;
use crate::folder::{Entry, identity, stem};
use crate::format::{ASEPRITE, CSV, Format, PICO8, PNG, SOUND, TILED_MAP};
use crate::import::{Import, Part};

/// What to call the picture that sprite numbers refer to, when there are several.
const SHEET_STEM: &str = "sheet";

pub fn set_aside(import: &mut Import, file: &Path, why: &str) {
    import.warn_about(
        file,
        format_args!("not used, since {why}; to keep it here quietly, start its name with _"),
    );
}

/// Leaves out what Tiled exported from a map that is here itself.
pub fn among_maps(import: &mut Import, mut entries: Vec<Entry>) -> Vec<Entry> {
    let maps = entries.iter().filter(|entry| entry.is(TILED_MAP));
    let is_original =
        |path: &Path| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("tmx"));
    let Some(map) = maps.min_by_key(|map| !is_original(&map.path)).cloned() else { return entries };
    entries.retain(|entry| {
        let is_twin = entry.is(TILED_MAP) && entry.path != map.path && same_stem(entry, &map);
        let is_spare = is_twin || entry.is(CSV);
        if is_spare {
            set_aside(import, &entry.path, &format!("{} is the map", map.path.display()));
        }
        !is_spare
    });
    entries
}

/// Puts the sheet first, and leaves out one of each Aseprite file and its export.
pub fn among_pictures(
    import: &mut Import,
    mut entries: Vec<Entry>,
) -> Result<Vec<Entry>, AssetError> {
    let is_picture = |entry: &&Entry| entry.is(PNG) || entry.is(ASEPRITE);
    let named = entries
        .iter()
        .filter(is_picture)
        .find(|entry| stem(&entry.path).eq_ignore_ascii_case(SHEET_STEM));
    let mut sheet = tileset_image(import)?.or(named.cloned());

    let all = entries.clone();
    entries.retain(|entry| {
        let is_sheet = |entry: &Entry| {
            sheet.as_ref().is_some_and(|sheet| identity(&sheet.path) == identity(&entry.path))
        };
        let preferred = all.iter().filter(is_picture).find(|other| {
            let is_pair =
                is_picture(&entry) && other.rank() != entry.rank() && same_stem(entry, other);
            is_pair && !is_sheet(entry) && (is_sheet(other) || other.is(ASEPRITE))
        });
        if let Some(other) = preferred {
            set_aside(
                import,
                &entry.path,
                &format!("{} is read in its place", other.path.display()),
            );
        }
        preferred.is_none() && !is_sheet(entry)
    });

    let pictures = entries.iter().filter(is_picture).count();
    let pngs = entries.iter().filter(|entry| entry.is(PNG)).count();
    // A PICO-8 cart brings its own sheet.
    if sheet.is_none() && !import.givers.contains_key(&Part::Sheet) {
        if pngs == 1 || pictures == 1 {
            sheet = Some(entries.remove(0));
        } else if pictures > 1 && import.sheet.is_numbered(&import.pack) {
            return Err(AssetError::new(
                &entries[0].path,
                format_args!(
                    "there are {pictures} pictures, and the sprite numbers of the map or of assets.toml could refer to any; call the one that they refer to `{SHEET_STEM}`, as in {SHEET_STEM}.png"
                ),
            ));
        }
    }
    import.sheet_file = sheet.as_ref().map(|sheet| sheet.path.clone());
    Ok(sheet.into_iter().chain(entries).collect())
}

fn tileset_image(import: &Import) -> Result<Option<Entry>, AssetError> {
    let Some(image) = &import.tileset_image else { return Ok(None) };
    let format = image.path.is_file().then(|| Format::of(&image.path));
    let problem = match format {
        Some(Some(found)) if [PNG, ASEPRITE, PICO8].contains(&found.name) => {
            return Ok(Some(Entry { path: image.path.clone(), format: Some(found) }));
        }
        Some(_) => "is not a PNG; save it as one, and choose that in Tiled's tileset properties",
        None => "does not exist; put it there, or choose it again in Tiled's tileset properties",
    };
    Err(AssetError::new(
        &image.path,
        format_args!("it is the image of the map's tileset, and {problem}"),
    ))
}

pub fn note_replaced_sound(import: &mut Import, entries: &[Entry]) {
    let text = entries.iter().find(|entry| entry.is(SOUND));
    if let Some((cart, text)) = import.givers.get(&Part::Sound).cloned().zip(text) {
        import.warn_about(
            &cart,
            format_args!(
                "its sound is not used, since {} is here; to have both, `recre8 new --from` writes it out as text",
                text.path.display()
            ),
        );
    }
}

fn same_stem(one: &Entry, other: &Entry) -> bool {
    one.path.parent() == other.path.parent()
        && stem(&one.path).eq_ignore_ascii_case(&stem(&other.path))
}
