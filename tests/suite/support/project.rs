//! Projects for tests, built in one target folder so that they share their dependencies.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock};

use super::{Scratch, repository};

pub fn target_folder() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("projects")
}

impl Scratch {
    /// `recre8 new NAME FLAGS`. Every project needs a name of its own, as they share a target folder.
    pub fn new_project(&self, name: &str, flags: &str) {
        self.run(&format!("new {name} {flags}")).succeeds();
        share_sdk_build(&self.path(name));
    }

    /// A project with no assets or replays, whose game is the type `Planted` in `source`.
    pub fn plant(&self, name: &str, source: &str) {
        self.new_project(name, "");
        fs::remove_dir_all(self.path(name).join("tests")).unwrap();
        self.write(
            &format!("{name}/src/lib.rs"),
            format!("{source}\ngame!(Planted::default());\n"),
        );
    }
}

/// Dates a project's copy of the SDK as the command that wrote it, so that cargo takes the build of
/// another project's identical copy for fresh.
pub fn share_sdk_build(project: &Path) {
    fn redate(path: &Path, time: std::time::SystemTime) {
        match fs::read_dir(path) {
            Ok(entries) => entries.for_each(|entry| redate(&entry.unwrap().path(), time)),
            Err(_) => File::options().write(true).open(path).unwrap().set_modified(time).unwrap(),
        }
    }
    redate(
        &project.join("sdk"),
        fs::metadata(env!("CARGO_BIN_EXE_recre8")).unwrap().modified().unwrap(),
    );
}

pub fn cart_folders() -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(repository().join("carts")).unwrap();
    entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_dir())
}

/// The names of the bundled games that have a `win.replay`.
pub fn games() -> Vec<String> {
    let games = cart_folders().filter(|folder| folder.join("tests/win.replay").exists());
    let mut names: Vec<_> =
        games.map(|folder| folder.file_name().unwrap().to_str().unwrap().to_owned()).collect();
    names.sort();
    assert!(!names.is_empty());
    names
}

/// The cartridge of a bundled cart, built once for all tests.
pub fn bundled_cartridge(name: &str) -> PathBuf {
    static BUILT: OnceLock<Mutex<Vec<PathBuf>>> = OnceLock::new();
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("cartridges/{name}.png"));
    let mut built =
        BUILT.get_or_init(Mutex::default).lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    if !built.contains(&path) {
        let mut build = Scratch::new().command("build");
        super::Ran::of(
            build.current_dir(repository().join("carts").join(name)).arg("-o").arg(&path),
        )
        .succeeds();
        built.push(path.clone());
    }
    path
}
