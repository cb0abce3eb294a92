use recre8::{Button, Buttons};

use super::{Controls, Hotkey, Hotkeys};
use crate::Input;
use crate::input::Pads;

/// Turns what is held into the presses that a menu wants, from any player.
#[derive(Default)]
pub(super) struct MenuKeys {
    pads: Pads,
    before: Controls,
    now: Controls,
}

impl MenuKeys {
    /// Starts with `held` already down, so that the press that led here does nothing more.
    pub fn after(held: Controls) -> Self {
        let mut keys = Self::default();
        keys.advance(held);
        keys
    }

    pub fn advance(&mut self, controls: Controls) {
        self.before = std::mem::replace(&mut self.now, controls);
        self.pads.advance(Input::from(controls.input.anyone()));
    }

    pub fn hotkeys_pressed(&self) -> Hotkeys {
        Hotkey::ALL.iter().copied().filter(|&key| self.hotkey(key)).collect()
    }

    pub fn hotkey(&self, key: Hotkey) -> bool {
        self.now.hotkeys.contains(key) && !self.before.hotkeys.contains(key)
    }

    pub fn is_held(&self, key: Hotkey) -> bool {
        self.now.hotkeys.contains(key)
    }

    /// Whether anyone holds A, B, X or Y.
    pub fn is_any_action_held(&self) -> bool {
        !(self.now.input.anyone() - Buttons::DPAD).is_empty()
    }

    /// Whether anyone has just pressed A, B, X, Y or Pause.
    pub fn is_any_action_pressed(&self) -> bool {
        let pressed = self.now.input.anyone() - self.before.input.anyone();
        !(pressed - Buttons::DPAD).is_empty() || self.hotkey(Hotkey::Pause)
    }

    fn pressed(&self, button: Button) -> bool {
        (self.now.input.anyone() - self.before.input.anyone()).contains(button)
    }

    pub fn confirm(&self) -> bool {
        self.pressed(Button::A) || self.hotkey(Hotkey::Start)
    }

    pub fn back(&self) -> bool {
        self.pressed(Button::B) || self.hotkey(Hotkey::Pause)
    }

    /// The directions that were pressed, or repeat.
    pub fn moves(&self) -> Buttons {
        self.pads.repeating(0) & Buttons::DPAD
    }
}

/// The place `by` further on in a list of `count`, whose ends are joined.
pub(super) fn cycle(selected: usize, by: i32, count: usize) -> usize {
    (selected as i32 + by).rem_euclid(count.max(1) as i32) as usize
}
