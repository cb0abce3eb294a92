//! Looking for what the sandbox hides. A snapshot of a wasm cart holds even its `static`s, and it has no
//! clock, so a cart that is not deterministic shows it only natively, where its tests run.

use std::fs;
use std::process::Stdio;

use anyhow::{Result, bail};
use recre8_machine::replay::Replay;
use recre8_test::ROLLBACK_VARIABLE;

use super::hunt::Finding;
use crate::project::{Project, cargo};
use crate::terminal;

/// Has the project's replay test roll back through `plays`, whose hashes are the wasm's.
pub fn check(project: &Project, plays: &[Replay]) -> Result<Option<Finding>> {
    terminal::note(format_args!(
        "Rolling back {} of the plays natively, which can take a minute",
        plays.len()
    ));
    let folder = tempfile::tempdir()?;
    let path = |number: usize, ending: &str| folder.path().join(format!("{number}.{ending}"));
    for (number, play) in plays.iter().enumerate() {
        fs::write(path(number, "replay"), play.to_string())?;
    }
    let mut test = cargo(&project.folder);
    test.args(["test", "--lib", "every_replay_matches_its_goldens"])
        .env(ROLLBACK_VARIABLE, folder.path());
    if !test.stdout(Stdio::null()).status()?.success() {
        bail!("the native tests of {} did not run; see above", project.folder.display());
    }
    for (number, play) in plays.iter().enumerate() {
        match fs::read_to_string(path(number, "verdict")) {
            Ok(problem) if problem.is_empty() => {}
            Ok(problem) => return Ok(Some(Finding::Unrepeatable(play.clone(), problem))),
            Err(_) => {
                terminal::warning(
                    "nothing ran natively; add recre8-test to the project's [dev-dependencies]",
                );
                break;
            }
        }
    }
    Ok(None)
}
