//! `recre8 edit`: editors for a project's sprites, maps, sound and goldens, beside its running game.
//!
//! This crate is only for Recre8's own command, which calls [`open`]. The hidden items are for its tests and its
//! benchmark, and any release may change them.
//!
//! Everything flows one way. A `Panel` changes a *document*, which is one file as an editor holds it.
//! `Files` saves the document, and keeps what it was for undo. The game is then built from the files, as
//! it would be after an edit in any other program.

mod area;
mod assets;
mod autosave;
mod chrome;
#[doc(hidden)]
pub mod files;
mod game;
#[doc(hidden)]
pub mod gestures;
#[doc(hidden)]
pub mod goldens;
mod grid;
#[doc(hidden)]
pub mod manifest;
#[doc(hidden)]
pub mod map;
mod panel;
mod shapes;
mod sheet;
#[doc(hidden)]
pub mod sound;
#[doc(hidden)]
pub mod sprites;
mod studio;
mod tab;
mod text;
mod theme;
mod threads;
mod widgets;
mod window;

pub use window::open;
#[doc(hidden)]
pub use {studio::Studio, tab::Tab};
