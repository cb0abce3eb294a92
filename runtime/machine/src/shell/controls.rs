use crate::Input;

macro_rules! hotkeys {
    ($($(#[$doc:meta])* $variant:ident = $name:literal,)*) => {
        /// A key that belongs to the console. A cart never sees one.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Hotkey {
            $($(#[$doc])* $variant,)*
        }

        impl Hotkey {
            /// Every hotkey.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its name in the config file.
            #[must_use]
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

hotkeys! {
    /// Opens the pause menu, or goes back from a menu.
    Pause = "pause",
    /// Opens the pause menu, or chooses in a menu.
    Start = "start",
    /// Enters or leaves fullscreen.
    Fullscreen = "fullscreen",
    /// Saves the screen as a PNG.
    Screenshot = "screenshot",
    /// Saves the last ten seconds as a GIF.
    Gif = "gif",
    /// Turns the sound off or on.
    Mute = "mute",
    /// Makes the sound quieter.
    VolumeDown = "volume_down",
    /// Makes the sound louder.
    VolumeUp = "volume_up",
    /// Runs backward while it is held.
    Rewind = "rewind",
    /// Runs fast while it is held.
    FastForward = "fast_forward",
    /// Stops time, with no menu in the way, or starts it again.
    Freeze = "freeze",
    /// Freezes, and goes one tick back.
    StepBack = "step_back",
    /// Freezes, and goes one tick on.
    StepForward = "step_forward",
    /// Changes between true speed, a half and a quarter.
    Slow = "slow",
    /// Shows or hides the frame, the buttons and the budget.
    Overlay = "overlay",
    /// Powers on again.
    Reset = "reset",
    /// Saves the play so far as a test.
    SaveTest = "save_test",
}

/// A set of [`Hotkey`]s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hotkeys(u32);

impl Hotkeys {
    /// Whether `key` is in the set.
    #[must_use]
    pub fn contains(self, key: Hotkey) -> bool {
        self.0 >> key as u32 & 1 != 0
    }

    /// Puts `key` in the set.
    pub fn insert(&mut self, key: Hotkey) {
        self.0 |= 1 << key as u32;
    }
}

impl FromIterator<Hotkey> for Hotkeys {
    fn from_iter<I: IntoIterator<Item = Hotkey>>(keys: I) -> Self {
        let mut set = Self::default();
        keys.into_iter().for_each(|key| set.insert(key));
        set
    }
}

/// What a front end gives the shell for one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Controls {
    /// The pads.
    pub input: Input,
    /// The hotkeys that are down. One that was tapped between two ticks is down for one.
    pub hotkeys: Hotkeys,
}

impl From<Input> for Controls {
    fn from(input: Input) -> Self {
        Self { input, hotkeys: Hotkeys::default() }
    }
}

impl From<Hotkey> for Controls {
    fn from(key: Hotkey) -> Self {
        Self { input: Input::NONE, hotkeys: [key].into_iter().collect() }
    }
}

/// The names of the keys as they are bound, for the pause menu's page of controls.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KeyHelp {
    /// For each player who has keys, a short name for the key of each of `Button::ALL`.
    pub players: Vec<[String; 8]>,
    /// A short name for the key of each hotkey that has one.
    pub hotkeys: Vec<(Hotkey, String)>,
}

impl KeyHelp {
    /// What to call player 1's `button` in a prompt: its key, or else its own name.
    pub(super) fn button(&self, button: recre8::Button) -> String {
        let key = self.players.first().map(|keys| keys[button as usize].clone());
        key.filter(|key| !key.is_empty()).unwrap_or_else(|| button.name().to_uppercase())
    }

    pub(super) fn hotkey(&self, wanted: Hotkey) -> Option<&str> {
        self.hotkeys.iter().find(|(key, _)| *key == wanted).map(|(_, name)| name.as_str())
    }
}
