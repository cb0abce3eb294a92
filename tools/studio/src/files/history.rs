//! The steps that undo and redo move along.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::version::Version;
use crate::tab::Tab;

const MAX_STEPS: usize = 5000;

/// What one press, drag or key did, to any number of files.
pub struct Step {
    pub label: String,
    /// Where it was done, so that undoing it can be seen.
    pub tab: Option<Tab>,
    pub changes: Vec<Change>,
    /// Whether another program made it, and no copy of its result has been kept yet.
    pub needs_copy: bool,
}

pub struct Change {
    pub path: PathBuf,
    pub before: Rc<Version>,
    pub after: Rc<Version>,
}

impl Step {
    pub fn summary(&self) -> StepSummary {
        let files = self.changes.iter().map(|change| change.path.clone()).collect();
        StepSummary { label: self.label.clone(), tab: self.tab, files }
    }
}

/// What a step did, and where.
pub struct StepSummary {
    /// It ends the words "Undo ...".
    pub label: String,
    pub(crate) tab: Option<Tab>,
    pub(crate) files: Vec<PathBuf>,
}

#[derive(Default)]
pub struct History {
    done: VecDeque<Step>,
    undone: Vec<Step>,
    /// Whether the next change joins the last step.
    is_step_open: bool,
}

impl History {
    pub fn add(&mut self, change: Change, label: &str, tab: Option<Tab>) {
        self.undone.clear();
        match self.done.back_mut().filter(|_| self.is_step_open) {
            Some(step) => match step.changes.iter_mut().find(|old| old.path == change.path) {
                Some(old) => old.after = change.after,
                None => step.changes.push(change),
            },
            None => self.done.push_back(Step {
                label: label.into(),
                tab,
                changes: vec![change],
                needs_copy: false,
            }),
        }
        self.is_step_open = true;
        if self.done.len() > MAX_STEPS {
            self.done.pop_front();
        }
    }

    /// Adds another program's change, as a step of its own.
    pub fn add_outside(&mut self, change: Change, label: &str) {
        self.end_step();
        self.add(change, label, None);
        self.end_step();
        if let Some(step) = self.done.back_mut() {
            step.needs_copy = true;
        }
    }

    pub fn end_step(&mut self) {
        self.is_step_open = false;
    }

    pub fn has_changed(&self, path: &Path) -> bool {
        let mut changes = self.done.iter().chain(&self.undone).flat_map(|step| &step.changes);
        changes.any(|change| change.path == path)
    }

    pub fn next_undo(&self) -> Option<&Step> {
        self.done.back()
    }

    pub fn next_redo(&self) -> Option<&Step> {
        self.undone.last()
    }

    pub fn undo(&mut self) -> Option<&mut Step> {
        self.end_step();
        self.undone.push(self.done.pop_back()?);
        self.undone.last_mut()
    }

    pub fn redo(&mut self) -> Option<&Step> {
        self.end_step();
        self.done.push_back(self.undone.pop()?);
        self.done.back()
    }
}
