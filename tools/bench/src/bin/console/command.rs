//! The release build of the command, run in a scratch folder.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

pub struct Recre8 {
    root: PathBuf,
    scratch: TempDir,
}

impl Recre8 {
    pub fn build() -> Result<Self> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").canonicalize()?;
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args([
            "build",
            "--release",
            "-p",
            "recre8-cli",
            "--no-default-features",
            "--target-dir",
            "target",
        ]);
        ensure!(cargo.current_dir(&root).status()?.success(), "the command did not build");
        Ok(Self { root, scratch: tempfile::tempdir()? })
    }

    pub fn cart(&self, name: &str) -> String {
        self.root.join("carts").join(name).display().to_string()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    pub fn kibibytes(&self, name: &str) -> Result<f64> {
        Ok(self.path(name).metadata()?.len() as f64 / 1024.0)
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(self.root.join("target/release/recre8"));
        command.args(arguments).current_dir(&self.scratch).env("XDG_DATA_HOME", self.path("data"));
        command.env("XDG_CACHE_HOME", self.path("cache")).env_remove("CARGO_TARGET_DIR");
        command
    }

    /// Returns what it printed.
    pub fn run(&self, arguments: &[&str]) -> Result<String> {
        let output = self.command(arguments).output()?;
        ensure!(
            output.status.success(),
            "{arguments:?}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        Ok(String::from_utf8(output.stdout)?)
    }

    /// From starting the process to its end.
    pub fn best_time(&self, runs: usize, arguments: &[&str]) -> Result<Duration> {
        (0..runs).try_fold(Duration::MAX, |best, _| {
            let start = Instant::now();
            self.run(arguments)?;
            Ok(best.min(start.elapsed()))
        })
    }

    pub fn ticks_a_second(&self, cart: &str, replay: &str) -> Result<f64> {
        (0..5).try_fold(0.0, |best: f64, _| {
            let stats = self.run(&["run", cart, "--headless", "--stats", "--replay", replay])?;
            let rate = stats.lines().find_map(|line| line.strip_prefix("ticks a second: "));
            Ok(best.max(rate.context("--stats gave no rate")?.parse()?))
        })
    }
}
