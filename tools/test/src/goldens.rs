use std::env;
use std::path::{Path, PathBuf};

use recre8_files::{FileError, printable, read, write_atomic};
use recre8_machine::Picture;
use recre8_machine::replay::is_golden_name;

use crate::diff::Diff;
use crate::image;

pub(crate) const MAX_GOLDEN_BYTES: u64 = 1 << 20;

/// Why a golden test failed, as a report to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Failure(String);

impl Failure {
    pub(crate) fn new(report: impl std::fmt::Display) -> Self {
        Self(printable(&report.to_string()))
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self::new(error)
    }
}

/// What to do about a screen that differs from its golden.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// Fail.
    Check,
    /// Make the screen the golden.
    Bless,
    /// Blessing was asked for in CI, where nobody would look at the result. Every check fails.
    Refused,
}

impl Mode {
    /// Blesses if `BLESS` is set to anything but nothing or 0.
    #[must_use]
    pub fn from_env() -> Self {
        let asked = env::var_os("BLESS").is_some_and(|value| !value.is_empty() && value != "0");
        if asked { Self::bless_unless_ci() } else { Self::Check }
    }

    /// [`Bless`](Self::Bless), or [`Refused`](Self::Refused) when `CI` is set.
    #[must_use]
    pub fn bless_unless_ci() -> Self {
        if env::var_os("CI").is_some_and(|value| !value.is_empty()) {
            Self::Refused
        } else {
            Self::Bless
        }
    }
}

/// A cart's `tests/golden/` folder.
#[derive(Clone, Debug)]
pub struct Goldens {
    folder: PathBuf,
    mode: Mode,
    accept_command: String,
}

impl Goldens {
    /// The goldens of the cart in the folder `cart`.
    pub fn new(cart: impl AsRef<Path>, mode: Mode) -> Self {
        let package =
            env::var("CARGO_PKG_NAME").map(|name| format!(" -p {name}")).unwrap_or_default();
        let folder = cart.as_ref().join("tests").join("golden");
        Self { folder, mode, accept_command: format!("BLESS=1 cargo test{package}") }
    }

    /// Cargo names the crate under test, and also starts the test in its folder.
    pub(crate) fn of_this_crate() -> Self {
        Self::new(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default(), Mode::from_env())
    }

    /// Replaces the command that a failure gives for accepting it.
    #[must_use]
    pub fn accepted_by(self, command: impl Into<String>) -> Self {
        Self { accept_command: command.into(), ..self }
    }

    /// Compares `picture`, taken after `frame` ticks, with the golden called `name`.
    ///
    /// # Errors
    ///
    /// If it differs, or the golden is missing or damaged, and it is not being blessed.
    pub fn check_screen(&self, name: &str, picture: &Picture, frame: u32) -> Result<(), Failure> {
        let path = self.path(name, "png")?;
        let blessing = self.blessing()?;
        let expected = read(&path, MAX_GOLDEN_BYTES)
            .map_err(|error| why_unread(&error))
            .and_then(|file| image::decode(&file).map_err(|why| format!("is unusable: {why}")));
        let diff = expected.as_ref().map(|expected| Diff::between(expected, picture));

        let (actual, shown) = (self.scratch(name, "actual.png"), self.scratch(name, "diff.png"));
        for stale in [&actual, &shown] {
            // Usually there is none to remove.
            let _ = std::fs::remove_file(stale);
        }
        let report = match diff {
            Ok(None) => return Ok(()),
            _ if blessing => return Ok(write_atomic(&path, &picture.to_png(1))?),
            Ok(Some(diff)) => format!(
                "differs from {}\n{diff}expected | actual | difference: {}",
                path.display(),
                self.keep(&shown, &diff.to_png())
            ),
            Err(problem) => format!("has no golden: {} {problem}", path.display()),
        };
        let actual = self.keep(&actual, &picture.to_png(1));
        Err(self.failure(format!(
            "screen `{name}` on frame {frame} {report}\nthe new screen: {actual}"
        )))
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    pub(crate) fn blessing(&self) -> Result<bool, Failure> {
        match self.mode {
            Mode::Refused => Err(Failure::new(
                "blessing is refused because CI is set; bless on your own computer, look at the goldens and commit them",
            )),
            mode => Ok(mode == Mode::Bless),
        }
    }

    /// Ends `report` with the command that accepts it.
    pub(crate) fn failure(&self, report: impl std::fmt::Display) -> Failure {
        Failure::new(format_args!(
            "{report}\nif that is right, accept it with: {}",
            self.accept_command
        ))
    }

    /// Names are lower-cased, as in replays, so that they mean the same on every file system.
    pub(crate) fn path(&self, name: &str, ending: &str) -> Result<PathBuf, Failure> {
        if is_golden_name(name) {
            Ok(self.folder.join(format!("{}.{ending}", name.to_lowercase())))
        } else {
            Err(Failure::new(format!(
                "{name:?} can't name a golden; use letters, digits, `_` and `-`"
            )))
        }
    }

    pub(crate) fn scratch(&self, name: &str, ending: &str) -> PathBuf {
        self.folder.join("failed").join(format!("{}.{ending}", name.to_lowercase()))
    }

    /// Writes a file for a person to look at, in a folder that git ignores, and says where it is.
    pub(crate) fn keep(&self, path: &Path, bytes: &[u8]) -> String {
        write_atomic(&path.with_file_name(".gitignore"), b"*\n")
            .and_then(|()| write_atomic(path, bytes))
            .map_or_else(|error| error.to_string(), |()| path.display().to_string())
    }
}

pub(crate) fn why_unread(error: &FileError) -> String {
    if error.is_not_found() { "is missing".into() } else { format!("is unusable: {error}") }
}
