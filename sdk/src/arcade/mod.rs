//! Arcade physics: actors that steer, jump, fall and get knocked about. Units are pixels and
//! seconds, on three axes; z is height in a top-down game.
//!
//! ```
//! use recre8::arcade::*;
//! use recre8::*;
//!
//! let mut world = World::new(Arcade::new().gravity(vec3(0.0, 1600.0, 0.0)));
//! let runner = Character::new(vec2(90.0, 0.0), vec2(1000.0, 0.0));
//! let hero = world.add(Actor::new(vec2(20.0, 100.0), runner));
//! world[hero].steer(vec3(1.0, 0.0, 0.0)); // the directions held; zero lets go
//! world[hero].push(vec3(0.0, -600.0, 0.0)); // a jump
//! world.step(DT);
//! assert!(world[hero].pos().x > 20.0 && world[hero].velocity().y < 0.0);
//! ```
//!
//! An actor's velocity is its *thrust*, which is its own doing, plus an *environment* velocity:
//! gravity and pushes, less drag. Top speeds and letting go touch only the first; gravity and drag
//! touch only the second.

mod actor;
mod backend;
mod character;
mod engine;
mod meetings;
mod physics;
mod riders;
mod step;
mod world;

pub use actor::{Actor, Motion};
pub use backend::{Backend, Null};
pub use character::Character;
pub use engine::{Engine, PropertyError};
pub use physics::Arcade;
pub use riders::AttachError;
pub use step::{Flow, Step};
pub use world::{ActorId, World};

use crate::{Vec2, Vec3};

/// A [`Vec3`], or a [`Vec2`] that stands for z = 0.
pub trait IntoVec3: Copy {
    /// The vector, on three axes.
    fn into_vec3(self) -> Vec3;
}

impl IntoVec3 for Vec3 {
    #[inline]
    fn into_vec3(self) -> Vec3 {
        self
    }
}

impl IntoVec3 for Vec2 {
    #[inline]
    fn into_vec3(self) -> Vec3 {
        self.extend(0.0)
    }
}

/// Stands in for infinity: more than any game needs, and its square is still finite.
const HUGE: f32 = 1e15;

/// Keeps each component between `least` and `most`. A NaN becomes 0.
fn clamped(vector: impl IntoVec3, least: f32, most: f32) -> Vec3 {
    vector.into_vec3().map(|value| if value.is_nan() { 0.0 } else { value.clamp(least, most) })
}
