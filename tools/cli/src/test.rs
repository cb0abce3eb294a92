//! `recre8 test`: a project's tests natively, then its replays as wasm.

use std::path::Path;

use anyhow::{Result, bail};
use recre8_test::{Goldens, HASHES_VARIABLE, Mode, check_replay, replay_files, unused_goldens};

use crate::project::{Echo, Project, cargo};
use crate::source::{Code, Loaded};
use crate::terminal;

pub fn test(folder: &Path, bless: bool) -> Result<()> {
    let project = Project::open(folder)?;
    let mode = if bless { Mode::bless_unless_ci() } else { Mode::from_env() };
    if mode == Mode::Refused {
        bail!(
            "blessing is refused because CI is set; bless on your own computer, and commit the goldens"
        );
    }
    project.enable_importers()?;
    let native_hashes = tempfile::tempdir()?;
    let mut native = cargo(folder);
    native.arg("test").env(HASHES_VARIABLE, native_hashes.path());
    if !native.env("BLESS", if mode == Mode::Bless { "1" } else { "0" }).status()?.success() {
        bail!("the native tests of {} failed; see above", folder.display());
    }

    let cart = Loaded::from_project(project, Echo::Live)?;
    let replays = replay_files(folder);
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

/// Returns how many frames were compared.
fn check_as_wasm(code: &Code, folder: &Path, path: &Path, native_hashes: &Path) -> Result<usize> {
    let Ok(native) = std::fs::read_to_string(native_hashes) else {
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
             the SDK's, the width of `usize`, the order of a `HashMap`, or state in a `static`",
            path.display()
        );
    }
    Ok(outcome.map(|()| frames)?)
}
