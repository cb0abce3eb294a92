//! The console's keys that a game's players don't get.

use recre8_machine::shell::{Hotkey, Hotkeys, KeyHelp, TickControls};

use crate::cart::Loaded;

/// All that an exported game has, unless it asks for the author's keys too.
const FOR_PLAYERS: [Hotkey; 8] = [
    Hotkey::Pause,
    Hotkey::Start,
    Hotkey::Fullscreen,
    Hotkey::Screenshot,
    Hotkey::Gif,
    Hotkey::Mute,
    Hotkey::VolumeDown,
    Hotkey::VolumeUp,
];
const REWINDING: [Hotkey; 4] =
    [Hotkey::Rewind, Hotkey::StepBack, Hotkey::PreviousCheckpoint, Hotkey::NextCheckpoint];

pub struct BlockedKeys(Hotkeys);

impl BlockedKeys {
    pub fn for_cart(cart: &Loaded, is_exported: bool) -> Self {
        let is_for_players = is_exported && !cart.details.keeps_author_keys;
        // Its author can still rewind the project.
        let forbids_rewinding = cart.details.forbids_rewinding && cart.project.is_none();
        let is_blocked = |key: &Hotkey| {
            (is_for_players && !FOR_PLAYERS.contains(key))
                || (forbids_rewinding && REWINDING.contains(key))
        };
        Self(Hotkey::ALL.iter().copied().filter(is_blocked).collect())
    }

    pub fn remove_from_controls(&self, controls: &mut TickControls) {
        for key in self.0.iter() {
            controls.hotkeys.remove(key);
        }
    }

    pub fn remove_from_help(&self, help: &mut KeyHelp) {
        help.hotkeys.retain(|&(key, _)| !self.0.contains(key));
    }
}
