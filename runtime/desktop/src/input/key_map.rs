use recre8_machine::devices::{Bindings, Devices, Layout};
use recre8_machine::shell::KeyHelp;

/// What each key of the keyboard does.
///
/// ```
/// let help = recre8_desktop::KeyMap::default().help();
/// assert_eq!(help.players.len(), 2);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KeyMap(pub(crate) Bindings);

impl KeyMap {
    /// The first key of each button and hotkey, as a US keyboard prints it. A button with none has `-`.
    #[must_use]
    pub fn help(&self) -> KeyHelp {
        self.0.help(&Layout::default())
    }

    /// Devices with these keys, whose names are guessed from the user's language until they are pressed.
    #[doc(hidden)]
    #[must_use]
    pub fn into_devices(self) -> Devices {
        Devices::new(self.0, Layout::for_language(&sys_locale::get_locale().unwrap_or_default()))
    }
}
