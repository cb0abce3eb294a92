//! Reads the pictures of a folder that become sprites.

use recre8::map::MAX_PICTURE_SIZE;

use super::folder::{Entry, identity};
use super::format::Format;
use super::manifest_file::PictureSettings;
use super::reading::Reading;
use super::sheet::{self, is_named_sheet};
use crate::error::{AssetError, Origin, Report};
use crate::model::{Art, Frame, Named, Tag};
use crate::names::stem;
use crate::picture::{Rgb, guess_scale, hex};

const MAX_FRAMES: usize = 4096;
const MAGENTA: Rgb = [255, 0, 255];

/// Comes after the maps, which say what their tilesets' pictures are.
pub fn read(reading: &mut Reading, entries: &[Entry]) -> Result<(), AssetError> {
    let entries =
        Vec::from_iter(entries.iter().filter(|entry| entry.format.is_some_and(Format::is_picture)));
    // The first release read no tileset but the main one, so another's drawing is still a sprite there.
    let main = sheet::main_tileset(&reading.model).and_then(|n| reading.model.tilesets[n].picture);
    let tilesets = reading.model.pictures.iter().enumerate();
    let tilesets = tilesets.filter(|&(n, _)| !reading.is_from_first_release || main == Some(n));
    let cut = Vec::from_iter(tilesets.map(|(_, art)| identity(&art.origin.file)));
    // Of a drawing and its exports, the one that comes first here is read.
    let ranks = Vec::from_iter(entries.iter().map(|entry| {
        let is_sheet = is_named_sheet(&entry.path) && entry.is(Format::Png);
        (
            !cut.contains(&identity(&entry.path)),
            !is_sheet,
            !entry.is(Format::Aseprite),
            entry.format,
        )
    }));
    let keys = Vec::from_iter(
        entries.iter().map(|entry| (entry.path.parent(), stem(&entry.path).to_lowercase())),
    );

    let (mut pngs, mut gifs) = (Vec::new(), Vec::new());
    for (n, entry) in entries.iter().enumerate() {
        let twins =
            (0..entries.len()).filter(|&other| keys[other] == keys[n] && ranks[other] < ranks[n]);
        if let Some(other) = twins.min_by_key(|&other| ranks[other]) {
            if !reading.has_read(&entry.path) {
                let why = format_args!("{} is read in its place", entries[other].path.display());
                reading.report.warn_unused(&entry.path, why);
            }
            if !cut.contains(&identity(&entry.path)) {
                continue;
            }
        }
        if reading.unused_tilesets.contains(&identity(&entry.path))
            && !reading.has_read(&entry.path)
            && reading.settings_of(&entry.path).is_none()
            && !is_named_sheet(&entry.path)
        {
            reading.report.warn_unused_tileset(&entry.path);
            continue;
        }
        let Some(format) = entry.format else { continue };
        let picture = reading.picture(&entry.path, format)?;
        if prepare(reading, picture, format)? && !reading.model.whole_pictures.contains(&picture) {
            reading.model.whole_pictures.push(picture);
            match format {
                Format::Png => pngs.push(picture),
                Format::Gif => gifs.push(picture),
                _ => {}
            }
        }
    }
    for Named { origin, name, .. } in &reading.settings.pictures {
        let is_its =
            |art: &Art| reading.settings_of(&art.origin.file).is_some_and(|its| its.name == *name);
        if !reading.model.pictures.iter().any(is_its) {
            let problem = format_args!("there is no picture {name:?}; write the name of its file");
            reading.report.warn(origin, problem);
        }
    }
    reading.model.pictures.iter().for_each(|art| hint_at_key_color(art, &mut reading.report));
    let model = &mut reading.model;
    if reading.is_from_first_release && model.pictures.len() > gifs.len() {
        for &gif in &gifs {
            model.pictures[gif].stays_off_sheet = !model.pictures[gif].is_cut;
        }
    }
    sheet::choose(model, &pngs, &gifs)
}

/// Brings a picture to its real size and cuts its frames. Gives whether it becomes a sprite: a
/// large tileset gives only the tiles that are used, unless `assets.toml` asks for it.
fn prepare(reading: &mut Reading, picture: usize, format: Format) -> Result<bool, AssetError> {
    let art = &reading.model.pictures[picture];
    let settings = reading.settings_of(&art.origin.file);
    let origin = settings.map_or(&art.origin, |settings| &settings.origin).clone();
    let (is_listed, settings) =
        (settings.is_some(), settings.map(|it| it.value.clone()).unwrap_or_default());
    let is_only_keyed = settings.clear.is_some() && settings.frame.is_none();
    if art.is_cut && !art.first().fits_sheet() && (!is_listed || is_only_keyed) {
        return Ok(false);
    }
    if art.is_cut && (settings.frame.is_some() || settings.scale.is_some()) {
        return Err(origin.error("a map takes tiles from this picture, so it can't be cut into frames or scaled; draw a part of it with `Sprite::part`, or copy the file"));
    }
    let art = &mut reading.model.pictures[picture];
    art.is_asked_for = is_listed && !is_only_keyed;
    let scale = match settings.scale {
        Some(scale) => scale.get().into(),
        None if format == Format::Png && !art.is_cut && settings.frame.is_none() => {
            let image = art.first();
            guess_scale([image.width, image.height], |x, y| image.at(x, y))
        }
        None => 1,
    };
    art.reduce(scale);
    let mut note = format!("{}x{} pixels", art.first().width, art.first().height);
    cut_frames(art, &settings, &origin)?;

    let [width, height] = [art.first().width, art.first().height];
    if width.max(height) > MAX_PICTURE_SIZE {
        return Err(art.origin.error(format_args!(
            "it is {width}x{height}, and a picture has at most {MAX_PICTURE_SIZE} pixels each way; crop it, or give the size of its frames under [pictures] in assets.toml"
        )));
    }
    if format == Format::Png {
        if scale > 1 {
            note += &format!(", enlarged {scale} times in the file");
        }
        if settings.frame.is_some() {
            note += &format!(", cut into frames of {width}x{height}");
        }
        reading.report.note(&art.origin, note);
    }
    Ok(true)
}

fn cut_frames(
    art: &mut Art,
    settings: &PictureSettings,
    origin: &Origin,
) -> Result<(), AssetError> {
    if let Some(size) = settings.frame {
        split(art, size.map(|side| side.get().into())).map_err(|problem| origin.error(problem))?;
    }
    if let Some(seconds) = settings.seconds {
        let milliseconds = (seconds * 1000.0).round() as u16;
        art.frames.iter_mut().for_each(|frame| frame.milliseconds = milliseconds);
    }
    for clip in &settings.clips {
        let (name, [from, to]) = (&clip.name, clip.value.map(usize::from));
        if from.max(to) >= art.frames.len() {
            return Err(origin.error(format_args!(
                "the clip {name:?} has frame {}, and {} has frames 0 to {}; correct it",
                from.max(to),
                art.origin,
                art.frames.len() - 1
            )));
        }
        let direction = if from > to { "reverse" } else { "forward" };
        let frames = from.min(to)..=from.max(to);
        art.tags.push(Tag { name: name.clone(), frames, direction, repeat: 0 });
    }
    Ok(())
}

/// Cuts a strip or a grid into frames, row by row.
fn split(art: &mut Art, [w, h]: [usize; 2]) -> Result<(), String> {
    let whole = art.first();
    let (columns, rows) = (whole.width / w, whole.height / h);
    let count = columns * rows;
    if art.frames.len() > 1 {
        return Err(format!("{} has frames of its own; remove `frame`", art.origin));
    }
    if whole.width % w + whole.height % h != 0 {
        return Err(format!(
            "{} is {}x{}, which is no whole number of {w}x{h} frames; correct `frame`",
            art.origin, whole.width, whole.height
        ));
    }
    if count > MAX_FRAMES {
        return Err(format!(
            "that makes {count} frames, and the limit is {MAX_FRAMES}; correct `frame`"
        ));
    }
    // A frame with no clear pixel of its own draws its black as the others do.
    let draws_black = whole.has_clear_pixels() || !whole.fits_sheet();
    let frame = |n| Frame::still(whole.cropped([n % columns * w, n / columns * h], [w, h]));
    art.frames = (0..count).map(frame).collect();
    art.draws_black |= draws_black;
    Ok(())
}

fn hint_at_key_color(art: &Art, report: &mut Report) {
    let image = art.first();
    let corners = [0, image.width - 1].map(|x| [0, image.height - 1].map(|y| image.at(x, y)));
    if !art.draws_black
        && corners.as_flattened().contains(&Some(MAGENTA))
        && !image.has_clear_pixels()
    {
        let key = hex(MAGENTA);
        report.warn(&art.origin, format_args!(
            "it has no clear pixels, so its magenta is drawn; if that stands for clear, write `clear = \"{key}\"` at the top of assets.toml, and otherwise `clear = \"none\"`"
        ));
    }
}
