//! One file, kept the same in the studio and on the disk.

use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::SystemTime;

use recre8_files::{write_atomic, write_numbered};

use super::version::Version;

/// As large as the largest that the importers take.
const MAX_BYTES: u64 = 64 << 20;

/// A file's size and date.
type Stamp = Option<(u64, Option<SystemTime>)>;

pub struct OpenFile {
    path: PathBuf,
    pub current: Rc<Version>,
    saved: Rc<Version>,
    /// What the disk held when it was last read or written.
    on_disk: Result<Option<Vec<u8>>, String>,
    stamp: Stamp,
    /// While another program's change stands against ours, this is where ours is kept.
    pub conflict: Option<PathBuf>,
    /// Other programs' versions that have been undone. The next save first writes a copy of each.
    pub to_set_aside: Vec<Rc<Version>>,
}

impl OpenFile {
    pub fn open(path: &Path) -> Self {
        let (stamp, on_disk) = (stamp(path), read(path));
        let current = Rc::new(Version::read(on_disk.clone()));
        Self {
            path: path.into(),
            saved: current.clone(),
            current,
            on_disk,
            stamp,
            conflict: None,
            to_set_aside: Vec::new(),
        }
    }

    pub fn is_unsaved(&self) -> bool {
        !Rc::ptr_eq(&self.current, &self.saved)
    }

    /// Takes in another program's change, unless there are edits of ours for [`save`](Self::save) to weigh.
    pub fn follow_disk(&mut self) {
        // A file can become readable with no change of its size or date.
        let is_known = self.on_disk.is_ok() && stamp(&self.path) == self.stamp;
        if self.is_unsaved() || self.conflict.is_some() || is_known {
            return;
        }
        let found = Self::open(&self.path);
        if found.on_disk == self.on_disk { self.stamp = found.stamp } else { *self = found }
    }

    /// Writes our version, or a copy of it if another program has changed the file.
    pub fn save(&mut self) -> Result<(), String> {
        while let Some(undone) = self.to_set_aside.last() {
            // A version that could not be read has nothing to keep.
            if let Ok(Some(bytes)) = undone.bytes() {
                self.set_aside("outside", &bytes)?;
            }
            self.to_set_aside.pop();
        }
        let version = self.current.clone();
        let (ours, theirs) = (version.bytes()?, read(&self.path)?);
        let (ours, theirs) = (ours.as_deref(), theirs.as_deref());
        let is_theirs_new = theirs.is_some() && theirs != ours && !self.was_on_disk(theirs);
        match (&self.conflict, ours) {
            (Some(copy), _) => write_atomic(copy, ours.unwrap_or_default()).map_err(words)?,
            (None, Some(ours)) if is_theirs_new => {
                self.conflict = Some(self.set_aside("studio", ours)?)
            }
            // We have no version to lose, so theirs stays.
            (None, None) if is_theirs_new => {
                *self = Self::open(&self.path);
                return Ok(());
            }
            (None, _) => self.replace(theirs, ours)?,
        }
        self.saved = version.clone();
        Ok(())
    }

    /// Ends a conflict with our version in the file. Returns where the other is kept.
    pub fn keep_ours(&mut self) -> Result<Option<PathBuf>, String> {
        let (version, theirs) = (self.current.clone(), read(&self.path)?);
        let kept = theirs.as_ref().map(|theirs| self.set_aside("outside", theirs)).transpose()?;
        self.replace(theirs.as_deref(), version.bytes()?.as_deref())?;
        self.saved = version;
        if let Some(copy) = self.conflict.take() {
            // It is only a second copy by now.
            let _ = fs::remove_file(copy);
        }
        Ok(kept)
    }

    /// Ends a conflict with the other version in the studio. Returns where ours is kept.
    pub fn take_theirs(&mut self) -> Option<PathBuf> {
        std::mem::replace(self, Self::open(&self.path)).conflict
    }

    fn was_on_disk(&self, bytes: Option<&[u8]>) -> bool {
        self.on_disk.as_ref().is_ok_and(|on_disk| on_disk.as_deref() == bytes)
    }

    fn replace(&mut self, old: Option<&[u8]>, new: Option<&[u8]>) -> Result<(), String> {
        match new {
            _ if new == old => {}
            Some(bytes) => write_atomic(&self.path, bytes).map_err(words)?,
            None => fs::remove_file(&self.path)
                .map_err(|cause| format!("can't remove {}: {cause}", self.path.display()))?,
        }
        // With no stamp the next look reads the file, in case it was changed just after this write.
        (self.on_disk, self.stamp) = (Ok(new.map(Vec::from)), None);
        Ok(())
    }

    /// The name starts with `_`, so the game is built without it.
    fn set_aside(&self, whose: &str, bytes: &[u8]) -> Result<PathBuf, String> {
        let [stem, ending] = [self.path.file_stem(), self.path.extension()]
            .map(|part| part.unwrap_or_default().to_string_lossy());
        write_numbered(&self.path.with_file_name(""), &format!("_{stem}-{whose}"), &ending, bytes)
            .map_err(words)
    }
}

fn stamp(path: &Path) -> Stamp {
    Some(fs::metadata(path).map_or((0, None), |file| (file.len(), file.modified().ok())))
}

fn read(path: &Path) -> Result<Option<Vec<u8>>, String> {
    match path.try_exists() {
        Ok(false) => Ok(None),
        _ => recre8_files::read(path, MAX_BYTES).map(Some).map_err(words),
    }
}

fn words(error: recre8_files::FileError) -> String {
    error.to_string()
}
