//! A cart's run, apart from the keys and menus that steer it.

use super::events::{Event, Events};
use super::kept_save::KeptSave;
use super::key_caps::CartScreen;
use crate::replay::{Check, Replay, Verifier};
use crate::{Machine, PowerOn, Program, Start, TickInput, Timeline};

/// A move to another moment, which may take more than one tick of the console.
pub(super) struct PendingSeek {
    pub target: u32,
    /// The screen as it was left, to show in place of the frames on the way.
    pub screen: CartScreen,
    pub ticks_taken: u32,
    is_reload: bool,
}

pub(super) struct Run {
    pub timeline: Timeline,
    pub save: KeptSave,
    pub events: Events,
    /// While this is there, the ticks ahead are played in place of the pads.
    playback: Option<(Replay, Verifier)>,
    seek: Option<PendingSeek>,
}

impl Run {
    pub fn new(program: Box<dyn Program>, start: Start) -> Self {
        let mut run = Self {
            save: KeptSave::new(&start.power_on.save),
            timeline: Timeline::starting(program, start),
            events: Events::default(),
            playback: None,
            seek: None,
        };
        run.report_boot();
        run
    }

    pub fn playing(program: Box<dyn Program>, replay: Replay) -> Self {
        let mut run = Self::new(program, replay.full_start());
        run.timeline.set_future_ticks(replay.ticks());
        run.playback = Some((replay, Verifier::default()));
        if !run.has_crashed() {
            run.verify();
        }
        run
    }

    pub fn machine(&self) -> &Machine {
        self.timeline.machine()
    }

    pub fn has_crashed(&self) -> bool {
        self.machine().crash().is_some()
    }

    pub fn has_future(&self) -> bool {
        self.timeline.position() < self.timeline.end()
    }

    pub fn is_playing_back(&self) -> bool {
        self.playback.is_some() && self.has_future()
    }

    /// Runs a tick with `input`, or else the next one that is ahead.
    pub fn tick(&mut self, input: Option<TickInput>) {
        if self.has_crashed() {
            return;
        }
        let save_before = self.machine().hardware().save.clone();
        match input {
            Some(input) => {
                self.playback = None;
                self.timeline.play_with(input);
            }
            None => drop(self.timeline.step()),
        }
        if !self.has_crashed() {
            self.events.push(Event::Ticked);
            self.save.follow(&save_before, &self.timeline.machine().hardware().save);
            self.verify();
        }
        self.end_seek();
    }

    pub fn reset(&mut self) {
        let ended = self.recording_to_keep();
        self.timeline.restart(PowerOn { seed: ended.start.seed, save: self.save.get().into() });
        self.playback = None;
        self.events.recent_log.clear();
        self.events.push(Event::Reset(Box::new(ended)));
        self.report_boot();
    }

    pub fn reload(&mut self, program: Box<dyn Program>) {
        let target = self.seek.as_ref().map_or(self.timeline.position(), |seek| seek.target);
        self.start_seek(target, true);
        // Its hashes are of the old build.
        if let Some((replay, _)) = &mut self.playback {
            replay.marks.clear();
        }
        self.timeline.replace_program(program);
        if self.has_crashed() {
            self.report();
        }
    }

    pub fn go_back(&mut self, ticks: u32) {
        self.start_seek(self.timeline.position().saturating_sub(ticks), false);
    }

    /// The seek that is under way. One of a reload's that a crash has cut short is not, but it is
    /// kept for the next build to finish.
    pub fn active_seek(&self) -> Option<&PendingSeek> {
        self.seek.as_ref().filter(|seek| !(seek.is_reload && self.has_crashed()))
    }

    pub fn continue_seek(&mut self, has_time: impl FnMut() -> bool) {
        let is_active = self.active_seek().is_some();
        let Some(seek) = self.seek.as_mut().filter(|_| is_active) else { return };
        seek.ticks_taken += 1;
        if !self.timeline.seek_while(seek.target, has_time) {
            return;
        }
        match (seek.is_reload, self.has_crashed()) {
            (true, true) => self.report(),
            (true, false) => {
                self.events.push(Event::Resumed(self.timeline.position()));
                self.end_seek();
            }
            (false, _) => self.end_seek(),
        }
    }

    pub fn end_seek(&mut self) {
        self.seek = None;
        self.report();
    }

    pub fn recording_to_keep(&self) -> Replay {
        let (mut replay, machine) = (self.timeline.past().clone(), self.machine());
        if let Some(seek) = &self.seek {
            let missing = seek.target.saturating_sub(self.timeline.position());
            self.timeline
                .future_ticks()
                .take(missing as usize)
                .for_each(|input| replay.push(input));
        } else if machine.crash().is_none()
            && self.timeline.can_seek()
            && replay.marks_at(machine.frame()).is_empty()
        {
            replay.mark(Check::Hash(machine.picture().hash()));
        }
        replay
    }

    fn start_seek(&mut self, target: u32, is_reload: bool) {
        self.events.recent_log.clear();
        let screen = CartScreen::of(self.machine().hardware());
        self.seek = Some(PendingSeek { target, screen, ticks_taken: 0, is_reload });
    }

    fn verify(&mut self) {
        if let Some((replay, verifier)) = &mut self.playback
            && let Some(divergence) = verifier.check(replay, self.timeline.machine())
        {
            self.events.push(Event::Diverged(divergence));
        }
    }

    fn report_boot(&mut self) {
        if !self.has_crashed() {
            self.save.follow_boot(&self.timeline.machine().hardware().save);
        }
        self.end_seek();
    }

    fn report(&mut self) {
        for line in self.timeline.take_log() {
            self.events.push(Event::Logged(line));
        }
        if let Some(crash) = self.machine().crash().cloned() {
            self.events.push(Event::Crashed(crash));
        }
    }
}
