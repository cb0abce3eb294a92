//! Where a word of a sound file is, for its error.

use std::path::Path;

use crate::error::{AssetError, Origin};

/// A line of a file.
#[derive(Clone, Copy, Debug)]
pub struct Place<'a> {
    pub file: &'a Path,
    pub line: usize,
}

impl Place<'_> {
    pub fn origin(self) -> Origin {
        Origin::of(self.file).at_line(self.line)
    }

    pub fn error(self, problem: impl std::fmt::Display) -> AssetError {
        self.origin().error(problem)
    }
}
