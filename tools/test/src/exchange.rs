//! How the `recre8` command talks to a project's replay test.
//!
//! A project has its own copy of this crate, so either side may be the older. The command names a
//! folder in an environment variable and runs the test, which leaves its answers there.
//!
//! | variable | since | file | from | holds |
//! |---|---|---|---|---|
//! | either | 2 | `asked.version` | the command | the newest version that it reads |
//! | either | 2 | `answered.version` | the test | the version of its answers |
//! | `RECRE8_NATIVE_HASHES` | 1 | `NAME.replay` | the test | a hash for each frame, if that replay passed |
//! | | 2 | `NAME.replay.sound` | the test | the lines of its sound goldens |
//! | | 2 | `wasm/` | the command | the same two files, of a run as wasm |
//! | `RECRE8_ROLLBACK` | 1 | `N.replay` | the command | a play to roll back, in place of the cart's replays |
//! | | 1 | `N.verdict` | the test | nothing, or the problem |
//!
//! A missing version is 1. The test answers in the older of the two sides' versions.
//!
//! `RECRE8_ACCEPT_COMMAND` is no folder. It holds the command that a failure gives for accepting it.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

use recre8_files::{FileError, read_text, write_atomic};
use recre8_machine::replay::{Check, Replay};

use crate::determinism::SHARED_STATE;
use crate::replays::files_in;
use crate::trace::Trace;
use crate::{Failure, Goldens, Unrepeatable, read_replay};

/// The newest version that this crate speaks.
pub const VERSION: u32 = 2;
/// The name of the test that answers.
pub const TEST_NAME: &str = "every_replay_matches_its_goldens";
/// The environment variable that takes the place of `BLESS=1 cargo test` in a failure's advice.
pub const ACCEPT_VARIABLE: &str = "RECRE8_ACCEPT_COMMAND";

const ASKED: &str = "asked.version";
const ANSWERED: &str = "answered.version";
const WASM: &str = "wasm";

/// What the command wants to know.
#[derive(Clone, Copy, Debug)]
pub enum Question {
    /// What each of the cart's replays looks and sounds like natively.
    Traces,
    /// Whether some plays are the same when they are rolled back and run again.
    Rollback,
}

impl Question {
    fn variable(self) -> &'static str {
        match self {
            Self::Traces => "RECRE8_NATIVE_HASHES",
            Self::Rollback => "RECRE8_ROLLBACK",
        }
    }
}

/// The command's side. Its methods fail if a file can't be written or read.
pub struct Asking<'a>(&'a Path);

impl<'a> Asking<'a> {
    /// Makes `test` answer `question` in `folder`, which is empty.
    pub fn new(question: Question, folder: &'a Path, test: &mut Command) -> Result<Self, Failure> {
        write_atomic(&folder.join(ASKED), VERSION.to_string().as_bytes())?;
        test.env(question.variable(), folder);
        Ok(Self(folder))
    }

    /// Says what a replay was like as wasm, so that the test won't bless what differs from that.
    pub fn send_wasm_trace(&self, replay: &Path, trace: &Trace) -> Result<(), Failure> {
        write_trace(&self.0.join(WASM), replay, trace)
    }

    /// What a replay was like natively, unless it failed or was not played.
    pub fn native_trace(&self, replay: &Path, goldens: &Goldens) -> Result<Option<Trace>, Failure> {
        let version = self.answered_version()?;
        let Some(mut trace) = read_trace(self.0, replay)? else { return Ok(None) };
        if version == 1 {
            // The replay passed, so its sound was that of its goldens.
            for mark in read_replay(replay)?.marks {
                if let Check::Sound(name) = mark.check {
                    trace.sound.extend(goldens.sound_lines(&name)?);
                }
            }
        }
        Ok(Some(trace))
    }

    /// Sends a play to roll back. They are taken in the order of their numbers.
    pub fn send_play(&self, number: usize, play: &Replay) -> Result<(), Failure> {
        Ok(write_atomic(&self.play_file(number, "replay"), play.to_string().as_bytes())?)
    }

    /// What was found in a play, unless the test didn't get to its end.
    pub fn verdict(&self, number: usize) -> Result<Option<Result<(), String>>, Failure> {
        let version = self.answered_version()?;
        Ok(read_if_there(&self.play_file(number, "verdict"))?.map(|problem| match problem {
            _ if problem.is_empty() => Ok(()),
            // That version can't tell this cause from the others.
            _ if version == 1 => {
                Err(format!("{problem}; or the game's clones share {SHARED_STATE}"))
            }
            _ => Err(problem),
        }))
    }

    fn play_file(&self, number: usize, ending: &str) -> PathBuf {
        self.0.join(format!("{number:04}.{ending}"))
    }

    fn answered_version(&self) -> Result<u32, Failure> {
        let Some(text) = read_if_there(&self.0.join(ANSWERED))? else { return Ok(1) };
        let version = text.trim();
        match version.parse() {
            Ok(known @ 1..=VERSION) => Ok(known),
            _ => Err(Failure::new(format!(
                "the project's recre8-test answers in version {version}, and this command reads up to \
                {VERSION}; install the Recre8 that the project's sdk/ came from"
            ))),
        }
    }
}

/// The test's side.
pub(crate) struct Asked {
    folder: PathBuf,
    version: u32,
}

impl Asked {
    /// `None` unless the command is running the test, and has asked this.
    pub fn about(question: Question) -> Option<Self> {
        let folder = PathBuf::from(std::env::var_os(question.variable())?);
        let asked =
            read_text(&folder.join(ASKED), 100).ok().and_then(|text| text.trim().parse().ok());
        Some(Self { folder, version: asked.unwrap_or(1).min(VERSION) })
    }

    pub fn wasm_trace(&self, replay: &Path) -> Option<Trace> {
        read_trace(&self.folder.join(WASM), replay).ok()?
    }

    pub fn give_trace(&self, replay: &Path, trace: &Trace) -> Result<(), Failure> {
        self.give_version()?;
        write_trace(&self.folder, replay, trace)
    }

    /// Each verdict is written as soon as it is known, because the command stops the test when its
    /// time is up.
    pub fn give_verdicts(
        &self,
        check: impl Fn(&Replay) -> Result<(), Unrepeatable>,
    ) -> Result<(), Failure> {
        self.give_version()?;
        for path in files_in(&self.folder, "replay") {
            let problem = check(&read_replay(&path)?).err().map(|problem| problem.to_string());
            write_atomic(&path.with_extension("verdict"), problem.unwrap_or_default().as_bytes())?;
        }
        Ok(())
    }

    fn give_version(&self) -> Result<(), FileError> {
        write_atomic(&self.folder.join(ANSWERED), self.version.to_string().as_bytes())
    }
}

/// The files of a replay's frames and of its sound.
fn trace_files(folder: &Path, replay: &Path) -> [PathBuf; 2] {
    let frames = folder.join(replay.file_name().unwrap_or(OsStr::new("replay")));
    [frames.clone(), frames.with_added_extension("sound")]
}

fn write_trace(folder: &Path, replay: &Path, trace: &Trace) -> Result<(), Failure> {
    let [frames_file, sound_file] = trace_files(folder, replay);
    let frames: String = trace.frames.iter().map(|hash| format!("{hash}\n")).collect();
    write_atomic(&sound_file, trace.sound.join("\n").as_bytes())?;
    Ok(write_atomic(&frames_file, frames.as_bytes())?)
}

fn read_trace(folder: &Path, replay: &Path) -> Result<Option<Trace>, Failure> {
    let [frames_file, sound_file] = trace_files(folder, replay);
    let Some(frames) = read_if_there(&frames_file)? else { return Ok(None) };
    let frames = frames.lines().map_while(|line| line.parse().ok()).collect();
    let sound = read_if_there(&sound_file)?.unwrap_or_default();
    Ok(Some(Trace::from_parts(frames, sound.lines().map(String::from).collect())))
}

fn read_if_there(path: &Path) -> Result<Option<String>, FileError> {
    match read_text(path, u64::MAX) {
        Err(error) if error.is_not_found() => Ok(None),
        read => read.map(Some),
    }
}
