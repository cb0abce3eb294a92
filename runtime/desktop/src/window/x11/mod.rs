//! What the back ends lack, done through other connections to their X server.

mod extras;
mod keys;
mod listener;
mod typing;

pub use extras::Extras;
pub use keys::learn_layout;
pub use listener::Listener;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;
