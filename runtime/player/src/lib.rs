//! One cart being played on a desktop: its save, its recording, its sound and the files that it writes.
//! It builds nothing, so it needs no Rust. [`Player`] plays a cart in a window or headless, as `main.rs`
//! shows, and [`Embedded`] plays one in another program's window.
//!
//! This crate is for Recre8's own programs, and may change in any release.

mod blocked_keys;
mod captures;
mod cart;
mod cart_file;
mod crash_replay;
mod embedded;
mod exported;
mod failure;
mod gif;
mod interrupt;
pub mod label;
mod news;
mod outputs;
mod picker;
mod play;
mod player;
mod reload_news;
mod replay_file;
mod screens;
mod settings;
mod setup;
mod sound;
mod window;

pub use cart::{Code, Loaded, MakeCart};
pub use cart_file::{cart_from_bytes, read_cart_file};
pub use embedded::Embedded;
pub use exported::play_own_game;
pub use failure::exit_code;
pub use news::Line;
pub use outputs::{OutputGuard, OutputKind};
pub use picker::BuiltIn;
pub use player::{Player, launcher};
pub use replay_file::read_replay;
pub use screens::Builds;
pub use settings::{Backend, Seek, Settings, WindowSettings};
