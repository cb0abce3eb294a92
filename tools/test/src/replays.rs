//! Replay files as tests.

use std::fs;
use std::path::{Path, PathBuf};

use recre8::Cart;
use recre8_files::{printable, read_text, write_atomic};
use recre8_machine::replay::{self, Check, Mark, Replay, Verifier};
use recre8_machine::{Machine, Native, Program, ScreenHash};

use crate::sound::{self, Heard};
use crate::{Failure, Goldens, Mode};

/// Plays every `tests/*.replay` of the cart in `folder`. `game!` writes the test that calls this.
///
/// # Panics
///
/// With the report of each replay that fails.
#[track_caller]
pub fn assert_replays(cart: fn() -> Cart, folder: impl AsRef<Path>) {
    if let Some(plays) = std::env::var_os(crate::ROLLBACK_VARIABLE) {
        return crate::rollback::write_verdicts(cart, plays.as_ref())
            .unwrap_or_else(|failure| panic!("{failure}"));
    }
    let goldens = Goldens::new(&folder, Mode::from_env());
    let failures: Vec<String> = replay_files(folder.as_ref())
        .iter()
        .filter_map(|path| check_native_replay(cart, path, &goldens).err())
        .map(|failure| failure.to_string())
        .collect();
    assert!(failures.is_empty(), "\n{}\n", failures.join("\n\n"));
}

/// When this variable names a folder, the replay test leaves each replay's hashes there, one line a
/// frame, in a file of the replay's name. `recre8 test` compares the wasm's frames with them.
#[doc(hidden)]
pub const HASHES_VARIABLE: &str = "RECRE8_NATIVE_HASHES";

fn check_native_replay(cart: fn() -> Cart, path: &Path, goldens: &Goldens) -> Result<(), Failure> {
    let (folder, mut hashes) = (std::env::var_os(HASHES_VARIABLE), String::new());
    check_replay(Native::new(cart), path, goldens, |machine| {
        if folder.is_some() {
            hashes += &format!("{}\n", machine.picture().hash());
        }
    })?;
    if let Some((folder, name)) = folder.zip(path.file_name()) {
        write_atomic(&Path::new(&folder).join(name), hashes.as_bytes())?;
    }
    Ok(())
}

/// The `tests/*.replay` files of the cart in `folder`, by name.
#[must_use]
pub fn replay_files(folder: &Path) -> Vec<PathBuf> {
    files_in(&folder.join("tests"), "replay")
}

/// Reads a replay file.
///
/// # Errors
///
/// If it can't be read, or has a wrong line.
pub fn read_replay(path: &Path) -> Result<Replay, Failure> {
    let text = read_text(path, replay::MAX_FILE_BYTES)?;
    text.parse().map_err(|error| Failure::new(format_args!("{}, {error}", path.display())))
}

/// Plays one replay file as a test, showing `watch` the machine after each tick.
///
/// Its `screen` and `sound` lines are compared with goldens and its `hash` lines with the screen;
/// blessing rewrites them all. A replay with no `screen` or `hash` line checks its last screen against
/// the golden of its own name.
///
/// # Errors
///
/// If the file is wrong, the cart crashes or a check fails.
pub fn check_replay<P: Program>(
    program: P,
    path: &Path,
    goldens: &Goldens,
    mut watch: impl FnMut(&Machine<P>),
) -> Result<(), Failure> {
    let mut replay = read_replay(path)?;
    let is_sound = |mark: &Mark| matches!(mark.check, Check::Sound(_));
    if replay.marks.iter().all(is_sound) {
        replay.mark(Check::Screen(own_golden(path)));
    }
    let blessing = goldens.blessing()?;
    let mut machine = Machine::power_on(program, &replay.start);
    let mut heard = Heard::default();
    if replay.marks.iter().any(is_sound) {
        machine.enable_sound();
    }
    let (mut verifier, mut new_hashes, mut failures) =
        (Verifier::default(), Vec::new(), Vec::new());
    let mut inputs = replay.inputs.iter();
    loop {
        for line in machine.take_log() {
            println!("{}", printable(&line));
        }
        if let Some(crash) = machine.crash() {
            failures.push(Failure::new(crash));
            break;
        }
        if !blessing && let Some(divergence) = verifier.check(&replay, &machine) {
            failures.push(goldens.failure(divergence));
        }
        for mark in replay.marks_at(machine.frame()) {
            let picture = machine.picture();
            match &mark.check {
                Check::Screen(name) => {
                    failures.extend(goldens.check_screen(name, &picture, mark.frame).err())
                }
                Check::Sound(name) => {
                    let heard = std::mem::take(&mut heard);
                    failures.extend(goldens.check_sound(name, heard, mark.frame).err())
                }
                Check::Hash(old) if blessing && *old != picture.hash() => {
                    new_hashes.push((mark.line, picture.hash()))
                }
                _ => {}
            }
        }
        let Some(&input) = inputs.next() else { break };
        if machine.tick(input).is_ok() {
            heard.add_tick(machine.samples());
            watch(&machine);
        }
    }
    if !new_hashes.is_empty() {
        rewrite_hashes(path, &new_hashes)?;
    }
    summarise(path, &failures)
}

/// The first failure in full, and a line for each other: they usually share its cause.
fn summarise(path: &Path, failures: &[Failure]) -> Result<(), Failure> {
    let [first, others @ ..] = failures else { return Ok(()) };
    let mut report = format!("{}: {first}", path.display());
    for other in others {
        report =
            format!("{report}\nalso, {}", other.to_string().lines().next().unwrap_or_default());
    }
    Err(Failure::new(report))
}

/// Changes only the hashes, keeping the comments and layout that a person gave the file.
fn rewrite_hashes(path: &Path, hashes: &[(usize, ScreenHash)]) -> Result<(), Failure> {
    let text = read_text(path, replay::MAX_FILE_BYTES)?;
    let mut lines: Vec<String> = text.lines().map(String::from).collect();
    for &(line, hash) in hashes {
        if let Some(line) = lines.get_mut(line - 1) {
            let comment = line.find('#').map_or(String::new(), |at| format!(" {}", &line[at..]));
            *line = format!("hash {hash}{comment}");
        }
    }
    Ok(write_atomic(path, (lines.join("\n") + "\n").as_bytes())?)
}

fn own_golden(replay: &Path) -> String {
    let stem = replay.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    stem.replace(|c: char| !c.is_alphanumeric() && c != '-', "_")
}

/// The goldens of the cart in `folder` whose names no replay uses and no Rust file quotes.
#[must_use]
pub fn unused_goldens(folder: &Path) -> Vec<PathBuf> {
    let mut used = Vec::new();
    for path in replay_files(folder) {
        used.push(own_golden(&path));
        let marks = read_replay(&path).map(|replay| replay.marks).unwrap_or_default();
        used.extend(marks.into_iter().filter_map(|mark| match mark.check {
            Check::Screen(name) | Check::Sound(name) => Some(name),
            _ => None,
        }));
    }
    let source = rust_source(&folder.join("src")) + &rust_source(&folder.join("tests"));
    let kept = Goldens::new(folder, Mode::Check);
    let mut goldens = ["png", sound::ENDING].map(|ending| files_in(kept.folder(), ending)).concat();
    goldens.retain(|golden| {
        let name = own_golden(golden);
        !used.contains(&name) && !source.contains(&format!("\"{name}\""))
    });
    goldens
}

fn rust_source(folder: &Path) -> String {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let below = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()));
    let here = files_in(folder, "rs").into_iter().filter_map(|path| fs::read_to_string(path).ok());
    here.map(|text| text.to_lowercase())
        .chain(below.map(|entry| rust_source(&entry.path())))
        .collect()
}

pub(crate) fn files_in(folder: &Path, ending: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    files.retain(|path| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(ending)));
    files.sort();
    files
}
