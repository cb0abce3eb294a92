//! Noticing one name that is used for two things. Blessing would keep the last, and fail ever after.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// Each golden that has been matched or blessed in this run: a hash of its content, and on which frame.
#[derive(Debug, Default)]
pub(crate) struct Accepted(BTreeMap<PathBuf, (u64, u32)>);

/// A golden already stands for something else.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("another check, on frame {0}, has the same name and differs; give each a name of its own")]
pub(crate) struct Clash(u32);

impl Accepted {
    pub fn add(&mut self, golden: PathBuf, hash: u64, frame: u32) {
        self.0.entry(golden).or_insert((hash, frame));
    }

    pub fn clash(&self, golden: &Path, hash: u64) -> Option<Clash> {
        let &(accepted, frame) = self.0.get(golden)?;
        (accepted != hash).then_some(Clash(frame))
    }
}
