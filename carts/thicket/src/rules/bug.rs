//! What comes for the berries.

use recre8::timing::Timer;
use recre8::*;

use super::{Plot, Routes, SIDE};

/// A bluebell leaves a bug this share of its speed, for this long.
const DROWSY_SPEED: f32 = 0.45;
const DROWSY_SECONDS: f32 = 1.2;
const FLASH_SECONDS: f32 = 0.07;

/// A kind of bug.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Species {
    /// The ordinary one.
    Ant,
    /// Weak, but comes in crowds.
    Aphid,
    /// Quick.
    Flea,
    /// Has a shell that blunts small blows.
    Beetle,
    /// Flies straight to the berries.
    Wasp,
    /// Slow, huge and greedy.
    Snail,
}

/// What a species is like.
pub struct Habits {
    /// In a wave of ordinary strength.
    pub health: u32,
    /// In pixels a second.
    pub speed: f32,
    /// Taken off the harm of each attack.
    pub shell: u32,
    /// The water that it leaves.
    pub water: u32,
    /// The berries that it eats.
    pub appetite: u32,
    /// The seconds until the next bug comes out.
    pub gap: f32,
}

impl Species {
    /// Its numbers.
    pub const fn habits(self) -> Habits {
        let ant = Habits { health: 12, speed: 19.0, shell: 0, water: 1, appetite: 1, gap: 1.0 };
        match self {
            Self::Ant => ant,
            Self::Aphid => Habits { health: 7, speed: 22.0, water: 0, gap: 0.3, ..ant },
            Self::Flea => Habits { health: 9, speed: 38.0, gap: 0.8, ..ant },
            Self::Beetle => Habits { health: 20, speed: 14.0, shell: 5, water: 2, gap: 1.5, ..ant },
            Self::Wasp => Habits { health: 10, speed: 17.0, gap: 1.2, ..ant },
            Self::Snail => {
                Habits { health: 130, speed: 11.0, water: 8, appetite: 3, gap: 3.0, ..ant }
            }
        }
    }
}

/// A bug in a garden.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bug {
    /// Its kind.
    pub species: Species,
    /// Its middle, on the screen.
    pub pos: Vec2,
    /// The plot that it is heading for.
    pub next: Plot,
    /// It pops at 0.
    pub health: u32,
    /// The health that it came with.
    pub full_health: u32,
    /// Which way it last went sideways.
    pub faces_left: bool,
    /// Runs while it is slowed.
    pub drowsy: Timer,
    /// Runs just after it is hurt.
    pub flash: Timer,
}

impl Bug {
    /// A bug at its burrow, with `strength` percent of its usual health.
    pub fn new(species: Species, burrow: Plot, strength: u32) -> Self {
        let health = species.habits().health * strength / 100;
        let (drowsy, flash) = Default::default();
        let (pos, next) = (burrow.center(), burrow);
        Self { species, pos, next, health, full_health: health, faces_left: false, drowsy, flash }
    }

    /// Whether it passes over plants, rocks and ponds.
    pub fn flies(&self) -> bool {
        self.species == Species::Wasp
    }

    /// Whether it is walking on `plot`, or about to.
    pub fn is_on(&self, plot: Plot) -> bool {
        !self.flies() && (self.next == plot || plot.rect().contains(self.pos))
    }

    /// How far it is from the berries, in pixels along its way.
    pub fn way_left(&self, routes: &Routes) -> f32 {
        routes.steps_from(self.next).unwrap_or(0) as f32 * SIDE
            + self.pos.distance(self.next.center())
    }

    pub(super) fn tick(&mut self, routes: &Routes) {
        self.drowsy.tick();
        self.flash.tick();
        if self.pos == self.next.center() {
            let bed = routes.bed();
            self.next = if self.flies() { bed } else { routes.next(self.next).unwrap_or(bed) };
        }
        let goal = self.next.center();
        if goal.x != self.pos.x {
            self.faces_left = goal.x < self.pos.x;
        }
        let pace = if self.drowsy.is_running() { DROWSY_SPEED } else { 1.0 };
        self.pos = self.pos.move_towards(goal, self.species.habits().speed * pace * DT);
    }

    /// Every attack does some harm, whatever the shell.
    pub(super) fn hurt(&mut self, harm: u32) {
        let harm = harm.saturating_sub(self.species.habits().shell).max(1);
        self.health = self.health.saturating_sub(harm);
        self.flash = Timer::new(FLASH_SECONDS);
    }

    pub(super) fn lull(&mut self) {
        self.drowsy = Timer::new(DROWSY_SECONDS);
    }
}
