//! A cart's run, apart from the keys and menus that steer it. A *place* is as in [`History`]: a count of
//! ticks from the start of the whole play.

use super::events::{Event, Events};
use super::history::History;
use super::kept_save::KeptSave;
use super::key_caps::CartScreen;
use crate::replay::{Check, Replay, Verifier};
use crate::{Machine, PowerOn, Program, Start, TickInput};

/// A move to another moment, which may take more than one tick of the console.
pub(super) struct PendingSeek {
    /// A place in the [`History`].
    pub target: u32,
    /// The screen as it was left, to show in place of the frames on the way.
    pub screen: CartScreen,
    pub ticks_taken: u32,
    purpose: Purpose,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Move,
    Reload,
    /// It stops early, at the first checkpoint that the cart makes.
    NextCheckpoint,
}

pub(super) struct Run {
    pub history: History,
    pub save: KeptSave,
    pub events: Events,
    /// While this is there, the ticks ahead are played in place of the pads.
    playback: Option<(Replay, Verifier)>,
    pub seek: Option<PendingSeek>,
    /// The place that a reload was to reach. If the new build crashes on the way, the next aims there too.
    return_to: Option<u32>,
}

/// Playing.
impl Run {
    pub fn new(program: Box<dyn Program>, start: Start) -> Self {
        let mut run = Self {
            save: KeptSave::new(&start.power_on.save),
            history: History::new(program, start),
            events: Events::default(),
            playback: None,
            seek: None,
            return_to: None,
        };
        run.report_boot();
        run
    }

    pub fn playing(program: Box<dyn Program>, replay: Replay) -> Self {
        let mut run = Self::new(program, replay.full_start());
        run.history.timeline.set_future_ticks(replay.ticks());
        run.playback = Some((replay, Verifier::default()));
        if !run.has_crashed() {
            run.verify();
        }
        run
    }

    pub fn machine(&self) -> &Machine {
        self.history.timeline.machine()
    }

    pub fn has_crashed(&self) -> bool {
        self.machine().crash().is_some()
    }

    pub fn has_future(&self) -> bool {
        self.history.now() < self.history.end()
    }

    pub fn is_playing_back(&self) -> bool {
        self.playback.is_some() && self.has_future()
    }

    /// The cart's own entries for the pause menu, while it could take a choice.
    pub fn pause_entries(&self) -> &[String] {
        let takes_no_input = self.has_crashed() || self.is_playing_back();
        if takes_no_input { &[] } else { self.machine().hardware().pause_entries() }
    }

    /// Runs a tick with `input`, or else the next one that is ahead.
    pub fn tick(&mut self, input: Option<TickInput>) {
        if self.has_crashed() {
            return;
        }
        let save_before = self.machine().hardware().save.clone();
        match input {
            Some(input) => {
                (self.playback, self.return_to) = (None, None);
                self.history.play(input);
            }
            None => {
                if self.playback.is_some() {
                    self.history.adopt_play();
                }
                self.history.timeline.step();
                self.return_to.take_if(|place| *place < self.history.now());
            }
        }
        if !self.has_crashed() {
            self.events.push(Event::Ticked);
            self.save.follow(&save_before, &self.history.timeline.machine().hardware().save);
            self.verify();
        }
        self.end_seek();
    }

    pub fn reset(&mut self) {
        let ended = self.recording_to_keep();
        self.history.clear(PowerOn { seed: ended.start.seed, save: self.save.get().into() }.into());
        (self.playback, self.return_to) = (None, None);
        self.events.recent_log.clear();
        self.events.push(Event::Reset(Box::new(ended)));
        self.report_boot();
    }

    /// Runs everything again with another build of the same code, as if it had been there all along.
    pub fn retry_with(&mut self, program: Box<dyn Program>) {
        let timeline = &mut self.history.timeline;
        let last_good = timeline.position().checked_sub(1);
        timeline.replace_program(program);
        let Some(last_good) = last_good else { return self.report_boot() };
        timeline.seek(last_good);
        if self.has_crashed() { self.report() } else { self.tick(None) }
    }

    /// The place that the player is at, or that a reload is to bring them back to.
    pub fn moment(&self) -> u32 {
        let seek = self.seek.as_ref().filter(|seek| seek.purpose != Purpose::NextCheckpoint);
        self.return_to.or(seek.map(|seek| seek.target)).unwrap_or(self.history.now())
    }

    pub fn recording_to_keep(&self) -> Replay {
        let (timeline, machine) = (&self.history.timeline, self.machine());
        let mut replay = timeline.past().clone();
        let missing = self.moment().saturating_sub(self.history.now());
        timeline.future_ticks().take(missing as usize).for_each(|input| replay.push(input));
        let ends_on_screen = missing == 0 && machine.crash().is_none() && timeline.can_seek();
        if ends_on_screen && replay.marks_at(machine.frame()).is_empty() {
            replay.mark(Check::Hash(machine.picture().hash()));
        }
        replay
    }

    fn verify(&mut self) {
        if let Some((replay, verifier)) = &mut self.playback
            && let Some(divergence) = verifier.check(replay, self.history.timeline.machine())
        {
            self.events.push(Event::Diverged(divergence));
        }
    }

    fn report_boot(&mut self) {
        if !self.has_crashed() {
            self.save.follow_boot(&self.history.timeline.machine().hardware().save);
        }
        self.end_seek();
    }

    fn report(&mut self) {
        for line in self.history.timeline.take_log() {
            self.events.push(Event::Logged(line));
        }
        if let Some(crash) = self.machine().crash().cloned() {
            self.events.push(Event::Crashed(crash));
        }
    }
}

/// Moving in time.
impl Run {
    pub fn reload(&mut self, program: Box<dyn Program>) {
        let target = self.moment();
        let start = self.history.start_for(target);
        self.start_seek(target, Purpose::Reload);
        self.restart_at(start, Some(program));
        self.return_to = Some(target);
        if self.has_crashed() {
            self.end_seek();
        }
    }

    pub fn go_to(&mut self, target: u32) {
        self.start_seek(target.min(self.history.end()), Purpose::Move);
        // A run that has only just resumed has drawn nothing.
        if target <= self.history.base() && self.history.base() > 0 {
            let start = self.history.start_for(target);
            self.restart_at(start, None);
        }
    }

    /// Goes to the tick after the last checkpoint that is behind, or else to the start.
    pub fn go_to_previous_checkpoint(&mut self) {
        let now = self.history.now();
        match self.history.checkpoint_places().into_iter().rfind(|place| place + 1 < now) {
            Some(place) => self.go_to_checkpoint(place),
            None => self.go_to(now.min(1)),
        }
    }

    /// Goes to the tick after the next checkpoint, or else to the end.
    pub fn go_to_next_checkpoint(&mut self) {
        let ahead = self.history.now()..self.history.end();
        match self.history.checkpoint_places().into_iter().find(|place| ahead.contains(place)) {
            Some(place) => self.go_to_checkpoint(place),
            None if self.has_crashed() => {}
            None => {
                self.history.adopt_play();
                self.start_seek(ahead.end, Purpose::NextCheckpoint);
            }
        }
    }

    fn go_to_checkpoint(&mut self, place: u32) {
        self.return_to = None;
        self.start_seek(place + 1, Purpose::Move);
        if !self.history.reaches(place) || (self.has_crashed() && place >= self.history.now()) {
            self.restart_at(place, None);
        }
    }

    fn restart_at(&mut self, place: u32, program: Option<Box<dyn Program>>) {
        let old_base = self.history.base();
        let left_behind = (place > old_base).then(|| self.recording_to_keep());
        // Its hashes are of another build, or count from another start.
        if let Some((replay, _)) = &mut self.playback {
            replay.marks.clear();
        }
        if !self.history.restart_at(place, program) {
            self.events.push(Event::CheckpointIgnored);
        }
        if self.history.base() != old_base {
            let left_behind = left_behind.filter(|_| self.history.base() > old_base);
            self.events.push(Event::StartMoved(Box::new(left_behind.unwrap_or_default())));
        }
    }

    fn start_seek(&mut self, target: u32, purpose: Purpose) {
        self.events.recent_log.clear();
        let screen = match self.seek.take() {
            Some(earlier) => earlier.screen,
            None => CartScreen::of(self.machine().hardware()),
        };
        self.seek = Some(PendingSeek { target, screen, ticks_taken: 0, purpose });
    }

    pub fn continue_seek(&mut self, mut has_time: impl FnMut() -> bool) {
        let Some(seek) = &mut self.seek else {
            self.history.timeline.prepare_to_go_back(has_time);
            return;
        };
        seek.ticks_taken += 1;
        let (purpose, mut target) = (seek.purpose, seek.target.saturating_sub(self.history.base()));
        let timeline = &mut self.history.timeline;
        while purpose == Purpose::NextCheckpoint
            && timeline.position() < target
            && timeline.machine().crash().is_none()
        {
            timeline.seek(timeline.position() + 1);
            if timeline.checkpoints().get(timeline.position()).is_some() {
                target = target.min(timeline.position() + 1);
                break;
            } else if !has_time() {
                return;
            }
        }
        if !timeline.seek_while(target, &mut has_time) {
            return;
        }
        if purpose == Purpose::Reload && !self.has_crashed() {
            self.return_to = None;
            let difference = self.history.timeline.first_difference();
            if let Some(frame) = difference.filter(|_| !self.history.has_checkpoints()) {
                self.events.push(Event::LooksDifferent(frame));
            }
            self.events.push(Event::Resumed(self.machine().hardware().game_frame()));
        }
        self.end_seek();
        self.history.timeline.prepare_to_go_back(has_time);
    }

    /// Stays wherever a seek has got to.
    pub fn cancel_seek(&mut self) {
        self.return_to = None;
        self.end_seek();
    }

    fn end_seek(&mut self) {
        self.seek = None;
        self.report();
    }
}
