//! One cart being played on a desktop: its save, its recording, its sound and the files that it writes.
//! It builds nothing, so it needs no Rust. This crate is only for Recre8's own programs.
//!
//! ```no_run
//! use recre8_player::{Loaded, Player, Settings};
//!
//! let path = std::path::Path::new("game.png");
//! Player::new(Settings::default(), path)?.play(Loaded::from_file(path)?, None)?;
//! # anyhow::Ok(())
//! ```

mod captures;
mod cart;
mod embedded;
mod exported;
mod gif;
mod interrupt;
mod key_filter;
pub mod label;
mod news;
mod outputs;
mod play;
mod player;
mod reload_news;
mod replay_file;
mod screens;
mod settings;
mod setup;
mod shelf;
mod sound;
mod window;

pub use cart::{Code, Loaded, MakeCart, cart_from_bytes, read_cart_file};
pub use embedded::Embedded;
pub use exported::play_own_game;
pub use news::Line;
pub use outputs::{OutputGuard, OutputKind};
pub use player::{Player, exit_code, launcher};
pub use replay_file::read_replay;
pub use screens::Builds;
pub use settings::{Backend, Seek, Settings, WindowSettings};
pub use shelf::BuiltIn;
