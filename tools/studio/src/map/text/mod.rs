//! Text that is changed in places, and is otherwise kept to the byte.

mod encoding;
mod json;
mod node;
mod splices;
mod xml;

pub use encoding::{Encoding, line_end};
pub use node::{Node, Syntax};
pub use splices::{Splices, Value};

/// Groups nest, and whatever walks them recurses.
const MAX_DEPTH: usize = 128;

/// Reads XML or JSON, whichever it is.
pub fn parse(text: &str) -> Result<Node, String> {
    match Syntax::of(text) {
        Syntax::Xml => xml::parse(text),
        Syntax::Json => json::parse(text),
    }
}
