//! What the back ends lack, done through other connections to their X server.

mod extras;
mod keys;

pub use extras::Extras;
pub use keys::{Keys, learn_layout};
