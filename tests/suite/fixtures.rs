//! What users stored with each release must open in this one. `tests/fixtures/README.md` lists the files.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::project::{share_sdk_build, target_folder};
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

/// Fills a project's missing `sdk/`.
fn give_todays_sdk(scratch: &Scratch, project: &str) {
    scratch.run("new today").succeeds();
    for part in ["sdk", "Cargo.lock"].map(Path::new) {
        fs::rename(scratch.path("today").join(part), scratch.path(project).join(part)).unwrap();
    }
    share_sdk_build(&scratch.path(project));
}

/// The samples of a WAV file, without whatever header it has.
fn samples(file: &Path) -> Vec<u8> {
    let bytes = fs::read(file).unwrap();
    bytes[bytes.windows(4).position(|name| name == b"data").unwrap() + 8..].to_vec()
}

#[test]
fn an_old_cartridge_that_makes_every_call_keeps_its_frames_its_sound_and_its_words() {
    for_each_release(|scratch, _| {
        scratch
            .run("run calls.png --headless --replay calls.replay --hashes new.hashes --wav new.wav")
            .exits(1, &["a line for the log", "src/lib.rs:67", "the last call reports this"]);
        let (old, new) = (scratch.text("calls.hashes"), scratch.text("new.hashes"));
        let changed = old.lines().zip(new.lines()).position(|(old, new)| old != new);
        assert_eq!(changed.map(|index| index + 1), None, "that frame is the first to differ");
        assert_eq!(old.lines().count(), new.lines().count());

        let (old, new) = (samples(&scratch.path("calls.wav")), samples(&scratch.path("new.wav")));
        let changed = old.iter().zip(&new).position(|(old, new)| old != new);
        assert_eq!(changed.map(|byte| byte / 2), None, "that sample is the first to differ");
        assert_eq!(old.len(), new.len());
    });
}

#[test]
fn an_old_animation_graph_plays_as_it_did_with_todays_sdk() {
    for_each_release(|scratch, _| {
        scratch.run("unpack calls.png old").succeeds();
        assert!(scratch.path("old/assets/door.anim.toml").exists());
        fs::remove_dir_all(scratch.path("old/sdk")).unwrap();
        give_todays_sdk(scratch, "old");
        Ran::of(scratch.command("test").current_dir(scratch.path("old"))).succeeds();
    });
}

#[test]
fn every_old_subcommand_and_flag_is_still_accepted() {
    for_each_release(|scratch, _| {
        // Each line gets past the parser, and then stops at a file that is missing or in its way.
        const BAD_USAGE: Option<i32> = Some(2);
        scratch.write("taken", "");
        assert_eq!(scratch.run("run missing --never-a-flag").code, BAD_USAGE);
        for line in scratch.text("commands.txt").lines() {
            let ran = scratch.run(line);
            assert!(matches!(ran.code, Some(0 | 1)), "recre8 {line}\n{}", ran.stderr);
        }
    });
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
        let name = format!("starfall-{}", release.replace('.', "-"));
        let package = format!("name = \"{name}\"");
        let manifest = scratch.text("old/Cargo.toml").replace("name = \"starfall\"", &package);
        let own_sdk = format!("sdk-{release}");
        fs::rename(scratch.path("old/sdk"), scratch.path("old").join(&own_sdk)).unwrap();
        scratch.write("old/Cargo.toml", manifest.replace("\"sdk", &format!("\"{own_sdk}")));
        test();
        let fuzzed = scratch.run("fuzz old --seconds 1").succeeds();
        assert!(fuzzed.stderr.contains("Rolled back"), "{}", fuzzed.stderr);

        // That SDK builds the folder's path into its test, and cargo sees no reason to build again.
        fs::rename(scratch.path("old"), scratch.path("moved")).unwrap();
        // The first command left no stamp, from which today's would know of the move sooner.
        fs::remove_file(target_folder().join(format!("recre8/{name}.json"))).unwrap();
        scratch.run("test moved").exits(0, &["built for another folder"]);
        fs::rename(scratch.path("moved"), scratch.path("old")).unwrap();

        give_todays_sdk(scratch, "old");
        scratch.write("old/Cargo.toml", manifest);
        test();
    });
}
