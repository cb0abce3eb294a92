//! What the console shows around a cart, written once for every front end: the pause menu, the error
//! screen and the launcher. A front end passes in [`TickControls`] and shows the picture that comes out.

mod controls;
mod error_screen;
mod events;
mod help_page;
mod history;
mod input_gate;
mod kept_save;
mod key_caps;
mod launcher;
mod menu_keys;
mod messages;
mod overlay;
mod pause_menu;
mod run;
mod session;
mod status;
mod style;
mod time_keys;

pub use controls::{Controls, Hotkey, Hotkeys, KeyHelp, TickControls};
pub use events::Event;
pub use launcher::{Launcher, LauncherChoice, LauncherEntry};
pub use session::Session;
#[doc(hidden)]
pub use status::Status;
