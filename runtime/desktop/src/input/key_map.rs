use recre8::Button::{self, A, B, Down, Left, Right, Up, X, Y};
use recre8::MAX_PLAYERS;
use recre8_machine::shell::{Hotkey, KeyHelp};

use super::Action::{self, Console, Player};
use super::Key;

/// Player 2's keys are in the same places on QWERTY, QWERTZ and AZERTY. W and Y stay free, because
/// minifb needs them to stand in for Z.
const DEFAULTS: &[(&str, Action)] = &[
    ("left", Player(1, Left)),
    ("right", Player(1, Right)),
    ("up", Player(1, Up)),
    ("down", Player(1, Down)),
    ("z", Player(1, A)),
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
];

/// What each key of the keyboard does.
///
/// ```
/// let help = recre8_desktop::KeyMap::default().help();
/// assert_eq!(help.players[0][recre8::Button::A as usize], "Z");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyMap(Vec<(Key, Action)>);

impl Default for KeyMap {
    fn default() -> Self {
        let bind = |&(name, action)| (Key::named(name).expect("a key in the table"), action);
        Self(DEFAULTS.iter().map(bind).collect())
    }
}

impl KeyMap {
    /// The first key of each button and hotkey, for the page of controls. A button with none has `-`.
    #[must_use]
    pub fn help(&self) -> KeyHelp {
        let label = |action| {
            self.0.iter().find(|bound| bound.1 == action).map(|(key, _)| key.label.to_owned())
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

    pub(crate) fn action(&self, key: Key) -> Option<Action> {
        self.0.iter().find(|bound| bound.0 == key).map(|bound| bound.1)
    }

    /// Makes `keys` the only keys for `action`, taking them from whatever had them.
    pub(crate) fn bind(&mut self, action: Action, keys: &[Key]) {
        self.0.retain(|bound| bound.1 != action && !keys.contains(&bound.0));
        self.0.extend(keys.iter().map(|&key| (key, action)));
    }

    /// For a back end that names keys by their letters: the key left of X is Y on QWERTZ and W on
    /// AZERTY, so those do what Z does, unless they are taken.
    pub(crate) fn add_layout_aliases(&mut self) {
        let Some(action) = Key::named("z").and_then(|key| self.action(key)) else { return };
        // The first binding of a key is the one that counts.
        self.0.extend(["y", "w"].into_iter().filter_map(Key::named).map(|key| (key, action)));
    }
}
