//! XML and JSON that are changed in places, and are otherwise kept to the byte.

mod json;
mod node;
mod splices;
mod xml;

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
