use super::{Character, HUGE, IntoVec3, clamped};
use crate::body::narrow;
use crate::collide::{Sides, Tiles, sweep, walk};
use crate::{Body, Rect, Vec2, Vec3, Vec3Swizzles, floor};

/// Something in a [`World`](super::World). Vectors that are not finite are ignored.
///
/// ```
/// # use recre8::{arcade::*, *};
/// const HEROES: u32 = 1 << 0;
/// const COINS: u32 = 1 << 1;
/// let coin = Actor::new(vec2(40.0, 40.0), None)
///     .with_hitbox(Rect::new(-2.0, -2.0, 4.0, 4.0))
///     .on_layers(COINS)
///     .meeting(HEROES);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Actor {
    body: Body,
    z: f32,
    /// Where it is drawn while it rides.
    riding_at: Option<(i32, i32)>,
    character: Option<Character>,
    steering: Vec3,
    thrust: Vec3,
    environment: Vec3,
    /// In the world's coordinates, because adding the offset afresh could round it into a wall.
    hitbox: Option<Rect>,
    hitbox_offset: Vec2,
    /// Where the hitbox was before this step.
    pub(super) start: Vec2,
    pub(super) height: f32,
    pub(super) layers: u32,
    pub(super) meets: u32,
    sides: Sides,
    on_floor: bool,
}

/// Where an [`Actor`] is and how it is moving, for a checkpoint or a save. It holds none of the
/// actor's tuning.
///
/// ```
/// # use recre8::{arcade::*, *};
/// let mut thrown = Actor::new(vec2(8.0, 8.0), None);
/// thrown.push(vec2(30.0, 0.0));
///
/// let mut rebuilt = Actor::new(Vec2::ZERO, None);
/// rebuilt.set_motion(thrown.motion());
/// assert_eq!((rebuilt.pos(), rebuilt.velocity()), (thrown.pos(), thrown.velocity()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    pub(crate) pos: Vec3,
    pub(crate) pixel: (i32, i32),
    pub(crate) thrust: Vec3,
    pub(crate) environment: Vec3,
    pub(crate) on_floor: bool,
}

impl Actor {
    /// An actor at `pos`. With `None` for a [`Character`], a step never moves it.
    pub fn new(pos: impl IntoVec3, character: impl Into<Option<Character>>) -> Self {
        let pos = clamped(pos, -HUGE, HUGE);
        Self {
            body: Body::new(pos.x, pos.y),
            z: pos.z,
            riding_at: None,
            character: character.into(),
            steering: Vec3::ZERO,
            thrust: Vec3::ZERO,
            environment: Vec3::ZERO,
            hitbox: None,
            hitbox_offset: Vec2::ZERO,
            start: Vec2::ZERO,
            height: f32::INFINITY,
            layers: 1,
            meets: u32::MAX,
            sides: Sides::NONE,
            on_floor: false,
        }
    }

    /// Gives it a box, measured from its position, that stops at tiles and meets other actors.
    pub fn with_hitbox(mut self, hitbox: Rect) -> Self {
        (self.hitbox, self.hitbox_offset) = (Some(hitbox), hitbox.pos());
        self.set_pos(self.pos());
        self
    }

    /// Makes it reach only this far up from its z, so that others can pass over it.
    pub fn with_height(mut self, height: f32) -> Self {
        self.height = height;
        self
    }

    /// Puts it on the layers in `mask`, one for each bit. It starts on the lowest.
    pub fn on_layers(mut self, mask: u32) -> Self {
        self.layers = mask;
        self
    }

    /// Lets it meet only actors on the layers in `mask`. Two meet when each allows the other.
    pub fn meeting(mut self, mask: u32) -> Self {
        self.meets = mask;
        self
    }

    /// Holds these directions until the next call, each from -1 to 1. Zero lets go.
    pub fn steer(&mut self, directions: impl IntoVec3) {
        self.steering = clamped(directions, -1.0, 1.0);
    }

    /// Adds to the environment velocity, in px/s: a jump, or a knock-back. Top speeds don't limit it.
    pub fn push(&mut self, velocity: impl IntoVec3) {
        self.set_environment(self.environment + velocity.into_vec3());
    }

    /// Replaces the environment velocity, as a second jump in mid-air does.
    #[inline]
    pub fn set_environment(&mut self, velocity: impl IntoVec3) {
        if velocity.into_vec3().is_finite() {
            self.environment = velocity.into_vec3();
        }
    }

    /// Changes how it moves, or with `None` freezes it.
    pub fn set_character(&mut self, character: impl Into<Option<Character>>) {
        self.character = character.into();
    }

    /// Jumps to `pos`, through anything in the way.
    pub fn set_pos(&mut self, pos: impl IntoVec3) {
        self.place(pos.into_vec3());
        self.begin_step();
    }

    /// Moves by `delta`. With a hitbox it stops at `tiles`, and loses its velocity into them. It
    /// climbs slopes, and follows them down while gravity pulls it.
    #[inline]
    pub fn move_by(&mut self, delta: impl IntoVec3, tiles: &(impl Tiles + ?Sized)) {
        let delta = delta.into_vec3();
        if !(self.pos() + delta).is_finite() {
            return;
        }
        (self.z, self.riding_at) = (self.z + delta.z, None);
        let Some(hitbox) = self.hitbox() else {
            return self.body.move_by(delta.x, delta.y);
        };
        let moved = match self.environment.y > 0.0 {
            true => walk(hitbox, delta.xy(), tiles),
            false => sweep(hitbox, delta.xy(), tiles),
        };
        self.sides = moved.sides;
        if moved.sides.any() {
            self.environment = moved.sides.stop(self.environment.xy()).extend(self.environment.z);
            // Thrust kept up against a wall would have to unwind before the actor could leave it.
            self.thrust = moved.sides.stop(self.thrust.xy()).extend(self.thrust.z);
        }
        self.hitbox = Some(hitbox.at(moved.pos));
        let stayed = moved.pos.cmpeq(hitbox.pos());
        let pos = Vec2::select(stayed, self.pos().xy(), moved.pos - self.hitbox_offset);
        moved.move_body_to(&mut self.body, pos);
    }

    /// Where it is.
    #[inline]
    #[must_use]
    pub fn pos(&self) -> Vec3 {
        Vec3::new(self.body.x(), self.body.y(), self.z)
    }

    /// The pixel at which to draw its x and y, without wobble.
    #[must_use]
    pub fn pixel(&self) -> (i32, i32) {
        self.riding_at.unwrap_or(self.body.pixel())
    }

    /// [`pixel`](Self::pixel) as `i16`s, which stop at 32,767.
    #[must_use]
    pub fn draw_pos(&self) -> (i16, i16) {
        narrow(self.pixel())
    }

    /// Its thrust plus its environment velocity, in px/s.
    #[must_use]
    pub fn velocity(&self) -> Vec3 {
        self.thrust + self.environment
    }

    /// The part of its velocity that is its own doing.
    #[must_use]
    pub fn thrust(&self) -> Vec3 {
        self.thrust
    }

    /// The part of its velocity that comes from gravity and pushes.
    #[inline]
    #[must_use]
    pub fn environment(&self) -> Vec3 {
        self.environment
    }

    /// The box that it covers now, if it has one.
    #[inline]
    #[must_use]
    pub fn hitbox(&self) -> Option<Rect> {
        self.hitbox
    }

    /// The sides that its last move pressed against tiles. With `bottom`, it stands on one.
    #[must_use]
    pub fn sides(&self) -> Sides {
        self.sides
    }

    /// Whether its last move ended on the [`floor`](super::Arcade::floor) of z.
    #[must_use]
    pub fn on_floor(&self) -> bool {
        self.on_floor
    }

    /// Where it is and how it is moving.
    #[must_use]
    pub fn motion(&self) -> Motion {
        let Self { thrust, environment, on_floor, .. } = *self;
        Motion { pos: self.pos(), pixel: self.body.pixel(), thrust, environment, on_floor }
    }

    /// Carries on from an earlier [`motion`](Self::motion).
    pub fn set_motion(&mut self, motion: Motion) {
        self.set_pos(motion.pos);
        self.body.set_pixel(motion.pixel);
        self.set_environment(motion.environment);
        (self.thrust, self.on_floor) = (clamped(motion.thrust, -HUGE, HUGE), motion.on_floor);
    }

    #[inline]
    pub(super) fn begin_step(&mut self) {
        self.start = self.hitbox.unwrap_or_default().pos();
    }

    #[inline]
    pub(super) fn has_character(&self) -> bool {
        self.character.is_some()
    }

    #[inline]
    pub(super) fn build_thrust(&mut self, dt: f32) {
        if let Some(character) = &self.character {
            self.thrust = character.thrust_after(self.thrust, self.steering, dt);
        }
    }

    /// Keeps it at or above `floor`.
    #[inline]
    pub(super) fn stand_on(&mut self, floor: f32) {
        self.on_floor = self.z <= floor;
        if self.on_floor {
            self.z = floor;
            for speed in [&mut self.environment.z, &mut self.thrust.z] {
                *speed = if *speed > 0.0 { *speed } else { 0.0 };
            }
        }
    }

    /// Sits at `offset` from a parent. It is drawn from the parent's pixel, so they never shear.
    pub(super) fn ride(&mut self, (pos, (x, y)): (Vec3, (i32, i32)), offset: Vec3) {
        self.place(pos + offset);
        let shift = |from: i32, by: f32| from.saturating_add(floor(by) as i32);
        self.riding_at = Some((shift(x, offset.x), shift(y, offset.y)));
        (self.thrust, self.environment) = (Vec3::ZERO, Vec3::ZERO);
    }

    fn place(&mut self, pos: Vec3) {
        if pos.is_finite() {
            self.body.set_pos(pos.x, pos.y);
            self.hitbox = self.hitbox.map(|hitbox| hitbox.at(pos.xy() + self.hitbox_offset));
            (self.z, self.riding_at) = (pos.z, None);
        }
    }
}
