//! Readers, one for each format, which turn files into the model.

#[cfg(feature = "aseprite")]
mod aseprite;
pub mod csv_file;
mod csv_map;
pub mod features;
pub mod first_release;
pub mod folder;
mod font_settings;
mod fonts;
pub mod format;
mod gif_file;
mod graph;
#[cfg(feature = "ldtk")]
mod ldtk;
mod manifest;
mod manifest_file;
pub mod palette;
#[cfg(feature = "pico8")]
pub mod pico8;
mod pictures;
pub mod png_file;
mod reading;
pub mod sheet;
pub mod source;
#[cfg(feature = "tiled")]
mod tiled;
mod toml_file;
mod toml_value;

use std::path::Path;

use folder::Entry;
use format::Format;
use reading::Reading;
use source::{MAX_FILE_BYTES, MAX_MAP_FILE_BYTES, Source};

use crate::error::{AssetError, Report};
use crate::model::{Model, Palette};
use crate::names::{natural_order, stem};
use crate::sort::sort_by_key;

/// Reads files of the `assets/` folder `folder`, which are in the order of [`folder::scan`].
pub fn read(folder: &Path, entries: &[Entry]) -> Result<(Model, Report), AssetError> {
    let mut reading = Reading::new(folder, features::features_of(entries));
    let mut entries = entries.to_vec();
    reading.is_from_first_release = first_release::is_its_folder(&entries);
    if reading.is_from_first_release {
        first_release::leave_out_maps(&mut entries, &mut reading.report);
    }
    #[cfg(feature = "ldtk")]
    ldtk::leave_out_exports(&mut entries, &mut reading.report);
    let entries = &entries[..];
    let files_of = |format| {
        entries.iter().filter(move |entry| entry.is(format)).map(|entry| entry.path.as_path())
    };
    for file in files_of(Format::Manifest) {
        let source = reading.source(file, MAX_FILE_BYTES)?;
        manifest::read(&mut reading.model, &mut reading.settings, &source)?;
    }
    let mut palettes = Vec::from_iter(files_of(Format::Palette));
    sort_by_key(&mut palettes, |file| first_release::is_jasc(file));
    palettes.into_iter().try_for_each(|file| read_file(&mut reading, file, Format::Palette))?;
    files_of(Format::Ldtk).try_for_each(|file| read_file(&mut reading, file, Format::Ldtk))?;
    let levels = reading.model.maps.len();
    read_maps(&mut reading, entries)?;
    files_of(Format::Pico8).try_for_each(|file| read_file(&mut reading, file, Format::Pico8))?;
    sort_by_key(&mut reading.model.maps[levels..], |map| natural_order(&map.name));
    let others = fonts::read(&mut reading, entries)?;
    pictures::read(&mut reading, &others)?;
    files_of(Format::Graph).try_for_each(|file| read_file(&mut reading, file, Format::Graph))?;
    read_sound(&mut reading, &Vec::from_iter(files_of(Format::Sound)))?;

    for Entry { path, format } in entries {
        let why = match format {
            None => format::why_unread(path),
            Some(Format::TiledPart) => "no map refers to it".into(),
            Some(Format::LdtkLevel) if cfg!(feature = "ldtk") => {
                "no LDtk project refers to it".into()
            }
            Some(_) => continue,
        };
        if !reading.has_read(path) {
            reading.report.warn_unused(path, why);
        }
    }
    Ok((reading.model, reading.report))
}

/// Reads a Tiled tileset or template with no map, for what its flags would be.
pub fn read_part(
    folder: &Path,
    file: &Path,
    entries: &[Entry],
) -> Result<(Model, Report), AssetError> {
    let mut reading = Reading::new(folder, Vec::new());
    (reading.model, reading.report) = read(folder, entries)?;
    read_file(&mut reading, file, Format::TiledPart)?;
    let model = &mut reading.model;
    model.sheet = model.sheet_tileset.and_then(|index| model.tilesets[index].picture);
    model.whole_pictures.extend(model.sheet);
    Ok((reading.model, reading.report))
}

fn read_file(reading: &mut Reading, file: &Path, format: Format) -> Result<(), AssetError> {
    let is_map = matches!(format, Format::Ldtk | Format::TiledMap);
    let source = reading.source(file, if is_map { MAX_MAP_FILE_BYTES } else { MAX_FILE_BYTES })?;
    let outcome = match format {
        Format::Palette => read_palette(reading, &source),
        #[cfg(feature = "ldtk")]
        Format::Ldtk => ldtk::read(reading, &source),
        #[cfg(not(feature = "ldtk"))]
        Format::Ldtk => {
            reading.warn_importer_is_off(file, format);
            Ok(())
        }
        Format::Graph => graph::read(&mut reading.model, &source),
        #[cfg(feature = "tiled")]
        Format::TiledMap => tiled::read_map(reading, &source),
        #[cfg(feature = "tiled")]
        Format::TiledPart => tiled::read_part(reading, &source),
        #[cfg(feature = "pico8")]
        Format::Pico8 => {
            reading.report.note(&source.origin, "its Lua is not converted");
            pico8::read(&mut reading.model, &source)
        }
        other => Err(reading.importer_is_off(other)),
    };
    outcome.map_err(|problem| source.origin.error(problem))
}

/// Leaves out what an editor exported from a map that is here itself.
fn read_maps(reading: &mut Reading, entries: &[Entry]) -> Result<(), AssetError> {
    let maps = Vec::from_iter(
        entries.iter().filter(|entry| entry.is(Format::TiledMap)).map(|entry| &entry.path),
    );
    let is_export =
        |path: &Path| path.extension().is_none_or(|end| !end.eq_ignore_ascii_case("tmx"));
    let keys = Vec::from_iter(maps.iter().map(|map| (map.parent(), stem(map).to_lowercase())));
    for (map, key) in maps.iter().zip(&keys) {
        let twins = maps.iter().zip(&keys).filter(|(_, other)| *other == key);
        match twins.map(|(twin, _)| twin).min_by_key(|twin| is_export(twin)) {
            Some(original) if original != map => {
                reading.report.warn_unused(map, format_args!("{} is the map", original.display()));
            }
            _ => read_file(reading, map, Format::TiledMap)?,
        }
    }
    let edited = reading.model.maps.first().map(|map| map.origin.clone());
    for described in std::mem::take(&mut reading.settings.maps) {
        csv_map::read_described(reading, &described, entries)?;
    }
    let others =
        entries.iter().filter(|entry| entry.is(Format::Csv) && !reading.has_read(&entry.path));
    let others = Vec::from_iter(others.map(|entry| entry.path.as_path()));
    if let Some(edited) = edited {
        for file in others {
            let why = format_args!(
                "it may be an export of {edited}; to make it a map, name it under [maps] in assets.toml"
            );
            reading.report.warn_unused(file, why);
        }
    } else if let Some(first) = others.first() {
        csv_map::read(reading, &stem(first), &others, None)?;
    }
    Ok(())
}

/// A palette file takes the place of `palette = "art"`, and one of up to 16 colours that of a longer one.
fn read_palette(reading: &mut Reading, source: &Source) -> Result<(), String> {
    let (colors, origin) = (palette::parse(&source.text()?)?, &source.origin);
    match &reading.model.palette {
        // The same palette in two formats is no conflict, and nor is the start of it.
        Palette::Listed(_, known)
            if *known == colors || known.len() <= 16 && known.starts_with(&colors) =>
        {
            return Ok(());
        }
        Palette::Listed(other, _) if colors.len() > 16 => {
            reading.report.warn_unused(&origin.file, format_args!("{other} is the palette"));
            return Ok(());
        }
        Palette::Listed(other, known) if known.len() > 16 => {
            reading.report.warn_unused(&other.file, format_args!("{origin} is the palette"));
        }
        Palette::Listed(_, known)
            if crate::color::standard_palette().starts_with(known)
                && !first_release::is_jasc(&origin.file) => {}
        Palette::Listed(other, _) => {
            return Err(format!(
                "a cart has one palette, and {other} is that; to set one aside, start its name with _"
            ));
        }
        Palette::FromArt(_) => {
            reading.report.note(origin, "it takes the place of `palette = \"art\"`")
        }
        Palette::Standard => {}
    }
    if colors.len() < 16 {
        let fact = format_args!("{} colours; the rest keep their standard values", colors.len());
        reading.report.note(origin, fact);
    }
    reading.model.palette = Palette::Listed(origin.clone(), colors);
    Ok(())
}

fn read_sound(reading: &mut Reading, files: &[&Path]) -> Result<(), AssetError> {
    let Some(first) = files.first() else { return Ok(()) };
    reading.model.files.extend(files.iter().map(|file| folder::identity(file)));
    if let Some(cart) = reading.model.sound.replace(crate::sound::read(files)?) {
        reading.report.warn(&cart.origin, format_args!(
            "its sound is not used, since {} is here; to have both, `recre8 new --from` writes it out as text",
            first.display()
        ));
    }
    Ok(())
}
