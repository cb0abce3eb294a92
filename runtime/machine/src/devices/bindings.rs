//! What each key does. The default keys, of a window and of a page, are written here alone.

use recre8::Button::{self, A, B, Down, Left, Right, Up, X, Y};
use recre8::MAX_PLAYERS;

use super::key::Key;
use super::layout::Layout;
use crate::shell::{Hotkey, KeyHelp, TickControls};
use Action::{Console, Player};

/// Player 2's keys have the same letters on QWERTY, QWERTZ and AZERTY.
const DEFAULTS: &[(&str, Action)] = &[
    ("left", Player(1, Left)),
    ("right", Player(1, Right)),
    ("up", Player(1, Up)),
    ("down", Player(1, Down)),
    ("z", Player(1, A)),
    ("space", Player(1, A)),
    ("x", Player(1, B)),
    ("c", Player(1, X)),
    ("v", Player(1, Y)),
    ("s", Player(2, Left)),
    ("f", Player(2, Right)),
    ("e", Player(2, Up)),
    ("d", Player(2, Down)),
    ("g", Player(2, A)),
    ("h", Player(2, B)),
    ("j", Player(2, X)),
    ("k", Player(2, Y)),
    ("escape", Console(Hotkey::Pause)),
    ("p", Console(Hotkey::Pause)),
    ("enter", Console(Hotkey::Start)),
    ("f11", Console(Hotkey::Fullscreen)),
    ("f6", Console(Hotkey::Screenshot)),
    ("f8", Console(Hotkey::Gif)),
    ("m", Console(Hotkey::Mute)),
    ("minus", Console(Hotkey::VolumeDown)),
    ("equals", Console(Hotkey::VolumeUp)),
    ("backspace", Console(Hotkey::Rewind)),
    ("tab", Console(Hotkey::FastForward)),
    ("f1", Console(Hotkey::Freeze)),
    ("comma", Console(Hotkey::StepBack)),
    ("period", Console(Hotkey::StepForward)),
    ("f2", Console(Hotkey::Slow)),
    ("f3", Console(Hotkey::Overlay)),
    ("f5", Console(Hotkey::Reset)),
    ("f7", Console(Hotkey::SaveTest)),
    ("f9", Console(Hotkey::SaveWholeTest)),
    ("page_up", Console(Hotkey::PreviousCheckpoint)),
    ("page_down", Console(Hotkey::NextCheckpoint)),
    ("f4", Console(Hotkey::MoveOverlay)),
];

/// What a key or a pad's button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Action {
    /// A button of a player, counted from 1.
    Player(usize, Button),
    /// One of the console's own keys.
    Console(Hotkey),
}

impl Action {
    pub(super) fn press(self, controls: &mut TickControls) {
        match self {
            Player(player, button) => controls.input.pads.0[player - 1] |= button,
            Console(hotkey) => controls.hotkeys.insert(hotkey),
        }
    }
}

/// What each key of the keyboard does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings(Vec<(Key, Action)>);

impl Default for Bindings {
    fn default() -> Self {
        let bind = |&(name, action)| (Key::named(name).expect("a key in the table"), action);
        Self(DEFAULTS.iter().map(bind).collect())
    }
}

impl Bindings {
    /// What `key` does.
    #[must_use]
    pub fn action(&self, key: Key) -> Option<Action> {
        self.0.iter().find(|bound| bound.0 == key).map(|bound| bound.1)
    }

    /// Makes `keys` the only keys for `action`, taking them from whatever had them.
    pub fn bind(&mut self, action: Action, keys: &[Key]) {
        self.0.retain(|bound| bound.1 != action && !keys.contains(&bound.0));
        self.0.extend(keys.iter().map(|&key| (key, action)));
    }

    /// Unbinds every hotkey but these, for a front end that has no others.
    pub fn keep_hotkeys(&mut self, kept: &[Hotkey]) {
        self.0.retain(|bound| !matches!(bound.1, Console(hotkey) if !kept.contains(&hotkey)));
    }

    /// The first key of each button and hotkey, as `layout` prints it. A button with none has `-`.
    #[must_use]
    pub fn help(&self, layout: &Layout) -> KeyHelp {
        let label = |action| {
            self.0.iter().find(|bound| bound.1 == action).map(|&(key, _)| layout.label(key))
        };
        let mut players: Vec<_> =
            (1..=MAX_PLAYERS).map(|n| Button::ALL.map(|button| label(Player(n, button)))).collect();
        while players.pop_if(|labels| labels.iter().all(Option::is_none)).is_some() {}
        let or_dash = |label: Option<String>| label.unwrap_or_else(|| "-".to_owned());
        KeyHelp {
            players: players.into_iter().map(|labels| labels.map(or_dash)).collect(),
            hotkeys: Hotkey::ALL
                .iter()
                .filter_map(|&key| Some((key, label(Console(key))?)))
                .collect(),
        }
    }
}
