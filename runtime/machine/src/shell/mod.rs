//! What the console shows around a cart, written once for every front end.

mod controls;

pub use controls::{Controls, Hotkey, Hotkeys, KeyHelp};
