//! The keyboard, between a platform's events and the ticks.

use recre8::typing::{BACKSPACE, ENTER};

use super::bindings::{Action, Bindings};
use super::key::Key;
use super::latch::Latch;
use crate::shell::{Hotkey, TickControls};

/// The most text that waits for ticks to take it, as after a paste.
const MAX_WAITING_BYTES: usize = 4096;

pub(super) struct Keyboard {
    pub bindings: Bindings,
    pub is_typing: bool,
    typed: String,
    /// What each key that is down meant when it was pressed.
    held: Vec<(Key, Option<Action>)>,
    latch: Latch<(Key, Action)>,
}

impl Keyboard {
    pub fn new(bindings: Bindings) -> Self {
        Self {
            bindings,
            is_typing: false,
            typed: String::new(),
            held: Vec::new(),
            latch: Latch::default(),
        }
    }

    /// Returns what the key does. A press of a key that is down is the system's repeat, and changes nothing.
    pub fn set(&mut self, key: Key, down: bool) -> Option<Action> {
        let action = match (self.held.iter().position(|held| held.0 == key), down) {
            (Some(place), true) => self.held[place].1,
            (Some(place), false) => self.held.remove(place).1,
            (None, true) => self.held.push_mut((key, self.meaning(key))).1,
            (None, false) => None,
        }?;
        self.latch.set((key, action), down);
        Some(action)
    }

    /// Takes what a key has typed, after [`set`](Self::set) has taken that key.
    pub fn type_text(&mut self, text: &str) {
        // The button that chose "enter your name" may still be down, and the system repeats it.
        let is_a_button =
            self.held.last().is_some_and(|(key, action)| key.types() && action.is_some());
        if !self.is_typing || is_a_button {
            return;
        }
        let signs = text.chars().map(|sign| if sign == '\r' { ENTER } else { sign });
        for sign in signs.filter(|&sign| !sign.is_control() || [ENTER, BACKSPACE].contains(&sign)) {
            if self.typed.len() < MAX_WAITING_BYTES {
                self.typed.push(sign);
            }
        }
    }

    pub fn release_all(&mut self) {
        while let Some(&(key, _)) = self.held.last() {
            self.set(key, false);
        }
    }

    /// Whether a press now is part of a shortcut, which is meant for the system.
    pub fn is_modified(&self) -> bool {
        self.modifiers().any(|key| !key.name.ends_with("_shift"))
    }

    /// Adds what is down for this tick to `controls`.
    pub fn tick(&mut self, controls: &mut TickControls) {
        self.latch.tick().for_each(|(_, action)| action.press(controls));
        if !self.is_typing {
            self.typed.clear();
        }
        controls.input.add_text(&self.typed);
        self.typed.drain(..controls.input.text().len());
    }

    /// The modifier keys that are down, less any that is bound to a button.
    fn modifiers(&self) -> impl Iterator<Item = Key> {
        self.held
            .iter()
            .filter(|(key, action)| key.is_modifier() && action.is_none())
            .map(|&(key, _)| key)
    }

    fn meaning(&self, key: Key) -> Option<Action> {
        if key.name == "enter" && self.modifiers().any(|key| key.name.ends_with("_alt")) {
            return Some(Action::Console(Hotkey::Fullscreen));
        }
        self.bindings.action(key).filter(|_| !(self.is_typing && key.types()))
    }
}
