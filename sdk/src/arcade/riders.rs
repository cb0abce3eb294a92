//! Children, which sit at a fixed offset from their parents.

use alloc::vec::Vec;
use core::fmt;

use super::{Actor, ActorId, HUGE, IntoVec3, World, clamped};
use crate::Vec3;

/// Why [`World::attach`] refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AttachError {
    /// The child or the parent has been removed.
    Removed,
    /// The child would be carrying itself.
    Cycle,
}

impl fmt::Display for AttachError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Removed => "the child or the parent has been removed from the world",
            Self::Cycle => "an actor can't ride on itself, or on one that it carries",
        })
    }
}

impl core::error::Error for AttachError {}

#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    parent: usize,
    offset: Vec3,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Riders {
    /// One for each actor.
    links: Vec<Option<Link>>,
    /// Every child, each after its parent, unless `stale`.
    order: Vec<usize>,
    listed: Vec<bool>,
    stale: bool,
}

impl Riders {
    pub(super) fn links(&self) -> &[Option<Link>] {
        &self.links
    }

    pub(super) fn add_actor(&mut self) {
        self.links.push(None);
    }

    pub(super) fn remove_actor(&mut self, index: usize) {
        self.links.remove(index);
        if self.order.is_empty() && !self.stale {
            return;
        }
        for slot in &mut self.links {
            slot.take_if(|link| link.parent == index);
            if let Some(link) = slot {
                link.parent -= usize::from(link.parent > index);
            }
        }
        self.stale = true;
    }

    fn set(&mut self, child: usize, link: Option<Link>) {
        let parent = |link: Option<Link>| link.map(|link| link.parent);
        self.stale |= parent(self.links[child]) != parent(link);
        self.links[child] = link;
    }

    fn sort(&mut self) {
        self.order.clear();
        self.listed.clear();
        self.listed.resize(self.links.len(), false);
        for mut index in 0..self.links.len() {
            let first = self.order.len();
            while let Some(link) = self.links[index].filter(|_| !self.listed[index]) {
                self.listed[index] = true;
                self.order.push(index);
                index = link.parent;
            }
            self.order[first..].reverse();
        }
        self.stale = false;
    }
}

impl<B> World<B> {
    /// Makes `child` ride at `offset` from `parent`, and puts it there. It then takes no other part
    /// in a step, though it still meets other actors. Call this again to change the offset.
    ///
    /// ```
    /// # use recre8::{arcade::*, *};
    /// let mut world = World::new(Arcade::new());
    /// let lantern = world.add(Actor::new(Vec2::ZERO, None));
    /// let hero = world.add(Actor::new(vec2(10.0, 10.0), Character::PASSIVE));
    /// world.attach(lantern, hero, vec2(4.0, 0.0))?;
    /// assert_eq!(world[lantern].pos().x, 14.0);
    /// assert_eq!(world.attach(hero, lantern, Vec2::ZERO), Err(AttachError::Cycle));
    /// # Ok::<(), AttachError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If either has been removed, or if `parent` is `child` or rides on it. Nothing changes then.
    pub fn attach(
        &mut self,
        child: ActorId,
        parent: ActorId,
        offset: impl IntoVec3,
    ) -> Result<(), AttachError> {
        let (child, parent) =
            self.index_of(child).zip(self.index_of(parent)).ok_or(AttachError::Removed)?;
        let above = |&index: &usize| self.riders.links[index].map(|link| link.parent);
        if core::iter::successors(Some(parent), above).any(|index| index == child) {
            return Err(AttachError::Cycle);
        }
        let link = Link { parent, offset: clamped(offset, -HUGE, HUGE) };
        self.riders.set(child, Some(link));
        place_child(&mut self.actors, child, link);
        Ok(())
    }

    /// Lets a child go, at rest, where it is.
    pub fn detach(&mut self, child: ActorId) {
        if let Some(child) = self.index_of(child) {
            self.riders.set(child, None);
        }
    }

    /// The actor that `child` rides on, if any.
    #[must_use]
    pub fn parent(&self, child: ActorId) -> Option<ActorId> {
        Some(self.ids[self.riders.links[self.index_of(child)?]?.parent])
    }

    pub(super) fn carry_riders(&mut self, then: impl Fn(&mut Actor)) {
        if self.riders.stale {
            self.riders.sort();
        }
        for &child in &self.riders.order {
            if let Some(link) = self.riders.links[child] {
                place_child(&mut self.actors, child, link);
                then(&mut self.actors[child]);
            }
        }
    }
}

fn place_child(actors: &mut [Actor], child: usize, Link { parent, offset }: Link) {
    let parent = (actors[parent].pos(), actors[parent].pixel());
    actors[child].ride(parent, offset);
}
