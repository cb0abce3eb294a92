//! Compiling the rest of a folder that has mistakes, so that an editor can go on.

use std::path::{Path, PathBuf};

use crate::compile::{Built, Compiled, finish};
use crate::read::folder::{self, Entry};
use crate::read::format::Format;
use crate::read::sheet;

const MAX_FILES_LEFT_OUT: usize = 4;

/// What a folder compiles to without the files that have mistakes.
pub struct Partial {
    /// The rest of the folder.
    pub compiled: Compiled,
    /// The files left out that have a say in sprites' numbers, in maps or in colours.
    pub missing_art: Vec<PathBuf>,
    /// Whether the manifest or a palette is one of them, so that the colours may not be the cart's.
    pub lacks_colors: bool,
}

/// `None` if too many files have mistakes, or the sheet has one.
#[must_use]
pub fn compile_what_can_be(folder: &Path) -> Option<Partial> {
    let (mut entries, mut left_out) = (folder::scan(folder).ok()?, Vec::new());
    while left_out.len() <= MAX_FILES_LEFT_OUT {
        let error = match Built::of_entries(folder, entries.clone()) {
            Ok(built) => return Some(Partial::new(finish(folder, built), left_out)),
            Err(error) => error,
        };
        let entry = entries.remove(entries.iter().position(|it| error.is_about(&it.path))?);
        if entry.is(Format::Png) && sheet::is_named_sheet(&entry.path) {
            return None;
        }
        left_out.push(entry);
    }
    None
}

impl Partial {
    fn new(compiled: Compiled, left_out: Vec<Entry>) -> Self {
        let lacks_colors =
            left_out.iter().any(|it| it.is(Format::Manifest) || it.is(Format::Palette));
        let others = [Format::Bdf, Format::TrueType, Format::Graph, Format::Sound];
        let art = left_out.into_iter().filter(|it| !others.iter().any(|&other| it.is(other)));
        Self { compiled, missing_art: art.map(|it| it.path).collect(), lacks_colors }
    }
}
