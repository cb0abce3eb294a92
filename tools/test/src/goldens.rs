use std::env;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use recre8_files::{FileError, printable, read, write_atomic};
use recre8_machine::Picture;
use recre8_machine::replay::is_golden_name;
use twox_hash::XxHash3_64;

use crate::accepted::{Accepted, Clash};
use crate::diff::Diff;
use crate::exchange::ACCEPT_VARIABLE;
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
    /// Blesses if `BLESS` is set to anything but nothing, 0, `false`, `no` or `off`.
    #[must_use]
    pub fn from_env() -> Self {
        if is_on("BLESS") { Self::bless_unless_ci() } else { Self::Check }
    }

    /// [`Bless`](Self::Bless), or [`Refused`](Self::Refused) when `CI` is set in the same sense.
    #[must_use]
    pub fn bless_unless_ci() -> Self {
        if is_on("CI") { Self::Refused } else { Self::Bless }
    }
}

fn is_on(variable: &str) -> bool {
    let value = env::var_os(variable).unwrap_or_default();
    !["", "0", "false", "no", "off"].iter().any(|off| value.eq_ignore_ascii_case(off))
}

/// The folder of the crate under test. Cargo names it, and also starts the test in it. It is asked
/// as the test runs, because cargo doesn't rebuild a project that has been moved or copied.
pub(crate) fn this_crate() -> PathBuf {
    env::var_os("CARGO_MANIFEST_DIR").unwrap_or_else(|| ".".into()).into()
}

/// A cart's `tests/golden/` folder.
#[derive(Clone, Debug)]
pub struct Goldens {
    folder: PathBuf,
    mode: Mode,
    accept_command: String,
    accepted: Arc<Mutex<Accepted>>,
}

impl Goldens {
    /// The goldens of the cart in the folder `cart`.
    pub fn new(cart: impl AsRef<Path>, mode: Mode) -> Self {
        let package =
            env::var("CARGO_PKG_NAME").map(|name| format!(" -p {name}")).unwrap_or_default();
        let folder = cart.as_ref().join("tests").join("golden");
        let accept_command =
            env::var(ACCEPT_VARIABLE).unwrap_or_else(|_| format!("BLESS=1 cargo test{package}"));
        Self { folder, mode, accept_command, accepted: Arc::default() }
    }

    /// All the tests of a process share these, so they also share what has been accepted.
    pub(crate) fn of_this_crate() -> Self {
        static ACCEPTED: LazyLock<Arc<Mutex<Accepted>>> = LazyLock::new(Arc::default);
        Self { accepted: ACCEPTED.clone(), ..Self::new(this_crate(), Mode::from_env()) }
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
    /// If it differs, or the golden is missing or damaged, and it is not being blessed. Also if these
    /// goldens have already accepted another picture by that name.
    pub fn check_screen(&self, name: &str, picture: &Picture, frame: u32) -> Result<(), Failure> {
        let path = self.path(name, "png")?;
        let blessing = self.blessing()?;
        let mut accepted = self.accepted();
        let hash = XxHash3_64::oneshot(picture.rgb().collect::<Vec<_>>().as_flattened());
        let clash = accepted.clash(&path, hash);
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
            Ok(None) => {
                accepted.add(path, hash, frame);
                return Ok(());
            }
            _ if blessing && clash.is_none() => {
                write_atomic(&path, &picture.to_png(1))?;
                accepted.add(path, hash, frame);
                return Ok(());
            }
            Ok(Some(diff)) => format!(
                "differs from {}\n{diff}expected | actual | difference: {}",
                path.display(),
                self.keep(&shown, &diff.to_png())
            ),
            Err(problem) => format!("has no golden: {} {problem}", path.display()),
        };
        let actual = self.keep(&actual, &picture.to_png(1));
        let report = format!("screen `{name}` on frame {frame} {report}\nthe new screen: {actual}");
        Err(self.failure(report, clash))
    }

    /// Holding it also keeps other tests from the files.
    pub(crate) fn accepted(&self) -> MutexGuard<'_, Accepted> {
        self.accepted.lock().unwrap_or_else(PoisonError::into_inner)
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

    /// Ends `report` with the way out.
    pub(crate) fn failure(&self, report: impl std::fmt::Display, clash: Option<Clash>) -> Failure {
        Failure::new(match clash {
            Some(clash) => format!("{report}\n{clash}"),
            None => format!("{report}\nif that is right, accept it with: {}", self.accept_command),
        })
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
