//! `recre8-player` for a platform, which is built at the first export for it.

use std::env::consts::ARCH;
use std::path::Path;
use std::process::Stdio;

use anyhow::{Context, Result, ensure};
use cargo_metadata::Message;
use recre8_cartridge::ExportedGame;
use recre8_files::terminal;

use super::platform::Platform;
use super::{licenses, toolchain};
use crate::cargo::{cargo, home_remap, not_runnable};
use crate::kept::KeptBuild;

const CRATES: [&str; 8] = [
    "recre8-player",
    "recre8",
    "recre8-cartridge",
    "recre8-desktop",
    "recre8-files",
    "recre8-machine",
    "recre8-macros",
    "recre8-sandbox",
];
const PROFILE: [&str; 3] = ["inherits='release'", "opt-level='s'", "strip=true"];
/// These run the game. wasmi even needs its calls turned into jumps, or the stack overflows.
const FAST: [&str; 5] = ["recre8-machine", "recre8-sandbox", "wasmi", "wasmi_core", "wasmi_ir"];

/// The player and its licences, as an [`ExportedGame`] with no cartridge. It is kept in `cache`.
pub fn get(platform: Platform, cache: &Path) -> Result<Vec<u8>> {
    let name = &format!("the player for {}", platform.name());
    KeptBuild { name, crates: &CRATES, settings: format!("{PROFILE:?} {FAST:?} {ARCH}") }.get(
        &cache.join("player").join(platform.name()),
        |package| {
            let target = toolchain::target(platform, package)?;
            terminal::note(format_args!(
                "Building {name}. That takes a few minutes, and later exports will reuse it"
            ));
            let player = &build(package, &target)?;
            let licenses = &licenses::collect(package, &target, &["--no-default-features"])?;
            Ok(ExportedGame { player, cartridge: &[], licenses }.encode())
        },
    )
}

fn build(package: &Path, target: &str) -> Result<Vec<u8>> {
    let mut command = cargo(package);
    command.args(["build", "--no-default-features", "--message-format=json-render-diagnostics"]);
    command.args(["--target", target, "--profile", "player"]);
    let fast = FAST.map(|name| format!("package.{name}.opt-level=3"));
    for setting in PROFILE.into_iter().chain(fast.iter().map(String::as_str)) {
        command.args(["--config", &format!("profile.player.{setting}")]);
    }
    // The user's own flags stay out, since they may tie the game to this computer. Microsoft's
    // C runtime goes in, since a friend's may not have it.
    let runtime = target.ends_with("-msvc").then(|| "-Ctarget-feature=+crt-static".to_owned());
    let flags: Vec<_> = home_remap().into_iter().chain(runtime).collect();
    command.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));

    let output = command.stderr(Stdio::inherit()).output().map_err(|cause| not_runnable(&cause))?;
    ensure!(output.status.success(), "see cargo's errors above");
    let program =
        Message::parse_stream(&output.stdout[..]).flatten().find_map(|message| match message {
            Message::CompilerArtifact(made) => made.executable,
            _ => None,
        });
    Ok(std::fs::read(program.context("cargo made no program")?)?)
}
