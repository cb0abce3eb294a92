//! A mouse or a finger, between a platform's events and the ticks.

use std::collections::VecDeque;

use recre8::SCREEN_SIZE;

use super::latch::MAX_CHANGES;
use crate::{Pointer, PointerButton};

/// The most notches of the wheel that wait for a tick. More would scroll on after the player stops.
const MAX_NOTCHES: f32 = 4.0;

/// Shows each press and each release to one tick, at the place where it was made. A button counts only if it
/// went down on the screen, and while it is held the pointer stops at the screen's edge.
#[derive(Default)]
pub struct Mouse {
    /// In the screen's pixels, but perhaps far off it.
    place: Option<(i32, i32)>,
    /// The buttons that are held, at the place where one last changed.
    buttons: Pointer,
    /// The pointer just after each change of a button that no tick has seen.
    changes: VecDeque<Pointer>,
    notches: f32,
}

impl Mouse {
    /// Takes a position in the screen's pixels, which may be off the screen.
    pub fn move_to(&mut self, x: f64, y: f64) {
        self.place = Some((libm::floor(x) as i32, libm::floor(y) as i32));
    }

    /// Takes the news that the mouse has left the window, or that the finger has lifted. A drag goes on.
    pub fn leave(&mut self) {
        if !self.is_dragging() {
            self.place = None;
        }
    }

    /// Takes a press or a release. Saying again what is already so changes nothing.
    pub fn set_button(&mut self, button: PointerButton, down: bool) {
        let before = self.now();
        if down == before.holds(button) || before.pos().is_none() {
            return;
        }
        self.buttons = if down { before.holding(button) } else { before.without(button) };
        if self.changes.len() >= 2 * usize::from(MAX_CHANGES) {
            self.changes.pop_back();
        }
        self.changes.push_back(self.buttons);
    }

    /// Takes a turn of the wheel, in notches away from the player. Parts of one, from a touchpad, add up.
    pub fn scroll(&mut self, notches: f32) {
        if self.now().pos().is_some() && notches.is_finite() {
            let earlier = if self.notches * notches < 0.0 { 0.0 } else { self.notches };
            self.notches = (earlier + notches).clamp(-MAX_NOTCHES, MAX_NOTCHES);
        }
    }

    /// Lets go of every button, for when no release will arrive.
    pub fn release_all(&mut self) {
        for button in self.buttons.held() {
            self.set_button(button, false);
        }
    }

    /// Whether the mouse itself is over the screen, and not only a drag that began there.
    #[must_use]
    pub fn is_over_screen(&self) -> bool {
        self.place.is_some_and(|(x, y)| Pointer::at(x, y).pos().is_some())
    }

    pub(super) fn forget_changes(&mut self) {
        self.changes.clear();
        self.notches = 0.0;
    }

    /// Moves on by a tick.
    pub(super) fn tick(&mut self) -> Pointer {
        let pointer = self.changes.pop_front().unwrap_or_else(|| self.now());
        if self.notches.abs() < 1.0 {
            return pointer;
        }
        let is_up = self.notches > 0.0;
        self.notches -= if is_up { 1.0 } else { -1.0 };
        pointer.holding(if is_up { PointerButton::WheelUp } else { PointerButton::WheelDown })
    }

    fn is_dragging(&self) -> bool {
        self.buttons.held().next().is_some()
    }

    fn now(&self) -> Pointer {
        let Some((x, y)) = self.place else { return Pointer::default() };
        let on_screen =
            |at: i32| if self.is_dragging() { at.clamp(0, SCREEN_SIZE - 1) } else { at };
        self.buttons.moved_to(Pointer::at(on_screen(x), on_screen(y)))
    }
}
