//! Checkpoints, from which a reload or a test carries on: after the greeting, and as each wave starts.

use recre8::*;
use serde::{Deserialize, Serialize};

use super::{Finger, Play};
use crate::levels::LEVELS;
use crate::rules::{Garden, Plant, Plot, SIZES, Seed};
use crate::saved::Run;

#[derive(Serialize, Deserialize)]
pub struct Checkpoint {
    run: Run,
    waves_done: usize,
    water: u32,
    berries: u32,
    /// Each one's kind, plot and size.
    plants: Vec<(Seed, Plot, usize)>,
    is_wave_starting: bool,
    is_fast: bool,
    finger: Finger,
}

impl Play {
    pub(super) fn checkpoint(&self, ctx: &mut Context) {
        let garden = &self.garden;
        ctx.checkpoint(&Checkpoint {
            run: self.run,
            waves_done: garden.waves_done,
            water: garden.water,
            berries: garden.berries,
            plants: garden.plants().iter().map(|it| (it.seed, it.plot, it.size)).collect(),
            is_wave_starting: garden.raid.is_some(),
            is_fast: self.is_fast,
            finger: self.finger,
        });
    }

    /// The wave is built afresh, so it has the new build's tuning. It is `None` if the build has no
    /// such level.
    pub(crate) fn resume(checkpoint: Checkpoint) -> Option<Self> {
        let Checkpoint { run, waves_done, water, berries, is_fast, finger, .. } = checkpoint;
        let plant = |(seed, plot, size)| Plant {
            size: usize::min(size, SIZES - 1),
            ..Plant::new(seed, plot)
        };
        let plants = checkpoint.plants.into_iter().map(plant).collect();
        let mut garden = Garden::new(LEVELS.get(run.level)?, plants);
        (garden.waves_done, garden.water, garden.berries) = (waves_done, water, berries);

        let mut play = Self { garden, is_fast, finger, ..Self::new(run) };
        if checkpoint.is_wave_starting {
            play.lesson = None;
            play.garden.start_wave();
        }
        Some(play)
    }
}
