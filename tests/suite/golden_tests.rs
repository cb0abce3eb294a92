//! `recre8 test` and `cargo test` in a project: that they look, and what they advise.

use std::fs;

use crate::carts;
use crate::projects::cargo;
use crate::support::{Ran, Scratch, repository};

#[test]
fn a_game_that_differs_as_wasm_is_told_the_frame_and_is_not_blessed() {
    let scratch = Scratch::new();
    scratch.plant("differs", carts::DIFFERS);
    scratch.write("differs/tests/idle.replay", "30");
    Ran::of(scratch.command("test differs --bless").env("CI", "1")).exits(1, &["CI is set"]);
    for call in ["test differs", "test differs --bless"] {
        let report = scratch.run(call).exits(1, &["native tests"]).stdout;
        assert!(report.contains("idle.replay: frame 17 is the first that differs"), "{report}");
        assert!(!report.contains("accept it") && !report.contains("Blessed"), "{report}");
    }
}

#[test]
fn many_saves_a_far_runner_and_a_signed_zero_are_the_same_as_wasm_and_a_moved_project_is_tested() {
    let scratch = Scratch::new();
    scratch.plant("far", carts::FAR_REACHING);
    scratch.write("far/tests/run.replay", "60");
    let report = scratch.run("test far").exits(1, &["native tests"]).stdout;
    assert!(report.contains("accept it with: recre8 test far --bless"), "{report}");
    let blessed = Ran::of(scratch.command("test far --bless").env("CI", "false")).succeeds().stdout;
    assert!(blessed.lines().any(|line| line.starts_with("Blessed") && line.ends_with("run.png")));

    fs::rename(scratch.path("far"), scratch.path("moved")).unwrap();
    scratch.write("moved/tests/run.replay", "9 left");
    let tested = cargo(&scratch, "moved", "test --lib").exits(101, &["played 1 replay"]);
    assert!(tested.stdout.contains("screen `run` on frame 9 differs"), "{}", tested.stdout);
}

#[test]
fn clippy_warns_a_new_project_and_the_bundled_carts_of_what_is_not_deterministic() {
    let scratch = Scratch::new();
    let sloppy = "pub fn sloppy(x: f32, _: std::collections::HashMap<u8, u8>, _: std::time::Instant) -> f32 {
        x.sin()
    }";
    scratch.plant("sloppy", &format!("{}{sloppy}", carts::DIFFERS));
    cargo(&scratch, "sloppy", "clippy").exits(0, &["recre8::sin", "BTreeMap", "has no clock"]);
    let ours = fs::read_to_string(repository().join("carts/clippy.toml")).unwrap();
    assert_eq!(scratch.text("sloppy/clippy.toml"), ours);
}
