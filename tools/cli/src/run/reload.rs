//! Rebuilding a project in the background whenever its code or its assets change.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher};

use crate::project::{Echo, Project};
use crate::source::Loaded;
use crate::terminal;

/// Saving a file takes an editor several steps, and "save all" more. They make one build.
const QUIET: Duration = Duration::from_millis(80);
/// Nothing in these goes into the cart, and builds and tests write to them.
const UNWATCHED: [&str; 2] = ["target", "tests"];

/// The changes to a project's files.
pub struct Edits {
    folder: PathBuf,
    watcher: RecommendedWatcher,
    changes: Receiver<()>,
}

impl Edits {
    /// `own_files` are those that the run itself writes, and their folders.
    pub fn watch(folder: &Path, own_files: &[&Path]) -> Option<Self> {
        let edits = Self::try_watch(folder, own_files.iter().map(|path| resolved(path)).collect());
        edits
            .map_err(|error| {
                terminal::warning(format_args!(
                    "edits to {} won't reload: {error}",
                    folder.display()
                ))
            })
            .ok()
    }

    /// Folders are watched and not files, because many editors save by renaming a new file into place.
    fn try_watch(folder: &Path, own_files: Vec<PathBuf>) -> Result<Self> {
        let ((changed, changes), root) = (mpsc::channel(), folder.canonicalize()?);
        let mut watcher = notify::recommended_watcher({
            let root = root.clone();
            move |event: notify::Result<Event>| {
                if event.is_ok_and(|event| is_edit(&event, &root, &own_files)) {
                    let _ = changed.send(());
                }
            }
        })?;
        watcher.watch(&root, RecursiveMode::NonRecursive)?;
        let mut edits = Self { folder: folder.into(), watcher, changes };
        edits.watch_subfolders()?;
        Ok(edits)
    }

    fn watch_subfolders(&mut self) -> Result<()> {
        for entry in fs::read_dir(self.folder.canonicalize()?)?.flatten() {
            // Cargo tags its target folder, whatever that is called.
            let is_source = entry.path().is_dir() && !entry.path().join("CACHEDIR.TAG").exists();
            if is_source && is_watched_folder(&entry.file_name()) {
                self.watcher.watch(&entry.path(), RecursiveMode::Recursive)?;
            }
        }
        Ok(())
    }

    fn wait(&mut self) -> Option<()> {
        self.changes.recv().ok()?;
        while self.changes.recv_timeout(QUIET).is_ok() {}
        // A folder may be new. One that has just gone is no reason to stop.
        let _ = self.watch_subfolders();
        Some(())
    }
}

fn is_watched_folder(name: &OsStr) -> bool {
    !is_scratch(name) && !UNWATCHED.iter().any(|unwatched| name == *unwatched)
}

fn is_scratch(name: &OsStr) -> bool {
    let name = name.to_string_lossy();
    name.starts_with(['.', '#']) || name.ends_with('~')
}

/// As events name it, although it may not exist yet.
fn resolved(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_default();
    let resolve =
        |known: &Path| Some(known.canonicalize().ok()?.join(path.strip_prefix(known).ok()?));
    path.ancestors().find_map(resolve).unwrap_or(path)
}

fn is_edit(event: &Event, root: &Path, own_files: &[PathBuf]) -> bool {
    let matters = |path: &PathBuf| match path
        .strip_prefix(root)
        .unwrap_or(path)
        .iter()
        .collect::<Vec<_>>()[..]
    {
        [] => false,
        _ if own_files.iter().any(|own| path.starts_with(own) && own != root) => false,
        // Screenshots and cartridges land beside the manifest.
        [name] => {
            name == "Cargo.toml" || name == "build.rs" || (path.is_dir() && is_watched_folder(name))
        }
        [folder, .., name] => is_watched_folder(folder) && !is_scratch(name),
    };
    // The compiler reads every file, and that must not start it again.
    !matches!(event.kind, EventKind::Access(_)) && event.paths.iter().any(matters)
}

/// The builds that edits have led to.
pub struct Reloader(Receiver<Result<Loaded>>);

impl Reloader {
    pub fn start(mut edits: Edits) -> Self {
        let (built, builds) = mpsc::channel();
        thread::spawn(move || {
            while edits.wait().is_some() {
                let build = Project::open(&edits.folder)
                    .and_then(|project| Loaded::from_project(project, Echo::Afterwards));
                if built.send(build).is_err() {
                    break;
                }
            }
        });
        Self(builds)
    }

    pub fn take_build(&self) -> Option<Result<Loaded>> {
        self.0.try_recv().ok()
    }
}
