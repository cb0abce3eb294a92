//! What importers read from, and what they write to.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::path::{Path, PathBuf};

use recre8::host::pack::Pack;
use recre8_files::{decode_text, printable, read};

use crate::folder::{identity, stem};
use crate::format::Each;
use crate::module::Module;
use crate::picture::Grid;
use crate::sheet::Sheet;
use crate::{AssetError, Frame, Tag};

pub const MAX_FILE_BYTES: u64 = 16 << 20;

/// One file, read.
pub struct Source {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self, AssetError> {
        Ok(Self { path: path.into(), bytes: read(path, MAX_FILE_BYTES)? })
    }

    /// In whichever encoding it was saved, with `\n` for line ends.
    pub fn text(&self) -> Result<String, String> {
        decode_text(&self.bytes).ok_or_else(|| {
            "it is not text; check that it is the right file, and save it as UTF-8".into()
        })
    }

    /// The file's name without its ending.
    pub fn stem(&self) -> String {
        stem(&self.path)
    }
}

/// The image that a Tiled map's tiles are cut from.
pub struct TilesetImage {
    pub path: PathBuf,
    pub grid: Grid,
}

/// Everything imported so far.
#[derive(Default)]
pub struct Import {
    /// All but its sheet, which [`finish`](Self::finish) takes from `sheet`.
    pub pack: Pack,
    pub sheet: Sheet,
    pub module: Module,
    pub warnings: Vec<String>,
    /// Facts for a summary.
    pub notes: Vec<String>,
    /// The bit of each named flag, by identifier.
    pub flag_bits: BTreeMap<String, u8>,
    /// What graphs can refer to, by identifier: the sprites of `assets.toml`, and tags' clips.
    pub sprite_numbers: BTreeMap<String, Vec<u8>>,
    pub clip_lengths: BTreeMap<String, usize>,
    pub tileset_image: Option<TilesetImage>,
    /// The picture that sprite numbers refer to. The others go into its free cells.
    pub sheet_file: Option<PathBuf>,
    /// The identity of every file read, and of those that other files refer to.
    pub used: BTreeSet<PathBuf>,
    /// The file that gave each part of the pack.
    pub givers: BTreeMap<Part, PathBuf>,
    pub frames: Option<Vec<Frame>>,
    pub tags: Option<Vec<Tag>>,
    current: PathBuf,
}

/// A part of the pack.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Palette,
    Sheet,
    Flags,
    Map,
    Sound,
}

impl Import {
    /// Reads a file and runs its importer.
    pub fn run(&mut self, importer: Each, path: &Path) -> Result<(), AssetError> {
        let source = Source::read(path)?;
        self.current = path.into();
        self.used.insert(identity(path));
        importer(self, &source).map_err(|problem| AssetError::new(path, problem))
    }

    /// Warns about the file being imported.
    pub fn warn(&mut self, problem: impl Display) {
        self.warn_about(&self.current.clone(), problem);
    }

    pub fn warn_about(&mut self, file: &Path, problem: impl Display) {
        self.warnings.push(printable(&format!("{}: {problem}", file.display())));
    }

    /// Records that the file being imported gives a part, and returns the one that did so first.
    pub fn gives(&mut self, part: Part) -> Option<PathBuf> {
        let earlier = self.givers.get(&part).cloned();
        self.givers.entry(part).or_insert_with(|| self.current.clone());
        earlier
    }

    /// As [`gives`](Self::gives), for a part that can't be shared.
    pub fn alone_gives(&mut self, part: Part, what: &str) -> Result<(), String> {
        self.gives(part).map_or(Ok(()), |other| {
            Err(format!(
                "a cart has one {what}, and {} is that; to set one aside, start its name with _",
                other.display()
            ))
        })
    }

    /// Puts the sheet into the pack.
    pub fn finish(&mut self) {
        (self.pack.sheet, self.pack.transparent) = self.sheet.finish();
    }
}
