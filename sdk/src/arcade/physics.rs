use super::backend::DEFAULT_MAX_TIMESTEP;
use super::meetings::Meetings;
use super::{Actor, Backend, HUGE, IntoVec3, clamped};
use crate::collide::Tiles;
use crate::{Vec3, exp};

/// The usual [`Backend`]: gravity, drag, tiles, and actors that meet.
///
/// ```
/// # use recre8::{arcade::*, *};
/// let side_on = Arcade::new().gravity(vec2(0.0, 900.0)).terminal_velocity(240.0);
/// let top_down = Arcade::new().gravity(vec3(0.0, 0.0, -400.0)).floor(0.0).drag(vec2(8.0, 8.0));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Arcade {
    gravity: Vec3,
    drag: Vec3,
    terminal_velocity: f32,
    max_timestep: f32,
    floor: f32,
    /// A `dt`, and the share of a velocity that drag leaves after it. Steps are mostly alike.
    decay: (f32, Vec3),
    meetings: Meetings,
}

impl Arcade {
    /// No gravity, drag or floor, and steps of at most 0.05 s.
    pub fn new() -> Self {
        Self {
            gravity: Vec3::ZERO,
            drag: Vec3::ZERO,
            terminal_velocity: f32::INFINITY,
            max_timestep: DEFAULT_MAX_TIMESTEP,
            floor: f32::NEG_INFINITY,
            decay: (0.0, Vec3::ONE),
            meetings: Meetings::default(),
        }
    }

    /// Sets the acceleration of every actor, in px/s².
    pub fn gravity(mut self, acceleration: impl IntoVec3) -> Self {
        self.gravity = clamped(acceleration, -HUGE, HUGE);
        self
    }

    /// Makes the environment velocity die away: at a rate of 8, to 37% in an eighth of a second. No
    /// rate can reverse a velocity.
    pub fn drag(mut self, rates: impl IntoVec3) -> Self {
        (self.drag, self.decay) = (clamped(rates, 0.0, HUGE), (0.0, Vec3::ONE));
        self
    }

    /// Caps the size of the environment velocity, in px/s. A speed that is negative or NaN is ignored.
    pub fn terminal_velocity(mut self, speed: f32) -> Self {
        if speed >= 0.0 {
            self.terminal_velocity = speed;
        }
        self
    }

    /// Cuts each `dt` to `seconds`, so that a hitch doesn't fling actors. Zero lifts the bound. A
    /// time that is negative or NaN is ignored.
    pub fn max_timestep(mut self, seconds: f32) -> Self {
        if seconds >= 0.0 {
            self.max_timestep = seconds;
        }
        self
    }

    /// Stops actors from going below this z: the ground of a top-down game.
    pub fn floor(mut self, z: f32) -> Self {
        self.floor = if z.is_finite() { z } else { f32::NEG_INFINITY };
        self
    }

    #[inline]
    fn capped(&self, velocity: Vec3) -> Vec3 {
        let cap = self.terminal_velocity;
        if cap == f32::INFINITY || velocity.length_squared() <= cap * cap {
            return velocity;
        }
        (velocity / velocity.abs().max_element()).normalize() * cap
    }
}

impl Default for Arcade {
    fn default() -> Self {
        Self::new()
    }
}

impl Backend for Arcade {
    fn timestep_limit(&self) -> f32 {
        self.max_timestep
    }

    #[inline]
    fn apply_gravity(&mut self, actor: &mut Actor, dt: f32) -> Vec3 {
        if self.decay.0 != dt {
            self.decay = (dt, (self.drag * -dt).map(exp));
        }
        let before = self.capped(actor.environment());
        let after = self.capped((before + self.gravity * dt) * self.decay.1);
        actor.set_environment(after);
        // The mean velocity follows a parabola exactly, so a jump is as high at any frame rate.
        (before + after) * (0.5 * dt)
    }

    #[inline]
    fn move_actor(&mut self, actor: &mut Actor, delta: Vec3, tiles: &dyn Tiles) {
        actor.move_by(delta, tiles);
        actor.stand_on(self.floor);
    }

    fn collide(&mut self, actors: &[Actor], layers: u32, report: &mut dyn FnMut(usize, usize)) {
        self.meetings.find(actors, layers, report);
    }
}
