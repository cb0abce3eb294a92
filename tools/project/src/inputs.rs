//! The files that go into a build.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use walkdir::{DirEntry, WalkDir};

/// What counts in any package, even before cargo has listed it.
const USUAL: [&str; 4] = ["Cargo.toml", "build.rs", "src", "assets"];

/// Files and folders, of which some may be missing.
#[derive(Clone, Default)]
pub struct Inputs(BTreeSet<PathBuf>);

/// The size and the date of each file.
pub type Listing = BTreeMap<PathBuf, (u64, Option<SystemTime>)>;

impl Inputs {
    /// Those of the project in `folder`, and of every package that has one of the files that cargo `listed`.
    pub fn new(folder: &Path, listed: &[PathBuf]) -> Self {
        let packages: BTreeSet<_> =
            listed.iter().filter_map(|file| package_of(file)).chain([folder]).collect();
        let usual = packages.into_iter().flat_map(|package| USUAL.map(|part| package.join(part)));
        let mut paths: BTreeSet<_> = usual.chain([folder.join(".cargo/config.toml")]).collect();
        for path in listed {
            if !path.ancestors().any(|outer| paths.contains(outer)) {
                paths.insert(path.clone());
            }
        }
        Self(paths)
    }

    /// Those that are edited most: the project's own source and assets.
    pub fn own(folder: &Path) -> Self {
        Self::new(folder, &[])
    }

    /// Every file, through links too. An editor's scratch files are left out.
    pub fn list(&self) -> Listing {
        let walk = |path| {
            WalkDir::new(path).follow_links(true).into_iter().filter_entry(is_wanted).flatten()
        };
        let describe = |entry: DirEntry| {
            let file = entry.metadata().ok().filter(fs::Metadata::is_file)?;
            Some((entry.into_path(), (file.len(), file.modified().ok())))
        };
        self.0.iter().flat_map(walk).filter_map(describe).collect()
    }
}

fn is_wanted(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    entry.depth() == 0 || !(name.starts_with(['.', '#']) || name.ends_with('~'))
}

/// The folder of the nearest `Cargo.toml` above `file`.
pub fn package_of(file: &Path) -> Option<&Path> {
    file.ancestors().find(|folder| folder.join("Cargo.toml").is_file())
}

/// What cargo says that `artifact` was made from, in the makefile rule that it writes beside it.
pub fn listed_by_cargo(artifact: &Path) -> Vec<PathBuf> {
    const SPACE_IN_NAME: &str = "\0";
    let rule = fs::read_to_string(artifact.with_extension("d")).unwrap_or_default();
    let rule = rule.lines().next().unwrap_or_default().replace("\\ ", SPACE_IN_NAME);
    rule.split(' ').skip(1).map(|name| name.replace(SPACE_IN_NAME, " ").into()).collect()
}
