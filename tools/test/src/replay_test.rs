//! The test that `game!` writes.

use std::io::{self, ErrorKind, Write};
use std::path::Path;

use recre8::Cart;
use recre8_files::printable;
use recre8_machine::Native;
use recre8_machine::replay::Replay;

use crate::determinism::{DIFFERS_AS_WASM, DIFFERS_EACH_RUN, differs_between_runs};
use crate::exchange::{Asked, Question};
use crate::goldens::this_crate;
use crate::trace::{Trace, Tracer};
use crate::{Failure, Goldens, Mode, check_replay, check_rollback, read_replay, replay_files};

/// Plays every `tests/*.replay` of the crate under test.
///
/// # Panics
///
/// With the report of each replay that fails, or if the crate's folder can't be found.
#[track_caller]
pub fn assert_own_replays(cart: fn() -> Cart) {
    let folder = this_crate();
    assert!(
        folder.join("Cargo.toml").is_file(),
        "no replay was played, because {} is not the cart's folder; run the test with cargo",
        folder.display()
    );
    assert_all(cart, &folder, &Goldens::of_this_crate());
}

/// Plays every `tests/*.replay` of the cart in `folder`.
///
/// # Panics
///
/// With the report of each replay that fails, or if `folder` is gone.
#[track_caller]
pub fn assert_replays(cart: fn() -> Cart, folder: impl AsRef<Path>) {
    assert_all(cart, folder.as_ref(), &Goldens::new(&folder, Mode::from_env()));
}

#[track_caller]
fn assert_all(cart: fn() -> Cart, folder: &Path, goldens: &Goldens) {
    let outcome = match Asked::about(Question::Rollback) {
        Some(asked) => asked.give_verdicts(|play| check_rollback(cart, play)),
        None => check_all(cart, folder, goldens),
    };
    if let Err(failure) = outcome {
        panic!("\n{failure}\n");
    }
}

fn check_all(cart: fn() -> Cart, folder: &Path, goldens: &Goldens) -> Result<(), Failure> {
    // A cart may have no `tests/`, but one that can't be read doesn't count as empty.
    let tests = folder.join("tests");
    if let Err(cause) = tests.read_dir()
        && (cause.kind() != ErrorKind::NotFound || !folder.join(".").is_dir() || tests.is_symlink())
    {
        let tests = tests.display();
        return Err(Failure::new(format!("no replay was played: can't read {tests}: {cause}")));
    }
    let (paths, asked) = (replay_files(folder), Asked::about(Question::Traces));
    let failures: Vec<String> = paths
        .iter()
        .filter_map(|path| check_one(cart, path, goldens, asked.as_ref()).err())
        .map(|failure| failure.to_string())
        .collect();
    // The test harness hides what `eprintln!` prints in a test that passes.
    let plural = if paths.len() == 1 { "" } else { "s" };
    let count = format!("played {} replay{plural} in {}", paths.len(), tests.display());
    let _ = writeln!(io::stderr(), "{}", printable(&count));
    if failures.is_empty() { Ok(()) } else { Err(Failure::new(failures.join("\n\n"))) }
}

fn check_one(
    cart: fn() -> Cart,
    path: &Path,
    goldens: &Goldens,
    asked: Option<&Asked>,
) -> Result<(), Failure> {
    let replay = read_replay(path)?;
    let as_wasm = asked.and_then(|asked| asked.wasm_trace(path));
    let is_repeatable = || require_repeatable(cart, path, &replay, as_wasm.as_ref());
    if goldens.blessing()? {
        is_repeatable()?;
    }
    let mut tracer = Tracer::new(&replay);
    let outcome = check_replay(Native::new(cart), path, goldens, |machine| {
        if asked.is_some() {
            tracer.watch(machine);
        }
    });
    if outcome.is_err() {
        is_repeatable()?;
    }
    outcome?;
    asked.map_or(Ok(()), |asked| asked.give_trace(path, &tracer.trace))
}

/// Fails if no golden could be right for every run, so that blessing is neither done nor suggested.
fn require_repeatable(
    cart: fn() -> Cart,
    path: &Path,
    replay: &Replay,
    as_wasm: Option<&Trace>,
) -> Result<(), Failure> {
    let native = Trace::play(Native::new(cart), replay);
    let problem = if let Some(difference) = differs_between_runs(cart, replay, &native) {
        format!("{difference} {DIFFERS_EACH_RUN}")
    } else if let Some(difference) = as_wasm.and_then(|wasm| wasm.difference(&native)) {
        format!("{difference} {DIFFERS_AS_WASM}")
    } else {
        return Ok(());
    };
    let crash = native.crash().map(|crash| format!("\nalso, {crash}")).unwrap_or_default();
    Err(Failure::new(format_args!("{}: {problem}{crash}", path.display())))
}
