//! Reading a failed test's words. Projects keep their own SDK, so this knows only the sentences that
//! every release of `recre8-test` has printed.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use super::candidate::{GoldenName, Kind};
use super::transcript::Failure;

/// What went wrong in one replay, or in one test in Rust.
pub struct Report {
    /// The replay's path in the project, or the test's name.
    pub title: String,
    pub replay: Option<PathBuf>,
    words: String,
    /// There is always one.
    pub findings: Vec<Finding>,
}

/// One check that failed.
pub struct Finding {
    pub cause: Cause,
    pub line: String,
    /// The first frame that the words name.
    pub frame: Option<u32>,
}

#[derive(PartialEq)]
pub enum Cause {
    /// This golden differs, or is missing.
    Golden(GoldenName),
    Crash,
    Other,
}

impl Report {
    /// The test that plays the replays has a report for each that failed. Any other test has one.
    pub fn all_in(failure: &Failure, folder: &Path) -> Vec<Self> {
        let words = without_folder(&failure.words, folder);
        let mut lines = words.lines().peekable();
        let place = lines.next_if(|line| line.starts_with("thread '"));
        while lines.next_if(|line| line.is_empty()).is_some() {}
        if lines.peek().and_then(|line| split_replay(line)).is_none() {
            let findings = vec![Finding::of(lines.next().unwrap_or_default())];
            // The thread's name and number say nothing that the title doesn't.
            let start = place.and_then(|line| line.find("panicked at")).unwrap_or(0);
            let (title, words) = (failure.title.clone(), words[start..].into());
            return vec![Self { title, replay: None, words, findings }];
        }
        let mut reports: Vec<Self> = Vec::new();
        for line in lines {
            if let Some((replay, first)) = split_replay(line) {
                reports.push(Self {
                    title: replay.replace('\\', "/"),
                    replay: Some(folder.join(replay)),
                    words: first.into(),
                    findings: vec![Finding::of(first)],
                });
            } else if let Some(report) = reports.last_mut() {
                report.words.extend(["\n", line]);
                report.findings.extend(line.strip_prefix("also, ").map(Finding::of));
            }
        }
        reports
    }

    pub fn has_crash(&self) -> bool {
        self.findings.iter().any(|finding| finding.cause == Cause::Crash)
    }

    pub fn times_failed(&self, golden: &GoldenName) -> usize {
        self.findings.iter().filter(|finding| finding.is_of(golden)).count()
    }

    /// Whether it says that another check has matched `golden`.
    pub fn has_clash(&self, golden: &GoldenName) -> bool {
        self.findings[0].is_of(golden) && self.words.contains("has the same name and differs")
    }

    /// Its words, less those about goldens. Only the first finding has more than a line.
    pub fn words_of_other_findings(&self) -> String {
        if !self.findings[0].is_golden() {
            return self.words.trim_end().into();
        }
        let others = self.findings.iter().filter(|finding| !finding.is_golden());
        others.map(|finding| finding.line.as_str()).collect::<Vec<_>>().join("\n")
    }
}

impl Finding {
    fn of(line: &str) -> Self {
        let cause = match golden_in(line) {
            Some(golden) => Cause::Golden(golden),
            None if line.starts_with("the cart crashed") => Cause::Crash,
            None => Cause::Other,
        };
        let number = |after: &str| after.split([' ', ',', ':']).next()?.parse().ok();
        let frame = line
            .split("frame")
            .skip(1)
            .find_map(|after| number(after.strip_prefix(' ').or(after.strip_prefix("s "))?));
        let at_power_on = line.starts_with("the cart crashed at power-on");
        Self { cause, line: line.into(), frame: if at_power_on { Some(0) } else { frame } }
    }

    pub fn is_golden(&self) -> bool {
        matches!(self.cause, Cause::Golden(_))
    }

    fn is_of(&self, golden: &GoldenName) -> bool {
        matches!(&self.cause, Cause::Golden(own) if own == golden)
    }
}

/// Reads "screen `won` on frame 9 differs from tests/golden/won.png", and its kin. A test may keep its
/// goldens in another folder, and those are not ours to accept.
fn golden_in(line: &str) -> Option<GoldenName> {
    let (kind, rest) = line.split_once(" `")?;
    let kind = [Kind::Screen, Kind::Sound].into_iter().find(|known| known.word() == kind)?;
    let (name, rest) = rest.split_once("` ")?;
    let golden = GoldenName::new(kind, name)?;
    rest.contains(&format!(" {}", golden.path().display())).then_some(golden)
}

/// Splits "tests/win.replay: what is wrong".
fn split_replay(line: &str) -> Option<(&str, &str)> {
    const ENDING: &str = ".replay";
    line.strip_prefix("tests")?.strip_prefix(MAIN_SEPARATOR)?;
    let lower = line.to_ascii_lowercase();
    let mut ends = lower.match_indices(ENDING).map(|(at, _)| line.split_at(at + ENDING.len()));
    ends.find_map(|(path, rest)| Some((path, rest.strip_prefix(": ").or(rest.strip_prefix(", "))?)))
}

/// Tests name files in full, as cargo found the folder: perhaps with its links followed.
fn without_folder(words: &str, folder: &Path) -> String {
    let mut names = [folder.canonicalize(), std::path::absolute(folder)].map(|name| {
        let name: PathBuf = name.unwrap_or_else(|_| folder.into()).components().collect();
        format!("{}{MAIN_SEPARATOR}", name.display().to_string().trim_start_matches(r"\\?\"))
    });
    // One may end with the other, as /private/tmp does with /tmp.
    names.sort_by_key(|name| std::cmp::Reverse(name.len()));
    names.iter().fold(words.into(), |words, name| words.replace(name, ""))
}
