//! All of a run's play, of which its timeline may hold only the end.
//!
//! After a reload the timeline starts from a checkpoint, so that only the ticks since are run again. The
//! ticks before it are kept here. A *place* counts ticks from the start of the whole play.

use crate::replay::Replay;
use crate::timeline::Checkpoints;
use crate::{Program, Start, TickInput, Timeline};

pub(super) struct History {
    pub timeline: Timeline,
    /// The play before the timeline starts.
    earlier: Replay,
    /// By place. Earlier builds may have made some.
    checkpoints: Checkpoints,
    /// Whether the player has made the timeline's play their own. Until then it is only old buttons in a
    /// new build, whose checkpoints may be of a death that the player never had.
    is_own_play: bool,
}

impl History {
    pub fn new(program: Box<dyn Program>, start: Start) -> Self {
        let earlier = Replay::starting(start.clone());
        let timeline = Timeline::starting(program, start);
        Self { timeline, earlier, checkpoints: Checkpoints::default(), is_own_play: true }
    }

    /// Powers on again, and forgets all play.
    pub fn clear(&mut self, start: Start) {
        self.timeline.restart_from(start.clone());
        (self.earlier, self.checkpoints, self.is_own_play) =
            (Replay::starting(start), Checkpoints::default(), true);
    }

    /// The place where the timeline starts.
    pub fn base(&self) -> u32 {
        self.earlier.inputs.len() as u32
    }

    pub fn now(&self) -> u32 {
        self.base() + self.timeline.position()
    }

    pub fn end(&self) -> u32 {
        self.base() + self.timeline.end()
    }

    /// Runs a tick of new input, which ends whatever was ahead.
    pub fn play(&mut self, input: TickInput) {
        self.checkpoints.forget_after(self.base());
        self.adopt_play();
        self.timeline.play_with(input);
    }

    pub fn adopt_play(&mut self) {
        self.is_own_play = true;
    }

    /// Whether the game makes checkpoints, as far as has been seen.
    pub fn has_checkpoints(&self) -> bool {
        !self.checkpoints.is_empty()
            || self.timeline.machine().hardware().last_checkpoint().is_some()
    }

    /// The places of the checkpoints, in order.
    pub fn checkpoint_places(&mut self) -> Vec<u32> {
        let (base, now) = (self.base(), self.now());
        if self.is_own_play {
            self.checkpoints.retain(|place| place <= base || place > now);
            for (position, start) in self.timeline.checkpoints().iter() {
                self.checkpoints.add(base + position, start.clone());
            }
        }
        self.checkpoints.iter().map(|(place, _)| place).collect()
    }

    /// The place to start from, to reach `target` by at least one tick: the last checkpoint's, or else 0.
    pub fn start_for(&mut self, target: u32) -> u32 {
        if !self.is_own_play && self.base() < target {
            return self.base();
        }
        self.checkpoint_places().into_iter().rfind(|&place| place < target).unwrap_or(0)
    }

    /// Whether the timeline gets to the checkpoint at `place` by itself.
    pub fn reaches(&self, place: u32) -> bool {
        place.checked_sub(self.base()).is_some_and(|position| {
            position == 0 || self.timeline.checkpoints().get(position).is_some()
        })
    }

    /// Makes the timeline start from the checkpoint at `place`, with `program` if there is a new one. If the
    /// cart ignores the checkpoint, it starts from the very beginning, and this returns `false`.
    pub fn restart_at(&mut self, place: u32, program: Option<Box<dyn Program>>) -> bool {
        self.move_start(place, program);
        if place == 0 {
            return true;
        }
        // A game may ask for it in its first `update`.
        self.timeline.seek(1);
        let machine = self.timeline.machine();
        let is_ignored = machine.crash().is_none() && machine.hardware().has_ignored_checkpoint();
        if is_ignored {
            self.checkpoints = Checkpoints::default();
            self.move_start(0, None);
        }
        !is_ignored
    }

    fn move_start(&mut self, place: u32, program: Option<Box<dyn Program>>) {
        let (start, base) = (self.start_at(place), self.base());
        let pulled_back = (place..base).map(|place| self.earlier.tick(place as usize));
        let mut ticks: Vec<_> = pulled_back.chain(self.timeline.all_ticks()).collect();
        self.earlier.truncate(place);
        for input in ticks.drain(..ticks.len().min(place.saturating_sub(base) as usize)) {
            self.earlier.push(&input);
        }
        self.timeline.restart_with(program, start, ticks);
        self.is_own_play = self.checkpoints.is_empty();
    }

    fn start_at(&self, place: u32) -> Start {
        match self.checkpoints.get(place) {
            _ if place == self.base() => self.timeline.past().full_start(),
            Some(start) => Start::clone(start),
            None => self.earlier.full_start(),
        }
    }

    /// The play from 0 or a checkpoint's place, until the place `to`. It has no checks.
    pub fn replay(&self, from: u32, to: u32) -> Replay {
        let mut replay = Replay::starting(self.start_at(from));
        let ticks = self.earlier.ticks().chain(self.timeline.all_ticks());
        ticks.take(to as usize).skip(from as usize).for_each(|input| replay.push(&input));
        replay
    }
}
