//! The hardware's part in checkpoints: what a run has resumed from, and the last that it has made.

use std::sync::Arc;

use recre8::host::MAX_CHECKPOINT_BYTES;

use crate::{Checkpoint, Input, Pointer, PowerOn, Start};

#[derive(Clone, Default)]
pub(crate) struct Resumption {
    seed: u64,
    pub draws: u64,
    pub resumed: Option<Arc<Checkpoint>>,
    pub is_accepted: bool,
    /// The last that was made, after how many of this run's ticks.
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

    /// Returns whether `value` can be one. `ticks` counts the tick that is running.
    pub fn make(
        &mut self,
        value: &[u8],
        ticks: u32,
        (held, pointer): (Input, Pointer),
        save: &[u8],
    ) -> bool {
        let is_one_line =
            |text: &&str| !text.trim().is_empty() && !text.contains(['\r', '\n', '\0']);
        let value = Some(value).filter(|value| value.len() <= MAX_CHECKPOINT_BYTES);
        let Some(value) = value.and_then(|value| str::from_utf8(value).ok()).filter(is_one_line)
        else {
            return false;
        };
        let frame = self.first_frame().wrapping_add(ticks);
        let checkpoint =
            Some(Checkpoint { value: value.into(), frame, draws: self.draws, held, pointer });
        let power_on = PowerOn { seed: self.seed, save: save.into() };
        self.made = Some((ticks, Arc::new(Start { power_on, checkpoint })));
        true
    }
}
