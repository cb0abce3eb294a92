//! `NAME.anim.toml`: an animation graph, checked now and built by generated code in the cart.
//!
//! Each part is made twice, side by side: as the SDK's value, which the SDK's own `compile` then
//! checks, and as the Rust that makes the same value.

mod clip;
mod file;
mod spec;

use crate::import::{Import, Source};
use crate::manifest::parse_versioned;

pub const ENDING: &str = ".anim.toml";
const VERSION: i64 = 1;

/// A value, and the source of an expression that makes it.
struct Twin<T> {
    value: T,
    code: String,
}

impl<T> Twin<T> {
    /// Calls a builder method. A user's text reaches `call` only through `{:?}`, as a literal.
    fn with(self, method: impl FnOnce(T) -> T, call: std::fmt::Arguments) -> Self {
        Self { value: method(self.value), code: format!("{}.{call}", self.code) }
    }
}

pub fn import(import: &mut Import, source: &Source) -> Result<(), String> {
    let graph = spec::graph(parse_versioned(&source.text()?, VERSION)?, import)?;
    graph.value.compile().map_err(|error| error.to_string())?;
    let stem = source.stem();
    let name = stem.rsplit_once('.').map_or(&*stem, |(name, _)| name);
    let code = format!("|| {{ use ::recre8::anim::*; {} }}", graph.code);
    import.module.add("graphs", name, "fn() -> ::recre8::anim::GraphSpec", code)
}
