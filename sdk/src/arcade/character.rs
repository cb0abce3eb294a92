use super::{HUGE, IntoVec3, clamped};
use crate::{Vec3, approach, sqrt};

/// How an actor moves under its own power. Each figure has a value for each axis.
///
/// ```
/// # use recre8::{arcade::*, *};
/// let skater = Character::new(vec2(80.0, 80.0), vec2(200.0, 200.0)).braking(vec2(40.0, 40.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Character {
    max_speed: Vec3,
    acceleration: Vec3,
    braking: Vec3,
}

impl Character {
    /// No power of its own: it only falls and is pushed, like a crate.
    pub const PASSIVE: Self =
        Self { max_speed: Vec3::ZERO, acceleration: Vec3::ZERO, braking: Vec3::splat(HUGE) };

    /// Top speeds in px/s, and accelerations in px/s². An axis whose top speed is zero has no
    /// thrust. A figure that is negative or NaN counts as zero.
    pub fn new(max_speed: impl IntoVec3, acceleration: impl IntoVec3) -> Self {
        let (max_speed, acceleration) =
            (clamped(max_speed, 0.0, HUGE), clamped(acceleration, 0.0, HUGE));
        Self { max_speed, acceleration, ..Self::PASSIVE }
    }

    /// Makes letting go slow the actor at these rates, in px/s². Without them it stops at once.
    pub fn braking(mut self, rates: impl IntoVec3) -> Self {
        self.braking = clamped(rates, 0.0, HUGE);
        self
    }

    /// What `thrust` becomes after `dt` of `steering`.
    #[inline]
    pub(super) fn thrust_after(&self, thrust: Vec3, steering: Vec3, dt: f32) -> Vec3 {
        // Each axis gives its thrust, and that as a share of its top speed.
        let axis = |axis: usize| {
            let (thrust, top) = (thrust[axis], self.max_speed[axis]);
            let thrust = if top == 0.0 {
                return (0.0, 0.0);
            } else if steering[axis] == 0.0 {
                approach(thrust, 0.0, self.braking[axis] * dt)
            } else {
                thrust + steering[axis] * self.acceleration[axis] * dt
            };
            (thrust, thrust / top)
        };
        let (x, y, z) = (axis(0), axis(1), axis(2));
        let (thrust, shares) = (Vec3::new(x.0, y.0, z.0), Vec3::new(x.1, y.1, z.1));
        // Scaling the whole vector keeps a diagonal at top speed, where a cap on each axis gives 141%.
        match shares.length_squared() {
            ..=1.0 => thrust,
            excess @ ..=f32::MAX => shares / sqrt(excess) * self.max_speed,
            _ => Vec3::ZERO,
        }
    }
}
