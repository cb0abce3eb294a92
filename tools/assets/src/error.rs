//! Where a thing came from, and what is wrong with it.

use std::collections::HashSet;
use std::fmt::{self, Display};
use std::path::Path;
use std::sync::Arc;

use recre8_files::{FileError, printable};

/// A mistake in an asset file, as a sentence that names the file, the place, the value and the fix.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AssetError(String);

impl AssetError {
    pub(crate) fn new(file: &Path, problem: impl Display) -> Self {
        Origin::of(file).error(problem)
    }

    pub(crate) fn is_about(&self, file: &Path) -> bool {
        self.0.starts_with(&Self::new(file, "").0)
    }
}

impl Display for AssetError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for AssetError {}

impl From<FileError> for AssetError {
    fn from(error: FileError) -> Self {
        Self(error.to_string())
    }
}

/// The file that something was read from, and its line where that is known.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Origin {
    pub file: Arc<Path>,
    pub line: Option<usize>,
}

impl Origin {
    pub fn of(file: &Path) -> Self {
        Self { file: file.into(), line: None }
    }

    pub fn at_line(&self, line: usize) -> Self {
        Self { line: Some(line), ..self.clone() }
    }

    pub fn error(&self, problem: impl Display) -> AssetError {
        AssetError(printable(&format!("{self}: {problem}")))
    }
}

impl Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.file.display())?;
        match self.line {
            Some(line) => write!(f, ": line {line}"),
            None => Ok(()),
        }
    }
}

/// What there is to say about files that were accepted.
#[derive(Default)]
pub struct Report {
    /// What may not be what its author meant. Each names its file.
    pub warnings: Vec<(Origin, String)>,
    /// Facts for a summary.
    pub notes: Vec<(Origin, String)>,
    said: HashSet<String>,
}

impl Report {
    /// Adds a warning, unless it is there already.
    pub fn warn(&mut self, origin: &Origin, problem: impl Display) {
        let warning = origin.error(problem).0;
        if self.said.insert(warning.clone()) {
            self.warnings.push((origin.clone(), warning));
        }
    }

    pub fn note(&mut self, origin: &Origin, fact: impl Display) {
        self.notes.push((origin.clone(), printable(&fact.to_string())));
    }

    pub fn warn_unused_tileset(&mut self, file: &Path) {
        self.warn_unused(file, "it is a tileset, and no map shows its tiles; to draw it whole, name it under [pictures] in assets.toml");
    }

    /// For a file that the build went on without.
    pub fn warn_left_out(&mut self, file: &Path, AssetError(mistake): &AssetError) {
        self.warnings.push((Origin::of(file), format!("{mistake} (until then, it is not used)")));
    }

    pub fn warn_unused(&mut self, file: &Path, why: impl Display) {
        self.warn(
            &Origin::of(file),
            format_args!("not used, since {why}; to keep it here quietly, start its name with _"),
        );
    }
}
