//! Sound as text: the `.sound` files of `assets/`.
//!
//! ```
//! use recre8_assets::sound;
//!
//! let bank = sound::from_text("sound jump\n  speed 3 square c4 e4 g4>")?;
//! assert_eq!(sound::from_text(&sound::to_text(&bank))?, bank);
//! # Ok::<(), recre8_assets::AssetError>(())
//! ```

mod effect;
mod link;
mod music;
mod notes;
mod parse;
mod words;
mod write;

use std::path::{Path, PathBuf};

use link::Linked;
use parse::Score;
use recre8::host::pack::Pack;
pub use write::to_text;

use crate::AssetError;
use crate::module::Module;

/// The ending of a sound file's name.
pub const ENDING: &str = "sound";
const VERSION: u8 = 1;
/// Twenty times what the fullest cart needs.
const MAX_FILE_BYTES: u64 = 1 << 20;

/// Packs the text of one sound file, as [`Pack::sound`](recre8::host::pack::Pack::sound) holds it.
///
/// # Errors
///
/// For the first mistake.
pub fn from_text(text: &str) -> Result<Vec<u8>, AssetError> {
    Ok(link([(Path::new("the sound text"), text)])?.bank.encode())
}

/// Adds a cart's sound files to its pack, and their names to its module.
pub(crate) fn import(
    files: &[PathBuf],
    pack: &mut Pack,
    module: &mut Module,
) -> Result<(), AssetError> {
    if files.is_empty() {
        return Ok(());
    }
    let texts = files.iter().map(|file| recre8_files::read_text(file, MAX_FILE_BYTES));
    let texts = texts.collect::<Result<Vec<_>, _>>()?;
    let linked =
        link(files.iter().zip(&texts).map(|(file, text)| (file.as_path(), text.as_str())))?;
    for (group, kind, names) in [
        ("sounds", "::recre8::SoundId", &linked.sounds),
        ("music", "::recre8::MusicId", &linked.music),
    ] {
        for named in names {
            let added = module.add(group, &named.name, kind, format!("{kind}({})", named.number));
            added.map_err(|problem| named.place.error(problem))?;
        }
    }
    pack.sound = linked.bank.encode();
    Ok(())
}

/// A cart's sound files share their names and the 64 places.
fn link<'a>(
    files: impl IntoIterator<Item = (&'a Path, &'a str)>,
) -> Result<Linked<'a>, AssetError> {
    let mut score = Score::default();
    for (file, text) in files {
        score.read(file, text)?;
    }
    Linked::new(&score)
}

/// A line of a file.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place<'a> {
    file: &'a Path,
    line: usize,
}

impl Place<'_> {
    fn error(self, problem: impl std::fmt::Display) -> AssetError {
        AssetError::new(self.file, format_args!("line {}: {problem}", self.line))
    }
}
