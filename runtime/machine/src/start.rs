//! What a run starts from.

use crate::{Input, Pointer};

/// The seed and the save that a run starts from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PowerOn {
    /// Decides the random numbers.
    pub seed: u64,
    /// The cart's save.
    pub save: Vec<u8>,
}

/// What a game gave to `ctx.checkpoint` in an earlier run, with what the console noted at that moment. A run
/// that starts from it goes on from there.
///
/// ```
/// use recre8_machine::replay::Replay;
///
/// let replay: Replay = "resume [9, 3]\nframe 400".parse()?;
/// let checkpoint = replay.checkpoint.unwrap();
/// assert_eq!((checkpoint.value.as_str(), checkpoint.frame), ("[9, 3]", 400));
/// # Ok::<(), recre8_machine::replay::ReplayError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Checkpoint {
    /// The game's own value, as JSON on one line.
    pub value: String,
    /// The frame count that the game sees on its first tick. Its `boot` stands for the tick that made the
    /// checkpoint, and sees one less.
    pub frame: u32,
    /// How many random numbers the game had drawn from its seed.
    pub draws: u64,
    /// The buttons that were down, which the first tick must not take for fresh presses.
    pub held: Input,
    /// The pointer as it was, for the same reason.
    pub pointer: Pointer,
}

impl Checkpoint {
    /// A checkpoint on frame 0, before any random number.
    #[must_use]
    pub fn new(value: impl Into<String>) -> Self {
        Self { value: value.into(), ..Self::default() }
    }
}

/// All that a run starts from, besides its cart.
///
/// ```
/// use recre8_machine::{Checkpoint, Hardware, PowerOn, Start};
///
/// let mut start = Start::from(PowerOn { seed: 7, save: Vec::new() });
/// start.checkpoint = Some(Checkpoint::new("[9, 3]"));
/// assert_eq!(Hardware::starting(&start).resumed().unwrap().value, "[9, 3]");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Start {
    /// The seed and the save.
    pub power_on: PowerOn,
    /// Where the game resumes, unless it starts from its beginning.
    pub checkpoint: Option<Checkpoint>,
}

impl From<PowerOn> for Start {
    fn from(power_on: PowerOn) -> Self {
        Self { power_on, checkpoint: None }
    }
}
