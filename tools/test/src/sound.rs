//! Sound goldens: a hash of each second, as text.

use std::fs;

use recre8::TICKS_PER_SECOND;
use recre8_files::{read_text, write_atomic};
use recre8_machine::{SAMPLE_RATE, encode_wav};
use twox_hash::XxHash3_64;

use crate::goldens::{MAX_GOLDEN_BYTES, why_unread};
use crate::{Failure, Goldens};

/// The ending of a sound golden's name.
pub(crate) const ENDING: &str = "hashes";
const VERSION_LINE: &str = "version 1";
const SECOND: usize = SAMPLE_RATE as usize;
/// Ten minutes, so that a long test doesn't fill memory. The hashes go on.
const MOST_KEPT: usize = 600 * SECOND;

/// What a console has played since its sound was last checked.
#[derive(Clone, Debug, Default)]
pub(crate) struct Heard {
    pub(crate) samples: Vec<i16>,
    ticks: u32,
    /// A line for each whole second.
    lines: Vec<String>,
    rest: Vec<i16>,
}

impl Heard {
    pub(crate) fn add_tick(&mut self, samples: &[i16]) {
        self.ticks += 1;
        if self.samples.len() < MOST_KEPT {
            self.samples.extend(samples);
        }
        self.rest.extend(samples);
        if self.ticks.is_multiple_of(TICKS_PER_SECOND) {
            self.end_second();
        }
    }

    /// The lines of its golden.
    pub(crate) fn into_lines(mut self) -> Vec<String> {
        self.end_last_second();
        self.lines
    }

    fn end_last_second(&mut self) {
        if !self.rest.is_empty() {
            self.end_second();
        }
    }

    fn end_second(&mut self) {
        let bytes: Vec<u8> = self.rest.iter().flat_map(|sample| sample.to_le_bytes()).collect();
        let peak = self.rest.drain(..).map(i16::unsigned_abs).max().unwrap_or(0);
        let percent = (u32::from(peak) * 100).div_ceil(i16::MAX as u32);
        self.lines.push(format!("{:08x} peak {percent}%", XxHash3_64::oneshot(&bytes) as u32));
    }
}

impl Goldens {
    /// Compares what was heard up to `frame` with the golden called `name`.
    pub(crate) fn check_sound(
        &self,
        name: &str,
        mut heard: Heard,
        frame: u32,
    ) -> Result<(), Failure> {
        let path = self.path(name, ENDING)?;
        let blessing = self.blessing()?;
        heard.end_last_second();
        let mut accepted = self.accepted();
        let hash = XxHash3_64::oneshot(heard.lines.concat().as_bytes());
        let clash = accepted.clash(&path, hash);
        let difference = read_text(&path, MAX_GOLDEN_BYTES)
            .map_err(|error| why_unread(&error))
            .and_then(|golden| first_difference(&golden, &heard.lines));

        let actual = self.scratch(name, "actual.wav");
        // Usually there is none to remove.
        let _ = fs::remove_file(&actual);
        let report = match difference {
            Ok(None) => {
                accepted.add(path, hash, frame);
                return Ok(());
            }
            _ if blessing && clash.is_none() => {
                let lines: String = heard.lines.iter().map(|line| format!("{line}\n")).collect();
                write_atomic(&path, format!("{VERSION_LINE}\n{lines}").as_bytes())?;
                accepted.add(path, hash, frame);
                return Ok(());
            }
            Ok(Some((second, how))) => {
                let from = (frame - heard.ticks + second * TICKS_PER_SECOND).min(frame);
                let to = (from + TICKS_PER_SECOND).min(frame);
                format!(
                    "first differs from {} after {second} s, between frames {from} and {to}: {how}",
                    path.display()
                )
            }
            Err(problem) => format!("has no golden: {} {problem}", path.display()),
        };
        let actual = self.keep(&actual, &encode_wav(&heard.samples));
        Err(self.failure(format!("sound `{name}` {report}\nthe new sound: {actual}"), clash))
    }

    /// The lines of the golden called `name`, for each second.
    pub(crate) fn sound_lines(&self, name: &str) -> Result<Vec<String>, Failure> {
        let golden = read_text(&self.path(name, ENDING)?, MAX_GOLDEN_BYTES)?;
        Ok(golden.trim_end().lines().skip(1).map(|line| line.trim().into()).collect())
    }
}

/// The second in which `actual` parts from the golden, and how.
fn first_difference(golden: &str, actual: &[String]) -> Result<Option<(u32, String)>, String> {
    let mut expected = golden.trim_end().lines().map(str::trim);
    if expected.next() != Some(VERSION_LINE) {
        return Err(format!("is unusable: it doesn't start with `{VERSION_LINE}`"));
    }
    let mut actual = actual.iter();
    let mut second = 0;
    loop {
        let how = match (expected.next(), actual.next()) {
            (None, None) => return Ok(None),
            (Some(expected), Some(actual)) if expected == actual => {
                second += 1;
                continue;
            }
            (Some(expected), Some(actual)) => format!("expected {expected}, heard {actual}"),
            (Some(_), None) => "the golden goes on".into(),
            (None, Some(_)) => "the golden ends there".into(),
        };
        return Ok(Some((second, how)));
    }
}
