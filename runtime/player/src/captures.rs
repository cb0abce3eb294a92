//! The files that a hotkey makes. None replaces another.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use recre8::TICKS_PER_SECOND;
use recre8_files::{write_new, write_numbered};
use recre8_machine::replay::{Check, Replay};
use recre8_machine::shell::{Hotkey, Session};
use recre8_machine::{Picture, Rerun};

use crate::cart::Loaded;
use crate::gif::Gif;

const SCREENSHOT_SCALE: usize = 4;
const GIF_SCALE: usize = 3;
const GIF_TICKS: u32 = 10 * TICKS_PER_SECOND;

/// The files that keys have asked for. Most need some play run again, which is done a little on each tick, so
/// that the window plays on.
#[derive(Default)]
pub struct Captures(VecDeque<Capture>);

impl Captures {
    /// Starts on what the last tick's keys ask for. Returns why any can't be made.
    pub fn take_keys(&mut self, cart: &Loaded, session: &mut Session) -> Vec<String> {
        let mut problems = Vec::new();
        for key in session.hotkeys_pressed().iter() {
            match Capture::start(key, cart, session) {
                Ok(capture) => self.0.extend(capture),
                Err(error) => problems.push(error.to_string()),
            }
        }
        problems
    }

    /// Works on the oldest. If that ends before `has_time` says no, it returns what to tell the player.
    pub fn save_next(&mut self, cart: &Loaded, has_time: impl Fn() -> bool) -> Option<String> {
        let mut capture = self.0.pop_front()?;
        let saved = match capture.work(has_time) {
            Ok(true) => capture.save(cart),
            Ok(false) => {
                self.0.push_front(capture);
                return None;
            }
            Err(error) => Err(error),
        };
        Some(saved.unwrap_or_else(|error| error.to_string()))
    }

    pub fn is_busy(&self) -> bool {
        !self.0.is_empty()
    }
}

enum Capture {
    Screenshot(Picture),
    Replay(Replay),
    Gif {
        rerun: Box<Rerun>,
        gif: Box<Gif>,
    },
    /// The golden is of the replay as a test will play it, and `seen` is what the player had.
    Test {
        rerun: Box<Rerun>,
        replay: Replay,
        seen: Option<Picture>,
        project: PathBuf,
    },
}

impl Capture {
    /// What `key` asks for, if it asks for a file.
    fn start(key: Hotkey, cart: &Loaded, session: &mut Session) -> Result<Option<Self>> {
        let mut replay = match key {
            Hotkey::Screenshot => return Ok(Some(Self::Screenshot(session.machine().picture()))),
            Hotkey::Gif => {
                let rerun = Box::new(session.rerun(cart.code.program(), GIF_TICKS));
                return Ok(Some(Self::Gif { rerun, gif: Box::new(Gif::new(GIF_SCALE)?) }));
            }
            Hotkey::SaveTest | Hotkey::SaveWholeTest if cart.project.is_none() => {
                session.recording_to_keep()
            }
            Hotkey::SaveTest => session.play_since_checkpoint(),
            Hotkey::SaveWholeTest => session.whole_play(),
            _ => return Ok(None),
        };
        ensure!(!replay.inputs.is_empty(), "nothing has been played yet");
        replay.cart = Some(cart.name());
        let Some(project) = cart.project.clone() else { return Ok(Some(Self::Replay(replay))) };
        let mut rerun = Box::new(Rerun::of(cart.code.program(), &replay));
        // A test that starts from a checkpoint is no use if the game doesn't resume from it.
        if key == Hotkey::SaveTest
            && rerun.step()
            && rerun.machine().hardware().has_ignored_checkpoint()
        {
            return Self::start(Hotkey::SaveWholeTest, cart, session);
        }
        let seen = (!session.is_catching_up()).then(|| session.machine().picture());
        Ok(Some(Self::Test { rerun, replay, seen, project }))
    }

    /// Returns whether all that is left is to [`save`](Self::save).
    fn work(&mut self, has_time: impl Fn() -> bool) -> Result<bool> {
        loop {
            match self {
                Self::Gif { rerun, gif } if rerun.ticks_left() > 0 => {
                    if rerun.step() && rerun.ticks_left() < GIF_TICKS as usize {
                        gif.add(rerun.machine())?;
                    }
                }
                Self::Test { rerun, .. } if rerun.ticks_left() > 0 => {
                    rerun.step();
                }
                _ => return Ok(true),
            }
            if !has_time() {
                return Ok(false);
            }
        }
    }

    /// Returns what to tell the player.
    fn save(self, cart: &Loaded) -> Result<String> {
        let (ending, bytes) = match self {
            Self::Screenshot(picture) => ("png", picture.to_png(SCREENSHOT_SCALE)),
            Self::Replay(replay) => ("replay", replay.to_string().into()),
            Self::Gif { gif, .. } => ("gif", gif.finish()?),
            Self::Test { rerun, replay, seen, project } => {
                let golden = rerun.machine().crash().is_none().then(|| rerun.machine().picture());
                let path = save_test(&project.join("tests"), replay, golden.as_ref())?;
                let is_unexpected = golden.zip(seen).is_some_and(|(golden, seen)| golden != seen);
                let remark = if is_unexpected {
                    ". It ends on another screen than you had, so look at its golden"
                } else {
                    ""
                };
                return Ok(format!("Saved the test {}{remark}", path.display()));
            }
        };
        let path = write_capture(&cart.details.file_stem(), ending, &bytes)?;
        Ok(format!("Saved {}", path.display()))
    }
}

/// Writes in the current folder. A program that is double-clicked may start in one that the player can't
/// write to, and then the file goes in the data folder.
fn write_capture(stem: &str, ending: &str, bytes: &[u8]) -> Result<PathBuf> {
    let here = write_numbered(Path::new(""), stem, ending, bytes);
    match recre8_desktop::data_dir() {
        Some(data) if here.is_err() => {
            Ok(write_numbered(&data.join("captures"), stem, ending, bytes)?)
        }
        _ => Ok(here?),
    }
}

/// Writes `replay` as the first `play_N` that is free. It ends in one golden and has no hashes, because an
/// author can look at a golden that has changed.
fn save_test(tests: &Path, mut replay: Replay, golden: Option<&Picture>) -> Result<PathBuf> {
    let paths = |name: &str| {
        [tests.join(format!("{name}.replay")), tests.join("golden").join(format!("{name}.png"))]
    };
    let mut names = (1_u32..).map(|number| format!("play_{number}"));
    let name = names.find(|name| !paths(name).iter().any(|path| path.exists())).unwrap_or_default();
    let [replay_path, golden_path] = paths(&name);
    replay.mark(Check::Screen(name));
    if let Some(golden) = golden {
        write_new(&golden_path, &golden.to_png(1))?;
    }
    write_new(&replay_path, replay.to_string().as_bytes())?;
    Ok(replay_path)
}
