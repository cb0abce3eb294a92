//! A sound file as it is on disk, with those beside it that it may refer to.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use recre8_assets::sound::editing::{self, MAX_FILE_BYTES};
use recre8_files::FileError;

use super::album::Album;

#[derive(Clone, PartialEq)]
pub struct Source {
    /// The file that was named comes first.
    files: Vec<(PathBuf, String)>,
    /// A save that changes nothing is played too.
    saved: Option<SystemTime>,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self, FileError> {
        let saved = fs::metadata(path).and_then(|file| file.modified()).ok();
        let text = recre8_files::read_text(path, MAX_FILE_BYTES)?;
        // Music may play the effects of another file, and can then be read only with it.
        let needs_others =
            editing::outline(path, &text).is_ok() && editing::link([(path, &*text)]).is_err();
        let mut files = vec![(path.to_owned(), text)];
        for other in if needs_others { others(path) } else { Vec::new() } {
            let text = recre8_files::read_text(&other, MAX_FILE_BYTES)?;
            files.push((other, text));
        }
        Ok(Self { files, saved })
    }

    pub fn path(&self) -> &Path {
        &self.files[0].0
    }

    pub fn is_empty(&self) -> bool {
        self.files[0].1.is_empty()
    }

    pub fn compile(&self) -> Result<Album, String> {
        let (path, text) = &self.files[0];
        let own = editing::outline(path, text).map_err(|error| error.to_string())?;
        let all = editing::link(self.files.iter().map(|(path, text)| (&**path, &**text)));
        Ok(Album::new(&own, all.map_err(|error| error.to_string())?))
    }
}

/// The other sound files of the `assets` folder that `path` is in. Elsewhere, a file stands alone.
fn others(path: &Path) -> Vec<PathBuf> {
    let Ok(own) = fs::canonicalize(path) else { return Vec::new() };
    let assets = own.ancestors().find(|folder| folder.ends_with("assets"));
    let all = assets.and_then(|folder| editing::sound_files(folder).ok()).unwrap_or_default();
    all.into_iter().filter(|other| *other != own).collect()
}
