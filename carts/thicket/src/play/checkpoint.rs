//! Checkpoints, from which a reload or a test carries on: after the greeting, and as each wave starts.

use recre8::*;

use super::{Finger, Play};
use crate::levels::LEVELS;
use crate::rules::{Garden, Plant, Plot, SIZES, Seed};
use crate::saved::Run;

/// The run's level and score; the waves done, the water and the berries; the plants; whether a wave is
/// starting, and is hurried; and the two positions of a [`Finger`].
pub type Place = ((usize, u32), (usize, u32, u32), Vec<Planted>, (bool, bool), [Option<Vec2>; 2]);
/// A place in [`Seed::ALL`], a column, a row and a size.
type Planted = (usize, i32, i32, usize);

impl Play {
    pub(super) fn checkpoint(&self, ctx: &mut Context) {
        let Self { run, garden, finger, .. } = self;
        let plants =
            garden.plants().iter().map(|it| (it.seed as usize, it.plot.0, it.plot.1, it.size));
        ctx.checkpoint::<Place>(&(
            (run.level, run.score),
            (garden.waves_done, garden.water, garden.berries),
            plants.collect(),
            (garden.raid.is_some(), self.is_fast),
            [finger.pointer, finger.steered],
        ));
    }

    /// The wave is built afresh, so it has the new build's tuning. It is `None` if the build has no
    /// such level or plant.
    pub(crate) fn resume(place: Place) -> Option<Self> {
        let ((level, score), stock, plants, (is_starting, is_fast), [pointer, steered]) = place;
        let plants = plants.into_iter().map(|(seed, column, row, size)| {
            let plant = Plant::new(*Seed::ALL.get(seed)?, Plot(column, row));
            (size < SIZES).then_some(Plant { size, ..plant })
        });
        let mut garden = Garden::new(LEVELS.get(level)?, plants.collect::<Option<_>>()?);
        (garden.waves_done, garden.water, garden.berries) = stock;

        let finger = Finger { pointer, steered };
        let mut play = Self { garden, is_fast, finger, ..Self::new(Run { level, score }) };
        if is_starting {
            play.lesson = None;
            play.garden.start_wave();
        }
        Some(play)
    }
}
