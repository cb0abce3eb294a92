//! Talking to the player: panels, menus and a dialogue box.
//!
//! Menus and dialogue are placed on the screen, whatever the camera. They answer to every pad, and to the
//! pointer if the game has [asked for it](crate::Game::POINTER).

mod dialogue;
mod menu;
mod panel;
mod rows;
mod speaker;
mod theme;
mod typewriter;

pub use dialogue::{Dialogue, Reply};
pub use menu::Menu;
pub use panel::Panel;
pub use rows::Rows;
pub use speaker::Speaker;
pub use theme::Theme;
