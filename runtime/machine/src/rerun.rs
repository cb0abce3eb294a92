//! A second machine that goes over some play again, a tick at a time, while the first plays on.

use std::vec::IntoIter;

use crate::draw::Probe;
use crate::replay::Replay;
use crate::{Machine, Picked, Program, TickInput};

/// A machine, and the ticks that it has left to run.
pub struct Rerun {
    machine: Machine,
    ticks: IntoIter<TickInput>,
}

impl Rerun {
    /// At the start of `replay`.
    #[must_use]
    pub fn of(program: Box<dyn Program>, replay: &Replay) -> Self {
        Self::new(Machine::starting(program, &replay.full_start()), replay.ticks().collect())
    }

    pub(crate) fn new(machine: Machine, ticks: Vec<TickInput>) -> Self {
        Self { machine, ticks: ticks.into_iter() }
    }

    /// Runs the next tick. Returns whether there was one, and the cart finished it.
    pub fn step(&mut self) -> bool {
        self.machine.discard_log();
        self.ticks.next().is_some_and(|input| self.machine.tick_with(input).is_ok())
    }

    /// Runs to the end, and finds the art that the last tick draws at a pixel of the screen.
    #[must_use]
    pub fn pick(mut self, x: u8, y: u8) -> Picked {
        while self.ticks_left() > 1 {
            self.step();
        }
        self.machine.hardware.probe = Some(Probe::at(x, y));
        self.step();
        self.machine.hardware.probe.map(|probe| probe.found).unwrap_or_default()
    }

    /// How many ticks are still to run.
    #[must_use]
    pub fn ticks_left(&self) -> usize {
        self.ticks.len()
    }

    /// The machine, as the last tick left it.
    #[must_use]
    pub fn machine(&self) -> &Machine {
        &self.machine
    }
}
