//! The checkpoints that a hunt has passed, to start later plays from.

use fastrand::Rng;
use recre8_machine::{Machine, Start};

const MOST: usize = 256;

/// One for each value that the game has given, so that a room counts once however often it is entered.
#[derive(Default)]
pub struct Checkpoints(Vec<Start>);

impl Checkpoints {
    /// Call it after each tick.
    pub fn watch(&mut self, machine: &Machine, rng: &mut Rng) {
        if let Some(start) = just_made(machine) {
            self.offer(start, rng);
        }
    }

    /// Keeps `start` if it is a new checkpoint. Once there are too many, it takes the place of any other.
    pub fn offer(&mut self, start: &Start, rng: &mut Rng) {
        let Some(new) = &start.checkpoint else { return };
        if self.0.iter().flat_map(|kept| &kept.checkpoint).any(|kept| kept.value == new.value) {
            return;
        }
        if self.0.len() == MOST {
            self.0.swap_remove(rng.usize(..MOST));
        }
        self.0.push(start.clone());
    }

    pub fn choose(&self, rng: &mut Rng) -> Option<Start> {
        rng.choice(&self.0).cloned()
    }
}

/// The checkpoint that the game made on its last tick, if it made one.
pub fn just_made(machine: &Machine) -> Option<&Start> {
    let hardware = machine.hardware();
    let first_frame = hardware.resumed().map_or(0, |checkpoint| checkpoint.frame);
    let start = hardware.last_checkpoint()?;
    (start.checkpoint.as_ref()?.frame.wrapping_sub(first_frame) == machine.frame()).then_some(start)
}
