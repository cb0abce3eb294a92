//! The first garden's lessons. Each is a line of text and a hand that shows the gesture, until the
//! player has made it.

use recre8::timing::{Ease, Stopwatch};
use recre8::*;

use super::hand::Job;
use super::spot::{GO, packet};
use crate::art;
use crate::rules::{Garden, Plant, Plot, Seed};

/// The hand rests, drags, rests again and starts over. These are in seconds.
const REST: f32 = 0.5;
const DRAG: f32 = 1.0;
/// A plot beside the first garden's trail, and an empty one to move a plant to.
const BESIDE_THE_TRAIL: Plot = Plot(4, 4);
const ELSEWHERE: Plot = Plot(7, 4);

/// One thing to learn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    /// Dragging a packet to a plot.
    Sow,
    /// Starting a wave.
    Start,
    /// Making the trail longer.
    Hedge,
    /// Making a plant bigger.
    Grow,
    /// Moving a plant.
    Move,
}

impl Lesson {
    /// The one that comes in a level, after so many waves.
    pub(super) fn of(level: usize, waves_done: usize) -> Option<Self> {
        let in_order = [Self::Sow, Self::Hedge, Self::Grow, Self::Move];
        in_order.get(waves_done).copied().filter(|_| level == 0)
    }

    /// What is left to teach, now that `job` has been done.
    pub(super) fn next(self, job: Job, garden: &Garden) -> Option<Self> {
        let is_learnt = match self {
            Self::Sow => return Some(if guards_the_trail(garden) { Self::Start } else { self }),
            Self::Start => false,
            Self::Hedge => matches!(job, Job::Sow(Seed::Hedge, _)),
            Self::Grow => garden.plant_at(job.plot()).is_some_and(|plant| plant.size > 0),
            Self::Move => !matches!(job, Job::Sow(..)),
        };
        (!is_learnt).then_some(self)
    }

    pub(super) fn draw_gesture(self, gfx: &mut Graphics, garden: &Garden) {
        if self == Self::Start {
            art::draw_cursor(gfx, GO.center() + vec2(4.0, gfx.time().wave(0.6) * 2.0), false);
        }
        let Some((seed, from, to)) = self.gesture(garden) else { return };
        let time = Stopwatch::from_ticks(gfx.frame() % timing::ticks(REST + DRAG + REST));
        let pos = from.lerp(to.center(), Ease::InOut.at(time.after(REST).progress(DRAG)));
        art::draw_corners(gfx, to.rect(), Color::WHITE);
        if time.has_reached(REST) {
            gfx.sprite_centered(art::plant(seed, 0), pos - vec2(0.0, 3.0));
        }
        art::draw_cursor(gfx, pos, time.has_reached(REST));
    }

    /// What to drag, from where, and to where.
    fn gesture(self, garden: &Garden) -> Option<(Seed, Vec2, Plot)> {
        let buy = |seed, to| Some((seed, packet(seed).center(), to));
        let shift = |plant: &Plant, to| Some((plant.seed, plant.plot.center(), to));
        let mut thistles = garden.plants().iter().filter(|plant| plant.seed == Seed::Thistle);
        match self {
            Self::Sow => match thistles.next() {
                Some(misplaced) => shift(misplaced, BESIDE_THE_TRAIL),
                None => buy(Seed::Thistle, BESIDE_THE_TRAIL),
            },
            Self::Start => None,
            Self::Hedge => buy(Seed::Hedge, garden.trail().nth(5)?),
            Self::Grow => buy(Seed::Thistle, thistles.find(|plant| plant.can_grow())?.plot),
            Self::Move => shift(garden.plants().last()?, ELSEWHERE),
        }
    }
}

fn guards_the_trail(garden: &Garden) -> bool {
    let reaches =
        |plant: &Plant, plot: Plot| plant.plot.center().distance(plot.center()) < plant.reach();
    garden.plants().iter().any(|plant| garden.trail().any(|plot| reaches(plant, plot)))
}
