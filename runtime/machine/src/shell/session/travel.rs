//! Going to another moment, which may take more than one tick of the console.

use super::{Event, Session};
use crate::replay::{Check, Replay};
use crate::{Machine, Picture, Program};

pub(super) struct Journey {
    pub target: u32,
    /// The screen as it was left, to show in place of the frames on the way.
    pub left_behind: Picture,
    pub ticks_taken: u32,
    is_reload: bool,
}

impl Session {
    /// Swaps in another build of the cart, and has the next ticks play the inputs so far into it. A
    /// session that was paused or frozen stays so.
    pub fn reload(&mut self, program: Box<dyn Program>) {
        let target =
            self.journey.as_ref().map_or(self.timeline.position(), |journey| journey.target);
        self.set_out(target, true);
        // Its hashes are of the old build.
        if let Some((replay, _)) = &mut self.playback {
            replay.marks.clear();
        }
        self.timeline.replace_program(program);
        if self.machine().crash().is_some() {
            self.report();
        }
    }

    /// Whether the cart is on its way to another moment.
    #[must_use]
    pub fn is_catching_up(&self) -> bool {
        self.journey.as_ref().is_some_and(|journey| !self.is_stranded(journey))
    }

    /// A journey that a crash has cut short is kept, so that the next build can finish it.
    fn is_stranded(&self, journey: &Journey) -> bool {
        self.machine().crash().is_some() && journey.is_reload
    }

    /// The [`recording`](Self::recording) as a file should hold it: with a hash of its last frame, or with
    /// the ticks that a reload has yet to catch up with.
    #[must_use]
    pub fn recording_to_keep(&self) -> Replay {
        let (mut replay, machine) = (self.recording().clone(), self.machine());
        if let Some(journey) = self.journey.as_ref().filter(|journey| journey.is_reload) {
            let missing = journey.target.saturating_sub(self.timeline.position());
            replay.inputs.extend(self.timeline.future().take(missing as usize));
        } else if machine.crash().is_none()
            && self.timeline.can_seek()
            && replay.marks_at(machine.frame()).is_empty()
        {
            replay.mark(Check::Hash(machine.picture().hash()));
        }
        replay
    }

    /// Runs the ticks from `frame` until now again, and shows `watch` the machine after each.
    pub fn review(&mut self, frame: u32, watch: impl FnMut(&Machine)) {
        self.timeline.review(frame, watch);
    }

    pub(super) fn set_out(&mut self, target: u32, is_reload: bool) {
        self.recent_log.clear();
        self.journey = Some(Journey {
            target,
            left_behind: self.machine().picture(),
            ticks_taken: 0,
            is_reload,
        });
    }

    pub(super) fn travel(&mut self, has_time: impl FnMut() -> bool) {
        let is_under_way = self.is_catching_up();
        let Some(journey) = self.journey.as_mut().filter(|_| is_under_way) else { return };
        journey.ticks_taken += 1;
        if !self.timeline.seek_while(journey.target, has_time) {
            return;
        }
        match (journey.is_reload, self.timeline.machine().crash()) {
            (true, Some(_)) => self.report(),
            (true, None) => {
                self.events.push(Event::Resumed(self.timeline.position()));
                self.arrive();
            }
            (false, _) => self.arrive(),
        }
    }
}
