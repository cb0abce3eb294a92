//! The console as wasm. It is built at the first export and kept, so that installing the command does
//! not need Rust's wasm target.

use std::path::Path;

use anyhow::Result;
use recre8_cartridge::WASM_PROFILE;
use recre8_files::terminal;

use crate::cargo::{Echo, WasmBuild, build_wasm, home_remap};
use crate::kept::KeptBuild;

const CRATES: [&str; 6] =
    ["recre8-web", "recre8", "recre8-cartridge", "recre8-files", "recre8-machine", "recre8-macros"];
/// Room for the longest replay, as a file and as ticks.
const MAX_MEMORY_BYTES: usize = 1 << 30;
/// Every player downloads it, and a browser's compiler has speed to spare.
const SMALL: &str = "opt-level='z'";
/// The linker otherwise leaves five bytes for each address, whatever it needs.
const COMPACT: &str = "-Clink-arg=--compress-relocations";
const RUSTFLAG: &str = "-Ctarget-feature=+simd128";

/// `cache` is the folder to keep it in.
pub fn wasm(cache: &Path) -> Result<Vec<u8>> {
    let settings = format!("{WASM_PROFILE:?} {SMALL} {COMPACT} {RUSTFLAG} {MAX_MEMORY_BYTES}");
    KeptBuild { name: "the web runtime", crates: &CRATES, settings }.get(&cache.join("web"), build)
}

fn build(package: &Path) -> Result<Vec<u8>> {
    terminal::note("Building the web runtime, which later exports will reuse");
    // The user's own flags stay out, since every later page would have what they did.
    let build = WasmBuild {
        profile: &[SMALL],
        own_flags: vec![COMPACT.into()],
        rustflags: home_remap().into_iter().chain([RUSTFLAG.into()]).collect(),
        max_memory_bytes: MAX_MEMORY_BYTES,
    };
    Ok(std::fs::read(build_wasm(package, &build, Echo::Live)?.wasm)?)
}
