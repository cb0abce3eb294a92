//! Following what `cargo test` prints: how far it has got, and which tests failed in what words.

use std::collections::VecDeque;
use std::mem;

use recre8_files::printable;

/// The most lines that are kept of the output, and of one failure. A test may print for ever.
const MAX_LINES: usize = 10_000;
const MAX_LINE_BYTES: usize = 2_000;

/// The output of a run, so far.
#[derive(Default)]
pub struct Transcript {
    lines: Tail,
    cargo_messages: String,
    /// The lines of this stage.
    recent: Tail,
    stage: Stage,
    failures: Vec<Failure>,
    /// The crate that cargo last started on.
    compiling: Option<String>,
    pub counts: Counts,
}

/// Numbers of tests. Each test program adds its own when it starts.
#[derive(Clone, Copy, Default)]
pub struct Counts {
    pub known: usize,
    pub finished: usize,
    pub passed: usize,
}

/// A test that failed, or whatever kept tests from finishing.
#[derive(Clone)]
pub struct Failure {
    pub title: String,
    pub words: String,
}

#[derive(Default)]
enum Stage {
    #[default]
    Building,
    Testing,
    /// A failed test's output, which starts again at its panic: before that is only its log.
    Reporting {
        test: String,
        has_panicked: bool,
    },
    BetweenPrograms,
}

impl Transcript {
    pub fn push(&mut self, line: &str) {
        if matches!(self.stage, Stage::Building) && line.starts_with(r#"{"reason":"#) {
            self.cargo_messages.extend([line, "\n"]);
            return;
        }
        let line = printable(&line[..line.floor_char_boundary(MAX_LINE_BYTES)]);
        self.follow(&line);
        self.lines.push(line);
    }

    pub fn lines(&self) -> &VecDeque<String> {
        &self.lines.0
    }

    /// The lines of JSON that cargo has printed.
    pub fn take_cargo_messages(&mut self) -> String {
        mem::take(&mut self.cargo_messages)
    }

    /// What is going on, for a person.
    pub fn activity(&self) -> String {
        match (&self.stage, &self.compiling) {
            (Stage::Building, None) => "Building".into(),
            (Stage::Building, Some(name)) => format!("Building {name}"),
            _ => format!("Testing: {} of {} done", self.counts.finished, self.counts.known),
        }
    }

    /// Every failure of a run that has ended. `outcome` is the job's, or `None` if it was stopped.
    pub fn failures(&self, outcome: Option<anyhow::Result<bool>>) -> Vec<Failure> {
        let mut failures = self.failures.clone();
        let title = match outcome {
            Some(Err(error)) => format!("{error:#}"),
            Some(Ok(false)) if failures.is_empty() => "The tests failed".into(),
            _ => return failures,
        };
        // Warnings and the names of crates come before a build's first error.
        let first_error = self.lines().iter().position(|line| line.starts_with("error"));
        let skipped = first_error.filter(|_| matches!(self.stage, Stage::Building));
        failures.push(Failure { title, words: self.lines.text_from(skipped.unwrap_or(0)) });
        failures
    }

    fn follow(&mut self, line: &str) {
        let report_of =
            line.strip_prefix("---- ").and_then(|rest| rest.strip_suffix(" stdout ----"));
        match &mut self.stage {
            Stage::Building | Stage::BetweenPrograms => {
                if let Some(count) = count_of_tests(line) {
                    self.counts.known += count;
                    self.enter(Stage::Testing);
                } else if let Some(name) = line.strip_prefix("   Compiling ") {
                    self.compiling = name.split(' ').next().map(String::from);
                }
            }
            _ if let Some(test) = report_of => {
                self.enter(Stage::Reporting { test: test.into(), has_panicked: false });
            }
            _ if let Some(result) = line.strip_prefix("test result: ") => {
                let passed = result.split(' ').nth(1).and_then(|count| count.parse().ok());
                self.counts.passed += passed.unwrap_or(0);
                self.enter(Stage::BetweenPrograms);
            }
            // Cargo says this of a program that had no time to report, as after a stack overflow.
            Stage::Testing if line.starts_with("error: test failed") => {
                let words = self.recent.text_from(0);
                self.failures.push(Failure { title: "A test ended its program".into(), words });
                self.enter(Stage::BetweenPrograms);
            }
            Stage::Testing => {
                // What a test prints itself may come between its name and its result.
                let result = line.rsplit(" ... ").next().unwrap_or(line);
                if ["ok", "FAILED"].contains(&result) || result.starts_with("ignored") {
                    self.counts.finished = self.counts.known.min(self.counts.finished + 1);
                }
                self.recent.push(line.into());
            }
            Stage::Reporting { .. } if line == "failures:" => {
                self.enter(Stage::Testing);
            }
            Stage::Reporting { has_panicked, .. } => {
                if !*has_panicked && line.starts_with("thread '") && line.contains(" panicked at ")
                {
                    *has_panicked = true;
                    self.recent = Tail::default();
                }
                if !line.starts_with("note: run with `RUST_BACKTRACE") {
                    self.recent.push(line.into());
                }
            }
        }
    }

    fn enter(&mut self, stage: Stage) {
        if matches!(stage, Stage::BetweenPrograms) {
            self.counts.finished = self.counts.known;
        }
        let recent = mem::take(&mut self.recent);
        if let Stage::Reporting { test, .. } = mem::replace(&mut self.stage, stage) {
            self.failures.push(Failure { title: test, words: recent.text_from(0) });
        }
    }
}

/// Reads "running 3 tests".
fn count_of_tests(line: &str) -> Option<usize> {
    let (count, noun) = line.strip_prefix("running ")?.split_once(' ')?;
    count.parse::<u32>().ok().filter(|_| noun.starts_with("test")).map(|count| count as usize)
}

/// The last [`MAX_LINES`] lines.
#[derive(Default)]
struct Tail(VecDeque<String>);

impl Tail {
    fn push(&mut self, line: String) {
        if self.0.len() == MAX_LINES {
            self.0.pop_front();
        }
        self.0.push_back(line);
    }

    fn text_from(&self, first: usize) -> String {
        let lines: Vec<&str> = self.0.range(first..).map(String::as_str).collect();
        lines.join("\n").trim_matches('\n').into()
    }
}
