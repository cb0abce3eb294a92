//! Game pads: which player each one is, and what it holds.

use recre8::{Button, Buttons, MAX_PLAYERS};

use super::bindings::Action;
use super::latch::Latch;
use crate::shell::{Hotkey, TickControls};

/// How far an axis must lean to press a direction, and how far back to release it. The gap keeps a
/// stick that rests at the edge from chattering.
const PRESS_AT: f32 = 0.4;
const RELEASE_AT: f32 = 0.3;

/// A pad, as its platform reports it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pad {
    /// Unique among connected pads, but it may change on a replug.
    pub id: usize,
    /// The same after a replug, but shared by pads of one model.
    pub model: u128,
    /// Its maker's USB number, which tells what is printed on its buttons.
    pub vendor: Option<u16>,
}

impl Pad {
    /// What is printed on its bottom, right, left and top buttons, unless that is A, B, X and Y.
    pub(super) fn face_labels(self) -> Option<[char; 4]> {
        const SONY: u16 = 0x054c;
        const NINTENDO: u16 = 0x057e;
        match self.vendor? {
            SONY => Some(crate::font::PAD_SHAPES),
            NINTENDO => Some(['B', 'A', 'Y', 'X']),
            _ => None,
        }
    }
}

/// An axis that steers. Each runs from -1 at the left or the top, to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadAxis {
    /// The left stick, across.
    StickX,
    /// The left stick, up and down.
    StickY,
    /// A d-pad that arrives as axes, across.
    HatX,
    /// The same, up and down.
    HatY,
}

/// News of a pad. Saying again what is already so changes nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum PadEvent {
    /// It is plugged in.
    Connected,
    /// It is unplugged.
    Disconnected,
    /// A direction of its d-pad is down or up. So is a face button: A at the bottom, B to the right,
    /// X to the left and Y at the top.
    Button(Button, bool),
    /// Start is down or up.
    Start(bool),
    /// Select is down or up.
    Select(bool),
    /// An axis leans this far.
    Lean(PadAxis, f32),
}

#[derive(Default)]
pub(super) struct Pads {
    /// The pad that each player has, or had last.
    slots: [Option<Pad>; MAX_PLAYERS],
    /// What is held on the pad in each slot that has one plugged in.
    connected: [Option<Held>; MAX_PLAYERS],
    latch: Latch<(usize, Action)>,
}

#[derive(Clone, Copy, Default)]
struct Held {
    buttons: Buttons,
    hat: Buttons,
    stick: Buttons,
    start: bool,
    select: bool,
}

impl Pads {
    /// Returns the slot of the player who has pressed something, if anyone has.
    pub fn handle(&mut self, pad: Pad, event: PadEvent) -> Option<usize> {
        let slot = self.slot(pad)?;
        let mut held = self.connected[slot].take().unwrap_or_default();
        held.change(event);
        if event != PadEvent::Disconnected {
            self.slots[slot] = Some(pad);
            self.connected[slot] = Some(held);
        }

        let down = held.buttons | held.hat | held.stick;
        let buttons =
            Button::ALL.map(|button| (Action::Player(slot + 1, button), down.contains(button)));
        let hotkeys = [
            (Action::Console(Hotkey::Start), held.start),
            (Action::Console(Hotkey::Pause), held.select),
        ];
        let mut has_pressed = false;
        for (action, down) in buttons.into_iter().chain(hotkeys) {
            has_pressed |= self.latch.set((slot, action), down);
        }
        has_pressed.then_some(slot)
    }

    /// The pad that is plugged in at `slot`.
    pub fn in_slot(&self, slot: usize) -> Option<Pad> {
        self.slots[slot].filter(|_| self.connected[slot].is_some())
    }

    /// Adds what is down for this tick to `controls`.
    pub fn tick(&mut self, controls: &mut TickControls) {
        self.latch.tick().for_each(|(_, action)| action.press(controls));
    }

    /// The pad's slot. For a new one: the free slot that it had, or its model had, or else the first.
    fn slot(&self, pad: Pad) -> Option<usize> {
        let owns = |&slot: &usize| self.slots[slot].is_some_and(|owner| owner.id == pad.id);
        let free = || (0..MAX_PLAYERS).filter(|&slot| self.connected[slot].is_none());
        let same_model =
            |&slot: &usize| self.slots[slot].is_some_and(|owner| owner.model == pad.model);
        let mut taken = (0..MAX_PLAYERS).filter(|&slot| self.connected[slot].is_some());
        taken
            .find(owns)
            .or_else(|| free().filter(same_model).find(owns))
            .or_else(|| free().find(same_model))
            .or_else(|| free().next())
    }
}

impl Held {
    fn change(&mut self, event: PadEvent) {
        match event {
            PadEvent::Connected => {}
            PadEvent::Disconnected => *self = Self::default(),
            PadEvent::Button(button, down) => self.buttons.set(button, down),
            PadEvent::Start(down) => self.start = down,
            PadEvent::Select(down) => self.select = down,
            PadEvent::Lean(axis, value) => self.lean(axis, value),
        }
    }

    fn lean(&mut self, axis: PadAxis, value: f32) {
        let (held, negative, positive) = match axis {
            PadAxis::StickX => (&mut self.stick, Button::Left, Button::Right),
            PadAxis::StickY => (&mut self.stick, Button::Up, Button::Down),
            PadAxis::HatX => (&mut self.hat, Button::Left, Button::Right),
            PadAxis::HatY => (&mut self.hat, Button::Up, Button::Down),
        };
        for (button, lean) in [(negative, -value), (positive, value)] {
            held.set(button, lean > if held.contains(button) { RELEASE_AT } else { PRESS_AT });
        }
    }
}
