//! Game pads: which player each one is, and what it holds.

use std::collections::BTreeMap;

use gilrs::{Axis, EventType, Gilrs, GilrsBuilder};
use recre8::{Button, Buttons, MAX_PLAYERS};
use recre8_machine::shell::{Controls, Hotkey};

use super::Action;
use super::latch::Latch;

/// How far an axis must lean to press a direction, and how far back to release it. The gap keeps a
/// stick that rests at the edge from chattering.
const PRESS_AT: f32 = 0.4;
const RELEASE_AT: f32 = 0.3;

const BUTTONS: [(gilrs::Button, Button); 8] = [
    (gilrs::Button::DPadLeft, Button::Left),
    (gilrs::Button::DPadRight, Button::Right),
    (gilrs::Button::DPadUp, Button::Up),
    (gilrs::Button::DPadDown, Button::Down),
    (gilrs::Button::South, Button::A),
    (gilrs::Button::East, Button::B),
    (gilrs::Button::West, Button::X),
    (gilrs::Button::North, Button::Y),
];
const HOTKEYS: [(gilrs::Button, Hotkey); 2] =
    [(gilrs::Button::Start, Hotkey::Start), (gilrs::Button::Select, Hotkey::Pause)];

/// A pad as gilrs reports it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Device {
    /// Unique among connected pads, but it may change on a replug.
    pub id: usize,
    /// The same after a replug, but shared by pads of one model.
    pub model: [u8; 16],
}

/// Every pad. The default has no source of events but [`Pads::handle`].
#[derive(Default)]
pub struct Pads {
    gilrs: Option<Gilrs>,
    /// The pad that each player has, or had last.
    slots: [Option<Device>; MAX_PLAYERS],
    /// What is held on the pad in each slot that has one plugged in.
    connected: BTreeMap<usize, Held>,
    latch: Latch<(usize, Action)>,
}

#[derive(Default)]
struct Held {
    buttons: Buttons,
    hat: Buttons,
    stick: Buttons,
}

impl Pads {
    /// The system's pads, or none if it has no way to list them.
    pub fn open() -> Self {
        Self::with(GilrsBuilder::new().with_force_feedback(false).build().ok())
    }

    pub fn with(gilrs: Option<Gilrs>) -> Self {
        let mut pads = Self::default();
        for (id, pad) in gilrs.iter().flat_map(Gilrs::gamepads) {
            pads.handle(Device { id: id.into(), model: pad.uuid() }, EventType::Connected);
        }
        Self { gilrs, ..pads }
    }

    /// Adds what is down for this tick to `controls`.
    pub fn tick(&mut self, controls: &mut Controls) {
        while let Some(gilrs) = &mut self.gilrs
            && let Some(event) = gilrs.next_event()
        {
            let device = Device { id: event.id.into(), model: gilrs.gamepad(event.id).uuid() };
            self.handle(device, event.event);
        }
        self.latch.tick().for_each(|(_, action)| action.press(controls));
    }

    pub fn handle(&mut self, device: Device, event: EventType) {
        let Some(slot) = self.slot(device) else { return };
        let held = self.connected.entry(slot).or_default();
        let mut set_hotkey = |hotkey, down| self.latch.set((slot, Action::Console(hotkey)), down);
        match event {
            EventType::ButtonPressed(source, _) | EventType::ButtonReleased(source, _) => {
                let down = matches!(event, EventType::ButtonPressed(..));
                if let Some(&(_, button)) = BUTTONS.iter().find(|row| row.0 == source) {
                    held.buttons.set(button, down);
                }
                if let Some(&(_, hotkey)) = HOTKEYS.iter().find(|row| row.0 == source) {
                    set_hotkey(hotkey, down);
                }
            }
            EventType::AxisChanged(axis, value, _) => held.lean(axis, value),
            EventType::Disconnected => {
                HOTKEYS.into_iter().for_each(|(_, hotkey)| set_hotkey(hotkey, false));
                self.connected.remove(&slot);
            }
            _ => {}
        }
        if event != EventType::Disconnected {
            self.slots[slot] = Some(device);
        }
        let down = self.connected.get(&slot).map_or(Buttons::NONE, Held::merged);
        for button in Button::ALL {
            self.latch.set((slot, Action::Player(slot + 1, button)), down.contains(button));
        }
    }

    /// The pad's slot. For a new one: the free slot that it had, or its model had, or else the first.
    fn slot(&self, device: Device) -> Option<usize> {
        let owns = |&slot: &usize| self.slots[slot].is_some_and(|owner| owner.id == device.id);
        let free = || (0..MAX_PLAYERS).filter(|slot| !self.connected.contains_key(slot));
        let same_model =
            |&slot: &usize| self.slots[slot].is_some_and(|owner| owner.model == device.model);
        (self.connected.keys().copied().find(owns))
            .or_else(|| free().filter(same_model).find(owns))
            .or_else(|| free().find(same_model))
            .or_else(|| free().next())
    }
}

impl Held {
    fn lean(&mut self, axis: Axis, value: f32) {
        let (held, negative, positive) = match axis {
            Axis::LeftStickX => (&mut self.stick, Button::Left, Button::Right),
            Axis::LeftStickY => (&mut self.stick, Button::Down, Button::Up),
            Axis::DPadX => (&mut self.hat, Button::Left, Button::Right),
            Axis::DPadY => (&mut self.hat, Button::Down, Button::Up),
            _ => return,
        };
        for (button, lean) in [(negative, -value), (positive, value)] {
            held.set(button, lean > if held.contains(button) { RELEASE_AT } else { PRESS_AT });
        }
    }

    fn merged(&self) -> Buttons {
        self.buttons | self.hat | self.stick
    }
}
