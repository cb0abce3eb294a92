//! Replay files as tests.

use std::fs;
use std::path::{Path, PathBuf};

use recre8_files::{printable, read_text, write_atomic};
use recre8_machine::replay::{self, Check, Replay, Verifier};
use recre8_machine::{Machine, Program, ScreenHash};

use crate::sound::{self, Heard};
use crate::trace::{self, is_sound};
use crate::{Failure, Goldens, Mode};

pub(crate) const IGNORED_CHECKPOINT: &str = "the game did not resume from the checkpoint: its `boot` \
    doesn't call `ctx.resumed()`, or asks it for a type that this value doesn't fit";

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
/// If the file is wrong, the cart crashes or ignores the `resume` line, or a check fails.
pub fn check_replay<P: Program>(
    program: P,
    path: &Path,
    goldens: &Goldens,
    mut watch: impl FnMut(&Machine<P>),
) -> Result<(), Failure> {
    let mut replay = read_replay(path)?;
    if replay.marks.iter().all(is_sound) {
        replay.mark(Check::Screen(own_golden(path)));
    }
    let blessing = goldens.blessing()?;
    let (mut machine, mut heard) = (trace::start(program, &replay), Heard::default());
    let (mut verifier, mut new_hashes, mut failures) =
        (Verifier::default(), Vec::new(), Vec::new());
    let mut inputs = replay.ticks();
    loop {
        for line in machine.take_log() {
            println!("{}", printable(&line));
        }
        if let Some(crash) = machine.crash() {
            failures.push(Failure::new(crash));
            break;
        }
        // The game has until its first tick ends, but nothing is checked or blessed before it resumes.
        let is_due = machine.frame() > 0 || !replay.marks_at(0).is_empty();
        if is_due && machine.hardware().has_ignored_checkpoint() {
            let advice = "Correct the `resume` line, or record the replay again";
            failures.push(Failure::new(format_args!("{IGNORED_CHECKPOINT}. {advice}")));
            break;
        }
        if !blessing && let Some(divergence) = verifier.check(&replay, &machine) {
            failures.push(goldens.failure(divergence, None));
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
        let Some(input) = inputs.next() else { break };
        if machine.tick_with(input).is_ok() {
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
