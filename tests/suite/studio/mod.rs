//! `recre8 edit`.

mod editing;
mod hands;

use recre8_project::cargo;

use crate::support::display::Display;
use crate::support::{Ran, Scratch, repository};

#[test]
fn the_studio_says_what_is_missing() {
    let (scratch, display) = (Scratch::new(), Display::start());
    scratch.run("edit .").exits(1, &["has no Cargo.toml", "recre8 new"]);
    scratch.write("Cargo.toml", "");
    scratch.run("edit").exits(1, &["needs a display"]);
    let mut edit = display.command(env!("CARGO_BIN_EXE_recre8"));
    edit.arg("edit").arg(scratch.path("")).env("WGPU_BACKEND", "metal");
    Ran::of(&mut edit).exits(1, &["needs a graphics adapter", "mesa-vulkan-drivers"]);
}

#[test]
fn only_the_command_with_its_studio_builds_egui() {
    let builds_egui = |packages: &str| {
        let mut tree = cargo(repository());
        tree.args(["tree", "--locked", "--edges=normal,build"]).args(packages.split(' '));
        Ran::of(&mut tree).succeeds().stdout.contains("egui")
    };
    assert!(builds_egui("-p recre8-cli"));
    assert!(!builds_egui("-p recre8-cli --no-default-features"));
    assert!(!builds_egui("-p recre8-player -p recre8-summit -p recre8-test --all-features"));
}
