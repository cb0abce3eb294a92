//! `NAME.anim.toml`: an animation graph, checked now and built by generated code in the cart.
//!
//! Each part is made twice, side by side: as the SDK's value, which the SDK's own `compile` then
//! checks, and as the Rust that makes the same value.

mod clip;
mod spec;
mod twin;

use super::module::Typed;
use super::sprites::Known;
use crate::model::graph::File;

/// A function that makes the graph.
pub fn function(file: &File, known: &Known) -> Result<Typed, String> {
    let graph = spec::graph(file.clone(), known)?;
    graph.value.compile().map_err(|error| error.to_string())?;
    let code = format!("|| {{ use ::recre8::anim::*; {} }}", graph.code);
    Ok(("fn() -> ::recre8::anim::GraphSpec".into(), code))
}
