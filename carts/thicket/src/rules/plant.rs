//! What can be planted, and how strong it is.

use recre8::timing::Timer;
use serde::{Deserialize, Serialize};

use super::Plot;

/// How many sizes a plant has. Each costs another packet of its seed.
pub const SIZES: usize = 3;

/// A kind of plant. All of them stand in the way of bugs that walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seed {
    /// Shoots the bug that is nearest to the berries.
    Thistle,
    /// Only stands in the way.
    Hedge,
    /// Hurts every walking bug around it.
    Puffball,
    /// Slows every bug around it.
    Bluebell,
    /// Burns every bug along a line.
    Sunflower,
}

/// What a seed costs and does. The arrays have a value for each size.
pub struct Traits {
    /// In drops of water.
    pub cost: u32,
    /// In pixels.
    pub reach: [f32; SIZES],
    /// The health that one attack takes.
    pub harm: [u32; SIZES],
    /// The seconds between attacks.
    pub rest: f32,
}

impl Seed {
    /// In the order of the tray, which is the order in which the player gets them.
    pub const ALL: [Self; 5] =
        [Self::Thistle, Self::Hedge, Self::Puffball, Self::Bluebell, Self::Sunflower];

    /// Its numbers.
    pub const fn traits(self) -> Traits {
        let (cost, reach, harm, rest) = match self {
            Self::Thistle => (5, [25.0, 27.0, 29.0], [4, 8, 13], 0.6),
            Self::Hedge => (1, [0.0; SIZES], [0; SIZES], 0.0),
            Self::Puffball => (7, [19.0, 19.0, 25.0], [6, 13, 19], 1.0),
            Self::Bluebell => (6, [19.0, 27.0, 36.0], [1, 2, 3], 1.0),
            Self::Sunflower => (12, [44.0, 48.0, 54.0], [22, 46, 72], 1.8),
        };
        Traits { cost, reach, harm, rest }
    }
}

/// A plant in a garden.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plant {
    /// Its kind.
    pub seed: Seed,
    /// Where it stands.
    pub plot: Plot,
    /// How often it has been grown.
    pub size: usize,
    /// Runs from one attack until the next is ready.
    pub rest: Timer,
}

impl Plant {
    /// A plant of the smallest size.
    pub fn new(seed: Seed, plot: Plot) -> Self {
        Self { seed, plot, size: 0, rest: Timer::DONE }
    }

    /// Whether another packet would make it bigger.
    pub fn can_grow(self) -> bool {
        self.seed != Seed::Hedge && self.size + 1 < SIZES
    }

    /// How far it attacks, in pixels.
    pub fn reach(self) -> f32 {
        self.seed.traits().reach[self.size]
    }

    /// The health that one of its attacks takes.
    pub fn harm(self) -> u32 {
        self.seed.traits().harm[self.size]
    }

    /// All the water that it has had.
    pub fn worth(self) -> u32 {
        self.seed.traits().cost * (self.size as u32 + 1)
    }
}
