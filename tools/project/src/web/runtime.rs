//! The console as wasm. It is built at the first export and kept, so that installing the command does
//! not need Rust's wasm target.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::Path;

use anyhow::{Context, Result};
use recre8_cartridge::WASM_PROFILE;
use recre8_files::{terminal, write_atomic};

use crate::cargo::{Echo, WasmBuild, build_wasm};
use crate::embedded::LOCK_FILE;
use crate::kit;
use crate::tree::{self, Tree};

const CRATES: [&str; 6] =
    ["recre8", "recre8-cartridge", "recre8-files", "recre8-machine", "recre8-macros", "recre8-web"];
/// Room for the longest replay, as a file and as ticks.
const MAX_MEMORY_BYTES: usize = 1 << 30;
/// Every player downloads it, and a browser's compiler has speed to spare.
const SMALL: &str = "opt-level='s'";
const RUSTFLAG: &str = "-Ctarget-feature=+simd128";

/// `cache` is the folder to keep it in.
pub fn wasm(cache: &Path) -> Result<Vec<u8>> {
    let folder = cache.join("web");
    let source = source()?;
    // If a later Rust hashes differently, that costs one build.
    let mut hasher = DefaultHasher::new();
    (&source, WASM_PROFILE, SMALL, RUSTFLAG, MAX_MEMORY_BYTES).hash(&mut hasher);
    let path = folder.join(format!("{:016x}.runtime", hasher.finish()));
    if let Some(wasm) = read_kept(&path) {
        return Ok(wasm);
    }

    let _lock = take_turn(&folder).with_context(|| {
        format!("can't keep the web runtime in {}; set XDG_CACHE_HOME", folder.display())
    })?;
    read_kept(&path).map_or_else(|| build(&source, &folder.join("build"), &path), Ok)
}

fn source() -> Result<Tree> {
    let manifest =
        format!("[workspace]\nresolver = \"3\"\nmembers = [\"{}/recre8-web\"]\n", kit::FOLDER);
    let mut source = kit::files(&CRATES)?;
    source.insert("Cargo.toml".into(), manifest.into());
    source.insert("Cargo.lock".into(), LOCK_FILE.into());
    Ok(source)
}

/// A damaged file is built again, and not put in every page from now on.
fn read_kept(path: &Path) -> Option<Vec<u8>> {
    let mut wasm = fs::read(path).ok()?;
    let stored = wasm.split_off(wasm.len().checked_sub(size_of::<u32>())?);
    (!wasm.is_empty() && stored == checksum(&wasm)).then_some(wasm)
}

fn checksum(wasm: &[u8]) -> [u8; 4] {
    let mut crc = flate2::Crc::new();
    crc.update(wasm);
    crc.sum().to_le_bytes()
}

/// Waits for any other export's build. The system lets go of the lock however that one ends.
fn take_turn(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let lock = File::create(folder.join("lock"))?;
    if lock.try_lock().is_err() {
        terminal::note("Waiting for another export to build the web runtime");
        lock.lock()?;
    }
    Ok(lock)
}

fn build(source: &Tree, folder: &Path, path: &Path) -> Result<Vec<u8>> {
    terminal::note("Building the web runtime, which later exports will reuse");
    // A build that was interrupted leaves its folder.
    let _ = fs::remove_dir_all(folder);
    tree::write_new(source, folder)?;
    let package = folder.join(kit::FOLDER).join("recre8-web");
    // The user's own flags stay out, since every later page would have what they did.
    let build = WasmBuild {
        profile: &[SMALL],
        own_flags: Vec::new(),
        rustflags: vec![RUSTFLAG.into()],
        max_memory_bytes: MAX_MEMORY_BYTES,
    };
    let wasm = fs::read(
        build_wasm(&package, &build, Echo::Live).context("the web runtime can't be built")?.wasm,
    )?;
    write_atomic(path, &[&wasm[..], &checksum(&wasm)].concat())?;
    let _ = fs::remove_dir_all(folder);
    Ok(wasm)
}
