use alloc::vec::Vec;
use core::ops::{Index, IndexMut};

use super::riders::Riders;
use super::{Actor, Arcade};

/// A handle to an [`Actor`] in a [`World`]. It never comes to mean another actor, and those made
/// later sort later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ActorId(u64);

/// Actors, and the [`Backend`](super::Backend) that moves them.
///
/// `world[id]` panics if the actor has been removed; [`get`](Self::get) returns `None` instead.
#[derive(Clone, Debug, Default)]
pub struct World<B = Arcade> {
    pub(super) backend: B,
    /// In order of creation, so sorted, and in step with `actors`.
    pub(super) ids: Vec<ActorId>,
    pub(super) actors: Vec<Actor>,
    pub(super) riders: Riders,
    pub(super) meetings: Vec<(ActorId, ActorId)>,
    actors_made: u64,
    hints: Hints,
}

/// Where in `ids` to look first for an id, by its lowest byte. A game looks actors up hundreds of times in
/// a tick, and a search is slow in an interpreter.
#[derive(Clone, Debug)]
struct Hints([u8; 256]);

impl Hints {
    /// Notes where the ids from `first` on are, as far as a byte reaches.
    fn note(&mut self, ids: &[ActorId], first: usize) {
        for (index, id) in ids.iter().enumerate().take(self.0.len()).skip(first) {
            self.0[usize::from(id.0 as u8)] = index as u8;
        }
    }

    #[inline]
    fn get(&self, id: ActorId) -> usize {
        self.0[usize::from(id.0 as u8)].into()
    }
}

impl Default for Hints {
    fn default() -> Self {
        Self([0; _])
    }
}

impl<B> World<B> {
    /// A world with no actors.
    #[must_use]
    pub fn new(backend: B) -> Self {
        let (ids, actors, meetings) = (Vec::new(), Vec::new(), Vec::new());
        let (riders, hints) = Default::default();
        Self { backend, ids, actors, riders, meetings, hints, actors_made: 0 }
    }

    /// Adds an actor.
    pub fn add(&mut self, actor: Actor) -> ActorId {
        let id = ActorId(self.actors_made);
        self.actors_made += 1;
        self.ids.push(id);
        self.hints.note(&self.ids, self.actors.len());
        self.actors.push(actor);
        self.riders.add_actor();
        id
    }

    /// Takes an actor out, unless it is already gone. Its children stay where they are.
    pub fn remove(&mut self, id: ActorId) -> Option<Actor> {
        let index = self.index_of(id)?;
        self.ids.remove(index);
        self.hints.note(&self.ids, index);
        self.riders.remove_actor(index);
        Some(self.actors.remove(index))
    }

    /// An actor, unless it has been removed.
    #[must_use]
    pub fn get(&self, id: ActorId) -> Option<&Actor> {
        self.actors.get(self.index_of(id)?)
    }

    /// An actor to change, unless it has been removed.
    pub fn get_mut(&mut self, id: ActorId) -> Option<&mut Actor> {
        self.index_of(id).map(|index| &mut self.actors[index])
    }

    /// Every actor, in order of creation.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (ActorId, &Actor)> {
        self.ids.iter().copied().zip(&self.actors)
    }

    /// Every actor to change, in order of creation.
    pub fn iter_mut(&mut self) -> impl ExactSizeIterator<Item = (ActorId, &mut Actor)> {
        self.ids.iter().copied().zip(&mut self.actors)
    }

    /// The pairs whose hitboxes overlapped at the end of the last step, or crossed during it. Each
    /// has its older actor first, and they are sorted. Removing an actor doesn't change the list.
    #[must_use]
    pub fn meetings(&self) -> &[(ActorId, ActorId)] {
        &self.meetings
    }

    /// Whether two actors, in either order, are among the [`meetings`](Self::meetings).
    #[must_use]
    pub fn met(&self, one: ActorId, other: ActorId) -> bool {
        self.meetings.iter().any(|&pair| pair == (one, other) || pair == (other, one))
    }

    /// The back end, to replace or change while the game runs.
    pub fn backend_mut(&mut self) -> &mut B {
        &mut self.backend
    }

    #[inline]
    pub(super) fn index_of(&self, id: ActorId) -> Option<usize> {
        let hint = self.hints.get(id);
        if self.ids.get(hint) == Some(&id) { Some(hint) } else { search(&self.ids, id) }
    }
}

impl<B> Index<ActorId> for World<B> {
    type Output = Actor;

    #[track_caller]
    fn index(&self, id: ActorId) -> &Actor {
        self.get(id).expect(REMOVED)
    }
}

impl<B> IndexMut<ActorId> for World<B> {
    #[track_caller]
    fn index_mut(&mut self, id: ActorId) -> &mut Actor {
        self.get_mut(id).expect(REMOVED)
    }
}

#[inline(never)]
fn search(ids: &[ActorId], id: ActorId) -> Option<usize> {
    ids.binary_search(&id).ok()
}

const REMOVED: &str = "this actor has been removed from the world; `World::get` checks for that";
