//! Building a project's native tests, for `recre8 test`, `recre8 fuzz` and the studio.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail};
use cargo_metadata::{Artifact, Message};
use recre8_files::terminal;

use crate::cargo::cargo;
use crate::head_start;

/// Builds the tests that `selection` picks, such as `--lib`, and returns their programs.
///
/// The first SDK builds the project's path into its replay test, and cargo doesn't build again when
/// a project is moved or copied. Such a test would play nothing, or bless the original's goldens.
pub fn build(folder: &Path, selection: &[&str]) -> Result<Vec<PathBuf>> {
    build_with(folder, selection, |mut cargo| {
        let output = cargo.stderr(Stdio::inherit()).output()?;
        if !output.status.success() {
            bail!("the native tests of {} did not build; see above", folder.display());
        }
        Ok(output.stdout)
    })
}

/// Like [`build`], but `run` runs each command, and gives its standard output if it succeeded.
pub fn build_with(
    folder: &Path,
    selection: &[&str],
    run: impl Fn(Command) -> Result<Vec<u8>>,
) -> Result<Vec<PathBuf>> {
    head_start::give(folder, head_start::NATIVE, |blank| {
        built_by_cargo(blank, &[], &run).map(drop)
    });
    let tests = built_by_cargo(folder, selection, &run)?;
    let misplaced: Vec<_> = tests.iter().filter(|test| test.was_built_elsewhere()).collect();
    if !misplaced.is_empty() {
        terminal::warning(
            "this project's tests were built for another folder, so they are built again. \
             `cargo test` alone doesn't notice that; a newer sdk/, from `recre8 new`, does",
        );
        for Test { program, .. } in misplaced {
            fs::remove_file(program).with_context(|| {
                format!("can't remove {}; run `cargo clean`", program.display())
            })?;
        }
        built_by_cargo(folder, selection, &run)?;
    }
    Ok(tests.into_iter().map(|test| test.program).collect())
}

struct Test {
    program: PathBuf,
    package_folder: String,
}

impl Test {
    fn of(artifact: Artifact) -> Option<Self> {
        let program = artifact.executable.filter(|_| artifact.profile.test)?.into();
        Some(Self { program, package_folder: artifact.manifest_path.parent()?.to_string() })
    }

    /// Beside each program, the compiler lists the variables that `env!` put into it.
    fn was_built_elsewhere(&self) -> bool {
        let inputs = fs::read_to_string(self.program.with_extension("d")).unwrap_or_default();
        inputs
            .lines()
            .filter_map(|line| line.strip_prefix("# env-dep:CARGO_MANIFEST_DIR="))
            .any(|folder| folder.replace(r"\\", r"\") != self.package_folder)
    }
}

fn built_by_cargo(
    folder: &Path,
    selection: &[&str],
    run: impl Fn(Command) -> Result<Vec<u8>>,
) -> Result<Vec<Test>> {
    let mut command = cargo(folder);
    command.args(["test", "--no-run", "--message-format=json-render-diagnostics"]).args(selection);
    let messages = run(command)?;
    let tests = Message::parse_stream(&messages[..]).filter_map(|message| match message {
        Ok(Message::CompilerArtifact(artifact)) => Test::of(artifact),
        _ => None,
    });
    Ok(tests.collect())
}
