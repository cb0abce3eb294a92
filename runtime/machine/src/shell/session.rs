use recre8::TICKS_PER_SECOND;

use super::menu_keys::MenuKeys;
use super::pause_menu::{Item, PauseMenu};
use super::{Controls, Hotkey, Hotkeys, KeyHelp, error_screen, style};
use crate::replay::{Divergence, Replay, Verifier};
use crate::{Crash, Input, Machine, Picture, PowerOn, Program};

const NOTICE_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// A player is usually still pressing buttons when a cart crashes, and must get to read why.
const TICKS_BEFORE_ERROR_TAKES_KEYS: u32 = TICKS_PER_SECOND;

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
    /// The player chose to quit.
    Quit,
}

/// One cart being played: its machine, the recording of it, the pause menu and the error screen.
pub struct Session {
    machine: Machine,
    recording: Replay,
    playback: Option<(Replay, Verifier)>,
    events: Vec<Event>,
    recent_log: Vec<String>,
    keys: MenuKeys,
    /// Buttons that a menu has used. The cart sees them only once they are pressed anew.
    withheld: Input,
    menu: Option<PauseMenu>,
    ticks_since_crash: u32,
    notice: Option<(String, u32)>,
    help: KeyHelp,
    can_quit: bool,
}

impl Session {
    /// Powers on.
    #[must_use]
    pub fn new(program: Box<dyn Program>, start: PowerOn) -> Self {
        let mut session = Self {
            machine: Machine::power_on(program, &start),
            recording: Replay::new(start),
            playback: None,
            events: Vec::new(),
            recent_log: Vec::new(),
            keys: MenuKeys::default(),
            withheld: Input::NONE,
            menu: None,
            ticks_since_crash: 0,
            notice: None,
            help: KeyHelp::default(),
            can_quit: true,
        };
        session.collect_events();
        session
    }

    /// Powers on as `replay` did, and takes its buttons until they run out.
    #[must_use]
    pub fn playing(program: Box<dyn Program>, replay: Replay) -> Self {
        let session = Self::new(program, replay.start.clone());
        Self { playback: Some((replay, Verifier::default())), ..session }
    }

    /// Gives the names of the keys, for the menus to show.
    #[must_use]
    pub fn with_help(self, help: KeyHelp) -> Self {
        Self { help, ..self }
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

    /// Takes one tick's controls: for the menu if it is open, and otherwise for the cart.
    pub fn tick(&mut self, controls: Controls) {
        self.keys.advance(controls);
        self.notice =
            self.notice.take().and_then(|(text, ticks)| Some((text, ticks.checked_sub(1)?)));
        let crashed = self.machine.crash().is_some();
        self.ticks_since_crash = if crashed { self.ticks_since_crash.saturating_add(1) } else { 0 };

        if let Some(menu) = &mut self.menu {
            if let Some(item) = menu.update(&self.keys) {
                self.choose(item);
            }
        } else if self.ticks_since_crash > TICKS_BEFORE_ERROR_TAKES_KEYS && self.keys.confirm() {
            self.reset();
        } else if self.keys.hotkey(Hotkey::Pause) || self.keys.hotkey(Hotkey::Start) {
            self.menu = Some(PauseMenu::new(self.can_quit));
        } else {
            let (held, withheld) = (controls.input.0, &mut self.withheld.0);
            *withheld = std::array::from_fn(|n| withheld[n] & held[n]);
            let fresh = Input(std::array::from_fn(|n| held[n] - withheld[n]));
            return self.advance(fresh);
        }
        self.withheld = Input(controls.input.0.map(|held| held - recre8::Buttons::DPAD));
    }

    fn choose(&mut self, item: Item) {
        self.menu = None;
        match item {
            Item::Reset => self.reset(),
            Item::Quit => self.events.push(Event::Quit),
            Item::Continue | Item::Controls => {}
        }
    }

    /// Runs the cart for one tick, whatever menu is open. A playback's buttons replace `input`.
    pub fn advance(&mut self, input: Input) {
        if self.machine.crash().is_some() {
            return;
        }
        let input = self.next_played_input().unwrap_or(input);
        if self.machine.tick(input).is_ok() {
            self.events.push(Event::Ticked);
            if let Some((replay, verifier)) = &mut self.playback {
                self.events.extend(verifier.check(replay, &self.machine).map(Event::Diverged));
            }
        }
        self.recording.record(&self.machine);
        self.collect_events();
    }

    fn next_played_input(&self) -> Option<Input> {
        self.playback.as_ref()?.0.inputs.get(self.machine.frame() as usize).copied()
    }

    /// Whether a playback still has ticks to give.
    #[must_use]
    pub fn is_playing_back(&self) -> bool {
        self.next_played_input().is_some()
    }

    /// Powers on again with the same seed and the save as it is now. The recording starts anew, and
    /// a playback ends.
    pub fn reset(&mut self) {
        let start = PowerOn {
            seed: self.recording.start.seed,
            save: self.machine.hardware().save().into(),
        };
        self.machine.reset(&start);
        self.recording = Replay::new(start);
        self.playback = None;
        self.recent_log.clear();
        self.collect_events();
    }

    fn collect_events(&mut self) {
        let log = self.machine.take_log();
        self.recent_log
            .extend_from_slice(&log[log.len().saturating_sub(error_screen::LOG_LINES)..]);
        self.recent_log.drain(..self.recent_log.len().saturating_sub(error_screen::LOG_LINES));
        self.events.extend(log.into_iter().map(Event::Logged));
        self.events.extend(self.machine.crash().cloned().map(Event::Crashed));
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

    /// Shows `text` along the bottom of the screen for a few seconds.
    pub fn notify(&mut self, text: impl Into<String>) {
        self.notice = Some((text.into(), NOTICE_TICKS));
    }

    /// The machine, whose own picture has nothing drawn over it.
    #[must_use]
    pub fn machine(&self) -> &Machine {
        &self.machine
    }

    /// The play since power-on, the tick that crashed included.
    #[must_use]
    pub fn recording(&self) -> &Replay {
        &self.recording
    }

    /// What to show: the cart's screen, under whatever the console has to say.
    #[must_use]
    pub fn picture(&self) -> Picture {
        let mut picture = self.machine.picture();
        if let Some(menu) = &self.menu {
            picture.dim();
            picture.overlay(|gfx| menu.draw(gfx, &self.help));
        } else if let Some(crash) = self.machine.crash() {
            picture.dim();
            picture.overlay(|gfx| error_screen::draw(gfx, crash, &self.recent_log, &self.help));
        }
        if let Some((text, _)) = &self.notice {
            picture.overlay(|gfx| style::notice(gfx, text));
        }
        picture
    }
}
