use super::Actor;
use crate::Vec3;
use crate::collide::Tiles;

pub(super) const DEFAULT_MAX_TIMESTEP: f32 = 0.05;

/// The laws of a [`World`](super::World). [`Arcade`](super::Arcade) is the usual one, and a game
/// can write its own.
///
/// ```
/// # use recre8::{arcade::*, collide::Tiles, *};
/// /// Everything falls toward the middle of the screen.
/// struct Orbit;
///
/// impl Backend for Orbit {
///     fn apply_gravity(&mut self, actor: &mut Actor, dt: f32) -> Vec3 {
///         actor.push((vec3(64.0, 64.0, 0.0) - actor.pos()) * dt);
///         actor.environment() * dt
///     }
///
///     fn move_actor(&mut self, actor: &mut Actor, delta: Vec3, tiles: &dyn Tiles) {
///         actor.move_by(delta, tiles);
///     }
///
///     fn collide(&mut self, _: &[Actor], _: u32, _: &mut dyn FnMut(usize, usize)) {}
/// }
/// ```
pub trait Backend {
    /// The longest step, in seconds. Zero lifts the bound.
    fn timestep_limit(&self) -> f32 {
        DEFAULT_MAX_TIMESTEP
    }

    /// Lets gravity and drag act on the actor's environment velocity for `dt`, and returns how far
    /// that velocity carries the actor in that time.
    fn apply_gravity(&mut self, actor: &mut Actor, dt: f32) -> Vec3;

    /// Moves the actor by `delta`, as far as it can go.
    fn move_actor(&mut self, actor: &mut Actor, delta: Vec3, tiles: &dyn Tiles);

    /// Once every actor has moved, reports the indices of each pair that meets on `layers`.
    fn collide(&mut self, actors: &[Actor], layers: u32, report: &mut dyn FnMut(usize, usize));
}

/// A [`Backend`] that accepts everything and moves nothing: for menus, cut scenes and tests.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Null;

impl Backend for Null {
    fn apply_gravity(&mut self, _: &mut Actor, _: f32) -> Vec3 {
        Vec3::ZERO
    }

    fn move_actor(&mut self, _: &mut Actor, _: Vec3, _: &dyn Tiles) {}

    fn collide(&mut self, _: &[Actor], _: u32, _: &mut dyn FnMut(usize, usize)) {}
}
