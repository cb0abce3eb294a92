//! What a run found, and the author's decision on each golden.

use std::path::{Path, PathBuf};

use recre8_machine::replay::{Check, Replay};
use recre8_test::{read_replay, replay_files};

use super::candidate::{Candidates, Golden, GoldenName, Kind, read_golden};
use super::comparison::Comparison;
use super::report::{Cause, Report};
use super::transcript::Failure;
use crate::files::Files;

/// Failures that are no golden come first, since they may explain the rest.
#[derive(Default)]
pub struct Review {
    pub items: Vec<Item>,
}

/// A golden to decide on, or a failure to read.
pub struct Item {
    /// The replay or the test.
    pub test: String,
    pub replay: Option<PathBuf>,
    pub frame: Option<u32>,
    pub subject: Subject,
}

pub enum Subject {
    Change(Change),
    Failure { words: String },
}

/// A golden that differs or is new. It holds its candidate, so what is accepted is what was shown.
pub struct Change {
    pub golden: GoldenName,
    pub comparison: Comparison,
    pub summary: String,
    path: PathBuf,
    before: Option<Golden>,
    after: Golden,
    /// Why it can't be accepted.
    obstacle: Option<String>,
    is_rejected: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Status<'a> {
    Undecided,
    Accepted,
    Rejected,
    Blocked(&'a str),
}

impl Review {
    /// Only a golden that `failures` name is offered, whatever else is in the folder of candidates.
    pub fn new(folder: &Path, failures: &[Failure], candidates: &Candidates) -> Self {
        let reports: Vec<_> =
            failures.iter().flat_map(|failure| Report::all_in(failure, folder)).collect();
        let replays = replay_files(folder).into_iter();
        let replays: Vec<_> =
            replays.filter_map(|path| Some((read_replay(&path).ok()?, path))).collect();
        let (mut items, mut changes, mut seen) = (Vec::new(), Vec::new(), Vec::new());
        for report in &reports {
            let item = |frame, subject| Item {
                test: report.title.clone(),
                replay: report.replay.clone(),
                frame,
                subject,
            };
            let failure = |frame, words| item(frame, Subject::Failure { words });
            // A crash is always the last.
            if let Some(other) = report.findings.iter().rfind(|finding| !finding.is_golden()) {
                items.push(failure(other.frame, report.words_of_other_findings()));
            }
            for finding in &report.findings {
                let Cause::Golden(golden) = &finding.cause else { continue };
                if seen.contains(&golden) {
                    continue;
                }
                seen.push(golden);
                let replay = replays.iter().find(|(_, path)| Some(path) == report.replay.as_ref());
                let frame = finding.frame.or_else(|| start_of_sound(&replay?.0, golden));
                match Change::new(folder, golden, candidates) {
                    Ok(mut change) => {
                        change.obstacle = obstacle(golden, &reports, &replays);
                        changes.push(item(frame, Subject::Change(change)));
                    }
                    Err(why) => items.push(failure(frame, format!("{}\n{why}", finding.line))),
                }
            }
        }
        items.extend(changes);
        Self { items }
    }

    /// The first undecided golden after `place`, going round.
    pub fn next_undecided(&self, place: usize, files: &mut Files) -> Option<usize> {
        (place + 1..self.items.len()).chain(0..place).find(|&other| {
            self.items[other].change().is_some_and(|it| it.status(files) == Status::Undecided)
        })
    }
}

impl Item {
    pub fn title(&self) -> String {
        match self.change() {
            Some(Change { golden, .. }) => format!("{} {}", golden.kind.word(), golden.name),
            None => self.test.clone(),
        }
    }

    pub fn change(&self) -> Option<&Change> {
        if let Subject::Change(change) = &self.subject { Some(change) } else { None }
    }
}

impl Change {
    fn new(folder: &Path, golden: &GoldenName, candidates: &Candidates) -> Result<Self, String> {
        let path = folder.join(golden.path());
        let before = read_golden(&path)?;
        let (comparison, after) =
            Comparison::new(golden.kind, before.as_ref(), &candidates.read(golden)?).map_err(
                |why| format!("{} is unusable: {why}", golden.candidate_path().display()),
            )?;
        let (golden, summary) = (golden.clone(), comparison.summary());
        Ok(Self {
            golden,
            comparison,
            summary,
            path,
            before,
            after,
            obstacle: None,
            is_rejected: false,
        })
    }

    /// It is accepted while the file holds the candidate, so undo and redo need no help from here.
    pub fn status(&self, files: &mut Files) -> Status<'_> {
        let now = files.get::<Golden>(&self.path).ok();
        match &self.obstacle {
            _ if now.as_deref() == Some(&self.after) => Status::Accepted,
            Some(obstacle) => Status::Blocked(obstacle),
            None if now.as_deref() != self.before.as_ref() => {
                Status::Blocked("The golden has changed since this run. Run the tests again.")
            }
            None if self.is_rejected => Status::Rejected,
            None => Status::Undecided,
        }
    }

    /// Makes the candidate the golden, unless it is blocked.
    pub fn accept(&mut self, files: &mut Files) -> Result<(), String> {
        if let Status::Blocked(obstacle) = self.status(files) {
            return Err(obstacle.into());
        }
        self.is_rejected = false;
        let label = format!("accepting the {} {}", self.golden.kind.word(), self.golden.name);
        files.put(&self.path, &label, self.after.clone())
    }

    /// Leaves the golden as it is, so the test goes on failing.
    pub fn reject(&mut self) {
        self.is_rejected = true;
    }
}

/// Why no one should accept `golden`.
fn obstacle(
    golden: &GoldenName,
    reports: &[Report],
    replays: &[(Replay, PathBuf)],
) -> Option<String> {
    const ADVICE: &str = "has the same name and differs. Give each a name of its own.";
    for report in reports.iter().filter(|report| report.times_failed(golden) > 0) {
        if report.has_crash() {
            return Some(format!(
                "The game goes on to crash in {}. Mend that first.",
                report.title
            ));
        }
        if report.has_clash(golden) {
            return Some(format!("Another check {ADVICE}"));
        }
    }
    // The first SDK reports no clash, and a later one only for a replay's first failure.
    let (_, path) = replays.iter().find(|(replay, path)| {
        let checks =
            replay.marks.iter().filter(|mark| golden_of(&mark.check).as_ref() == Some(golden));
        let report = reports.iter().find(|report| report.replay.as_ref() == Some(path));
        checks.count() > report.map_or(0, |report| report.times_failed(golden))
    })?;
    Some(format!("A check in {} {ADVICE}", path.file_name()?.display()))
}

fn golden_of(check: &Check) -> Option<GoldenName> {
    match check {
        Check::Screen(name) => GoldenName::new(Kind::Screen, name),
        Check::Sound(name) => GoldenName::new(Kind::Sound, name),
        _ => None,
    }
}

/// A sound starts where the one before it was checked.
fn start_of_sound(replay: &Replay, golden: &GoldenName) -> Option<u32> {
    let mut start = 0;
    for mark in replay.marks.iter().filter(|mark| matches!(mark.check, Check::Sound(_))) {
        if golden_of(&mark.check).as_ref() == Some(golden) {
            return Some(start);
        }
        start = mark.frame;
    }
    None
}
