//! One cart being played.

mod keys;
mod travel;
mod view;

use std::sync::Arc;

use super::menu_keys::MenuKeys;
use super::pause_menu::PauseMenu;
use super::time_keys::TimeKeys;
use super::{Controls, Hotkeys, KeyHelp, error_screen};
use crate::replay::{Divergence, Replay, Verifier};
use crate::{Crash, Input, Machine, PowerOn, Program, Timeline};
use travel::Journey;

/// Something that a front end may have to act on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The cart finished a tick.
    Ticked,
    /// The cart logged a line, which is its own text.
    Logged(String),
    /// The cart crashed. The error screen shows from now on.
    Crashed(Crash),
    /// The playback no longer matches its recording.
    Diverged(Divergence),
    /// A reloaded cart has caught up with this frame.
    Resumed(u32),
    /// The player chose to quit.
    Quit,
}

/// One cart being played: its timeline, the keys for time, the pause menu and the error screen.
pub struct Session {
    timeline: Timeline,
    /// While this is there, the ticks ahead are played in place of the pads.
    playback: Option<(Replay, Verifier)>,
    journey: Option<Journey>,
    /// The save as the cart last wrote it in play. Going back, or running again, leaves it be.
    save: Arc<[u8]>,
    is_audible: bool,
    events: Vec<Event>,
    recent_log: Vec<String>,

    keys: MenuKeys,
    time: TimeKeys,
    /// Buttons that a menu has used. The cart sees them only once they are pressed anew.
    withheld: Input,
    /// Buttons pressed since the cart's last tick, so that slow motion loses no tap.
    latched: Input,
    menu: Option<PauseMenu>,
    ticks_since_crash: u32,

    notice: Option<(String, u32)>,
    banner: Option<String>,
    help: KeyHelp,
    can_quit: bool,
}

impl Session {
    /// Powers on.
    #[must_use]
    pub fn new(program: Box<dyn Program>, start: PowerOn) -> Self {
        let mut session = Self {
            save: start.save.as_slice().into(),
            timeline: Timeline::new(program, start),
            playback: None,
            journey: None,
            is_audible: false,
            events: Vec::new(),
            recent_log: Vec::new(),
            keys: MenuKeys::default(),
            time: TimeKeys::default(),
            withheld: Input::NONE,
            latched: Input::NONE,
            menu: None,
            ticks_since_crash: 0,
            notice: None,
            banner: None,
            help: KeyHelp::default(),
            can_quit: true,
        };
        session.arrive_from_power_on();
        session
    }

    /// Powers on as `replay` did, and takes its buttons until they run out.
    #[must_use]
    pub fn playing(program: Box<dyn Program>, replay: Replay) -> Self {
        let mut session = Self::new(program, replay.start.clone());
        session.timeline.set_future(&replay.inputs);
        Self { playback: Some((replay, Verifier::default())), ..session }
    }

    /// Gives the names of the keys, for the menus to show.
    #[must_use]
    pub fn with_help(self, help: KeyHelp) -> Self {
        Self { help, ..self }
    }

    /// Makes each tick give [`samples`](Self::samples).
    pub fn enable_sound(&mut self) {
        self.timeline.enable_sound();
    }

    /// Saves the cost of snapshots, for a front end that has no keys for time.
    #[must_use]
    pub fn without_snapshots(mut self) -> Self {
        self.timeline.stop_taking_snapshots();
        self
    }

    /// Leaves Quit out of the menu, for a front end that has nowhere to go.
    #[must_use]
    pub fn without_quit(self) -> Self {
        Self { can_quit: false, ..self }
    }

    /// Starts while `held` is still down, which the cart must not take for a press.
    #[must_use]
    pub fn after(self, held: Controls) -> Self {
        Self { keys: MenuKeys::after(held), withheld: held.input, ..self }
    }

    /// Runs the cart for one tick, whatever menu is open. A playback's buttons replace `input`.
    pub fn advance(&mut self, input: Input) {
        self.run_tick((!self.is_playing_back()).then_some(input));
        self.is_audible = true;
    }

    /// Runs a tick with `input`, or else the next one that is ahead.
    fn run_tick(&mut self, input: Option<Input>) {
        if self.machine().crash().is_some() {
            return;
        }
        let save_before = self.machine().hardware().save.clone();
        match input {
            Some(input) => {
                self.playback = None;
                self.timeline.play(input);
            }
            None => drop(self.timeline.step()),
        }
        if self.machine().crash().is_none() {
            self.events.push(Event::Ticked);
            let save = &self.timeline.machine().hardware().save;
            if !Arc::ptr_eq(save, &save_before) {
                self.save = save.clone();
            }
            if let Some((replay, verifier)) = &mut self.playback {
                self.events
                    .extend(verifier.check(replay, self.timeline.machine()).map(Event::Diverged));
            }
        }
        self.arrive();
    }

    fn arrive_from_power_on(&mut self) {
        if self.machine().crash().is_none() {
            self.save = self.machine().hardware().save.clone();
        }
        self.arrive();
    }

    fn arrive(&mut self) {
        self.journey = None;
        self.report();
    }

    fn report(&mut self) {
        let log = self.timeline.take_log();
        self.recent_log
            .extend_from_slice(&log[log.len().saturating_sub(error_screen::LOG_LINES)..]);
        self.recent_log.drain(..self.recent_log.len().saturating_sub(error_screen::LOG_LINES));
        self.events.extend(log.into_iter().map(Event::Logged));
        self.events.extend(self.timeline.machine().crash().cloned().map(Event::Crashed));
    }

    /// Powers on again with the same seed and the save as it is now. The recording starts anew, and
    /// a playback ends.
    pub fn reset(&mut self) {
        self.timeline
            .restart(PowerOn { seed: self.recording().start.seed, save: self.save.to_vec() });
        (self.playback, self.menu, self.time.is_frozen) = (None, None, false);
        self.recent_log.clear();
        self.arrive_from_power_on();
    }

    /// Whether a playback still has ticks to give.
    #[must_use]
    pub fn is_playing_back(&self) -> bool {
        self.playback.is_some() && self.timeline.position() < self.timeline.end()
    }

    /// What has happened since this was last called, in order.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// The hotkeys that went down on the last tick.
    #[must_use]
    pub fn hotkeys_pressed(&self) -> Hotkeys {
        self.keys.hotkeys_pressed()
    }

    /// The machine, whose own picture has nothing drawn over it.
    #[must_use]
    pub fn machine(&self) -> &Machine {
        self.timeline.machine()
    }

    /// The history that was kept, from power-on until now, a tick that crashed included.
    #[must_use]
    pub fn recording(&self) -> &Replay {
        self.timeline.past()
    }

    /// The save to keep: as the last tick that changed it, and did not crash, left it.
    #[must_use]
    pub fn save(&self) -> &[u8] {
        &self.save
    }

    /// The sound of the last tick, which is none unless the cart ran at true speed.
    #[must_use]
    pub fn samples(&self) -> &[i16] {
        if self.is_audible { self.machine().samples() } else { &[] }
    }
}
