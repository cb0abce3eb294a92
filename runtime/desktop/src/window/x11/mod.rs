//! The minifb window, and what it lacks, which is done through other connections to its X server.

mod fullscreen;
mod input;
mod keys;
mod listener;
mod scaler;
mod typing;
mod window;

pub use keys::learn_layout;
pub use window::run;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The server's number for `window`.
fn window_id(window: &minifb::Window) -> u32 {
    window.get_window_handle().addr() as u32
}
