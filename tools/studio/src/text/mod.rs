//! Text that is changed in places, and is otherwise kept to the byte.

mod encoding;

pub use encoding::{Encoding, line_end};
