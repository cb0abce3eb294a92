//! Replays: a seed, a starting save and the buttons of each tick, as text that a person can type.
//!
//! ```
//! use recre8_machine::replay::Replay;
//!
//! let replay: Replay = "seed 7\n30 right\n1 right a\nscreen over_the_gap".parse()?;
//! assert_eq!((replay.start.seed, replay.inputs.len()), (7, 31));
//! # Ok::<(), recre8_machine::replay::ReplayError>(())
//! ```

mod parse;
mod verify;
mod write;

pub use parse::{ReplayError, is_golden_name};
pub use verify::{Divergence, Verifier};

use crate::{Input, Machine, PowerOn, Program, ScreenHash};

/// The version of the format that this console writes, and the newest that it reads.
pub const VERSION: u32 = 1;
/// The longest replay: 24 hours.
pub const MAX_TICKS: usize = 24 * 60 * 60 * recre8::TICKS_PER_SECOND as usize;
/// The largest replay file that is read.
pub const MAX_FILE_BYTES: u64 = 64 << 20;
/// A recording holds the screen's hash once in this many ticks.
pub const HASH_INTERVAL: u32 = 60;

/// Everything but the cart that it takes to make a run again. It parses from text and displays as text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replay {
    /// The seed and the starting save.
    pub start: PowerOn,
    /// The buttons of each tick.
    pub inputs: Vec<Input>,
    /// What to check along the way, in order of frame.
    pub marks: Vec<Mark>,
}

/// Something to check once `frame` ticks have finished.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    /// How many ticks come before it.
    pub frame: u32,
    /// Its line in the text, from 1; 0 if it was not read from text.
    pub line: usize,
    /// What to check.
    pub check: Check,
}

/// What a [`Mark`] checks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Check {
    /// The screen had this hash when it was recorded.
    Hash(ScreenHash),
    /// In a test, the screen matches the golden of this name.
    Screen(String),
    /// In a test, the sound since the last such check matches the golden of this name.
    Sound(String),
}

impl Replay {
    /// A replay of no ticks.
    #[must_use]
    pub fn new(start: PowerOn) -> Self {
        Self { start, ..Self::default() }
    }

    /// Adds the tick that `machine` has just run, or crashed on, with a hash now and then. Ticks
    /// beyond [`MAX_TICKS`] are left out, so that the recording always opens.
    pub fn record(&mut self, machine: &Machine<impl Program>) {
        if self.inputs.len() < MAX_TICKS {
            self.inputs.push(machine.hardware().input());
            if machine.crash().is_none() && machine.frame().is_multiple_of(HASH_INTERVAL) {
                self.mark(Check::Hash(machine.picture().hash()));
            }
        }
    }

    /// Adds a check after the last tick.
    pub fn mark(&mut self, check: Check) {
        self.marks.push(Mark { frame: self.inputs.len() as u32, line: 0, check });
    }

    /// The checks that are due once `frame` ticks have finished.
    #[must_use]
    pub fn marks_at(&self, frame: u32) -> &[Mark] {
        let from = self.marks.partition_point(|mark| mark.frame < frame);
        &self.marks[from..self.marks.partition_point(|mark| mark.frame <= frame)]
    }

    /// Forgets everything after the first `frame` ticks.
    pub fn truncate(&mut self, frame: u32) {
        self.inputs.truncate(frame as usize);
        self.marks.retain(|mark| mark.frame <= frame);
    }
}
