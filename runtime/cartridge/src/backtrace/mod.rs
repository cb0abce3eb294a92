//! Backtraces of a wasm cart, in an engine that gives none.
//!
//! [`instrument`] makes the cart keep a list of the calls that it is in, in a second memory. After a
//! trap, [`read`] turns that list into lines of source, from the cart's own debug information.

mod instrument;
mod lines;

pub use instrument::instrument;
pub use lines::{function_names, read};

/// The name under which the list's memory is exported. It starts with the list's length in bytes, which
/// must be set to 0 after a trap. Then comes each call's place in the code section, the outermost first.
pub const MEMORY: &str = "recre8 calls";
