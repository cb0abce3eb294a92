//! Where the user's own files are kept.

use std::path::PathBuf;

// Not `directories`, which links a crate under a copyleft licence.
use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

/// The folder for settings, which may not exist yet. `None` if the user has no home.
#[must_use]
pub fn config_dir() -> Option<PathBuf> {
    folder("XDG_CONFIG_HOME", |folders| folders.config_dir())
}

/// The folder for what the console stores, which may not exist yet. `None` if the user has no home.
#[must_use]
pub fn data_dir() -> Option<PathBuf> {
    folder("XDG_DATA_HOME", |folders| folders.data_dir())
}

/// The folder for what can be made again, which may not exist yet. `None` if the user has no home.
#[must_use]
pub fn cache_dir() -> Option<PathBuf> {
    folder("XDG_CACHE_HOME", |folders| folders.cache_dir())
}

/// `etcetera` reads the variable only on Linux. Reading it everywhere lets tests on any system
/// keep out of the real folders.
fn folder(variable: &str, usual: fn(&dyn BaseStrategy) -> PathBuf) -> Option<PathBuf> {
    match std::env::var_os(variable).map(PathBuf::from) {
        Some(base) if base.is_absolute() => Some(base.join("recre8")),
        _ => choose_native_strategy().ok().map(|folders| usual(&folders).join("recre8")),
    }
}
