//! One cart being played: who gets each tick's controls, and what is shown.

use super::controls::{Controls, Hotkey, Hotkeys, KeyHelp, TickControls};
use super::error_screen::ErrorScreen;
use super::events::Event;
use super::input_gate::InputGate;
use super::key_caps::{self, CartScreen};
use super::menu_keys::MenuKeys;
use super::messages::Messages;
use super::overlay;
use super::pause_menu::{Item, PauseMenu};
use super::run::Run;
use super::status::Status;
use super::time_keys::{Motion, TimeKeys};
use crate::replay::Replay;
use crate::{Input, InputMode, Machine, Picture, PowerOn, Program, Rerun, Start, TickInput};

/// A catch-up that is over sooner than this shows no progress bar, which would only flash.
const TICKS_BEFORE_PROGRESS: u32 = 10;

/// One cart being played: its timeline, the keys for time, the pause menu and the error screen.
pub struct Session {
    run: Run,
    keys: MenuKeys,
    time: TimeKeys,
    gate: InputGate,
    menu: PauseMenu,
    error_screen: ErrorScreen,
    messages: Messages,
    help: KeyHelp,
    is_audible: bool,
}

/// Starting.
impl Session {
    /// Powers on.
    #[must_use]
    pub fn new(program: Box<dyn Program>, start: PowerOn) -> Self {
        Self::starting(program, start.into())
    }

    /// Like [`new`](Self::new), for a run that may start from a checkpoint.
    #[must_use]
    pub fn starting(program: Box<dyn Program>, start: Start) -> Self {
        Self::of(Run::new(program, start))
    }

    /// Powers on as `replay` did, and takes its buttons until they run out.
    #[must_use]
    pub fn playing(program: Box<dyn Program>, replay: Replay) -> Self {
        Self::of(Run::playing(program, replay))
    }

    fn of(run: Run) -> Self {
        Self {
            run,
            keys: MenuKeys::default(),
            time: TimeKeys::default(),
            gate: InputGate::default(),
            menu: PauseMenu::default(),
            error_screen: ErrorScreen::default(),
            messages: Messages::default(),
            help: KeyHelp::default(),
            is_audible: false,
        }
    }

    /// Gives the names of the keys, for the menus and the cart's prompts to show.
    #[must_use]
    pub fn with_help(self, help: KeyHelp) -> Self {
        Self { help, ..self }
    }

    /// Saves the cost of snapshots, for a front end that has no keys for time.
    #[must_use]
    pub fn without_snapshots(mut self) -> Self {
        self.run.history.timeline.stop_taking_snapshots();
        self
    }

    /// Leaves Quit out of the menu, for a front end that has nowhere to go.
    #[must_use]
    pub fn without_quit(mut self) -> Self {
        self.menu.hides_quit = true;
        self
    }

    /// Starts while `held` is still down, which the cart must not take for a press.
    #[must_use]
    pub fn after(self, held: Controls) -> Self {
        Self { keys: MenuKeys::after(held), gate: InputGate::after(held.input), ..self }
    }

    /// Makes each tick give [`samples`](Self::samples).
    pub fn enable_sound(&mut self) {
        self.run.history.timeline.enable_sound();
    }
}

/// Playing.
impl Session {
    /// Takes one tick's controls.
    pub fn tick(&mut self, controls: Controls) {
        self.tick_while(controls, || true);
    }

    /// Like [`tick`](Self::tick), but a long catch-up stops once `has_time` says no, and goes on in
    /// later ticks.
    pub fn tick_while(&mut self, controls: Controls, has_time: impl FnMut() -> bool) {
        self.tick_with(&controls.into(), has_time);
    }

    /// Like [`tick_while`](Self::tick_while), with the pointer and typed text too.
    pub fn tick_with(&mut self, controls: &TickControls, has_time: impl FnMut() -> bool) {
        self.keys.advance(controls);
        self.is_audible = false;
        let is_for_console = self.take_console_keys();
        let has_stray_click =
            self.keys.click().is_some() && !is_for_console && !self.cart_mode().uses_pointer;
        // The error screen has its own keys, which a hint would cover.
        let wants_hint = (controls.has_stray_press || has_stray_click) && !self.run.has_crashed();
        let has_found_button = self.keys.is_any_action_pressed() || self.keys.click().is_some();
        self.messages.tick(wants_hint, has_found_button);

        if is_for_console {
            self.gate.withhold(&controls.input);
        } else {
            let input = self.gate.pass(&controls.input, self.cart_mode());
            let motion = self.time.update(&self.keys);
            if !self.is_catching_up() {
                self.move_in_time(motion, input);
            }
        }
        self.run.continue_seek(has_time);
    }

    /// Returns whether the tick was the console's, and not the cart's.
    fn take_console_keys(&mut self) -> bool {
        let shows_error = self.run.has_crashed() && !self.menu.is_open;
        let keys = &self.keys;
        let clicks_for_menu = match shows_error {
            true => ErrorScreen::asks_for_menu(keys),
            false => {
                !self.cart_mode().uses_pointer
                    && keys.click().is_some_and(|at| self.messages.offers_menu_at(at))
            }
        };
        if self.error_screen.update(shows_error, keys) || keys.hotkey(Hotkey::Reset) {
            self.reset();
        } else if self.is_catching_up() && keys.hotkey(Hotkey::Pause) {
            self.time.is_frozen = true;
            self.run.cancel_seek();
        } else if self.menu.is_open {
            match self.menu.update(keys, self.run.pause_entries(), &self.help) {
                Some(Item::Entry(label)) => {
                    self.gate.choose(label);
                    self.time.is_frozen = false;
                }
                Some(Item::Reset) => self.reset(),
                Some(Item::Quit) => self.run.events.push(Event::Quit),
                _ => {}
            }
        } else if keys.hotkey(Hotkey::Pause) || keys.hotkey(Hotkey::Start) || clicks_for_menu {
            self.menu.open();
        } else {
            return false;
        }
        true
    }

    fn cart_mode(&self) -> InputMode {
        self.machine().hardware().input_mode()
    }

    fn move_in_time(&mut self, motion: Motion, input: TickInput) {
        match motion {
            Motion::Still if self.time.is_frozen => {}
            Motion::Still => self.gate.put_back(input),
            Motion::Play => self.play(input),
            Motion::Back(_) if self.run.history.now() == 0 => {}
            Motion::Back(ticks) => {
                // Playing on from just before a crash would only repeat it.
                self.time.is_frozen |= self.run.has_crashed();
                self.run.go_to(self.run.history.now().saturating_sub(ticks));
            }
            Motion::PreviousCheckpoint => self.run.go_to_previous_checkpoint(),
            Motion::NextCheckpoint => self.run.go_to_next_checkpoint(),
            Motion::Forward(ticks) => {
                // While frozen, the ticks that were undone come back, unless buttons say otherwise.
                let redoes = self.time.is_frozen && input.is_idle();
                let mut held = input.without_words();
                held.pointer = held.pointer.without_wheel();
                for input in
                    std::iter::once(input).chain(std::iter::repeat(held)).take(ticks as usize)
                {
                    let follows = self.is_playing_back() || (redoes && self.run.has_future());
                    self.run.tick((!follows).then_some(input));
                }
            }
        }
    }

    /// Runs the cart for one tick, whatever menu is open. A playback's buttons replace `input`.
    pub fn advance(&mut self, input: Input) {
        self.play(input.into());
    }

    fn play(&mut self, input: TickInput) {
        self.run.tick((!self.is_playing_back()).then_some(input));
        self.is_audible = true;
    }

    /// Opens the pause menu, unless it is open or would hide a crash.
    pub fn pause(&mut self) {
        if !self.menu.is_open && !self.run.has_crashed() {
            self.menu.open();
        }
    }

    /// Powers on again with the same seed and the save as it is now. The recording starts anew, and
    /// a playback ends.
    pub fn reset(&mut self) {
        (self.menu.is_open, self.time.is_frozen) = (false, false);
        self.run.reset();
    }

    /// Swaps in another build of the cart. It resumes from the last checkpoint, or else powers on, and the
    /// next ticks play it the input since. A session that was paused or frozen stays so.
    pub fn reload(&mut self, program: Box<dyn Program>) {
        self.run.reload(program);
    }

    /// Like [`reload`](Self::reload), but it catches up before it returns, unless `has_time` says no. The game
    /// then loses no tick, and its sound goes on without a click.
    #[doc(hidden)]
    pub fn reload_at_once(&mut self, program: Box<dyn Program>, has_time: impl FnMut() -> bool) {
        let voices = self.run.history.timeline.voices().take();
        self.run.reload(program);
        if self.is_catching_up() {
            self.run.continue_seek(has_time);
        }
        *self.run.history.timeline.voices() = voices;
    }

    /// Runs the whole recording again at once with another build of the same code, and goes on as if that
    /// had been there all along.
    #[doc(hidden)]
    pub fn retry_with(&mut self, program: Box<dyn Program>) {
        self.run.retry_with(program);
    }

    /// Starts a move to `frame` ticks from the start of the whole play, or to its end if that is sooner. The
    /// next ticks make the move.
    #[doc(hidden)]
    pub fn seek(&mut self, frame: u32) {
        self.run.go_to(frame);
    }

    /// Stops time, or starts it again.
    #[doc(hidden)]
    pub fn set_frozen(&mut self, is_frozen: bool) {
        self.time.is_frozen = is_frozen;
    }

    /// Runs the ticks from `frame` until now again, and shows `watch` the machine after each.
    pub fn review(&mut self, frame: u32, watch: impl FnMut(&Machine)) {
        self.run.history.timeline.review(frame, watch);
    }
}

/// What has happened.
impl Session {
    /// What has happened since this was last called, in order.
    pub fn take_events(&mut self) -> Vec<Event> {
        self.run.events.take()
    }

    /// Where it is in time.
    #[doc(hidden)]
    pub fn status(&mut self) -> Status {
        Status {
            now: self.run.moment(),
            end: self.run.history.end(),
            checkpoints: self.run.history.checkpoint_places(),
            frame: self.machine().hardware().game_frame(),
            is_frozen: self.time.is_frozen,
            slowdown: self.time.slowdown(),
            budget_used: self.machine().budget_used(),
            watches: self.machine().hardware().notes.watches.clone(),
        }
    }

    /// Whether a playback still has ticks to give.
    #[must_use]
    pub fn is_playing_back(&self) -> bool {
        self.run.is_playing_back()
    }

    /// Whether the cart is on its way to another moment.
    #[must_use]
    pub fn is_catching_up(&self) -> bool {
        self.run.seek.is_some()
    }

    /// Which input the front end should give. It is what the cart has asked for, except that menus always take
    /// the pointer, and that keys don't type while the player is not playing.
    #[must_use]
    pub fn input_mode(&self) -> InputMode {
        let mut mode = self.cart_mode();
        let shows_menu = self.menu.is_open || self.run.has_crashed();
        mode.uses_pointer |= shows_menu;
        if shows_menu || self.time.is_frozen || self.is_playing_back() || self.is_catching_up() {
            (mode.is_typing, mode.hides_cursor) = (false, false);
        }
        mode
    }

    /// The hotkeys that went down on the last tick.
    #[must_use]
    pub fn hotkeys_pressed(&self) -> Hotkeys {
        self.keys.hotkeys_pressed()
    }

    /// The machine, whose own picture has nothing drawn over it.
    #[must_use]
    pub fn machine(&self) -> &Machine {
        self.run.machine()
    }

    /// The history that was kept, a tick that crashed included. It is from power-on, or from the checkpoint
    /// that a reload resumed from.
    #[must_use]
    pub fn recording(&self) -> &Replay {
        self.run.history.timeline.past()
    }

    /// The [`recording`](Self::recording) as a file should hold it: with a hash of its last frame, or with
    /// the ticks that a reload has yet to catch up with.
    #[must_use]
    pub fn recording_to_keep(&self) -> Replay {
        self.run.recording_to_keep()
    }

    /// The play from the last checkpoint until the moment on screen, with no checks. If there is no
    /// checkpoint, it is the whole play.
    #[doc(hidden)]
    pub fn play_since_checkpoint(&mut self) -> Replay {
        let moment = self.run.moment();
        let start = self.run.history.start_for(moment);
        self.run.history.replay(start, moment)
    }

    /// All of the play until the moment on screen, with no checks. Earlier builds may have run some of it.
    #[doc(hidden)]
    #[must_use]
    pub fn whole_play(&self) -> Replay {
        self.run.history.replay(0, self.run.moment())
    }

    /// A second machine, with another instance of the same `program`, that has yet to run at least the
    /// last `ticks` of the [`recording_to_keep`](Self::recording_to_keep).
    #[doc(hidden)]
    #[must_use]
    pub fn rerun(&self, program: Box<dyn Program>, ticks: u32) -> Rerun {
        let end = self.run.moment().saturating_sub(self.run.history.base());
        self.run.history.timeline.rerun(program, end.saturating_sub(ticks), end)
    }

    /// The save to keep: each value as the last tick that changed it, and did not crash, left it.
    #[must_use]
    pub fn save(&self) -> &[u8] {
        self.run.save.get()
    }

    /// The [`save`](Self::save), if it has changed since this was last called.
    pub fn take_changed_save(&mut self) -> Option<&[u8]> {
        self.run.save.take_changed()
    }

    /// The sound of the last tick, which is none unless the cart ran at true speed.
    #[must_use]
    pub fn samples(&self) -> &[i16] {
        if self.is_audible { self.machine().samples() } else { &[] }
    }
}

/// What is shown.
impl Session {
    /// Replaces the names of the keys, as when a player picks up a pad.
    pub fn set_help(&mut self, help: KeyHelp) {
        self.help = help;
    }

    /// Shows `text` along the bottom of the screen for a few seconds.
    pub fn notify(&mut self, text: impl Into<String>) {
        self.messages.notify(text.into());
    }

    /// Shows a problem along the top of the screen, until this is called with `None`.
    pub fn set_banner(&mut self, text: Option<String>) {
        self.messages.banner = text;
    }

    /// Shows `text` at the foot of the error screen, as to say where the crash's replay is.
    #[doc(hidden)]
    pub fn set_crash_note(&mut self, text: String) {
        self.error_screen.note = Some(text);
    }

    /// What to show: the cart's screen with the player's own keys, under whatever the console has to say.
    #[must_use]
    pub fn picture(&self) -> Picture {
        self.picture_with(|picture| {
            if self.time.shows_bar() {
                let (label, is_at_top) = (self.time.label(), self.time.is_bar_at_top);
                picture.overlay(|gfx| overlay::draw(gfx, &self.run.history, label, is_at_top));
            }
        })
    }

    /// Like [`picture`](Self::picture), for a front end that shows the [`status`](Self::status) itself. Of
    /// the overlay it has at most the cart's shapes.
    #[doc(hidden)]
    #[must_use]
    pub fn picture_without_bar(&self, shows_shapes: bool) -> Picture {
        self.picture_with(|picture| {
            if shows_shapes && !self.is_catching_up() {
                picture.overlay(|gfx| overlay::shapes(gfx, &self.machine().hardware().notes));
            }
        })
    }

    fn picture_with(&self, draw_overlay: impl FnOnce(&mut Picture)) -> Picture {
        let (run, help) = (&self.run, &self.help);
        let seek = run.seek.as_ref();
        let screen = match seek {
            Some(seek) => seek.screen.clone(),
            None => CartScreen::of(run.machine().hardware()),
        };
        let mut picture = screen.with_caps(help);
        if let Some(seek) = seek.filter(|seek| seek.ticks_taken > TICKS_BEFORE_PROGRESS) {
            picture.dim();
            let position = run.history.timeline.position();
            let target = seek.target.saturating_sub(run.history.base());
            picture.overlay(|gfx| overlay::progress(gfx, position, target, help));
        } else if self.menu.is_open {
            picture.dim();
            picture.overlay(|gfx| self.menu.draw(gfx, run.pause_entries(), help));
        } else if let Some(crash) = run.machine().crash() {
            picture.dim();
            key_caps::overlay(&mut picture, help, |gfx| {
                self.error_screen.draw(gfx, crash, &run.events.recent_log, help);
            });
        } else {
            draw_overlay(&mut picture);
        }
        self.messages.draw(&mut picture, help, self.cart_mode());
        picture
    }
}
