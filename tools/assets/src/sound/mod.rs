//! Sound as text: the `.sound` files of `assets/`.
//!
//! ```
//! use recre8_assets::sound;
//!
//! let bank = sound::from_text("sound jump\n  speed 3 square c4 e4 g4>")?;
//! assert_eq!(sound::from_text(&sound::to_text(&bank))?, bank);
//! # Ok::<(), recre8_assets::AssetError>(())
//! ```

#[cfg(feature = "editing")]
#[doc(hidden)]
pub mod editing;
mod effect;
mod link;
mod music;
mod notes;
mod parse;
mod place;
mod words;
mod write;

use std::path::Path;

use link::Linked;
use parse::{MAX_FILE_BYTES, Score};
pub use write::to_text;

use crate::error::{AssetError, Origin};
use crate::model::{Named, Sound};

/// The ending of a sound file's name.
pub const ENDING: &str = "sound";

/// Packs the text of one sound file, as [`Pack::sound`](recre8::host::pack::Pack::sound) holds it.
///
/// # Errors
///
/// For the first mistake.
pub fn from_text(text: &str) -> Result<Vec<u8>, AssetError> {
    Ok(link([(Path::new("the sound text"), text)])?.bank.encode())
}

/// Reads a cart's sound files, of which there is at least one.
pub(crate) fn read(files: &[&Path]) -> Result<Sound, AssetError> {
    let texts = files.iter().map(|file| recre8_files::read_text(file, MAX_FILE_BYTES));
    let texts = texts.collect::<Result<Vec<_>, _>>()?;
    let linked = link(files.iter().zip(&texts).map(|(file, text)| (*file, text.as_str())))?;
    let [effects, music] = [linked.sounds, linked.music].map(|names| {
        let named = |link::Named { name, number, place }| Named {
            origin: place.origin(),
            name,
            value: number,
        };
        names.into_iter().map(named).collect()
    });
    Ok(Sound { origin: Origin::of(files[0]), bank: linked.bank.encode(), effects, music })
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
