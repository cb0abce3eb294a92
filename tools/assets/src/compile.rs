//! The whole way from files to a cart: reading, packing and writing Rust.

use std::path::{Path, PathBuf};

use recre8::host::pack::{Level, Pack};

use crate::code::{self, Item};
use crate::error::{AssetError, Report};
use crate::model::Model;
use crate::pack::{self, Packed};
use crate::picture::Rgb;
use crate::read::folder::{self, Entry};
use crate::read::{self, first_release};
#[cfg(feature = "editing")]
use crate::{editing::Pictures, maps::Maps};

/// It leaves half a MiB of a cart's 4 for its code.
const MAX_PACK_BYTES: usize = 7 << 19;

/// What an `assets/` folder becomes. The same files always give the same pack and the same code.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Compiled {
    /// What the console loads.
    pub pack: Pack,
    /// The source of the module `assets`. It includes the pack as a file, so most edits to
    /// pixels, cells or notes leave it the same, and the built cart can then load the new pack.
    pub code: String,
    /// What was accepted, but may not be what its author meant.
    pub warnings: Vec<String>,
    /// The files outside the folder that those in it refer to, or are links to, and the files and folders
    /// that a font was cut down by.
    pub outside_files: Vec<PathBuf>,
    /// What the source declares, and the file that each came from.
    #[cfg(feature = "editing")]
    #[doc(hidden)]
    pub items: Vec<Item>,
    /// How each picture was read, and where it went.
    #[cfg(feature = "editing")]
    #[doc(hidden)]
    pub pictures: Pictures,
    /// The maps and their tiles, for an editor.
    #[cfg(feature = "editing")]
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

pub fn finish(folder: &Path, built: Built) -> Compiled {
    let Built { model, packed, report, .. } = built;
    let home = folder::identity(folder);
    let outside_files = model.files.iter().filter(|file| !file.starts_with(&home)).cloned();
    Compiled {
        code: built.code,
        warnings: report.warnings.into_iter().map(|(_, warning)| warning).collect(),
        outside_files: outside_files.collect(),
        #[cfg(feature = "editing")]
        items: built.items,
        #[cfg(feature = "editing")]
        pictures: Pictures::of(&model, &packed),
        #[cfg(feature = "editing")]
        maps: Maps::new(model, &packed.layer_numbers, packed.colors, packed.flags),
        pack: packed.pack,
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
        Self::of_entries(folder, folder::scan(folder)?)
    }

    pub fn of_entries(folder: &Path, entries: Vec<Entry>) -> Result<Self, AssetError> {
        let (mut built, left_out) = first_release::without_spare_files(entries, |entries| {
            let (model, report) = read::read(folder, entries)?;
            Self::new(folder, model, report, None)
        })?;
        if !left_out.warnings.is_empty() {
            // An importer may be off, and to `recre8 run` a new input is the sign that the features need a look.
            built.model.files.insert(folder::identity(&folder.with_file_name("Cargo.toml")));
        }
        built.report.warnings.extend(left_out.warnings);
        Ok(built)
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
            return Err(AssetError::new(path, too_large(pack_bytes, &packed.pack, &model)));
        };
        let (code, items) = code::generate(&model, &packed, &mut report)?;
        Ok(Self { model, packed, pack_bytes, bytes_free, code, items, report })
    }
}

fn too_large(pack_bytes: usize, pack: &Pack, model: &Model) -> String {
    let size = |level: &Level| level.layers.iter().map(|layer| layer.bytes()).sum::<usize>();
    let largest = pack.levels.iter().map(size).zip(&model.maps).max_by_key(|(bytes, _)| *bytes);
    let largest = match largest {
        Some((bytes, map)) => format!("; the map {:?} of {} takes {bytes}", map.name, map.origin),
        None => String::new(),
    };
    format!(
        "it packs into {pack_bytes} bytes, and a cart has room for {MAX_PACK_BYTES}{largest}; take out maps, layers or frames, or cut fonts down with `only_used`"
    )
}
