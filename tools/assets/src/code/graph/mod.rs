//! `NAME.anim.toml`: an animation graph, checked now and built by generated code in the cart.
//!
//! Each part is made twice, side by side: as the SDK's value, which the SDK's own `compile` then
//! checks, and as the Rust that makes the same value.

mod clip;
mod spec;
mod twin;

use recre8::platformer::HeroDriver;

use super::module::Typed;
use super::sprites::Known;
use crate::error::{AssetError, Report};
use crate::model::Named;
use crate::model::graph::File;

/// A function that makes the graph.
pub fn function(
    file: &Named<File>,
    known: &Known,
    report: &mut Report,
) -> Result<Typed, AssetError> {
    let spec =
        spec::graph(file.value.clone(), known).map_err(|problem| file.origin.error(problem))?;
    let graph = spec.value.compile().map_err(|error| file.origin.error(error))?;
    for pairs in graph.flickering_pairs(HeroDriver::EXCLUSIVE).chunk_by(|a, b| a.0 == b.0) {
        let others = Vec::from_iter(pairs.iter().map(|(_, other)| format!("`{other}`"))).join(", ");
        let hold =
            if file.value.is_version_1 { ", and `holds = true`" } else { ", and let it hold" };
        report.warn(&file.origin, format_args!(
            "state `{}` can take turns on every tick with {others}, since the transitions both ways can be true at once; give the one that should win the higher `priority`{hold}, or make the conditions exclude each other",
            pairs[0].0
        ));
    }
    let code = format!("|| {{ use ::recre8::anim::*; {} }}", spec.code);
    Ok(("fn() -> ::recre8::anim::GraphSpec".into(), code))
}
