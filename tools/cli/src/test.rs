//! `recre8 test`: a project's tests natively, and its replays compared with a run as wasm.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use recre8_files::terminal::{self, shell_word};
use recre8_player::Code;
use recre8_project::{Echo, Project, cargo, load_project, native_tests};
use recre8_test::exchange::{ACCEPT_VARIABLE, Asking, Question};
use recre8_test::{
    DIFFERS_AS_WASM, Goldens, Mode, Trace, read_replay, replay_files, unused_goldens,
};

pub fn test(folder: &Path, bless: bool) -> Result<()> {
    let project = Project::open(folder)?;
    let mode = if bless { Mode::bless_unless_ci() } else { Mode::from_env() };
    if mode == Mode::Refused {
        bail!(
            "blessing is refused because CI is set; bless on your own computer, and commit the goldens"
        );
    }
    let cart = load_project(&project, Echo::Live)?;
    let replays = replay_files(folder);
    let as_wasm: Vec<_> =
        replays.iter().map(|path| play_as_wasm(&cart.code, path)).collect::<Result<_>>()?;

    native_tests::build(folder, &[])?;
    let (mut native, answers) = (cargo(folder), tempfile::tempdir()?);
    native.arg("test").env("BLESS", if mode == Mode::Bless { "1" } else { "0" });
    native.env(ACCEPT_VARIABLE, bless_command(folder));
    let asking = Asking::new(Question::Traces, answers.path(), &mut native)?;
    for (path, trace) in replays.iter().zip(&as_wasm) {
        asking.send_wasm_trace(path, trace)?;
    }
    let goldens_before = read_goldens(folder);
    let status = native.status()?;
    for (path, content) in read_goldens(folder) {
        if goldens_before.get(&path) != Some(&content) {
            terminal::output(format_args!("Blessed {}", path.display()));
        }
    }
    if !status.success() {
        bail!("the native tests of {} failed; see above", folder.display());
    }

    let (goldens, mut failed) = (Goldens::new(folder, Mode::Check), 0);
    for (path, wasm) in replays.iter().zip(&as_wasm) {
        let (name, frames) = (path.display(), wasm.frames());
        match compare(asking.native_trace(path, &goldens)?, wasm) {
            Ok(()) => {
                terminal::output(format_args!("{name} ... ok: {frames} frames the same as wasm"))
            }
            Err(failure) => {
                failed += 1;
                terminal::error(format_args!("{name}: {failure}"));
            }
        }
    }
    if replays.is_empty() {
        terminal::warning("there is no tests/*.replay, so nothing was played as wasm");
    }
    for golden in unused_goldens(folder) {
        terminal::warning(format_args!("no test seems to use {}", golden.display()));
    }
    if failed > 0 {
        bail!("{failed} of {} replays failed as wasm", replays.len());
    }
    Ok(())
}

fn bless_command(folder: &Path) -> String {
    if folder == Path::new(".") {
        "recre8 test --bless".into()
    } else {
        format!("recre8 test {} --bless", shell_word(folder))
    }
}

/// This comes first: a native test has no budget, so an endless loop would hang it. Panics are left
/// for that test to report.
fn play_as_wasm(code: &Code, path: &Path) -> Result<Trace> {
    let trace = Trace::play(code.program(), &read_replay(path)?);
    match trace.crash() {
        Some(crash) if crash.place.is_none() => bail!("{}: {crash}", path.display()),
        _ => Ok(trace),
    }
}

/// Cargo hides what passing tests print, so what was blessed is found by looking before and after.
fn read_goldens(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let entries = fs::read_dir(folder.join("tests").join("golden")).into_iter().flatten().flatten();
    entries.filter_map(|entry| Some((entry.path(), fs::read(entry.path()).ok()?))).collect()
}

/// The native run has met the goldens, so a run as wasm that is the same meets them too.
fn compare(native: Option<Trace>, wasm: &Trace) -> Result<()> {
    let Some(native) = native else {
        bail!("it was not played natively; add recre8-test to the project's [dev-dependencies]");
    };
    if let Some(crash) = wasm.crash() {
        bail!("as wasm, but not natively, {crash}");
    }
    match native.difference(wasm) {
        Some(difference) => bail!("{difference} {DIFFERS_AS_WASM}"),
        None => Ok(()),
    }
}
