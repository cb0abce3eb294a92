//! Capsules fall from broken bricks, and give a power to the paddle that catches them.

use recre8::*;
use serde::{Deserialize, Serialize};

const FALL_SPEED: f32 = 0.6;
const BRICKS_FOR_A_CAPSULE: u32 = 7;

/// What a capsule gives, in the order of their sprites.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Power {
    /// Each ball becomes three.
    Multi,
    /// A wider paddle, for a while.
    Wide,
    /// Balls burn through bricks, for a while.
    Fire,
    /// Balls go back to less than their first speed.
    Slow,
    /// One more life.
    Life,
}

impl Power {
    pub(crate) const ALL: [Self; 5] = [Self::Multi, Self::Wide, Self::Fire, Self::Slow, Self::Life];

    pub(crate) fn name(self) -> &'static str {
        ["multi", "wide", "fire", "slow", "life"][self as usize]
    }
}

/// A falling power.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Capsule {
    /// What it gives.
    pub power: Power,
    /// The box that it covers.
    pub rect: Rect,
}

impl Capsule {
    pub(crate) fn fall(&mut self) {
        self.rect.y += FALL_SPEED;
    }
}

/// Deals the powers in an order that is shuffled once, so that no game is starved of one, and the
/// random numbers that sparks use can't change it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CapsulePicker {
    powers: [Power; 10],
    bricks_broken: u32,
}

impl CapsulePicker {
    pub fn new(ctx: &mut Context) -> Self {
        use Power::*;
        let mut powers = [Multi, Multi, Multi, Multi, Wide, Wide, Fire, Fire, Slow, Life];
        ctx.shuffle(&mut powers);
        Self { powers, bricks_broken: 0 }
    }

    /// Counts a broken brick, which may have held a capsule.
    pub fn capsule_from(&mut self, brick: Rect) -> Option<Capsule> {
        self.bricks_broken += 1;
        if !self.bricks_broken.is_multiple_of(BRICKS_FOR_A_CAPSULE) {
            return None;
        }
        self.powers.rotate_left(1);
        Some(Capsule { power: self.powers[0], rect: Rect::around(brick.center(), vec2(11.0, 8.0)) })
    }
}
