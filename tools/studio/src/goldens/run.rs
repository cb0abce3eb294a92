//! Running a project's tests in the background.

use std::io::{self, BufRead, BufReader, PipeReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use recre8_project::{cargo, native_tests};

use super::candidate::Candidates;
use super::process::Process;
use super::review::Review;
use super::transcript::Transcript;
use crate::threads::lock;

/// A longer line is split, since a test may print for ever without ending one.
const MAX_LINE_BYTES: u64 = 1 << 16;
const POLL: Duration = Duration::from_millis(20);
/// How long to wait for the end of the output, which a daemon that a test started may hold open.
const LAST_OUTPUT: Duration = Duration::from_secs(2);

/// What a run does on its thread: [`cargo_test`], but for the studio's own tests. It gives whether
/// all passed, or why they could not be run.
pub type Job = Arc<dyn Fn(&Runner) -> Result<bool> + Send + Sync>;

/// Builds the tests, and runs them all. `prepare` sees each cargo command before it starts.
pub fn cargo_test(runner: &Runner, prepare: impl Fn(&mut Command)) -> Result<bool> {
    let run = |mut command: Command| {
        // Nothing is blessed unseen, and the output has the usual form whatever the user has set.
        command.env("BLESS", "0").env("RUST_BACKTRACE", "0").env("RUST_TEST_NOCAPTURE", "0");
        command.env("CARGO_TERM_COLOR", "never").env("CARGO_TERM_PROGRESS_WHEN", "never");
        command.env("CARGO_TERM_QUIET", "false");
        prepare(&mut command);
        runner.run(command)
    };
    native_tests::build_with(runner.folder(), &[], |command| {
        ensure!(run(command)?, "The tests don't compile");
        Ok(runner.transcript().take_cargo_messages().into_bytes())
    })?;
    let mut command = cargo(runner.folder());
    command.args(["test", "--no-fail-fast"]);
    run(command)
}

/// One run of the tests. Dropping it stops them.
pub struct Run {
    runner: Runner,
    thread: Option<JoinHandle<Review>>,
}

impl Run {
    pub fn start(folder: &Path, job: Job) -> Self {
        let runner =
            Runner { folder: folder.into(), transcript: Arc::default(), current: Arc::default() };
        let worker = runner.clone();
        let thread = thread::spawn(move || {
            let candidates = Candidates::written_from_now(&worker.folder);
            let outcome = job(&worker);
            let outcome = if worker.is_stopped() { None } else { Some(outcome) };
            let failures = worker.transcript().failures(outcome);
            Review::new(&worker.folder, &failures, &candidates)
        });
        Self { runner, thread: Some(thread) }
    }

    pub fn is_running(&self) -> bool {
        self.thread.is_some()
    }

    pub(crate) fn is_stopped(&self) -> bool {
        self.runner.is_stopped()
    }

    /// Ends its processes. What had been reported by then is still reviewed.
    pub(crate) fn stop(&self) {
        *lock(&self.runner.current) = Current::Stopped;
    }

    pub(crate) fn transcript(&self) -> MutexGuard<'_, Transcript> {
        self.runner.transcript()
    }

    /// What the run found, once, when it has ended.
    pub(crate) fn take_review(&mut self) -> Option<Review> {
        let ended = self.thread.take_if(|thread| thread.is_finished())?;
        Some(ended.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        self.stop();
    }
}

/// What a `Job` works with.
#[derive(Clone)]
pub struct Runner {
    folder: PathBuf,
    transcript: Arc<Mutex<Transcript>>,
    current: Arc<Mutex<Current>>,
}

#[derive(Default)]
enum Current {
    #[default]
    Idle,
    Running(Process),
    Stopped,
}

impl Runner {
    /// The project's folder.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Adds lines to the output.
    pub fn print(&self, text: &str) {
        let mut transcript = self.transcript();
        text.lines().for_each(|line| transcript.push(line));
    }

    /// Runs `command` until it ends or is stopped, printing what it prints. Gives whether it succeeded.
    pub fn run(&self, mut command: Command) -> Result<bool> {
        let (output, input) = io::pipe()?;
        command.stdin(Stdio::null()).stdout(input.try_clone()?).stderr(input);
        let program = command.get_program().display().to_string();
        match &mut *lock(&self.current) {
            Current::Stopped => bail!("stopped"),
            current => {
                let process = Process::spawn(command).with_context(|| {
                    format!("can't run {program}; tests need Rust, from https://rustup.rs")
                })?;
                *current = Current::Running(process);
            }
        }
        let (printer, (printed, all_printed)) = (self.clone(), mpsc::channel());
        thread::spawn(move || {
            printer.print_all(output);
            printed.send(())
        });
        let succeeded = self.wait();
        let _ = all_printed.recv_timeout(LAST_OUTPUT);
        succeeded
    }

    fn wait(&self) -> Result<bool> {
        loop {
            thread::sleep(POLL);
            let mut current = lock(&self.current);
            let Current::Running(process) = &mut *current else { bail!("stopped") };
            if let Some(status) = process.status()? {
                *current = Current::Idle;
                return Ok(status.success());
            }
        }
    }

    fn print_all(&self, output: PipeReader) {
        let (mut output, mut line) = (BufReader::new(output), Vec::new());
        while let Ok(1..) = output.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line) {
            self.print(&String::from_utf8_lossy(&line));
            line.clear();
        }
    }

    fn is_stopped(&self) -> bool {
        matches!(*lock(&self.current), Current::Stopped)
    }

    fn transcript(&self) -> MutexGuard<'_, Transcript> {
        lock(&self.transcript)
    }
}
