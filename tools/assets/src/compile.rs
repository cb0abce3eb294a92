//! The whole way from files to a cart: reading, packing and writing Rust.

use std::path::{Path, PathBuf};

use recre8::host::pack::Pack;

use crate::code::{self, Item};
use crate::editing::Pictures;
use crate::error::{AssetError, Report};
use crate::maps::Maps;
use crate::model::Model;
use crate::pack::{self, Packed};
use crate::picture::Rgb;
use crate::read::{self, folder};

/// It leaves half a MiB of a cart's 4 for its code.
const MAX_PACK_BYTES: usize = 7 << 19;
const MAX_FILES_LEFT_OUT: usize = 4;

/// What an `assets/` folder becomes. The same files always give the same pack and the same code.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Compiled {
    /// What the console loads.
    pub pack: Pack,
    /// The source of the module `assets`. It includes the pack as a file, so most edits to
    /// pixels, cells or notes leave it the same, and the built cart can then load the new pack.
    pub code: String,
    /// What that source declares, and the file that each came from.
    pub items: Vec<Item>,
    /// What was accepted, but may not be what its author meant.
    pub warnings: Vec<String>,
    /// The files outside the folder that those in it refer to, or are links to, and the files and folders
    /// that a font was cut down by.
    pub outside_files: Vec<PathBuf>,
    /// How each picture was read, and where it went.
    #[doc(hidden)]
    pub pictures: Pictures,
    /// The maps and their tiles, for an editor.
    #[doc(hidden)]
    pub maps: Maps,
}

/// Reads the files in `folder` and its subfolders. A missing folder is an empty one.
///
/// ```
/// let folder = tempfile::tempdir()?;
/// std::fs::write(folder.path().join("assets.toml"), "[sprites]\nhero = 1")?;
/// assert!(recre8_assets::compile(folder.path())?.code.contains("pub const HERO"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// For the first mistake in a file.
pub fn compile(folder: &Path) -> Result<Compiled, AssetError> {
    Ok(finish(folder, Built::of_folder(folder)?))
}

/// As [`compile`], but without the first few files that have mistakes. An editor can go on with the rest.
#[doc(hidden)]
#[must_use]
pub fn compile_what_can_be(folder: &Path) -> Option<Compiled> {
    let mut entries = folder::scan(folder).ok()?;
    for _ in 0..=MAX_FILES_LEFT_OUT {
        let read = read::read(folder, &entries);
        match read.and_then(|(model, report)| Built::new(folder, model, report, None)) {
            Ok(built) => return Some(finish(folder, built)),
            Err(error) => entries.remove(entries.iter().position(|it| error.is_about(&it.path))?),
        };
    }
    None
}

fn finish(folder: &Path, built: Built) -> Compiled {
    let Built { model, packed, code, items, report, .. } = built;
    let home = folder::identity(folder);
    let outside_files = model.files.iter().filter(|file| !file.starts_with(&home)).cloned();
    Compiled {
        pictures: Pictures::of(&model, &packed),
        pack: packed.pack,
        code,
        items,
        warnings: report.warnings.into_iter().map(|(_, warning)| warning).collect(),
        outside_files: outside_files.collect(),
        maps: Maps::new(model, &packed.layer_numbers, packed.colors, packed.flags),
    }
}

/// What each stage made.
pub struct Built {
    pub model: Model,
    pub packed: Packed,
    pub pack_bytes: usize,
    pub bytes_free: usize,
    pub code: String,
    pub items: Vec<Item>,
    pub report: Report,
}

impl Built {
    pub fn of_folder(folder: &Path) -> Result<Self, AssetError> {
        let (model, report) = read::read(folder, &folder::scan(folder)?)?;
        Self::new(folder, model, report, None)
    }

    /// `palette` is for part of a cart, which has to have the colours of the whole.
    pub fn new(
        path: &Path,
        model: Model,
        mut report: Report,
        palette: Option<[Rgb; 16]>,
    ) -> Result<Self, AssetError> {
        let packed = pack::pack(&model, palette, &mut report)?;
        let pack_bytes = packed.pack.encode().len();
        let Some(bytes_free) = MAX_PACK_BYTES.checked_sub(pack_bytes) else {
            let sizes = packed
                .pack
                .levels
                .iter()
                .map(|level| level.layers.iter().map(|it| it.bytes()).sum::<usize>());
            let largest = sizes.zip(&model.maps).max_by_key(|(bytes, _)| *bytes);
            let largest = largest.map(|(bytes, map)| {
                format!("; the map {:?} of {} takes {bytes}", map.name, map.origin)
            });
            return Err(AssetError::new(
                path,
                format_args!(
                    "it packs into {pack_bytes} bytes, and a cart has room for {MAX_PACK_BYTES}{}; take out maps, layers or frames, or cut fonts down with `only_used`",
                    largest.unwrap_or_default()
                ),
            ));
        };
        let (code, items) = code::generate(&model, &packed, &mut report)?;
        Ok(Self { model, packed, pack_bytes, bytes_free, code, items, report })
    }
}
