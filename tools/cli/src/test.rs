//! `recre8 test`: a project's tests natively, then its replays as wasm.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use recre8_test::{
    Goldens, HASHES_VARIABLE, Mode, check_replay, read_replay, replay_files, unused_goldens,
};

use crate::project::{Echo, Project, cargo};
use crate::source::{Code, Loaded};
use crate::{label, terminal};

pub fn test(folder: &Path, bless: bool) -> Result<()> {
    let project = Project::open(folder)?;
    let mode = if bless { Mode::bless_unless_ci() } else { Mode::from_env() };
    if mode == Mode::Refused {
        bail!(
            "blessing is refused because CI is set; bless on your own computer, and commit the goldens"
        );
    }
    let cart = Loaded::from_project(project, Echo::Live)?;
    let replays = replay_files(folder);
    replays.iter().try_for_each(|path| refuse_runaway(&cart.code, path))?;
    let native_hashes = tempfile::tempdir()?;
    let goldens_before = read_goldens(folder);
    let mut native = cargo(folder);
    native.arg("test").env(HASHES_VARIABLE, native_hashes.path());
    let status = native.env("BLESS", if mode == Mode::Bless { "1" } else { "0" }).status()?;
    for (path, content) in read_goldens(folder) {
        if goldens_before.get(&path) != Some(&content) {
            terminal::output(format_args!("Blessed {}", path.display()));
        }
    }
    if !status.success() {
        bail!("the native tests of {} failed; see above", folder.display());
    }

    let mut failed = 0;
    for path in &replays {
        let hashes = native_hashes.path().join(path.file_name().unwrap_or_default());
        match check_as_wasm(&cart.code, folder, path, &hashes) {
            Ok(frames) => terminal::output(format_args!(
                "{} ... ok: {frames} frames the same as wasm",
                path.display()
            )),
            Err(failure) => {
                failed += 1;
                terminal::error(failure);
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

/// A native test has no budget, so an endless loop would hang it. Panics are left for it to report.
fn refuse_runaway(code: &Code, path: &Path) -> Result<()> {
    match label::take(code, Some(read_replay(path)?)) {
        Err(crash) if crash.place.is_none() => bail!("{}: {crash}", path.display()),
        _ => Ok(()),
    }
}

/// Cargo hides what passing tests print, so what was blessed is found by looking before and after.
fn read_goldens(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let entries = fs::read_dir(folder.join("tests").join("golden")).into_iter().flatten().flatten();
    entries.filter_map(|entry| Some((entry.path(), fs::read(entry.path()).ok()?))).collect()
}

/// Returns how many frames were compared.
fn check_as_wasm(code: &Code, folder: &Path, path: &Path, native_hashes: &Path) -> Result<usize> {
    let Ok(native) = fs::read_to_string(native_hashes) else {
        bail!(
            "{} was not played natively; add recre8-test to the project's [dev-dependencies]",
            path.display()
        );
    };
    let (mut native, mut frames, mut first_difference) = (native.lines(), 0, None);
    let outcome =
        check_replay(code.program(), path, &Goldens::new(folder, Mode::Check), |machine| {
            frames += 1;
            if first_difference.is_none()
                && native.next().and_then(|hash| hash.parse().ok())
                    != Some(machine.picture().hash())
            {
                first_difference = Some(machine.frame());
            }
        });
    if let Some(frame) = first_difference {
        bail!(
            "{}: frame {frame} is the first that differs natively and as wasm; look for `f32::sin` and kin in place of \
             the SDK's, the width of `usize`, the order of a `HashMap`, or state in a `static`; \
             or the project's sdk/ may be from another version than this command",
            path.display()
        );
    }
    Ok(outcome.map(|()| frames)?)
}
