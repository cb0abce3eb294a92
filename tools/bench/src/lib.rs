//! What the benchmarks in `src/bin/` share.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use recre8_cartridge::WASM_PROFILE;

/// The time that one call of `run` takes: the best of several rounds, since noise only ever adds.
pub fn time(mut run: impl FnMut()) -> Duration {
    const ROUNDS: usize = 15;
    const ROUND: Duration = Duration::from_millis(15);
    (0..ROUNDS).map(|_| round(&mut run, ROUND)).min().unwrap_or_default()
}

/// The time that one call of each takes. They take turns, so that both meet the same noise, in
/// rounds so short that some go uninterrupted even on a busy computer.
pub fn race(mut first: impl FnMut(), mut second: impl FnMut()) -> [Duration; 2] {
    const ROUNDS: usize = 300;
    const ROUND: Duration = Duration::from_millis(1);
    (0..ROUNDS).fold([Duration::MAX; 2], |[a, b], _| {
        [a.min(round(&mut first, ROUND)), b.min(round(&mut second, ROUND))]
    })
}

/// The mean time of a call, over at least `length`.
fn round(run: &mut impl FnMut(), length: Duration) -> Duration {
    let (start, mut calls) = (Instant::now(), 0);
    while calls == 0 || start.elapsed() < length {
        let batch = 1 + calls / 8;
        (0..batch).for_each(|_| run());
        calls += batch;
    }
    start.elapsed() / calls
}

/// Builds a cart as wasm, into the target folder that this program is in.
pub fn build_wasm(package: &str, overflow_checks: bool, flags: &[&str]) -> Result<Vec<u8>> {
    const TARGET: &str = "wasm32-unknown-unknown";
    let program = std::env::current_exe()?;
    let folder = program.ancestors().nth(2).context("this program is not in a target folder")?;
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(env!("CARGO_MANIFEST_DIR")).stdout(Stdio::null());
    cargo.args(["rustc", "--quiet", "--lib", "--crate-type=cdylib", "--profile=cart"]);
    cargo.args(["--package", package, "--target", TARGET, "--target-dir"]).arg(folder);
    let checks = format!("overflow-checks={overflow_checks}");
    for setting in WASM_PROFILE.into_iter().chain([checks.as_str()]) {
        cargo.args(["--config", &format!("profile.cart.{setting}")]);
    }
    ensure!(cargo.arg("--").args(flags).status()?.success(), "{package} did not build");
    let file = folder.join(TARGET).join("cart").join(package.replace('-', "_") + ".wasm");
    std::fs::read(&file).with_context(|| format!("can't read {}", file.display()))
}
