//! The hardware's part in checkpoints: what a run has resumed from, and the last that it has made.

use std::sync::Arc;

use recre8::host::MAX_CHECKPOINT_BYTES;

use crate::{Checkpoint, Input, Pointer, PowerOn, Start};

#[derive(Clone, Default)]
pub(crate) struct Resumption {
    seed: u64,
    /// How many random numbers have been drawn from the seed.
    pub draws: u64,
    pub resumed: Option<Arc<Checkpoint>>,
    /// Whether the cart has got `resumed`, as the type that it asked for.
    pub is_accepted: bool,
    /// The last checkpoint, and how many of this run's ticks had begun when it was made.
    pub made: Option<(u32, Arc<Start>)>,
}

impl Resumption {
    pub fn new(seed: u64, resumed: Option<&Checkpoint>) -> Self {
        let draws = resumed.map_or(0, |checkpoint| checkpoint.draws);
        Self { seed, draws, resumed: resumed.cloned().map(Arc::new), ..Self::default() }
    }

    /// The frame count of the game as this run began.
    pub fn first_frame(&self) -> u32 {
        self.resumed.as_ref().map_or(0, |checkpoint| checkpoint.frame)
    }

    /// Makes a checkpoint of `value`, and returns whether it could: that must be one line of text, within
    /// the limit. `ticks` counts the tick that is running.
    pub fn make(
        &mut self,
        value: &[u8],
        ticks: u32,
        (held, pointer): (Input, Pointer),
        save: &[u8],
    ) -> bool {
        if value.len() > MAX_CHECKPOINT_BYTES {
            return false;
        }
        let Ok(value) = str::from_utf8(value) else { return false };
        if value.trim().is_empty() || value.contains(['\r', '\n', '\0']) {
            return false;
        }
        let frame = self.first_frame().wrapping_add(ticks);
        let checkpoint =
            Some(Checkpoint { value: value.into(), frame, draws: self.draws, held, pointer });
        let power_on = PowerOn { seed: self.seed, save: save.into() };
        self.made = Some((ticks, Arc::new(Start { power_on, checkpoint })));
        true
    }
}
