//! A cart's own fonts. A reader for each format draws the glyphs, and `typeface` fits them to the console.

#[cfg(feature = "fonts")]
mod bdf;
mod grid;
#[cfg(feature = "fonts")]
mod outline;
#[cfg(feature = "fonts")]
mod truetype;
mod typeface;
mod used;

use recre8::host::pack::MAX_FONTS;
use typeface::{Typeface, Wanted};

use super::folder::Entry;
use super::font_settings::FontSettings;
use super::format::Format;
use super::reading::Reading;
use super::source::{MAX_FONT_FILE_BYTES, Source};
use crate::error::{AssetError, Origin};
use crate::model::Named;
use crate::names::{identifier, is_name_of, stem};
use crate::sort::sort_by_key;

/// Reads what `[fonts]` names, and then every other font file. Gives the entries that are no fonts.
pub fn read(reading: &mut Reading, entries: &[Entry]) -> Result<Vec<Entry>, AssetError> {
    let mut taken = Vec::new();
    for named in std::mem::take(&mut reading.settings.fonts) {
        let files = files_of(&named, entries)?;
        taken.extend(files.iter().map(|entry| &entry.path));
        match files.first() {
            Some(entry) => read_one(reading, entry, named)?,
            None => {
                let name = named.value.file.as_ref().unwrap_or(&named.name);
                let problem = format_args!("there is no font {name:?}; write the name of its file");
                reading.report.warn(&named.origin, problem);
            }
        }
    }
    let rest =
        Vec::from_iter(entries.iter().filter(|entry| !taken.contains(&&entry.path)).cloned());
    for entry in &rest {
        let Some(format) = entry.format.filter(|format| format.is_font()) else { continue };
        let name = stem(&entry.path);
        let fonts = &reading.model.fonts;
        if let Some(twin) = fonts.iter().find(|font| identifier(&font.name) == identifier(&name)) {
            let why = format!("{} has its name", twin.origin);
            reading.report.warn_unused(&entry.path, why);
        } else if cfg!(feature = "fonts") {
            let (origin, value) = (Origin::of(&entry.path), FontSettings::default());
            read_one(reading, entry, Named { origin, name, value })?;
        } else {
            reading.warn_importer_is_off(&entry.path, format);
        }
    }
    Ok(rest)
}

/// The file of a font, and after it any copies of it in other formats.
fn files_of<'a>(
    Named { origin, name, value }: &Named<FontSettings>,
    entries: &'a [Entry],
) -> Result<Vec<&'a Entry>, AssetError> {
    let name = value.file.as_ref().unwrap_or(name);
    let of_kind = |is_kind: fn(Format) -> bool| {
        let all = entries.iter().filter(|entry| entry.format.is_some_and(is_kind));
        Vec::from_iter(all.filter(|entry| is_name_of(name, &entry.path)))
    };
    let (fonts, mut pictures) = (of_kind(Format::is_font), of_kind(Format::is_picture));
    sort_by_key(&mut pictures, |entry| !entry.is(Format::Aseprite));
    match (value.cell, fonts.is_empty(), pictures.is_empty()) {
        (None, true, false) => Err(origin.error(
            "a picture needs the size of its letters' cells; add it, as in `cell = [8, 8]`",
        )),
        (Some(_), false, true) => Err(origin.error("`cell` is only for a picture; remove it")),
        (Some(_), ..) => Ok(pictures),
        (None, ..) => Ok(fonts),
    }
}

fn read_one(
    reading: &mut Reading,
    entry: &Entry,
    Named { origin, name, value: settings }: Named<FontSettings>,
) -> Result<(), AssetError> {
    let Some(format) = entry.format else { return Ok(()) };
    if reading.model.fonts.len() == MAX_FONTS {
        return Err(origin.error(format_args!(
            "a cart has at most {MAX_FONTS} fonts; to set one aside, start its file's name with _"
        )));
    }
    if settings.size.is_some() && format != Format::TrueType {
        return Err(origin.error("only a TrueType font can be drawn at a `size`; remove it"));
    }
    let source = reading.source(&entry.path, MAX_FONT_FILE_BYTES)?;
    let refused = |problem| source.origin.error(problem);
    let typeface = open(reading, &source, format, &settings).map_err(refused)?;
    let wanted = if settings.only_used.unwrap_or(typeface.is_large()) {
        Wanted::Only(used::characters(reading, &origin, &settings)?)
    } else {
        Wanted::All
    };
    let value = typeface::fit(&*typeface, wanted, &settings, &source.origin, &mut reading.report);
    let value = value.map_err(refused)?;
    reading.model.fonts.push(Named { origin: source.origin.clone(), name, value });
    Ok(())
}

fn open<'a>(
    reading: &mut Reading,
    source: &'a Source,
    format: Format,
    settings: &FontSettings,
) -> Result<Box<dyn Typeface + 'a>, String> {
    Ok(match (format, settings.cell) {
        (_, Some(cell)) => {
            let cell = cell.map(|side| side.get().into());
            Box::new(grid::read(reading.decode(source, format)?.first(), cell, settings)?)
        }
        #[cfg(feature = "fonts")]
        (Format::Bdf, _) => Box::new(bdf::read(source, &mut reading.report)?),
        #[cfg(feature = "fonts")]
        (Format::TrueType, _) => {
            Box::new(truetype::TrueType::open(source, settings.size, &mut reading.report)?)
        }
        _ => return Err(reading.importer_is_off(format)),
    })
}
