//! Turns a cart's `assets/` folder into Rust items. Call it from the cart's `build.rs`:
//!
//! ```no_run
//! recre8_assets::build();
//! ```
//!
//! Then `include_assets!()` in the cart declares the module `assets`.
//!
//! PNG, CSV, palettes and `assets.toml` are always read. The features `aseprite`, `pico8` and `tiled`
//! add those editors' files.

#[cfg(feature = "aseprite")]
mod aseprite;
mod compile;
mod csv_map;
mod error;
mod features;
mod folder;
mod format;
mod graph;
mod import;
mod inspect;
mod manifest;
mod module;
mod palette;
#[cfg(feature = "pico8")]
pub mod pico8;
mod picture;
mod png_file;
mod roles;
mod sheet;
pub mod sound;
#[cfg(feature = "tiled")]
mod tiled;

use std::env;
use std::path::{Path, PathBuf};

pub use compile::{Compiled, compile};
pub use error::AssetError;
pub use features::features_needed;
pub use inspect::{Frame, Inspection, Tag, inspect};
use recre8_files::write_atomic;

/// Compiles the calling crate's `assets/`, and has cargo run it again whenever a file there changes.
/// Mistakes fail the build, as cargo errors.
pub fn build() {
    let folder = Path::new("assets");
    // Cargo would run the script on every build if it were told to watch a folder that is missing.
    tell_cargo("rerun-if-changed", if folder.exists() { "assets" } else { "src" });
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    let written = compile(folder).and_then(|compiled| {
        for file in &compiled.outside_files {
            tell_cargo("rerun-if-changed", &file.to_string_lossy());
        }
        compiled.warnings.iter().for_each(|warning| tell_cargo("warning", warning));
        write_atomic(&out.join("assets.pack"), &compiled.pack.encode())?;
        Ok(write_atomic(&out.join("assets.rs"), compiled.code.as_bytes())?)
    });
    if let Err(error) = written {
        tell_cargo("error", &error.to_string());
    }
}

/// Line by line, so that nothing in a message can pass for another instruction to cargo.
fn tell_cargo(kind: &str, message: &str) {
    for line in recre8_files::printable(message).lines() {
        println!("cargo::{kind}={line}");
    }
}
