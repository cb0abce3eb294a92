//! Turns a cart's `assets/` folder into Rust items. Call it from the cart's `build.rs`:
//!
//! ```no_run
//! recre8_assets::build();
//! ```
//!
//! Then `include_assets!()` in the cart declares the module `assets`.
//!
//! PNG, GIF, CSV, palettes and `assets.toml` are always read. The features `aseprite`, `ldtk`, `pico8`
//! and `tiled` add those editors' files, and `fonts` adds BDF and TrueType.
//!
//! Inside, everything flows one way: `read` has a reader for each format, which fills the `model`;
//! `pack` turns that into what the console loads; and `code` writes the Rust that names it.

#![cfg_attr(
    not(all(feature = "editing", feature = "ldtk", feature = "tiled")),
    allow(
        dead_code,
        reason = "the model holds what only some importers write, or only an editor reads"
    )
)]

mod build_script;
mod code;
mod color;
mod compile;
#[cfg(feature = "editing")]
#[doc(hidden)]
pub mod editing;
mod error;
mod inspect;
#[cfg(feature = "editing")]
#[doc(hidden)]
pub mod maps;
mod model;
mod names;
mod pack;
#[cfg(feature = "editing")]
mod partial;
#[cfg(feature = "pico8")]
pub mod pico8;
mod picture;
mod read;
mod sort;
pub mod sound;

pub use build_script::build;
#[cfg(feature = "editing")]
pub use code::Item;
pub use compile::{Compiled, compile};
pub use error::AssetError;
pub use inspect::{Frame, Inspection, Room, inspect};
pub use model::Tag;
pub use read::features::features_needed;
