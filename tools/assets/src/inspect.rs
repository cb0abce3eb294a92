//! What one file would become.

use std::path::{Path, PathBuf};

use recre8::host::pack::Map;

use crate::features::dependency_line;
use crate::folder::{Entry, identity, scan};
use crate::format::{
    ASEPRITE, Format, GRAPH, MANIFEST, PALETTE, PNG, SOUND, TILED_MAP, TILED_PART,
};
use crate::import::{Import, Part, Source};
use crate::{AssetError, compile};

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
    /// The map, at the file's own size.
    pub map: Option<Map>,
    /// Red, green and blue for each colour.
    pub palette: Option<[[u8; 3]; 16]>,
    /// The frames of an Aseprite file.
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

/// A named run of frames.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tag {
    /// Its name, as it was typed.
    pub name: String,
    /// Its frames, counted from 0.
    pub frames: std::ops::RangeInclusive<usize>,
    /// `forward`, `reverse`, `pingpong` or `pingpong_reverse`.
    pub direction: &'static str,
    /// How many times it plays, or 0 for ever.
    pub repeat: u16,
}

/// Imports one file by itself. In a cart's `assets/`, it has that cart's palette and names.
///
/// # Errors
///
/// If it is no asset file, or has a mistake.
pub fn inspect(path: &Path) -> Result<Inspection, AssetError> {
    let Some(format) = Format::of(path) else {
        Source::read(path)?;
        return Err(AssetError::new(
            path,
            format_args!(
                "it is no kind of file that Recre8 reads; save it as one of {}",
                Format::all_endings()
            ),
        ));
    };
    let mut import = surroundings(format, path)?;
    import.sheet_file = Some(path.into());
    if let Err(error) = run(&mut import, format, &[path.into()]) {
        import = (format.name == SOUND).then(|| all_sound(path, format)).flatten().ok_or(error)?;
    }
    import.finish();

    let Import { pack, givers, module, frames, tags, notes, warnings, .. } = import;
    let gives = |part| givers.contains_key(&part);
    Ok(Inspection {
        kind: format.name,
        sheet: gives(Part::Sheet).then_some(pack.sheet),
        flags: gives(Part::Flags).then_some(pack.flags),
        map: gives(Part::Map).then_some(pack.map),
        palette: gives(Part::Palette).then_some(pack.palette),
        frames,
        tags,
        sound: (format.name == SOUND || gives(Part::Sound)).then_some(pack.sound),
        items: module.items(),
        notes,
        warnings,
    })
}

/// The files of the `assets/` folder that `path` is in, if it is in one.
fn neighbours(path: &Path) -> Result<Vec<Entry>, AssetError> {
    let is_of_a_cart =
        |folder: &&Path| folder.ends_with("assets") && folder.with_file_name("Cargo.toml").exists();
    let path = identity(path);
    let beside_names = path.parent().filter(|folder| folder.join("assets.toml").exists());
    path.ancestors().skip(1).find(is_of_a_cart).or(beside_names).map_or(Ok(Vec::new()), scan)
}

/// An empty import that knows the colours and the names that a file of this format can refer to.
fn surroundings(format: &Format, path: &Path) -> Result<Import, AssetError> {
    let needed: &[&str] = match format.name {
        PNG | ASEPRITE => &[PALETTE],
        TILED_MAP | TILED_PART => &[MANIFEST],
        GRAPH => &[MANIFEST, ASEPRITE],
        _ => return Ok(Import::default()),
    };
    let mut around = Import::default();
    for Entry { path, format } in neighbours(path)? {
        if let Some(format) = format.filter(|format| needed.contains(&format.name)) {
            run(&mut around, format, &[path])?;
        }
    }
    let mut import = Import::default();
    import.pack.palette = around.pack.palette;
    import.flag_bits = around.flag_bits;
    import.sprite_numbers = around.sprite_numbers;
    import.clip_lengths = around.clip_lengths;
    Ok(import)
}

/// Music may play the effects of another file, and can then be read only with it.
fn all_sound(path: &Path, format: &Format) -> Option<Import> {
    let entries = neighbours(path).ok()?.into_iter().filter(|entry| entry.is(SOUND));
    let files: Vec<_> = entries.map(|entry| entry.path).collect();
    let mut import = Import::default();
    import.notes.push("it refers to the cart's other sound files, so this is all of them".into());
    (files.contains(&identity(path)) && run(&mut import, format, &files).is_ok()).then_some(import)
}

fn run(import: &mut Import, format: &Format, files: &[PathBuf]) -> Result<(), AssetError> {
    compile::run(import, format, files, &dependency_line(&files[0], format.feature.as_slice()))
}
