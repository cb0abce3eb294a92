//! What a file, or a whole folder, would become.

mod file;

use std::path::Path;

use recre8::Sprite;
use recre8::host::pack::{CLEAR, Map, Pack};

use crate::code::Item;
use crate::color::Matcher;
use crate::compile::Built;
use crate::error::AssetError;
use crate::model::{self, Art, Tag};
use crate::read::format::{Format, why_unread};
use crate::read::source::{MAX_FILE_BYTES, Source};

/// What a file holds. A part is `Some`, even when empty, if the file's kind can hold it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Inspection {
    /// The kind of file, in words.
    pub kind: &'static str,
    /// The sheet row by row: a colour, or [`CLEAR`](recre8::host::pack::CLEAR).
    pub sheet: Option<Vec<u8>>,
    /// The flags of each sprite.
    pub flags: Option<[u8; 256]>,
    /// The first map, at the file's own size.
    pub map: Option<Map>,
    /// Red, green and blue for each colour.
    pub palette: Option<[[u8; 3]; 16]>,
    /// The frames of an Aseprite file, a GIF, or a picture that is cut up or larger than the sheet.
    pub frames: Option<Vec<Frame>>,
    /// Its tags.
    pub tags: Option<Vec<Tag>>,
    /// The patterns and effects, packed.
    pub sound: Option<Vec<u8>>,
    /// The Rust items, each as `module::NAME: Type`.
    pub items: Vec<String>,
    /// Other facts, in words.
    pub notes: Vec<String>,
    /// What was accepted, but may not be what its author meant.
    pub warnings: Vec<String>,
    /// All of it, as the console would load it.
    #[doc(hidden)]
    pub pack: Pack,
    /// The name of each map, in the pack's order, and its size in pixels.
    #[doc(hidden)]
    pub maps: Vec<(String, [usize; 2])>,
    /// The name and the frames of each picture, to draw with that pack.
    #[doc(hidden)]
    pub pictures: Vec<(String, Vec<Sprite>)>,
    /// How much of a cart it takes.
    #[doc(hidden)]
    pub room: Room,
}

/// How full a cart is.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Room {
    /// The different cells of 8x8 pixels.
    pub cells_used: usize,
    /// How many more would fit.
    pub cells_free: usize,
    /// The size of the pack.
    pub bytes_used: usize,
    /// How much it can grow.
    pub bytes_free: usize,
}

/// One frame of an animation.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Frame {
    /// Pixels in a row.
    pub width: usize,
    /// Row by row, as the sheet's are.
    pub pixels: Vec<u8>,
    /// How long it shows.
    pub milliseconds: u16,
}

/// Builds an `assets/` folder, or one file with what it refers to. A file has the colours and the
/// names of the cart that it is in, or else of a palette and an `assets.toml` beside it.
///
/// ```
/// let folder = tempfile::tempdir()?;
/// let file = folder.path().join("cave.csv");
/// std::fs::write(&file, "1,1,1\n1,0,1")?;
/// let map = recre8_assets::inspect(&file)?.map.unwrap();
/// assert_eq!((map.width, map.height), (3, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If it is no asset file, or has a mistake that would fail a build.
pub fn inspect(path: &Path) -> Result<Inspection, AssetError> {
    if path.is_dir() {
        let is_cart = path.join("Cargo.toml").exists();
        let folder = if is_cart { path.join("assets") } else { path.into() };
        return Ok(describe(Built::of_folder(&folder)?, None));
    }
    let Some(format) = Format::of(path) else {
        // If the file can't be read at all, that is the better thing to say.
        Source::read(path, MAX_FILE_BYTES)?;
        return Err(AssetError::new(path, why_unread(path)));
    };
    Ok(describe(file::build(path, format)?, Some(format)))
}

/// `format` is `None` for a folder, which can hold everything.
fn describe(built: Built, format: Option<Format>) -> Inspection {
    use Format::*;
    let Built { model, packed, pack_bytes, bytes_free, items, report, .. } = built;
    let holds = |formats: &[Format]| format.is_none_or(|format| formats.contains(&format));
    let pack = packed.pack;
    let art = model.whole_pictures.first().map(|&picture| &model.pictures[picture]);
    let art = art.filter(|art| match format {
        Some(Png) => art.frames.len() > 1 || !art.first().fits_sheet(),
        other => matches!(other, Some(Aseprite | Gif)),
    });
    let pictures = model.whole_pictures.iter().map(|picture| {
        (
            model.pictures[*picture].name.clone(),
            packed.frames[picture].iter().map(|it| it.sprite()).collect(),
        )
    });
    let has_own_colors = matches!(model.palette, model::Palette::FromArt(_))
        && pack.palette != Pack::default().palette;
    Inspection {
        kind: format.map_or("folder of assets", Format::name),
        sheet: holds(&[Png, Aseprite, Gif, Pico8]).then(|| pack.sheet.clone()),
        flags: holds(&[Manifest, TiledMap, TiledPart, Ldtk, Pico8]).then_some(pack.flags),
        map: holds(&[TiledMap, Ldtk, Csv, Pico8]).then(|| pack.map.clone()),
        palette: (holds(&[Palette]) || has_own_colors).then_some(pack.palette),
        frames: art.map(|art| frames(art, &pack, has_own_colors)),
        tags: art.map(|art| art.tags.clone()),
        sound: holds(&[Sound, Pico8]).then(|| pack.sound.clone()),
        items: items.iter().map(|Item { path, kind, .. }| format!("{path}: {kind}")).collect(),
        notes: report
            .notes
            .into_iter()
            .map(|(origin, note)| if format.is_some() { note } else { format!("{origin}: {note}") })
            .collect(),
        warnings: report.warnings.into_iter().map(|(_, warning)| warning).collect(),
        maps: model.maps.iter().map(|map| (map.name.clone(), map.size)).collect(),
        pictures: pictures.collect(),
        room: Room {
            cells_used: packed.cells_used,
            cells_free: packed.cells_free,
            bytes_used: pack_bytes,
            bytes_free,
        },
        pack,
    }
}

fn frames(art: &Art, pack: &Pack, is_from_art: bool) -> Vec<Frame> {
    let mut matcher = if is_from_art {
        Matcher::nearest(&pack.palette)
    } else {
        Matcher::keeping_hue(&pack.palette)
    };
    let frames = art.frames.iter().map(|frame| Frame {
        width: frame.image.width,
        pixels: frame.image.map(|pixel| pixel.map_or(CLEAR, |color| matcher.index(color))).pixels,
        milliseconds: frame.milliseconds,
    });
    frames.collect()
}
