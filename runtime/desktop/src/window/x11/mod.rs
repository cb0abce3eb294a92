//! The minifb window, and what it lacks, which is done through other connections to its X server.

mod extras;
mod input;
mod keys;
mod listener;
mod typing;
mod window;

pub use keys::learn_layout;
pub use window::run;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;
