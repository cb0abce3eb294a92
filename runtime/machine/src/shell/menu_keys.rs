use recre8::{Button, Buttons, Vec2};

use super::{Controls, Hotkey, Hotkeys, TickControls};
use crate::input::Pads;
use crate::{Input, Pointer, PointerButton};

/// Turns what is held into the presses that a menu wants, from any player or the pointer.
#[derive(Default)]
pub(super) struct MenuKeys {
    pads: Pads,
    before: Controls,
    now: Controls,
    pointer_before: Pointer,
    pointer: Pointer,
}

impl MenuKeys {
    /// Starts with `held` already down, so that the press that led here does nothing more.
    pub fn after(held: Controls) -> Self {
        let mut keys = Self::default();
        keys.advance(&held.into());
        // It may have been a click.
        keys.pointer = keys.pointer.holding(PointerButton::Left);
        keys
    }

    pub fn advance(&mut self, controls: &TickControls) {
        self.before = std::mem::replace(&mut self.now, controls.to_controls());
        self.pointer_before = std::mem::replace(&mut self.pointer, controls.input.pointer);
        self.pads.advance(Input::from(controls.input.pads.anyone()));
    }

    /// Where the left button has just gone down, if it has.
    pub fn click(&self) -> Option<Vec2> {
        let is_fresh = self.pointer.holds(PointerButton::Left)
            && !self.pointer_before.holds(PointerButton::Left);
        self.place().filter(|_| is_fresh)
    }

    /// Where the pointer has just moved or clicked. One at rest must not fight the keys for a selection.
    pub fn pointing(&self) -> Option<Vec2> {
        self.place().filter(|_| self.pointer.pos() != self.pointer_before.pos()).or(self.click())
    }

    /// How many places down a list the wheel has moved.
    pub fn wheel(&self) -> i32 {
        let turns = |button| i32::from(self.pointer.holds(button));
        turns(PointerButton::WheelDown) - turns(PointerButton::WheelUp)
    }

    fn place(&self) -> Option<Vec2> {
        self.pointer.pos().map(|(x, y)| Vec2::new(x.into(), y.into()))
    }

    pub fn hotkeys_pressed(&self) -> Hotkeys {
        self.now.hotkeys.iter().filter(|&key| !self.before.hotkeys.contains(key)).collect()
    }

    pub fn hotkey(&self, key: Hotkey) -> bool {
        self.now.hotkeys.contains(key) && !self.before.hotkeys.contains(key)
    }

    pub fn is_held(&self, key: Hotkey) -> bool {
        self.now.hotkeys.contains(key)
    }

    /// Whether anyone holds A, B, X or Y, or is clicking.
    pub fn is_any_action_held(&self) -> bool {
        !(self.now.input.anyone() - Buttons::DPAD).is_empty()
            || self.pointer.holds(PointerButton::Left)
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
