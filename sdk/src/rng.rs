//! Random numbers of a game's own, apart from the console's.
//!
//! Every number that is drawn from the [`Context`](crate::Context) moves all later ones along. Give
//! what is only for show an [`Rng`], and a change to it leaves the play as it was. A level made from
//! an `Rng` is also the same level whenever its seed is.
//!
//! ```
//! use recre8::rng::Rng;
//!
//! let heights = |seed| {
//!     let mut rng = Rng::new(seed);
//!     [(); 16].map(|()| rng.random(1..=6))
//! };
//! assert_eq!(heights(7), heights(7));
//! assert_ne!(heights(7), heights(8));
//! ```

use crate::{RandomRange, random};

/// PCG32's constants. Saves hold a generator's state, so they never change.
const MULTIPLIER: u64 = 6_364_136_223_846_793_005;
const INCREMENT: u64 = 1_442_695_040_888_963_407;

/// A generator that gives the same numbers on every computer. It can go in a save or a checkpoint,
/// and carries on from there. The default has seed 0.
///
/// ```
/// # use recre8::rng::Rng;
/// let mut rng = Rng::new(7);
/// let mut deck = [1, 2, 3, 4];
/// rng.shuffle(&mut deck);
/// assert!(deck.contains(&rng.random(1..=4)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng {
    pub(crate) state: u64,
}

impl Rng {
    /// The generator of `seed`. For other numbers in each run, seed it with `ctx.random(0..u64::MAX)`.
    #[must_use]
    pub const fn new(seed: u64) -> Self {
        Self { state: next_state(seed.wrapping_add(INCREMENT)) }
    }

    /// A number from `range`, such as `1..=6` or `0.0..TAU`.
    pub fn random<T>(&mut self, range: impl RandomRange<T>) -> T {
        range.choose(|| self.bits())
    }

    /// True with the given probability, from 0 to 1.
    pub fn chance(&mut self, probability: f32) -> bool {
        self.random(0.0..1.0) < probability
    }

    /// One of `items`, unless there are none.
    pub fn pick<'i, T>(&mut self, items: &'i [T]) -> Option<&'i T> {
        items.get(self.random(0..items.len()))
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        random::shuffle(items, || self.bits());
    }

    fn bits(&mut self) -> u32 {
        let old = self.state;
        self.state = next_state(old);
        ((((old >> 18) ^ old) >> 27) as u32).rotate_right((old >> 59) as u32)
    }
}

impl Default for Rng {
    fn default() -> Self {
        Self::new(0)
    }
}

const fn next_state(state: u64) -> u64 {
    state.wrapping_mul(MULTIPLIER).wrapping_add(INCREMENT)
}
