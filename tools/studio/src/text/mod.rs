//! Text that is changed in places, and is otherwise kept to the byte.

mod encoding;
mod lines;
mod plain;

pub use encoding::Encoding;
pub use lines::{line_end, lines, split_margins};
pub use plain::Text;
