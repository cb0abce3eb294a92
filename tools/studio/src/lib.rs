//! `recre8 edit`: editors for a project's sprites, maps, sound and goldens, beside its running game. This
//! crate is only for Recre8's own programs, and what is public is so for its tests.
//!
//! Everything flows one way. A [panel] changes a *document*, which is one file as an editor holds it.
//! [`files`] saves the document, and keeps what it was for undo. The [game] is then built from the files, as
//! it would be after an edit in any other program.

mod area;
pub mod assets;
mod autosave;
mod chrome;
pub mod files;
pub mod game;
pub mod gestures;
pub mod goldens;
pub mod grid;
pub mod manifest;
pub mod map;
pub mod panel;
mod shapes;
mod sheet;
pub mod sound;
pub mod sprites;
mod studio;
mod tab;
mod text;
pub mod theme;
mod threads;
pub mod widgets;
mod window;

pub use studio::Studio;
pub use tab::Tab;
pub use window::open;
