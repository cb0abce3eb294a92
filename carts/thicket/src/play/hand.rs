//! Turning presses, drags and releases into what the player means by them.
//!
//! A packet can be dragged to a plot, or tapped and then sown with a tap on each plot. Nothing happens
//! until the release, so a finger can slide to the right plot first.

use super::spot::Spot;
use crate::rules::{Garden, Plant, Plot, Refusal, Seed};

/// A change to the garden.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Job {
    Sow(Seed, Plot),
    Transplant(Plant, Plot),
    DigUp(Plant),
}

impl Job {
    pub fn apply(self, garden: &mut Garden) -> Result<(), Refusal> {
        match self {
            Self::Sow(seed, plot) => garden.sow(seed, plot),
            Self::Transplant(plant, plot) => garden.transplant(plant, plot),
            Self::DigUp(plant) => garden.dig_up(plant),
        }
    }

    pub fn plot(self) -> Plot {
        match self {
            Self::Sow(_, plot) | Self::Transplant(_, plot) => plot,
            Self::DigUp(plant) => plant.plot,
        }
    }
}

/// What is being dragged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Load {
    Seed(Seed),
    Plant(Plant),
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Hand {
    /// The packet that was tapped.
    pub chosen: Option<Seed>,
    /// Where the press began that is still held.
    pub pressed: Option<Spot>,
    /// What the finger is on now.
    pub over: Option<Spot>,
}

impl Hand {
    /// What the press took hold of.
    pub fn load(&self, garden: &Garden) -> Option<Load> {
        match self.pressed? {
            Spot::Packet(seed) => Some(Load::Seed(seed)),
            Spot::Plot(plot) => {
                garden.plant_at(plot).map(Load::Plant).or(self.chosen.map(Load::Seed))
            }
            _ => None,
        }
    }

    /// What letting go would do. While a mouse only hovers, it is what a click would do.
    pub fn job(&self, garden: &Garden) -> Option<Job> {
        let load = Self { pressed: self.pressed.or(self.over), ..*self }.load(garden)?;
        match (load, self.over?) {
            (Load::Seed(seed), Spot::Plot(plot)) => Some(Job::Sow(seed, plot)),
            (Load::Plant(plant), Spot::Plot(plot)) if plot == plant.plot => {
                (self.chosen == Some(plant.seed)).then_some(Job::Sow(plant.seed, plot))
            }
            (Load::Plant(plant), Spot::Plot(plot)) => Some(Job::Transplant(plant, plot)),
            (Load::Plant(plant), Spot::Packet(_) | Spot::Tray | Spot::Go) => {
                Some(Job::DigUp(plant))
            }
            _ => None,
        }
    }

    /// Ends the press, and returns the spot that was tapped, if it ended where it began.
    pub fn let_go(&mut self) -> Option<Spot> {
        let pressed = self.pressed.take()?;
        let is_tap = self.over == Some(pressed);
        if let Spot::Packet(seed) = pressed {
            self.chosen = (is_tap && self.chosen != Some(seed)).then_some(seed);
        }
        is_tap.then_some(pressed)
    }
}
