//! Replays: what a run starts from and the input of each tick, as text that a person can type.
//!
//! ```
//! use recre8_machine::replay::Replay;
//!
//! let replay: Replay = "seed 7\n30 right\n1 right a\nscreen over_the_gap".parse()?;
//! assert_eq!((replay.start.seed, replay.inputs.len()), (7, 31));
//! # Ok::<(), recre8_machine::replay::ReplayError>(())
//! ```

mod model;
mod parse;
mod quoting;
mod tick_words;
mod verify;
mod write;

#[doc(hidden)]
pub use model::Comment;
pub use model::{CartName, Check, Mark, Replay};
pub use parse::{ReplayError, is_golden_name};
pub use verify::{Divergence, Verifier};

/// The newest version of the format. A replay with no pointer, text, choice or checkpoint is written as version 1.
pub const VERSION: u32 = 2;
/// The longest replay: 24 hours.
pub const MAX_TICKS: usize = 24 * 60 * 60 * recre8::TICKS_PER_SECOND as usize;
/// The most `hash`, `screen` and `sound` lines in a replay. A day's recording has 86,400.
pub const MAX_CHECKS: usize = 500_000;
/// The largest replay file that is read.
pub const MAX_FILE_BYTES: u64 = 64 << 20;
/// A recording holds the screen's hash once in this many ticks.
pub const HASH_INTERVAL: u32 = 60;
