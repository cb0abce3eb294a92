//! Running cargo.

use std::env;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, anyhow, bail};
use cargo_metadata::Message;
use recre8_cartridge::WASM_PROFILE;
use recre8_files::terminal;

use crate::{TARGET, dependencies};

/// The name of the profile that wasm is built in.
pub const PROFILE: &str = "cart";

/// How to build a library as wasm.
#[derive(Clone)]
pub struct WasmBuild<'a> {
    /// Settings of the profile, besides those of all our wasm.
    pub profile: &'a [&'a str],
    /// All of rustc's flags. Whatever the environment and cargo's own files say is replaced.
    pub rustflags: Vec<String>,
    /// More flags, for the library alone.
    pub own_flags: Vec<String>,
    pub max_memory_bytes: usize,
}

/// What cargo has made.
pub struct Built {
    pub wasm: PathBuf,
    /// The package's build script as a program, and the folder that it wrote to.
    pub script: Option<(PathBuf, PathBuf)>,
}

/// A build that cargo failed. It prints as its first error.
#[derive(Debug, thiserror::Error)]
#[error("{headline}")]
pub struct CompileError {
    headline: String,
    /// All that cargo printed.
    pub log: String,
}

/// How cargo's own output reaches the terminal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Echo {
    /// As it comes, progress bar and all.
    Live,
    /// When cargo has finished, so that the first error can be picked out of it.
    Afterwards,
}

/// Cargo, started in `folder` so that it finds the project's own settings and toolchain.
pub fn cargo(folder: &Path) -> Command {
    let mut command = Command::new(tool("CARGO", "cargo"));
    command.current_dir(folder);
    command
}

fn tool(variable: &str, usual: &str) -> OsString {
    env::var_os(variable).unwrap_or_else(|| usual.into())
}

pub fn not_runnable(cause: &io::Error) -> anyhow::Error {
    anyhow!("can't run cargo ({cause}); building a cart needs Rust, from https://rustup.rs")
}

/// Sets up the profile on `command`, with `more` settings.
pub fn use_profile(command: &mut Command, more: &[&str]) {
    command.args(["--target", TARGET, "--profile", PROFILE]);
    for setting in WASM_PROFILE.iter().chain(more) {
        command.args(["--config", &format!("profile.{PROFILE}.{setting}")]);
    }
}

/// Builds the library in `folder`, as wasm.
pub fn build_wasm(folder: &Path, build: &WasmBuild, echo: Echo) -> Result<Built> {
    let mut command = cargo(folder);
    command.args([
        "rustc",
        "--lib",
        "--crate-type=cdylib",
        "--message-format=json-render-diagnostics",
    ]);
    use_profile(&mut command, build.profile);
    command.env("CARGO_ENCODED_RUSTFLAGS", build.rustflags.join("\x1f"));
    // A browser has no limiter of ours, so the limit goes in the wasm itself.
    command
        .args(["--", &format!("-Clink-arg=--max-memory={}", build.max_memory_bytes)])
        .args(&build.own_flags);
    if echo == Echo::Afterwards {
        command.env("CARGO_TERM_COLOR", "never");
    }
    command.stderr(if echo == Echo::Live { Stdio::inherit() } else { Stdio::piped() });

    let output = command.output().map_err(|cause| not_runnable(&cause))?;
    let log = String::from_utf8_lossy(&output.stderr);
    log.lines().for_each(terminal::note);
    if !output.status.success() {
        if lacks_target(folder, TARGET) {
            bail!(
                "Rust's {TARGET} target is not installed; add it with: rustup target add {TARGET}"
            );
        }
        // What went to the terminal can't be read, but a second try fails at once.
        let mut again =
            || command.stderr(Stdio::piped()).env("CARGO_TERM_COLOR", "never").output().ok();
        let whole_log = if echo == Echo::Live {
            again().map(|again| again.stderr).unwrap_or_default()
        } else {
            output.stderr.clone()
        };
        if let Some(problem) =
            dependencies::explain_failure(cargo(folder), &String::from_utf8_lossy(&whole_log))
        {
            bail!(problem);
        }
        let headline = first_error(&log).unwrap_or_else(|| {
            format!("the project in `{}` did not build; see cargo's errors above", folder.display())
        });
        bail!(CompileError { headline, log: String::from_utf8_lossy(&whole_log).into() });
    }

    // Cargo is asked where the file is: guessing ships stale code when the target folder has moved.
    let messages: Vec<Message> = Message::parse_stream(&output.stdout[..]).flatten().collect();
    let artifacts = || {
        messages.iter().filter_map(|message| {
            if let Message::CompilerArtifact(made) = message { Some(made) } else { None }
        })
    };
    let (library, wasm) = artifacts()
        .filter_map(|made| {
            Some((made, made.filenames.iter().find(|file| file.extension() == Some("wasm"))?))
        })
        .next_back()
        .with_context(|| {
            format!("cargo made no wasm for {}; put the game in src/lib.rs", folder.display())
        })?;
    let script = artifacts()
        .find(|made| made.package_id == library.package_id && made.target.is_custom_build());
    let out_folder = messages.iter().find_map(|message| match message {
        Message::BuildScriptExecuted(run) if run.package_id == library.package_id => {
            Some((&run.out_dir).into())
        }
        _ => None,
    });
    let program = script.and_then(|script| script.filenames.first()).map(PathBuf::from);
    Ok(Built { wasm: wasm.into(), script: program.zip(out_folder) })
}

/// Panic messages name their files, and a shared cart should not give away its author's home.
///
/// Cargo keeps the builds of different flags apart, unless this is one of them. So only one kind of build in a
/// target folder may have it, or each would build the other's dependencies again.
pub fn home_remap() -> Option<String> {
    let home = env::home_dir().filter(|home| home.parent().is_some())?;
    Some(format!("--remap-path-prefix={}=~", home.display()))
}

pub fn lacks_target(folder: &Path, target: &str) -> bool {
    let libraries = ask_rustc(folder, &["--print", "target-libdir", "--target", target]);
    libraries.is_some_and(|libraries| !Path::new(&libraries).exists())
}

/// What the rustc that cargo would use in `folder` prints, if it can be run.
pub fn ask_rustc(folder: &Path, arguments: &[&str]) -> Option<String> {
    let answer = Command::new(tool("RUSTC", "rustc")).current_dir(folder).args(arguments).output();
    let answer = answer.ok().filter(|answer| answer.status.success())?;
    Some(String::from_utf8_lossy(&answer.stdout).trim().into())
}

/// The first error's headline, after its place if it has one.
fn first_error(log: &str) -> Option<String> {
    let mut lines = log.lines().skip_while(|line| !line.starts_with("error"));
    let headline = lines.next()?.split_once(": ")?.1;
    let place = lines.next().and_then(|line| line.trim_start().strip_prefix("--> "));
    Some(place.map_or_else(|| headline.into(), |place| format!("{place}: {headline}")))
}
