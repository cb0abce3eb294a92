//! Making sure that a build is of the files as they are.
//!
//! Cargo goes by dates, so it takes a file that was restored, or a project that was moved or copied, for
//! the one that it built. A stamp in the target folder holds what each file really was at the last build.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};
use recre8_files::write_atomic;
use serde::{Deserialize, Serialize};
use twox_hash::XxHash3_64;

use crate::cargo::Built;
use crate::inputs::{self, Inputs};

/// A stamp of any other version is as good as none, which costs one build.
const VERSION: u32 = 1;

const CACHE_TAG: &str = "Signature: 8a477f597d28d172789f06886806bc55\n";

/// The hash of each file. Paths within the project are relative, so that a move changes none.
type Contents = BTreeMap<PathBuf, u64>;

/// What a build was made from.
#[derive(Default, Serialize, Deserialize)]
pub struct Record {
    version: u32,
    folder: PathBuf,
    listed: Vec<PathBuf>,
    contents: Contents,
}

/// One project's stamp.
#[derive(Clone)]
pub struct Stamp {
    path: PathBuf,
    /// The project's, in full.
    folder: PathBuf,
    target_folder: PathBuf,
}

/// The packages, by folder, whose builds cargo would wrongly take for fresh.
pub enum Stale {
    /// There is no stamp, so nothing is known of the project's own.
    Unknown,
    Packages(BTreeSet<PathBuf>),
}

impl Stamp {
    pub fn new(folder: PathBuf, name: &str, target_folder: &Path) -> Self {
        let path = target_folder.join("recre8").join(format!("{name}.json"));
        Self { path, folder, target_folder: target_folder.into() }
    }

    /// Waits for any other build of the project, and holds off the next until the result is dropped.
    pub fn lock(&self) -> Result<File> {
        let lock = || {
            let is_first = !self.target_folder.exists();
            fs::create_dir_all(self.target_folder.join("recre8"))?;
            // Cargo marks the folder for backups to skip only if it makes the folder itself.
            if is_first {
                fs::write(self.target_folder.join("CACHEDIR.TAG"), CACHE_TAG)?;
            }
            let file = File::create(self.path.with_extension("lock"))?;
            // Some network drives have no locks.
            let _ = file.lock();
            std::io::Result::Ok(file)
        };
        lock().with_context(|| {
            format!("can't write to {}; set CARGO_TARGET_DIR", self.target_folder.display())
        })
    }

    /// The files that the last build read, as far as they are known.
    pub fn inputs(&self) -> Inputs {
        self.inputs_of(&self.read().unwrap_or_default().listed)
    }

    /// Runs `build`, and stamps the files as they were before it.
    pub fn build(&self, build: impl FnOnce(Stale) -> Result<Built>) -> Result<(Built, Record)> {
        let last = self.read();
        let mut listed = last.as_ref().map(|last| last.listed.clone()).unwrap_or_default();
        let before = self.contents(&listed);
        let outcome =
            build(last.map_or(Stale::Unknown, |last| Stale::Packages(self.stale(&last, &before))));

        let mut contents = before;
        if let Ok(built) = &outcome {
            let is_source =
                |path: &PathBuf| !path.starts_with(&self.target_folder) && path.to_str().is_some();
            let all = inputs::listed_by_cargo(&built.wasm).into_iter().filter(is_source);
            listed = all.map(|path| self.relative(&path)).collect();
            let after = self.contents(&listed).into_iter();
            contents = after
                .map(|(path, hash)| (path.clone(), *contents.get(&path).unwrap_or(&hash)))
                .collect();
        }
        let record = Record { version: VERSION, folder: self.folder.clone(), listed, contents };
        // A folder whose name is not Unicode goes without a stamp, and is built afresh each time.
        if let Ok(json) = serde_json::to_vec(&record) {
            write_atomic(&self.path, &json)?;
        }
        Ok((outcome?, record))
    }

    /// The files that are new, changed or gone since the build that `record` is of, in full.
    pub fn changed_since(&self, record: &Record) -> BTreeSet<PathBuf> {
        let (then, now) = (&record.contents, self.contents(&record.listed));
        let changed =
            then.keys().chain(now.keys()).filter(|path| then.get(*path) != now.get(*path));
        changed.map(|path| self.folder.join(path)).collect()
    }

    /// The project's folder, in full.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Whether no file has changed since the last build began.
    pub fn is_current(&self) -> bool {
        self.read().is_none_or(|last| {
            self.contents(&last.listed)
                .iter()
                .all(|(path, hash)| last.contents.get(path) == Some(hash))
        })
    }

    fn stale(&self, last: &Record, now: &Contents) -> BTreeSet<PathBuf> {
        let built_at = modified(&self.path);
        let cargo_misses = |path: &&PathBuf| {
            // A build script that once found no assets has not asked to hear of them.
            let is_unlisted = !last.listed.iter().any(|listed| path.starts_with(listed));
            modified(&self.folder.join(path)) <= built_at
                || (is_unlisted && path.starts_with("assets"))
        };
        let changed = now.iter().filter(|&(path, hash)| last.contents.get(path) != Some(hash));
        let missed = changed.map(|(path, _)| path).filter(cargo_misses);
        let owners = missed
            .map(|path| inputs::package_of(&self.folder.join(path)).unwrap_or(&self.folder).into());
        // The output of a build script holds whole paths.
        owners.chain((last.folder != self.folder).then(|| self.folder.clone())).collect()
    }

    fn contents(&self, listed: &[PathBuf]) -> Contents {
        let hash = |path: PathBuf| {
            path.to_str()?;
            Some((self.relative(&path), XxHash3_64::oneshot(&fs::read(&path).ok()?)))
        };
        self.inputs_of(listed).list().into_keys().filter_map(hash).collect()
    }

    fn inputs_of(&self, listed: &[PathBuf]) -> Inputs {
        Inputs::new(
            &self.folder,
            &listed.iter().map(|path| self.folder.join(path)).collect::<Vec<_>>(),
        )
    }

    fn relative(&self, path: &Path) -> PathBuf {
        path.strip_prefix(&self.folder).unwrap_or(path).into()
    }

    fn read(&self) -> Option<Record> {
        let record: Record = serde_json::from_slice(&fs::read(&self.path).ok()?).ok()?;
        (record.version == VERSION).then_some(record)
    }
}

fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).ok()?.modified().ok()
}
