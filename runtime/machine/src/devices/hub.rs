//! Every device together, and which one each player is using.

use recre8::{Button, Buttons, MAX_PLAYERS};

use super::bindings::{Action, Bindings};
use super::key::Key;
use super::keyboard::Keyboard;
use super::latch::{Latch, MAX_CHANGES};
use super::layout::Layout;
use super::mouse::Mouse;
use super::pads::{Pad, PadEvent, Pads};
use crate::font::BUTTON_GLYPHS;
use crate::shell::{Hotkey, KeyHelp, TickControls};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Device {
    Keyboard,
    Pad,
    Touch,
}

/// The keyboard, the mouse, the pads and the buttons on a touch screen. Every press reaches a tick, however short.
///
/// ```
/// use recre8::Button;
/// use recre8_machine::devices::{Bindings, Devices, Key, Layout};
///
/// let mut devices = Devices::new(Bindings::default(), Layout::default());
/// let left = Key::named("left").unwrap();
/// devices.set_key(left, true);
/// devices.set_key(left, false);
/// assert_eq!(devices.tick().input.pads, Button::Left.into());
/// ```
pub struct Devices {
    /// The mouse, or a finger on the picture.
    pub mouse: Mouse,
    keyboard: Keyboard,
    layout: Layout,
    pads: Pads,
    touches: Latch<Action>,
    last_used: [Device; MAX_PLAYERS],
    has_stray_press: bool,
    is_help_stale: bool,
}

impl Devices {
    /// Devices with nothing held.
    #[must_use]
    pub fn new(bindings: Bindings, layout: Layout) -> Self {
        Self {
            mouse: Mouse::default(),
            keyboard: Keyboard::new(bindings),
            layout,
            pads: Pads::default(),
            touches: Latch::default(),
            last_used: [Device::Keyboard; MAX_PLAYERS],
            has_stray_press: false,
            is_help_stale: true,
        }
    }

    /// Takes a key's press or release, and returns what the key does.
    pub fn set_key(&mut self, key: Key, down: bool) -> Option<Action> {
        let action = self.keyboard.set(key, down);
        match action.filter(|_| down) {
            Some(Action::Player(player, _)) => self.note_use(player - 1, Device::Keyboard),
            None if down && !key.is_modifier() && !self.keyboard.is_modified() => {
                self.note_use(0, Device::Keyboard);
                self.has_stray_press |= !self.is_typing();
            }
            _ => {}
        }
        action
    }

    /// What each key does while keys don't type.
    #[must_use]
    pub fn bindings(&self) -> &Bindings {
        &self.keyboard.bindings
    }

    /// Makes keys type, or be buttons again. One that is down keeps its meaning until it is released.
    pub fn set_typing(&mut self, is_on: bool) {
        self.keyboard.is_typing = is_on;
    }

    /// Whether keys type.
    #[must_use]
    pub fn is_typing(&self) -> bool {
        self.keyboard.is_typing
    }

    /// Takes text as the platform made it, after the press of the key that did so. It is dropped unless keys type.
    pub fn type_text(&mut self, text: &str) {
        self.keyboard.type_text(text);
    }

    /// Notes that `key` types `sign` when no modifier is down.
    pub fn learn_key(&mut self, key: Key, sign: char) {
        self.is_help_stale |= self.layout.learn(key, sign);
    }

    /// Releases every key and the mouse, for when no release will arrive, as after the window loses its focus.
    pub fn release_keys(&mut self) {
        self.keyboard.release_all();
        self.mouse.release_all();
    }

    /// Drops the presses that no tick has seen yet, which were meant for a moment that has passed.
    pub fn forget_taps(&mut self) {
        self.mouse.forget_changes();
        for _ in 0..MAX_CHANGES {
            self.tick();
        }
    }

    /// Takes news of a game pad.
    pub fn pad_event(&mut self, pad: Pad, event: PadEvent) {
        self.is_help_stale |= matches!(event, PadEvent::Connected | PadEvent::Disconnected);
        if let Some(slot) = self.pads.handle(pad, event) {
            self.note_use(slot, Device::Pad);
        }
    }

    /// Says what player 1's fingers hold on a touch screen from now on.
    pub fn set_touches(&mut self, held: Buttons) {
        self.note_use(0, Device::Touch);
        for button in Button::ALL {
            self.touches.set(Action::Player(1, button), held.contains(button));
        }
    }

    /// Takes a click on a button that stands for `hotkey`.
    pub fn tap(&mut self, hotkey: Hotkey) {
        self.touches.set(Action::Console(hotkey), true);
        self.touches.set(Action::Console(hotkey), false);
    }

    /// Moves on by a tick, and gives what is down for it.
    pub fn tick(&mut self) -> TickControls {
        let has_stray_press = std::mem::take(&mut self.has_stray_press);
        let mut controls = TickControls { has_stray_press, ..TickControls::default() };
        self.keyboard.tick(&mut controls);
        controls.input.pointer = self.mouse.tick();
        self.pads.tick(&mut controls);
        self.touches.tick().for_each(|action| action.press(&mut controls));
        controls
    }

    /// The names of the keyboard's keys, whatever the players are using.
    #[must_use]
    pub fn keyboard_help(&self) -> KeyHelp {
        self.keyboard.bindings.help(&self.layout)
    }

    /// The names of the buttons on the device that each player used last, if they may have changed
    /// since this was last called.
    pub fn take_changed_help(&mut self) -> Option<KeyHelp> {
        std::mem::take(&mut self.is_help_stale).then(|| self.help())
    }

    fn help(&self) -> KeyHelp {
        let mut help = self.keyboard_help();
        let players_with_keys = help.players.len();
        for (slot, &used) in self.last_used.iter().enumerate() {
            let pad = self
                .pads
                .in_slot(slot)
                .filter(|_| used == Device::Pad || slot >= players_with_keys);
            if pad.is_none() && used != Device::Touch {
                continue;
            }
            let mut labels = BUTTON_GLYPHS;
            if let Some(faces) = pad.and_then(Pad::face_labels) {
                labels[Button::A as usize..].copy_from_slice(&faces);
            }
            help.players.resize_with(help.players.len().max(slot + 1), Default::default);
            help.players[slot] = labels.map(String::from);
            if slot == 0 {
                help.rename(Hotkey::Pause, if pad.is_some() { "Select" } else { "Pause" });
            }
        }
        help
    }

    fn note_use(&mut self, slot: usize, device: Device) {
        self.is_help_stale |= std::mem::replace(&mut self.last_used[slot], device) != device;
    }
}
