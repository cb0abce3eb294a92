//! What is built is what was written.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use crate::support::{Ran, Scratch};

/// Logs a word and the first tile of its map.
const GAME: &str = r#"#![allow(unexpected_cfgs)]
use recre8::*;
#[derive(Default)]
pub struct Planted;
include_assets!();
impl Game for Planted {
    const ASSETS: Assets = assets::ASSETS;
    fn boot(&mut self, ctx: &mut Context) {
        let tile = ctx.tile(0, 0).0;
        ctx.log(format_args!("WORD tile {tile} easy {} quick {}", cfg!(easy), cfg!(recre8_debug)));
    }
    fn update(&mut self, ctx: &mut Context) { ctx.save("frame", &ctx.frame()); }
    fn draw(&self, _: &mut Graphics) {}
}"#;

fn logs(scratch: &Scratch, project: &str, words: &str) {
    scratch.run(&format!("run {project} --headless --frames 1")).exits(0, &[words]);
}

fn write_old(scratch: &Scratch, name: &str, text: &str) {
    scratch.write(name, text);
    let long_ago = SystemTime::now() - Duration::from_secs(86_400);
    File::options().write(true).open(scratch.path(name)).unwrap().set_modified(long_ago).unwrap();
}

#[test]
fn a_restored_file_returning_assets_and_a_moved_project_are_built_as_they_are() {
    let scratch = Scratch::with_own_target_folder();
    scratch.plant("restored", &GAME.replace("WORD", "newer"));
    fs::remove_dir_all(scratch.path("restored/assets")).unwrap();
    logs(&scratch, "restored", "newer tile 0");

    let older = scratch.text("restored/src/lib.rs").replace("newer", "older");
    write_old(&scratch, "restored/src/lib.rs", &older);
    logs(&scratch, "restored", "older tile 0");

    write_old(&scratch, "restored/assets/map.csv", "5");
    logs(&scratch, "restored", "older tile 5");

    // What is left behind stands for the original of a copy.
    fs::rename(scratch.path("restored"), scratch.path("moved")).unwrap();
    write_old(&scratch, "restored/assets/map.csv", "5");
    logs(&scratch, "moved", "older tile 5");
    scratch.write("moved/assets/map.csv", "6");
    logs(&scratch, "moved", "older tile 6");
    let again = scratch.run("run moved --headless --frames 1").succeeds();
    assert!(!again.stderr.contains("Compiling"), "{}", again.stderr);

    // The two kinds of build keep their own dependencies, and neither passes for the other.
    scratch.run("build moved -o shipped.wasm").succeeds();
    let quick = scratch.run("run moved --headless --frames 1").exits(0, &["quick true"]);
    let shipped = scratch.run("build moved -o shipped.wasm").succeeds();
    logs(&scratch, "shipped.wasm", "quick false");
    for log in [quick.stderr, shipped.stderr] {
        assert!(!log.contains("Compiling recre8 "), "{log}");
    }
}

#[test]
fn a_second_project_starts_with_the_sdk_built_unless_its_copy_differs() {
    let scratch = Scratch::new();
    let run = |arguments: &str| {
        let mut command = scratch.command(arguments);
        Ran::of(command.env_remove("CARGO_TARGET_DIR").env("XDG_CACHE_HOME", scratch.path("cache")))
    };
    // All have one package name, and dates from before the first build, so cargo can't tell them apart.
    for name in ["first", "second", "third"] {
        let project = format!("{name}/game");
        scratch.plant(&project, &GAME.replace("WORD", name));
        let test = format!("#[test] fn the_{name}_test() {{}}");
        let source = format!("{project}/src/lib.rs");
        write_old(&scratch, &source, &(scratch.text(&source) + &test));
    }
    write_old(&scratch, "third/game/sdk/recre8/src/lib.rs", "compile_error!(\"my own SDK\");");

    run("run first/game --headless --frames 1").exits(0, &["Compiling recre8 ", "first tile"]);
    assert!(run("test first/game").succeeds().stdout.contains("the_first_test ... ok"));

    let played = run("run second/game --headless --frames 1").exits(0, &["second tile"]);
    assert_eq!(played.stderr.matches("Compiling").count(), 1, "{}", played.stderr);
    let mut test = recre8_project::cargo(&scratch.path("second/game"));
    let tested = Ran::of(test.arg("test").env_remove("CARGO_TARGET_DIR")).succeeds();
    assert_eq!(tested.stderr.matches("Compiling").count(), 1, "{}", tested.stderr);
    assert!(tested.stdout.contains("the_second_test ... ok"), "{}", tested.stdout);

    run("run third/game --headless --frames 1").exits(1, &["my own SDK"]);
}

#[test]
fn the_authors_flags_reach_the_cart_and_their_home_and_their_linker_do_not() {
    let scratch = Scratch::new();
    scratch.plant("flags", GAME);
    scratch.write("flags/.cargo/config.toml", "build.rustflags = ['--cfg', 'easy', '-Awarnings']");
    // Other flags mean other builds of the dependencies, so both ways of giving them give the same.
    let mut run = scratch.command("run flags --headless --frames 1");
    Ran::of(run.env_remove("RUSTFLAGS")).exits(0, &["easy true"]);

    fs::remove_dir_all(scratch.path("flags/.cargo")).unwrap();
    let mut build = scratch.command("build flags -o flags.wasm");
    Ran::of(build.env("RUSTFLAGS", "--cfg easy -Awarnings -C link-arg=-fuse-ld=mold")).succeeds();
    logs(&scratch, "flags.wasm", "easy true");
    let wasm = String::from_utf8_lossy(&fs::read(scratch.path("flags.wasm")).unwrap()).into_owned();
    let home = std::env::home_dir().unwrap();
    assert!(!wasm.contains(&format!("{}/", home.display())), "the cart names {}", home.display());
}

#[test]
fn what_a_killed_new_left_behind_is_no_obstacle() {
    let scratch = Scratch::new();
    scratch.write("second-try/.recre8-draft-x1y2z3/src/lib.rs", "");
    scratch.run("new second-try").succeeds();
    assert!(!scratch.path("second-try/.recre8-draft-x1y2z3").exists());
}
