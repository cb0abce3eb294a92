//! Compiling a project's assets without cargo, by running its build script again.
//!
//! The script holds the project's own importers, so the pack is the very one that a build would give,
//! whichever SDK the project has.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use recre8_files::terminal;
use walkdir::WalkDir;

const PACK: &str = "assets.pack";
const CODE: &str = "assets.rs";

/// A build script, and what it gave when cargo ran it.
pub struct AssetScript {
    program: PathBuf,
    pub pack: Vec<u8>,
    /// All else, which only the compiler can put in a cart.
    rest: Rest,
}

#[derive(PartialEq, Eq)]
struct Rest {
    files: BTreeMap<PathBuf, Vec<u8>>,
    instructions: Vec<String>,
}

impl AssetScript {
    /// `None` if the script wrote no pack to `out_folder`.
    pub fn new(program: PathBuf, out_folder: &Path) -> Option<Self> {
        let printed = fs::read_to_string(out_folder.with_file_name("output")).ok()?;
        let (pack, rest) = read_results(out_folder, &printed)?;
        Some(Self { program, pack, rest })
    }

    /// The pack of the project in `folder` as it is now, if nothing else that the script gives has changed.
    /// A script that fails is left for cargo to report.
    pub fn run(&self, folder: &Path) -> Option<Vec<u8>> {
        let out_folder = tempfile::tempdir().ok()?;
        let mut script = Command::new(&self.program);
        script
            .current_dir(folder)
            .env("CARGO_MANIFEST_DIR", folder)
            .env("OUT_DIR", out_folder.path());
        let output = script.output().ok().filter(|output| output.status.success())?;
        let printed = String::from_utf8_lossy(&output.stdout);
        let (pack, _) =
            read_results(out_folder.path(), &printed).filter(|(_, rest)| *rest == self.rest)?;
        printed.lines().filter_map(warning).for_each(terminal::warning);
        Some(pack)
    }

    /// What [`run`](Self::run) is all but sure to give, from our own importers. They are optimised, which a
    /// build script's are not. `None` unless they write the same Rust as the script did.
    pub fn preview(&self, folder: &Path) -> Option<Vec<u8>> {
        let compiled = recre8_assets::compile(&folder.join("assets")).ok()?;
        (self.rest.files.get(Path::new(CODE))? == compiled.code.as_bytes())
            .then(|| compiled.pack.encode())
    }
}

fn warning(line: &str) -> Option<&str> {
    line.strip_prefix("cargo::warning=").or(line.strip_prefix("cargo:warning="))
}

fn read_results(out_folder: &Path, printed: &str) -> Option<(Vec<u8>, Rest)> {
    let mut files = BTreeMap::new();
    for entry in
        WalkDir::new(out_folder).into_iter().flatten().filter(|entry| entry.file_type().is_file())
    {
        files.insert(
            entry.path().strip_prefix(out_folder).ok()?.to_owned(),
            fs::read(entry.path()).ok()?,
        );
    }
    let instructions =
        printed.lines().filter(|line| line.starts_with("cargo:") && warning(line).is_none());
    Some((
        files.remove(Path::new(PACK))?,
        Rest { files, instructions: instructions.map(String::from).collect() },
    ))
}
