//! Giving a new project the SDK ready built.
//!
//! Projects can't share one target folder, since cargo tells local crates apart only by their names and dates. So the
//! user's cache holds a blank project, and a project starts with a copy of what was built there. Cargo checks the copy
//! as it does any other build, but for the SDK's source, which is compared here.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::Result;
use recre8_files::{DRAFT_PREFIX, terminal};
use walkdir::WalkDir;

use crate::cargo::{PROFILE, ask_rustc};
use crate::kept::lock_folder;
use crate::new::{Origin, create};
use crate::tree::Tree;
use crate::{TARGET, kit};

/// The folders in `target` that one kind of build fills. They refer to each other, so they are copied together.
pub type Folders = &'static [&'static str];
pub const WASM: Folders = &[PROFILE, TARGET];
pub const NATIVE: Folders = &["debug"];

/// The blank project's folder and package. A project with this name would take the blank one's build for its own.
const BLANK: &str = "recre8-head-start";
/// This file is written last, and names the compiler.
const READY: &str = "ready";

/// If the project in `folder` has none of `wanted`, has `build` make them in the blank project, and copies them.
///
/// This only saves time. Whatever goes wrong is left for the project's own build to meet, and to report.
pub fn give(folder: &Path, wanted: Folders, build: impl FnOnce(&Path) -> Result<()>) {
    if lacks(folder, wanted)
        && let Some(cache) = cache_folder()
    {
        let _ = try_to_give(folder, &cache.join("sdk"), build);
    }
}

fn cache_folder() -> Option<PathBuf> {
    cfg_select! {
        feature = "player" => recre8_desktop::cache_dir(),
        _ => None,
    }
}

fn try_to_give(folder: &Path, cache: &Path, build: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
    let sdk = kit::files(&kit::FOR_CARTS)?;
    if !is_built_like_a_new_project(folder, &sdk) {
        return Ok(());
    }
    let _lock = lock_folder(cache, "the SDK")?;
    let compiler = ask_rustc(cache, &["--version", "--verbose"]).unwrap_or_default();
    if ask_rustc(folder, &["--version", "--verbose"]).as_ref() != Some(&compiler) {
        return Ok(());
    }
    let blank = cache.join(BLANK);
    if !holds(&blank, &sdk)
        || fs::read_to_string(blank.join(READY)).ok().as_ref() != Some(&compiler)
    {
        let _ = fs::remove_dir_all(&blank);
        create(&blank, Origin::Template("blank"))?;
        fs::write(blank.join("src/lib.rs"), "")?;
        fs::write(blank.join(READY), compiler)?;
    }
    terminal::note("Preparing the SDK, which is built once for all of your projects");
    build(&blank)?;
    // Cargo won't notice an edit to the SDK that is older than the copies, so look for one after taking their date.
    let now = SystemTime::now();
    if !holds(folder, &sdk) {
        return Ok(());
    }
    // An editor may fill `debug` with checks before the first test, so it is copied at the first chance.
    for folders in [WASM, NATIVE] {
        if lacks(folder, folders) && !lacks(&blank, folders) {
            copy(folders, &blank.join("target"), &folder.join("target"), now)?;
        }
    }
    Ok(())
}

fn lacks(project: &Path, folders: Folders) -> bool {
    folders.iter().all(|name| !project.join("target").join(name).exists())
}

/// Whether the project has this command's SDK, and builds in its own `target` with no settings of its own.
fn is_built_like_a_new_project(folder: &Path, sdk: &Tree) -> bool {
    let settings =
        folder.canonicalize().ok().and_then(|full| cargo_config2::Config::load_with_cwd(full).ok());
    let builds_at_home = settings.is_some_and(|settings| {
        let build = settings.build;
        build.target_dir.is_none() && build.build_dir.is_none() && build.target.is_none()
    });
    let manifest = fs::read_to_string(folder.join("Cargo.toml")).unwrap_or_default();
    builds_at_home
        && manifest.lines().any(|line| line.trim() == "[workspace]")
        && !manifest.contains(BLANK)
        && !folder.join(".cargo").exists()
        && holds(folder, sdk)
}

fn holds(project: &Path, sdk: &Tree) -> bool {
    let is_same = |(path, bytes): (&String, &Vec<u8>)| {
        fs::read(project.join(path)).is_ok_and(|it| it == *bytes)
    };
    sdk.iter().all(is_same)
}

/// Every copy gets one date, as cargo builds a crate again if it is older than one that it uses.
fn copy(folders: Folders, from: &Path, to: &Path, date: SystemTime) -> io::Result<()> {
    fs::create_dir_all(to)?;
    let draft = tempfile::Builder::new().prefix(DRAFT_PREFIX).tempdir_in(to)?;
    for name in folders {
        for entry in WalkDir::new(from.join(name)) {
            let entry = entry?;
            let copy =
                draft.path().join(entry.path().strip_prefix(from).map_err(io::Error::other)?);
            if entry.file_type().is_dir() {
                fs::create_dir(copy)?;
            } else {
                fs::copy(entry.path(), &copy)?;
                File::options().write(true).open(copy)?.set_modified(date)?;
            }
        }
    }
    folders.iter().try_for_each(|name| fs::rename(draft.path().join(name), to.join(name)))
}
