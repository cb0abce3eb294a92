//! Turns keys and pads into the [`Controls`] of each tick.

mod config;
mod key;
mod key_map;
mod keyboard;
mod latch;
mod pads;
#[cfg(test)]
mod tests;

use recre8::Button;
use recre8_machine::shell::{Controls, Hotkey};

pub use config::ConfigError;
pub use key::Key;
pub use key_map::KeyMap;
pub use keyboard::Keyboard;
pub use pads::Pads;

/// What a key or a pad's button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Action {
    /// A button of a player, counted from 1.
    Player(usize, Button),
    Console(Hotkey),
}

impl Action {
    fn press(self, controls: &mut Controls) {
        match self {
            Self::Player(player, button) => controls.input.0[player - 1] |= button,
            Self::Console(hotkey) => controls.hotkeys.insert(hotkey),
        }
    }
}
