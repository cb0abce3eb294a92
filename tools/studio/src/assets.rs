//! The project's `assets/` folder as the importers see it, kept up to date for the panels.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, SystemTime};

use recre8_assets::Compiled;
use recre8_assets::editing::{Partial, compile_what_can_be};
use walkdir::{DirEntry, WalkDir};

/// How often the folder is looked at for other programs' changes.
const LOOK_EVERY: Duration = Duration::from_millis(300);
/// More than the importers take.
const MAX_FILES: usize = 5000;

/// The folder as it was last saved. It follows an edit by a moment, so draw what is being edited from its
/// document.
#[derive(Clone, Default)]
pub struct Assets {
    /// The project's `assets/`, which may be missing.
    pub folder: PathBuf,
    /// The files in it and below, by name. Hidden ones and those set aside with a `_` are left out.
    pub files: Vec<PathBuf>,
    /// What they last compiled to. That may be without a file that has a mistake.
    pub compiled: Option<Arc<Compiled>>,
    /// Whether that is without the manifest or a palette, so that its colours may not be the cart's.
    pub lacks_colors: bool,
    /// Why they don't compile now.
    pub problem: Option<String>,
    /// Goes up with each change.
    pub revision: u64,
}

impl Assets {
    /// A file's path from the folder, as the files in it write that on any system.
    pub fn name_of(&self, file: &Path) -> String {
        let parts = file.strip_prefix(&self.folder).unwrap_or(file).iter();
        Vec::from_iter(parts.map(|part| part.to_string_lossy())).join("/")
    }
}

/// Each file with its size and date.
type Listing = Vec<(PathBuf, u64, Option<SystemTime>)>;

/// Compiles the folder whenever it differs from the last time.
pub(crate) struct Scanner {
    assets: Assets,
    seen: Option<Listing>,
    /// The files whose art is in `assets.compiled`.
    compiled_files: Vec<PathBuf>,
}

impl Scanner {
    pub fn new(folder: &Path) -> Self {
        let assets = Assets { folder: folder.into(), ..Assets::default() };
        Self { assets, seen: None, compiled_files: Vec::new() }
    }

    /// The assets, if they have changed. An edit `is_known` to have been saved even if its date is the same.
    pub fn look(&mut self, is_known: bool) -> Option<Assets> {
        let assets = &mut self.assets;
        let outside = assets.compiled.iter().flat_map(|compiled| &compiled.outside_files);
        let listing: Listing =
            [&assets.folder].into_iter().chain(outside).flat_map(|path| list(path)).collect();
        if !is_known && self.seen.as_ref() == Some(&listing) {
            return None;
        }
        let paths = listing.iter().map(|(path, ..)| path);
        assets.files = paths.filter(|path| path.starts_with(&assets.folder)).cloned().collect();
        self.seen = Some(listing);
        self.assets.problem = self.compile().err();
        self.assets.revision += 1;
        Some(self.assets.clone())
    }

    /// A mistake in one file must not take the art away from every panel. So the rest is compiled, unless it
    /// lacks art that the last one had: its sprite numbers and colours might then mean something else.
    fn compile(&mut self) -> Result<(), String> {
        let error = match recre8_assets::compile(&self.assets.folder) {
            Ok(compiled) => {
                self.show(Partial { compiled, missing_art: Vec::new(), lacks_colors: false });
                return Ok(());
            }
            Err(error) => error,
        };
        if let Some(rest) = compile_what_can_be(&self.assets.folder)
            && !rest.missing_art.iter().any(|file| self.compiled_files.contains(file))
        {
            self.show(rest);
        }
        Err(error.to_string())
    }

    fn show(&mut self, Partial { compiled, missing_art, lacks_colors }: Partial) {
        self.compiled_files.clone_from(&self.assets.files);
        self.compiled_files.retain(|file| !missing_art.contains(file));
        self.assets.compiled = Some(Arc::new(compiled));
        self.assets.lacks_colors = lacks_colors;
    }
}

fn list(path: &Path) -> impl Iterator<Item = (PathBuf, u64, Option<SystemTime>)> + use<> {
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !name.starts_with(['.', '_'])
    };
    let entries = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
    entries.filter_entry(is_wanted).take(MAX_FILES).flatten().filter_map(|entry| {
        let file = entry.metadata().ok().filter(|found| found.is_file())?;
        Some((entry.into_path(), file.len(), file.modified().ok()))
    })
}

/// Where new [`Assets`] come from.
pub(crate) enum AssetSource {
    /// A thread, which is nudged after each save.
    Thread { nudges: Sender<()>, news: Receiver<Assets> },
    /// The caller's own, so that a test has nothing to wait for.
    Inline { scanner: Scanner, was_nudged: bool },
}

impl AssetSource {
    pub fn spawn(mut scanner: Scanner, window: egui::Context) -> Self {
        let ((nudges, nudged), (tell, news)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || {
            while let nudge = nudged.recv_timeout(LOOK_EVERY)
                && nudge != Err(RecvTimeoutError::Disconnected)
            {
                nudged.try_iter().for_each(drop);
                if scanner.look(nudge.is_ok()).is_some_and(|assets| tell.send(assets).is_ok()) {
                    window.request_repaint();
                }
            }
        });
        Self::Thread { nudges, news }
    }

    pub fn nudge(&mut self) {
        match self {
            Self::Thread { nudges, .. } => _ = nudges.send(()),
            Self::Inline { was_nudged, .. } => *was_nudged = true,
        }
    }

    pub fn take_news(&mut self) -> Option<Assets> {
        match self {
            Self::Thread { news, .. } => news.try_iter().last(),
            Self::Inline { scanner, was_nudged } => scanner.look(std::mem::take(was_nudged)),
        }
    }
}
