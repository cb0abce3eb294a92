//! What the console shows around a cart, written once for every front end: the pause menu, the error
//! screen and the launcher. A front end passes in [`Controls`] and shows the picture that comes out.

mod controls;
mod error_screen;
mod help_page;
mod launcher;
mod menu_keys;
mod overlay;
mod pause_menu;
mod session;
mod style;
mod time_keys;

pub use controls::{Controls, Hotkey, Hotkeys, KeyHelp};
pub use launcher::{Launcher, LauncherChoice, LauncherEntry};
pub use session::{Event, Session};
