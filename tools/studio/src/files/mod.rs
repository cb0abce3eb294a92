//! The project's files: opening, saving, following other programs' changes, undo and redo.

mod history;
mod names;
mod open_file;
mod version;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

pub use history::StepSummary;
use history::{Change, History, Step};
pub(crate) use names::{file_name, new_stem};
use open_file::OpenFile;
pub use version::Document;
use version::Version;

use crate::tab::Tab;

/// Every file that a panel has asked for. Name a file by the same path each time.
#[derive(Default)]
pub struct Files {
    open: BTreeMap<PathBuf, OpenFile>,
    history: History,
    /// Where edits are being made.
    pub(crate) tab: Option<Tab>,
}

/// Which version a file keeps, when the studio and another program have both changed it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    /// The studio's.
    Ours,
    /// The other program's.
    Theirs,
}

/// Editing.
impl Files {
    /// The file as it is now. It is the same `Arc` until the file changes.
    ///
    /// # Errors
    ///
    /// If it is missing, or can't be read as a `D`.
    pub fn get<D: Document>(&mut self, path: &Path) -> Result<Arc<D>, String> {
        self.file(path).current.document(path)
    }

    /// Whether there is such a file, or will be once it is saved.
    pub fn exists(&mut self, path: &Path) -> bool {
        !self.file(path).current.is_missing()
    }

    /// Changes a file, and gives what `change` gave. `label` ends the words "Undo ...". If [`get`](Self::get)
    /// would fail, nothing is done.
    pub fn edit<D: Document, R>(
        &mut self,
        path: &Path,
        label: &str,
        change: impl FnOnce(&mut D) -> R,
    ) -> Option<R> {
        let before = self.get::<D>(path).ok()?;
        let mut after = D::clone(&before);
        let outcome = change(&mut after);
        if after != *before {
            self.set(path, label, Version::edited(after));
        }
        Some(outcome)
    }

    /// Makes a new file.
    ///
    /// # Errors
    ///
    /// If there is one already.
    pub fn create<D: Document>(
        &mut self,
        path: &Path,
        label: &str,
        document: D,
    ) -> Result<(), String> {
        self.follow_disk();
        if self.exists(path) {
            let name = file_name(path);
            return Err(format!("There is a file called {name} already; choose another name"));
        }
        self.set(path, label, Version::edited(document));
        Ok(())
    }

    /// Replaces a file, or makes it. It fails for one that can't be read as a `D`.
    pub(crate) fn put<D: Document>(
        &mut self,
        path: &Path,
        label: &str,
        document: D,
    ) -> Result<(), String> {
        if !self.exists(path) {
            return self.create(path, label, document);
        }
        if *self.get::<D>(path)? != document {
            self.set(path, label, Version::edited(document));
        }
        Ok(())
    }

    /// Makes the next edit a step of its own. The studio does this whenever no button is held.
    pub fn end_step(&mut self) {
        self.history.end_step();
    }

    /// Takes back the last step. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some(step) = self.history.undo() else { return false };
        // The next edit empties the redo list, which is the only place left for the other program's work.
        let needs_copy = std::mem::take(&mut step.needs_copy);
        for change in &step.changes {
            put(&mut self.open, &change.path, &change.before);
            if needs_copy && let Some(file) = self.open.get_mut(&change.path) {
                file.to_set_aside.push(change.after.clone());
            }
        }

        true
    }

    /// Makes the last step that was undone again. Returns whether there was one.
    pub fn redo(&mut self) -> bool {
        let Some(step) = self.history.redo() else { return false };
        for change in &step.changes {
            put(&mut self.open, &change.path, &change.after);
        }

        true
    }

    /// The step that [`undo`](Self::undo) would take back.
    pub fn next_undo(&self) -> Option<StepSummary> {
        self.history.next_undo().map(Step::summary)
    }

    /// The step that [`redo`](Self::redo) would make.
    pub(crate) fn next_redo(&self) -> Option<StepSummary> {
        self.history.next_redo().map(Step::summary)
    }

    fn set(&mut self, path: &Path, label: &str, version: Version) {
        let after = Rc::new(version);
        let before = std::mem::replace(&mut self.file(path).current, after.clone());
        self.history.add(Change { path: path.into(), before, after }, label, self.tab);
    }

    fn file(&mut self, path: &Path) -> &mut OpenFile {
        self.open.entry(path.into()).or_insert_with(|| OpenFile::open(path))
    }
}

fn put(open: &mut BTreeMap<PathBuf, OpenFile>, path: &Path, version: &Rc<Version>) {
    if let Some(file) = open.get_mut(path) {
        file.current = version.clone();
    }
}

/// The disk.
impl Files {
    /// Whether any edit has yet to be written.
    pub fn has_unsaved(&self) -> bool {
        self.open.values().any(OpenFile::is_unsaved)
    }

    /// Writes every edit. If another program has changed a file too, ours goes to a copy beside it, and
    /// the file is in conflict.
    ///
    /// # Errors
    ///
    /// For a file that can't be written. Its edits stay, for the next try.
    pub fn save(&mut self) -> Result<(), String> {
        let unsaved = self.open.values_mut().filter(|file| file.is_unsaved());
        let outcomes: Vec<_> = unsaved.map(OpenFile::save).collect();
        outcomes.into_iter().collect()
    }

    /// Takes in what other programs have changed.
    pub fn follow_disk(&mut self) {
        for (path, file) in &mut self.open {
            let before = file.current.clone();
            file.follow_disk();
            note_outside_change(&mut self.history, path, before, &file.current);
        }
    }

    /// A file that both sides have changed.
    pub(crate) fn conflict(&self) -> Option<&Path> {
        self.open.iter().find(|(_, file)| file.conflict.is_some()).map(|(path, _)| &**path)
    }

    /// Ends the [`conflict`](Self::conflict). Returns the copy that holds the other version.
    ///
    /// # Errors
    ///
    /// If a file can't be written. The conflict then stays.
    pub(crate) fn settle(&mut self, side: Side) -> Result<Option<PathBuf>, String> {
        let Some((path, file)) = self.open.iter_mut().find(|(_, file)| file.conflict.is_some())
        else {
            return Ok(None);
        };
        if side == Side::Ours {
            return file.keep_ours();
        }
        let before = file.current.clone();
        let copy = file.take_theirs();
        note_outside_change(&mut self.history, path, before, &file.current);
        Ok(copy)
    }
}

/// It is a step of its own, so that undo never writes over it unasked, and redo brings it back.
fn note_outside_change(
    history: &mut History,
    path: &Path,
    before: Rc<Version>,
    after: &Rc<Version>,
) {
    if !Rc::ptr_eq(&before, after) && history.has_changed(path) {
        let label = format!("the outside change to {}", file_name(path));
        history.add_outside(Change { path: path.into(), before, after: after.clone() }, &label);
    }
}
