use std::collections::BTreeMap;

use recre8_machine::shell::{Controls, Hotkey};

use super::latch::Latch;
use super::{Action, Key, KeyMap};

/// The keyboard, between a back end's events and the ticks.
pub struct Keyboard {
    map: KeyMap,
    /// What each key that is down meant when it was pressed.
    held: BTreeMap<Key, Option<Action>>,
    latch: Latch<(Key, Action)>,
}

impl Keyboard {
    pub fn new(map: KeyMap) -> Self {
        Self { map, held: BTreeMap::new(), latch: Latch::default() }
    }

    /// Takes a press or a release. A press of a key that is down is the system's repeat, and is ignored.
    pub fn set(&mut self, key: Key, down: bool) {
        let action = if down {
            let meaning = self.meaning(key);
            *self.held.entry(key).or_insert(meaning)
        } else {
            self.held.remove(&key).flatten()
        };
        if let Some(action) = action {
            self.latch.set((key, action), down);
        }
    }

    /// For when the window loses focus, after which no release would arrive.
    pub fn release_all(&mut self) {
        while let Some(&key) = self.held.keys().next() {
            self.set(key, false);
        }
    }

    /// Adds what is down for this tick to `controls`.
    pub fn tick(&mut self, controls: &mut Controls) {
        self.latch.tick().for_each(|(_, action)| action.press(controls));
    }

    fn meaning(&self, key: Key) -> Option<Action> {
        // An Alt that is somebody's button is no longer a modifier.
        let is_alt = |&key: &Key| key.name.ends_with("_alt") && self.map.action(key).is_none();
        if key.name == "enter" && self.held.keys().any(is_alt) {
            return Some(Action::Console(Hotkey::Fullscreen));
        }
        self.map.action(key)
    }
}
