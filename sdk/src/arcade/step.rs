use core::convert::Infallible;
use core::fmt;

use super::{Actor, ActorId, Backend, World};
use crate::collide::{NoTiles, Tiles};

/// What a [`World::step`] covers. A plain `dt` needs none of this.
///
/// ```
/// # use recre8::{arcade::*, *};
/// # fn update(world: &mut World, ctx: &Context) {
/// const WALL: u8 = 1 << 0;
/// world.step(Step::new(DT).tiles(&ctx.map_layer(0).solid(WALL)));
/// # }
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct Step<'a> {
    dt: f32,
    tiles: &'a dyn Tiles,
    layers: u32,
}

impl<'a> Step<'a> {
    /// A step of `dt` seconds, for every actor, through open space. No time passes in one that is
    /// negative or NaN.
    pub fn new(dt: f32) -> Self {
        Self { dt, tiles: &NoTiles, layers: u32::MAX }
    }

    /// Makes actors that have a hitbox stop at `tiles`.
    pub fn tiles(mut self, tiles: &'a dyn Tiles) -> Self {
        self.tiles = tiles;
        self
    }

    /// Moves, and reports meetings of, only the actors on the layers in `mask`. Children still ride.
    pub fn layers(mut self, mask: u32) -> Self {
        self.layers = mask;
        self
    }
}

impl From<f32> for Step<'_> {
    fn from(dt: f32) -> Self {
        Self::new(dt)
    }
}

impl fmt::Debug for Step<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Step")
            .field("dt", &self.dt)
            .field("layers", &self.layers)
            .finish_non_exhaustive()
    }
}

/// What the logic of [`World::step_with`] wants for an actor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flow {
    /// Move it as usual.
    Move,
    /// Leave it as it is for this step, as when it is stunned or off the screen.
    Skip,
}

impl<B: Backend> World<B> {
    /// Advances by `dt` seconds, or by a [`Step`]: actors move in order of creation, children follow
    /// their parents, and [`meetings`](Self::meetings) are found.
    pub fn step<'a>(&mut self, step: impl Into<Step<'a>>) {
        let Ok(()) = self.step_with(step, |_, _| Ok::<_, Infallible>(Flow::Move));
    }

    /// Like [`step`](Self::step), but runs `logic` on each actor just before it moves. Children, and
    /// actors without a character, don't get there.
    ///
    /// # Errors
    ///
    /// The first error from `logic` ends the step, with no meetings. Actors that have moved stay
    /// moved, and their children are with them.
    pub fn step_with<'a, E>(
        &mut self,
        step: impl Into<Step<'a>>,
        logic: impl FnMut(ActorId, &mut Actor) -> Result<Flow, E>,
    ) -> Result<(), E> {
        let step = step.into();
        self.meetings.clear();
        self.meetings.reserve(self.actors.len());
        // A parent may have been put somewhere else since the last step.
        self.carry_riders(Actor::begin_step);
        let outcome = self.move_actors(step, logic);
        self.carry_riders(|_| {});
        outcome?;
        let Self { backend, actors, ids, meetings, .. } = self;
        backend.collide(actors, step.layers, &mut |first, second| {
            meetings.extend(ids.get(first).copied().zip(ids.get(second).copied()));
        });
        Ok(())
    }

    fn move_actors<E>(
        &mut self,
        Step { dt, tiles, layers }: Step<'_>,
        mut logic: impl FnMut(ActorId, &mut Actor) -> Result<Flow, E>,
    ) -> Result<(), E> {
        let limit = self.backend.timestep_limit();
        let dt = if limit > 0.0 && dt > limit { limit } else { dt };
        let time_passes = dt > 0.0 && dt.is_finite();
        let links = self.riders.links();
        for ((actor, &id), link) in self.actors.iter_mut().zip(&self.ids).zip(links) {
            if link.is_some() {
                continue;
            }
            actor.begin_step();
            let takes_part =
                actor.has_character() && (layers == u32::MAX || actor.layers & layers != 0);
            if takes_part && logic(id, actor)? == Flow::Move && time_passes {
                actor.build_thrust(dt);
                let carried = self.backend.apply_gravity(actor, dt);
                self.backend.move_actor(actor, actor.thrust() * dt + carried, tiles);
            }
        }
        Ok(())
    }
}
