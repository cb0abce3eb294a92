//! What a cart's `build.rs` calls.

use std::env;
use std::path::{Path, PathBuf};

use recre8_files::write_atomic;

use crate::compile::compile;

/// Compiles the calling crate's `assets/`, and has cargo run it again whenever a file there changes.
/// Mistakes fail the build, as cargo errors.
pub fn build() {
    let folder = Path::new("assets");
    // While the folder is missing, cargo runs the script on every build. Nothing else notices its return.
    tell_cargo("rerun-if-changed", "assets");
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
