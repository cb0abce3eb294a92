//! Whether this computer can build the player for a platform, and what to install if it can't.

use std::env::consts::OS;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

use super::platform::Platform;
use crate::cargo::{ask_rustc, lacks_target};

const WINDOWS_FROM_ELSEWHERE: &str = "x86_64-pc-windows-gnu";

/// The target that cargo, in `folder`, can build for `platform`.
pub fn target(platform: Platform, folder: &Path) -> Result<String> {
    let name = platform.name();
    if name != OS && platform != Platform::Windows {
        bail!(
            "that takes a computer that runs {name}. Send a cartridge to one, and there run \
             `recre8 build GAME.png --for {name}`. Or make a page, which plays anywhere, with `-o game.html`"
        );
    }
    let host = ask_rustc(folder, &["--print", "host-tuple"])
        .context("the first export for a platform needs Rust, from https://rustup.rs")?;
    let target = if name == OS { host } else { WINDOWS_FROM_ELSEWHERE.into() };
    let mut missing = Vec::new();
    if lacks_target(folder, &target) {
        missing.push(format!("Rust's {target} target: rustup target add {target}"));
    }
    missing.extend(missing_from_system(platform, &target).map(String::from));
    ensure!(missing.is_empty(), "first install\n- {}", missing.join("\n- "));
    Ok(target)
}

fn missing_from_system(platform: Platform, target: &str) -> Option<&'static str> {
    let (probe, advice): (&[&str], _) = match platform {
        Platform::Linux => (
            &["pkg-config", "--exists", "alsa", "libudev"],
            "pkg-config, and the headers of ALSA and udev: on Debian or Ubuntu, \
             apt install pkg-config libasound2-dev libudev-dev",
        ),
        Platform::MacOs => {
            (&["xcode-select", "--print-path"], "Apple's tools: xcode-select --install")
        }
        Platform::Windows if OS != "windows" => (
            &["x86_64-w64-mingw32-gcc", "--version"],
            "MinGW's linker: on Debian or Ubuntu, apt install gcc-mingw-w64-x86-64-win32; \
             on Fedora, dnf install mingw64-gcc; on a Mac, brew install mingw-w64",
        ),
        Platform::Windows if target.ends_with("-gnu") => (
            &["dlltool", "--version"],
            "MinGW-w64 on the PATH, for its dlltool; or else Rust's other toolchain: rustup default stable-msvc",
        ),
        Platform::Windows => return None,
    };
    let answer = Command::new(probe[0]).args(&probe[1..]).output();
    (!answer.is_ok_and(|answer| answer.status.success())).then_some(advice)
}
