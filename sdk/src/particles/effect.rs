use crate::{Color, TAU, Vec2};

/// How particles look and move, in pixels and seconds. It can be a `const`.
///
/// Each particle draws its own speed, heading, life and starting point from the ranges given here.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Effect {
    pub(super) colors: &'static [Color],
    pub(super) speed: (f32, f32),
    pub(super) life: (f32, f32),
    pub(super) angle: f32,
    pub(super) spread: f32,
    pub(super) area: Vec2,
    pub(super) drift: Vec2,
    pub(super) gravity: f32,
    pub(super) drag: f32,
    pub(super) radius: (f32, f32),
}

impl Effect {
    /// Single pixels that fly every way at 10 to 40 px/s for 0.3 to 0.6 s, passing through
    /// `colors` as they age.
    pub const fn new(colors: &'static [Color]) -> Self {
        Self {
            colors,
            speed: (10.0, 40.0),
            life: (0.3, 0.6),
            angle: 0.0,
            spread: TAU,
            area: Vec2::ZERO,
            drift: Vec2::ZERO,
            gravity: 0.0,
            drag: 0.0,
            radius: (0.0, 0.0),
        }
    }

    /// The same effect in other colours.
    pub const fn colors(mut self, colors: &'static [Color]) -> Self {
        self.colors = colors;
        self
    }

    /// The starting speed.
    pub const fn speed(mut self, min: f32, max: f32) -> Self {
        self.speed = (min, max);
        self
    }

    /// How long a particle lasts.
    pub const fn life(mut self, min: f32, max: f32) -> Self {
        self.life = (min, max);
        self
    }

    /// Sends particles in a fan `spread` radians wide, around `angle`: 0 is right, `-PI / 2.0` up.
    pub const fn aim(mut self, angle: f32, spread: f32) -> Self {
        (self.angle, self.spread) = (angle, spread);
        self
    }

    /// Starts particles anywhere in a box of this size, whose middle is the given position.
    pub const fn area(mut self, w: f32, h: f32) -> Self {
        self.area = Vec2::new(w, h);
        self
    }

    /// Adds to every starting velocity: the wind, or the speed of what exploded.
    pub const fn drift(mut self, velocity: Vec2) -> Self {
        self.drift = velocity;
        self
    }

    /// Pulls down, in px/s². Smoke rises under a negative one.
    pub const fn gravity(mut self, gravity: f32) -> Self {
        self.gravity = gravity;
        self
    }

    /// Slows particles. At a `rate` of 4 they lose half their speed in about a sixth of a second.
    pub const fn drag(mut self, rate: f32) -> Self {
        self.drag = rate;
        self
    }

    /// Draws discs that go from one radius to the other as they age. Under 1 is a single pixel.
    pub const fn radius(mut self, start: f32, end: f32) -> Self {
        self.radius = (start, end);
        self
    }
}
