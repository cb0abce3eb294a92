//! The replay that each crash leaves behind.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use anyhow::Result;
use recre8_files::write_atomic;
use recre8_machine::shell::Session;

use crate::cart::Loaded;

/// Writes it in the data folder, or failing that in the current one. The file is named by its content, so
/// meeting the same crash again makes no second one.
pub fn write(cart: &Loaded, session: &Session) -> Result<PathBuf> {
    let mut replay = session.recording().clone();
    replay.cart = Some(cart.name());
    let text = replay.to_string();
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    let name = format!("{}-{:08x}.replay", cart.details.file_stem(), hasher.finish() as u32);

    if let Some(data) = recre8_desktop::data_dir() {
        let path = data.join("crashes").join(&name);
        if write_atomic(&path, text.as_bytes()).is_ok() {
            return Ok(path);
        }
    }
    let path = PathBuf::from(name);
    write_atomic(&path, text.as_bytes())?;
    Ok(path)
}
