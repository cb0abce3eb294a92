//! The rule for a file that a flag names: it replaces only an empty file or an earlier output of its
//! kind, and never an input or a project's source.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use recre8_files::{check_writable, is_stream, read};

use super::kinds::OutputKind;

/// What a project is made of, within the folder of its `Cargo.toml`.
const SOURCE: [&str; 7] = ["Cargo.toml", "Cargo.lock", "build.rs", "src", "assets", "sdk", "tests"];
/// A larger file is not read to see whose it is.
const MAX_KNOWN_BYTES: u64 = 1 << 30;

/// Checks the files that one command is to write.
pub struct OutputGuard {
    is_forced: bool,
    inputs: Vec<PathBuf>,
    outputs: Vec<PathBuf>,
}

impl OutputGuard {
    /// With `force`, it refuses only what the system would.
    pub fn new(force: bool) -> Self {
        Self { is_forced: force, inputs: Vec::new(), outputs: Vec::new() }
    }

    /// Notes a file that the command reads.
    pub fn protect(&mut self, input: &Path) {
        self.inputs.push(input.into());
    }

    /// Fails unless an output of `kind` may be written to `path`.
    pub fn allow(&mut self, path: &Path, kind: OutputKind) -> Result<()> {
        self.allow_unless(path, |size| {
            let is_ours = || read(path, MAX_KNOWN_BYTES).is_ok_and(|file| kind.is_kind_of(&file));
            if let Some(project) = project_made_of(path) {
                Some(format!("part of the project {}", project.display()))
            } else {
                (size > 0 && !is_ours())
                    .then(|| format!("there already, and is not {}", kind.name()))
            }
        })
    }

    /// Fails unless `path` may be written again with all that it holds.
    pub(super) fn allow_update(&mut self, path: &Path) -> Result<()> {
        self.allow_unless(path, |_| None)
    }

    /// `objection` takes the size of the file that is there, and says what the file is.
    fn allow_unless(
        &mut self,
        path: &Path,
        objection: impl FnOnce(u64) -> Option<String>,
    ) -> Result<()> {
        if is_stream(path) {
            return Ok(());
        }
        if self.outputs.iter().any(|other| is_same_file(path, other)) {
            bail!("{} is named for two outputs; give each a file of its own", path.display());
        }
        if let Some(file) = fs::metadata(path).ok().filter(|file| file.is_file() && !self.is_forced)
        {
            let objection = if self.inputs.iter().any(|input| is_same_file(path, input)) {
                Some("an input of this command".into())
            } else if file.permissions().readonly() {
                Some("read-only".into())
            } else {
                objection(file.len())
            };
            if let Some(what) = objection {
                bail!(
                    "{} is {what}; name another file, or replace it with --force",
                    path.display()
                );
            }
        }
        self.outputs.push(path.into());
        Ok(check_writable(path)?)
    }
}

/// Whether two paths lead to one file, or would once it is made.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    // Opening a pipe to compare it would wait for its other end.
    if one.is_file() && other.is_file() {
        return same_file::is_same_file(one, other).unwrap_or(false);
    }
    let place = |path: &Path| {
        let path = std::path::absolute(path).ok()?;
        Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
    };
    place(one).is_some_and(|place_of_one| Some(place_of_one) == place(other))
}

/// The project that `path` is part of, by that name or by the one that it links to.
fn project_made_of(path: &Path) -> Option<PathBuf> {
    let is_project = |path: &Path, folder: &Path| {
        let within = path.strip_prefix(folder).unwrap_or(path);
        let is_source = SOURCE.iter().any(|part| within.starts_with(part));
        is_source && within.iter().all(|part| part != "..") && folder.join("Cargo.toml").is_file()
    };
    [path.canonicalize(), std::path::absolute(path)].into_iter().flatten().find_map(|path| {
        path.ancestors().find(|folder| is_project(&path, folder)).map(PathBuf::from)
    })
}
