//! What a flag's file may replace, and what a recording keeps.

use std::fs;

use recre8_machine::replay::Replay;

use crate::support::project::bundled_cartridge;
use crate::support::{Scratch, repository};

const FLAGS: [&str; 5] = ["record", "screenshot", "hashes", "gif", "wav"];
const RUN: &str = "run hello --headless --frames 3";

fn bytes(scratch: &Scratch, name: &str) -> Vec<u8> {
    fs::read(scratch.path(name)).unwrap()
}

#[track_caller]
fn assert_refused(scratch: &Scratch, command: &str, name: &str, cause: &str) {
    let before = bytes(scratch, name);
    scratch.run(&format!("{command} {name}")).exits(1, &[name, cause, "--force"]);
    assert!(bytes(scratch, name) == before, "{command} changed {name}");
}

#[test]
fn an_output_replaces_an_empty_file_or_an_earlier_output_of_its_kind_and_no_other() {
    let scratch = Scratch::new();
    for flag in FLAGS {
        scratch.write(flag, "");
        scratch.run(&format!("{RUN} --{flag} {flag} --scale 2")).succeeds();
        scratch.run(&format!("{RUN} --{flag} {flag}")).succeeds();
    }
    scratch.write("lib.rs", "fn main() {}\n");
    scratch.write("typed.replay", "30 right\nscreen gap\n");
    let art = recre8_machine::encode_indexed_png(&[0; 64 * 64], 64, &[[9; 3]], 1);
    scratch.write("art.png", art);
    for flag in FLAGS {
        let others = FLAGS.into_iter().filter(|&other| other != flag);
        for name in others.chain(["lib.rs", "typed.replay", "art.png"]) {
            assert_refused(&scratch, &format!("{RUN} --{flag}"), name, "is there already");
        }
    }
    scratch.run(&format!("{RUN} --hashes lib.rs --force")).succeeds();
    assert_eq!(scratch.text("lib.rs").lines().count(), 3);
    scratch.run(&format!("{RUN} --hashes twice --record ./twice")).exits(1, &["two outputs"]);
}

#[test]
fn an_output_never_replaces_an_input_a_projects_source_or_a_read_only_file() {
    let scratch = Scratch::new();
    fs::copy(repository().join("tests/fixtures/0.1.0/starfall.png"), scratch.path("g.png"))
        .unwrap();
    assert_refused(&scratch, "run g.png --headless --frames 1 --screenshot", "g.png", "an input");
    assert_refused(&scratch, "build ./g.png --no-source -o", "g.png", "an input");
    scratch.write("walk", "3 right");
    assert_refused(&scratch, "run hello --headless --replay walk --hashes", "walk", "an input");

    scratch.new_project("guarded", "");
    scratch.run(&format!("{RUN} --screenshot guarded/assets/title.png")).succeeds();
    let part = "part of the project";
    assert_refused(&scratch, &format!("{RUN} --screenshot"), "guarded/assets/title.png", part);
    assert_refused(
        &scratch,
        &format!("{RUN} --screenshot"),
        "guarded/tests/golden/start.png",
        part,
    );
    assert_refused(&scratch, "build guarded -o", "guarded/assets/sheet.png", part);
    assert_refused(&scratch, "fuzz guarded -o", "guarded/src/lib.rs", part);

    scratch.run(&format!("{RUN} --hashes kept")).succeeds();
    let mut permissions = fs::metadata(scratch.path("kept")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(scratch.path("kept"), permissions).unwrap();
    assert_refused(&scratch, &format!("{RUN} --hashes"), "kept", "read-only");

    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("guarded/assets/title.png", scratch.path("soft.png")).unwrap();
        assert_refused(&scratch, &format!("{RUN} --screenshot"), "soft.png", part);
        fs::hard_link(scratch.path("g.png"), scratch.path("hard.png")).unwrap();
        assert_refused(&scratch, "build g.png -o", "hard.png", "an input");
    }
}

#[test]
fn a_build_replaces_an_earlier_build() {
    let scratch = Scratch::new();
    fs::copy(bundled_cartridge("gallery"), scratch.path("g.png")).unwrap();
    for output in ["copy.png", "copy.png", "copy.wasm", "copy.wasm"] {
        scratch.run(&format!("build g.png -o {output}")).succeeds();
    }
    scratch.write("mine.html", "<p>My own page");
    assert_refused(&scratch, "build g.png -o", "mine.html", "not a page that Recre8 made");
}

#[test]
fn recording_over_the_replay_never_shortens_it_and_keeps_its_words() {
    let scratch = Scratch::new();
    let typed = "# the long walk\n70 right\nscreen gap # look\n60 up\nsound tune\n";
    scratch.write("a", typed);
    scratch.run("run hello --headless --replay a --record a --frames 100").succeeds();
    assert_eq!(scratch.text("a"), typed);

    scratch.run("run hello --headless --replay a --record ./a").succeeds();
    let text = scratch.text("a");
    assert_eq!(text.parse::<Replay>().unwrap().inputs.len(), 130);
    for kept in ["# the long walk\n", "10 right\n# look\nscreen gap\n", "sound tune\n", "hash "] {
        assert!(text.contains(kept), "{kept:?} is missing from\n{text}");
    }

    scratch
        .run("run hello --headless --replay a --record a --seed 9")
        .exits(0, &["kept as a.kept-1"]);
    assert_eq!(scratch.text("a.kept-1"), text);
}

#[test]
fn another_games_recording_is_called_that() {
    let scratch = Scratch::new();
    scratch.run("run hello --headless --frames 60 --record r").succeeds();
    let ran = scratch.run("run bricks --headless --replay r");
    let ran = ran.exits(0, &["r is a recording of another game: \"Hello\", not \"Bricks\""]);
    assert!(!ran.stderr.contains("deterministic"));
}
