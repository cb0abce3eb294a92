//! What users stored with each release must open in this one. `tests/fixtures/README.md` lists the files.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::project::share_sdk_build;
use crate::support::{Ran, Scratch, repository};

/// Calls `check` with a scratch copy of each release's folder.
fn for_each_release(check: impl Fn(&Scratch, &str)) {
    let entries = fs::read_dir(repository().join("tests/fixtures")).unwrap();
    let folders: Vec<PathBuf> =
        entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()).collect();
    assert!(!folders.is_empty());
    for folder in folders {
        let scratch = Scratch::new();
        let entries = fs::read_dir(&folder).unwrap().map(Result::unwrap);
        for file in entries.filter(|entry| entry.path().is_file()) {
            fs::copy(file.path(), scratch.path("").join(file.file_name())).unwrap();
        }
        check(&scratch, folder.file_name().unwrap().to_str().unwrap());
    }
}

#[test]
fn an_old_cartridge_plays_its_old_recording_to_the_same_hashes() {
    for_each_release(|scratch, _| {
        assert!(scratch.text("play.replay").matches("\nhash ").count() > 5);
        let played = scratch.run("run starfall.png --headless --replay play.replay").succeeds();
        assert_eq!(played.stderr, "");
    });
}

#[test]
fn an_old_save_is_read_whole() {
    for_each_release(|scratch, _| {
        let ran =
            scratch.run("run starfall.png --headless --frames 1 --save-dir . --record new.replay");
        assert_eq!(ran.succeeds().stderr, "");
        let start = |name: &str| recre8_test::read_replay(&scratch.path(name)).unwrap().start;
        assert!(!start("new.replay").save.is_empty());
        assert_eq!(start("new.replay").save, start("play.replay").save);
    });
}

#[test]
fn an_old_project_passes_its_old_goldens_with_its_own_sdk_and_with_todays() {
    for_each_release(|scratch, release| {
        scratch.run("unpack starfall.png old").succeeds();
        let test = || Ran::of(scratch.command("test").current_dir(scratch.path("old"))).succeeds();
        // Other names keep these builds apart from others in the shared target folder.
        let package = format!("name = \"starfall-{}\"", release.replace('.', "-"));
        let manifest = scratch.text("old/Cargo.toml").replace("name = \"starfall\"", &package);
        let own_sdk = format!("sdk-{release}");
        fs::rename(scratch.path("old/sdk"), scratch.path("old").join(&own_sdk)).unwrap();
        scratch.write("old/Cargo.toml", manifest.replace("\"sdk", &format!("\"{own_sdk}")));
        test();

        scratch.run("new today").succeeds();
        for part in ["sdk", "Cargo.lock"].map(Path::new) {
            fs::rename(scratch.path("today").join(part), scratch.path("old").join(part)).unwrap();
        }
        share_sdk_build(&scratch.path("old"));
        scratch.write("old/Cargo.toml", manifest);
        test();
    });
}
