//! Who gets a tick's controls: a catch-up, the menu, the error screen, the keys for time or the cart.

use recre8::{Buttons, TICKS_PER_SECOND};

use super::{Event, Session};
use crate::Input;
use crate::shell::pause_menu::{Item, PauseMenu};
use crate::shell::time_keys::Motion;
use crate::shell::{Controls, Hotkey};

/// A player is usually still pressing buttons when a cart crashes, and must get to read why.
const TICKS_BEFORE_ERROR_TAKES_KEYS: u32 = TICKS_PER_SECOND;

impl Session {
    /// Takes one tick's controls.
    pub fn tick(&mut self, controls: Controls) {
        self.tick_while(controls, || true);
    }

    /// Like [`tick`](Self::tick), but a long catch-up stops once `has_time` says no, and goes on in
    /// later ticks.
    pub fn tick_while(&mut self, controls: Controls, has_time: impl FnMut() -> bool) {
        self.keys.advance(controls);
        self.is_audible = false;
        self.notice =
            self.notice.take().and_then(|(text, ticks)| Some((text, ticks.checked_sub(1)?)));
        let has_crashed = self.machine().crash().is_some();
        self.ticks_since_crash =
            if has_crashed { self.ticks_since_crash.saturating_add(1) } else { 0 };

        if self.take_console_keys() {
            self.withheld = Input(controls.input.0.map(|held| held - Buttons::DPAD));
        } else {
            let (held, withheld) = (controls.input.0, &mut self.withheld.0);
            *withheld = std::array::from_fn(|n| withheld[n] & held[n]);
            let fresh = Input(std::array::from_fn(|n| held[n] - withheld[n]));
            let motion = self.time.update(&self.keys);
            if !self.is_catching_up() {
                self.move_in_time(motion, fresh);
            }
        }
        self.travel(has_time);
    }

    /// Returns whether the tick was the console's, and not the cart's.
    fn take_console_keys(&mut self) -> bool {
        let keys = &self.keys;
        if keys.hotkey(Hotkey::Reset) {
            self.reset();
        } else if self.is_catching_up() && keys.hotkey(Hotkey::Pause) {
            self.time.is_frozen = true;
            self.arrive();
        } else if let Some(menu) = &mut self.menu {
            match menu.update(keys, &self.help) {
                Some(Item::Reset) => self.reset(),
                Some(Item::Quit) => self.events.push(Event::Quit),
                Some(Item::Continue) => self.menu = None,
                Some(Item::Controls) | None => {}
            }
        } else if self.ticks_since_crash > TICKS_BEFORE_ERROR_TAKES_KEYS && keys.confirm() {
            self.reset();
        } else if keys.hotkey(Hotkey::Pause) || keys.hotkey(Hotkey::Start) {
            self.menu = Some(PauseMenu::new(self.can_quit));
        } else {
            return false;
        }
        true
    }

    fn move_in_time(&mut self, motion: Motion, held: Input) {
        let input = std::mem::take(&mut self.latched) | held;
        match motion {
            Motion::Still if self.time.is_frozen => {}
            Motion::Still => self.latched = input,
            Motion::Play => self.advance(input),
            Motion::Back(_) if self.timeline.position() == 0 => {}
            Motion::Back(ticks) => {
                // Playing on from just before a crash would only repeat it.
                self.time.is_frozen |= self.machine().crash().is_some();
                self.set_out(self.timeline.position().saturating_sub(ticks), false);
            }
            Motion::Forward(ticks) => {
                // While frozen, the ticks that were undone come back, unless buttons say otherwise.
                let redoes = self.time.is_frozen && input == Input::NONE;
                for _ in 0..ticks {
                    let has_future = self.timeline.position() < self.timeline.end();
                    let follows = self.is_playing_back() || (redoes && has_future);
                    self.run_tick((!follows).then_some(input));
                }
            }
        }
    }
}
