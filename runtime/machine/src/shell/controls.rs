use recre8::Button;

use crate::font::BUTTON_GLYPHS;
use crate::{Input, TickInput};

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
    /// Saves the play since the last checkpoint as a test, or all of it if there is none.
    SaveTest = "save_test",
    /// Saves all of the play as a test.
    SaveWholeTest = "save_whole_test",
    /// Freezes, and goes back to a checkpoint.
    PreviousCheckpoint = "previous_checkpoint",
    /// Freezes, and goes on to a checkpoint.
    NextCheckpoint = "next_checkpoint",
    /// Moves the overlay between the bottom of the screen and the top.
    MoveOverlay = "move_overlay",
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

    /// Takes `key` out of the set.
    pub fn remove(&mut self, key: Hotkey) {
        self.0 &= !(1 << key as u32);
    }

    /// The keys in the set, in the order of [`Hotkey::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Hotkey> {
        Hotkey::ALL.iter().copied().filter(move |&key| self.contains(key))
    }
}

impl FromIterator<Hotkey> for Hotkeys {
    fn from_iter<I: IntoIterator<Item = Hotkey>>(keys: I) -> Self {
        let mut set = Self::default();
        keys.into_iter().for_each(|key| set.insert(key));
        set
    }
}

/// The pads and the hotkeys for one tick. [`TickControls`] has the rest too.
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

/// All that a front end gives a [`Session`](super::Session) or the [`Launcher`](super::Launcher) for one tick.
///
/// ```
/// use recre8_machine::Pointer;
/// use recre8_machine::shell::{Hotkey, TickControls};
///
/// let mut controls = TickControls::default();
/// controls.input.pointer = Pointer::at(64, 40);
/// controls.hotkeys.insert(Hotkey::Pause);
/// assert_eq!(controls.to_controls(), Hotkey::Pause.into());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TickControls {
    /// What the cart is to see.
    pub input: TickInput,
    /// The hotkeys that are down. One that was tapped between two ticks is down for one.
    pub hotkeys: Hotkeys,
    /// Whether the player has pressed a key that does nothing. A session then shows the keys that do.
    pub has_stray_press: bool,
}

impl TickControls {
    /// The pads and the hotkeys alone.
    #[must_use]
    pub fn to_controls(&self) -> Controls {
        Controls { input: self.input.pads, hotkeys: self.hotkeys }
    }
}

impl From<Controls> for TickControls {
    fn from(Controls { input, hotkeys }: Controls) -> Self {
        Self { input: input.into(), hotkeys, has_stray_press: false }
    }
}

/// The names of the keys as they are bound, for the menus and for the buttons that a cart prints.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KeyHelp {
    /// For each player who has keys, a short name for the key of each of `Button::ALL`.
    pub players: Vec<[String; 8]>,
    /// A short name for the key of each hotkey that has one.
    pub hotkeys: Vec<(Hotkey, String)>,
}

impl KeyHelp {
    /// The name of the key that `player` has for `button`, if they have one that its glyph doesn't name.
    pub(super) fn key_for(&self, player: usize, button: Button) -> Option<&str> {
        let key = self.players.get(player - 1)?[button as usize].as_str();
        let is_nameless =
            matches!(key, "" | "-") || key.starts_with(BUTTON_GLYPHS[button as usize]);
        (!is_nameless).then_some(key)
    }

    /// What a menu prints for player 1's `button`: its glyph, which gets a cap, or a name too long for one.
    pub(super) fn button(&self, button: Button) -> String {
        match self.key_for(1, button) {
            Some(name) if name.chars().nth(1).is_some() => name.into(),
            _ => BUTTON_GLYPHS[button as usize].into(),
        }
    }

    pub(crate) fn rename(&mut self, hotkey: Hotkey, name: &str) {
        self.hotkeys.retain(|(key, _)| *key != hotkey);
        self.hotkeys.push((hotkey, name.into()));
        self.hotkeys.sort();
    }

    pub(super) fn hotkey(&self, wanted: Hotkey) -> Option<&str> {
        self.hotkeys.iter().find(|(key, _)| *key == wanted).map(|(_, name)| name.as_str())
    }
}
