//! Parts of the console that the first export builds from the source that the command carries, and later ones reuse.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::Path;

use anyhow::{Context, Result};
use recre8_files::{terminal, write_atomic};

use crate::embedded::LOCK_FILE;
use crate::kit;
use crate::tree::{self, Tree};

/// One such part.
#[derive(Hash)]
pub struct KeptBuild<'a> {
    /// What messages call it.
    pub name: &'a str,
    /// The package to build, and then those of ours that it needs.
    pub crates: &'a [&'a str],
    /// All else that decides the result.
    pub settings: String,
}

impl KeptBuild<'_> {
    /// What `build` makes in the package's folder, or made there before. It is kept in `folder`.
    pub fn get(
        &self,
        folder: &Path,
        build: impl FnOnce(&Path) -> Result<Vec<u8>>,
    ) -> Result<Vec<u8>> {
        let (name, source) = (self.name, self.source()?);
        // If a later Rust hashes differently, that costs one build.
        let mut hasher = DefaultHasher::new();
        (self, &source).hash(&mut hasher);
        let path = folder.join(format!("{:016x}.runtime", hasher.finish()));
        if let Some(built) = read_kept(&path) {
            return Ok(built);
        }

        let _lock = lock_folder(folder, name).with_context(|| {
            format!("can't keep {name} in {}; set XDG_CACHE_HOME", folder.display())
        })?;
        if let Some(built) = read_kept(&path) {
            return Ok(built);
        }
        let workspace = folder.join("build");
        // A build that was interrupted leaves its folder.
        let _ = fs::remove_dir_all(&workspace);
        tree::write_new(&source, &workspace)?;
        let built = build(&workspace.join(kit::FOLDER).join(self.crates[0]))
            .with_context(|| format!("{name} can't be built"))?;
        write_atomic(&path, &[&built[..], &checksum(&built)].concat())?;
        let _ = fs::remove_dir_all(workspace);
        Ok(built)
    }

    fn source(&self) -> Result<Tree> {
        let package = format!("{}/{}", kit::FOLDER, self.crates[0]);
        let manifest = format!("[workspace]\nresolver = \"3\"\nmembers = [\"{package}\"]\n");
        let mut source = kit::files(self.crates)?;
        source.insert("Cargo.toml".into(), manifest.into());
        source.insert("Cargo.lock".into(), LOCK_FILE.into());
        Ok(source)
    }
}

/// A damaged file is built again, and not put in every export from now on.
fn read_kept(path: &Path) -> Option<Vec<u8>> {
    let mut built = fs::read(path).ok()?;
    let stored = built.split_off(built.len().checked_sub(size_of::<u32>())?);
    (!built.is_empty() && stored == checksum(&built)).then_some(built)
}

fn checksum(built: &[u8]) -> [u8; 4] {
    let mut crc = flate2::Crc::new();
    crc.update(built);
    crc.sum().to_le_bytes()
}

/// Waits for any other build in `folder`. The system lets go of the lock however that one ends.
pub fn lock_folder(folder: &Path, name: &str) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let lock = File::create(folder.join("lock"))?;
    if lock.try_lock().is_err() {
        terminal::note(format_args!("Waiting for another command to build {name}"));
        lock.lock()?;
    }
    Ok(lock)
}
