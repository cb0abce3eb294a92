//! Looking for what the sandbox hides. A snapshot of a wasm cart holds even its `static`s, and it has no
//! clock, so a cart that is not deterministic shows it only natively, where its tests run.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use recre8_files::terminal;
use recre8_project::{Project, native_tests};
use recre8_test::exchange::{Asking, Question, TEST_NAME};

use super::hunt::{Finding, Hunt};
use super::progress::wait_until;

/// The least time that the test gets, so that a very short hunt still has it.
const LEAST_TIME: Duration = Duration::from_secs(3);

/// A project's replay test. It is run without cargo, so that stopping it leaves nothing running.
pub struct NativeTest {
    program: PathBuf,
    folder: PathBuf,
}

impl NativeTest {
    pub fn build(project: &Project) -> Result<Self> {
        let program = native_tests::build(&project.folder, &["--lib"])?.pop();
        let program = program.context("cargo made no test; put the game in src/lib.rs")?;
        Ok(Self { program, folder: std::path::absolute(&project.folder)? })
    }

    /// Rolls back through the hunt's samples, whose hashes are the wasm's, until the hunt is over.
    pub fn check(&self, hunt: &Hunt) -> Result<Option<Finding>> {
        let deadline = hunt.deadline().max(Instant::now() + LEAST_TIME);
        let mut plays = hunt.take_samples();
        plays.sort_by_key(|play| play.inputs.len());
        let (mut test, answers) = (Command::new(&self.program), tempfile::tempdir()?);
        test.arg(TEST_NAME).current_dir(&self.folder).env("CARGO_MANIFEST_DIR", &self.folder);
        let asking = Asking::new(Question::Rollback, answers.path(), &mut test)?;
        for (number, play) in plays.iter().enumerate() {
            asking.send_play(number, play)?;
        }
        let finished =
            || (0..plays.len()).take_while(|&n| matches!(asking.verdict(n), Ok(Some(_)))).count();
        let progress = || format!("Rolled back {} of {} plays natively", finished(), plays.len());

        terminal::note(format_args!("Rolling back {} of the plays natively", plays.len()));
        let printed = answers.path().join("printed.txt");
        let mut running = Running(test.stdout(File::create(&printed)?).spawn()?);
        let is_over = || hunt.is_stopped() || Instant::now() >= deadline;
        wait_until(|| is_over() || !matches!(running.0.try_wait(), Ok(None)), progress);
        let status = running.0.try_wait()?;
        drop(running);

        for (number, play) in plays.iter().enumerate() {
            if let Some(Err(problem)) = asking.verdict(number)? {
                return Ok(Some(Finding::Unrepeatable(play.clone(), problem)));
            }
        }
        match status {
            None if hunt.is_stopped() => {}
            None => terminal::note(format_args!("{}, and the time is up", progress())),
            Some(status) if !status.success() => bail!(
                "the native test of {} failed ({status}):\n{}",
                self.folder.display(),
                fs::read_to_string(printed).unwrap_or_default().trim()
            ),
            Some(_) if finished() < plays.len() => terminal::warning(
                "nothing ran natively; add recre8-test to the project's [dev-dependencies]",
            ),
            Some(_) => terminal::note(progress()),
        }
        Ok(None)
    }
}

/// A process that is stopped when this is dropped.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        // Both fail only if it has ended already.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
