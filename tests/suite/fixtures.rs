//! What users stored with each release must open in this one. `tests/fixtures/README.md` lists the files.

use std::fs;
use std::path::{Path, PathBuf};

use recre8_cartridge::{Cartridge, Details, ExportedGame};
use recre8_desktop::SaveFile;
use recre8_machine::saves::Owner;

use crate::support::project::{share_sdk_build, target_folder};
use crate::support::{Ran, Scratch, repository};

pub const FIRST_RELEASE: &str = "0.1.0";

/// The name and the folder of each release.
pub fn releases() -> Vec<(String, PathBuf)> {
    let entries = fs::read_dir(repository().join("tests/fixtures")).unwrap().map(Result::unwrap);
    let folders = entries.filter(|entry| entry.path().is_dir());
    let mut releases: Vec<_> =
        folders.map(|entry| (entry.file_name().into_string().unwrap(), entry.path())).collect();
    releases.sort();
    assert!(!releases.is_empty());
    releases
}

/// Calls `check` with a scratch copy of each release's folder.
fn for_each_release(check: impl Fn(&Scratch, &str)) {
    for (release, folder) in releases() {
        println!("checking the fixtures of {release}");
        let scratch = Scratch::new();
        let entries = fs::read_dir(&folder).unwrap().map(Result::unwrap);
        for file in entries.filter(|entry| entry.path().is_file()) {
            fs::copy(file.path(), scratch.path("").join(file.file_name())).unwrap();
        }
        check(&scratch, &release);
    }
}

/// The same, without the first release, which had none of what is checked.
fn for_each_later_release(check: impl Fn(&Scratch)) {
    for_each_release(|scratch, release| {
        if release != FIRST_RELEASE {
            check(scratch);
        }
    });
}

/// The name of a release's game, which is that of its cartridge, its package and its save.
fn game(scratch: &Scratch) -> String {
    let mut files = fs::read_dir(scratch.path("")).unwrap().map(|entry| entry.unwrap().file_name());
    files
        .find_map(|file| Some(file.to_str()?.strip_prefix("cart-")?.strip_suffix(".save")?.into()))
        .unwrap()
}

fn cartridge(scratch: &Scratch, name: &str) -> Cartridge {
    recre8_player::read_cart_file(&scratch.path(&format!("{name}.png"))).unwrap()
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
        const PANIC: &str = "the last call reports this";
        scratch.run("unpack calls.png calls").succeeds();
        let source = scratch.text("calls/src/lib.rs");
        let line = source.lines().position(|line| line.contains(PANIC)).unwrap() + 1;
        let place = format!("src/lib.rs:{line}");
        let mut words: Vec<_> =
            source.split('"').filter(|text| text.ends_with("for the log")).collect();
        assert!(!words.is_empty());
        words.extend([PANIC, &place]);
        scratch
            .run("run calls.png --headless --replay calls.replay --hashes new.hashes --wav new.wav")
            .exits(1, &words);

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
fn an_old_animation_graph_and_old_assets_play_as_they_did_with_todays_sdk() {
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
        let played =
            scratch.run(&format!("run {}.png --headless --replay play.replay", game(scratch)));
        assert_eq!(played.succeeds().stderr, "");
    });
}

#[test]
fn an_old_recording_resumes_from_its_checkpoint() {
    for_each_later_release(|scratch| {
        let text = scratch.text("resume.replay");
        assert!(
            ["resume", "frame", "draws", "held", "hash"]
                .iter()
                .all(|word| text.contains(&format!("\n{word} ")))
        );
        let played =
            scratch.run(&format!("run {}.png --headless --replay resume.replay", game(scratch)));
        assert_eq!(played.succeeds().stderr, "");
    });
}

#[test]
fn the_old_cartridges_hold_the_later_versions_of_the_asset_pack() {
    for_each_later_release(|scratch| {
        let version = |name: &str| {
            let wasm = cartridge(scratch, name).wasm;
            wasm.windows(5).find(|start| start.starts_with(b"R8AS")).map(|start| start[4])
        };
        assert_eq!(version(&game(scratch)), Some(2));
        assert!(version("calls") >= Some(3));
    });
}

#[test]
fn an_old_exported_program_gives_up_its_game_and_its_licences() {
    for_each_later_release(|scratch| {
        let file = fs::read(scratch.path("exported.bin")).unwrap();
        let exported = ExportedGame::decode(&file).unwrap();
        assert_eq!((exported.player, exported.licenses), (&b"the player"[..], "the licences"));
        scratch.write("inside.png", exported.cartridge);
        assert_eq!(
            scratch.run("run inside.png --headless --replay play.replay").succeeds().stderr,
            ""
        );
        let details = Details::read(&cartridge(scratch, "inside").wasm);
        assert!(details.keeps_author_keys && details.forbids_rewinding, "{details:?}");
    });
}

#[test]
fn an_old_save_still_knows_which_game_it_belongs_to() {
    for_each_later_release(|scratch| {
        let Details { id, title, .. } = Details::read(&cartridge(scratch, &game(scratch)).wasm);
        let notice =
            |title| SaveFile::open_as(&scratch.path(""), &id, Owner::new(title, "")).take_notice();
        assert_eq!(notice(&title), None);
        assert!(notice("Another game").is_some_and(|notice| notice.contains(&title)));
    });
}

#[test]
fn an_old_save_is_read_whole() {
    for_each_release(|scratch, _| {
        let game = game(scratch);
        let ran = scratch
            .run(&format!("run {game}.png --headless --frames 1 --save-dir . --record new.replay"));
        assert_eq!(ran.succeeds().stderr, "");
        let start = |name: &str| recre8_test::read_replay(&scratch.path(name)).unwrap().start;
        assert!(!start("new.replay").save.is_empty());
        assert_eq!(start("new.replay").save, start("play.replay").save);
    });
}

#[test]
fn an_old_project_passes_its_old_goldens_with_its_own_sdk_and_with_todays() {
    for_each_release(|scratch, release| {
        let game = game(scratch);
        scratch.run(&format!("unpack {game}.png old")).succeeds();
        let test = || Ran::of(scratch.command("test").current_dir(scratch.path("old"))).succeeds();
        // Other names keep these builds apart from others in the shared target folder.
        let name = format!("{game}-{}", release.replace('.', "-"));
        let package = format!("name = \"{name}\"");
        let manifest =
            scratch.text("old/Cargo.toml").replace(&format!("name = \"{game}\""), &package);
        let own_sdk = format!("sdk-{release}");
        fs::rename(scratch.path("old/sdk"), scratch.path("old").join(&own_sdk)).unwrap();
        scratch.write("old/Cargo.toml", manifest.replace("\"sdk", &format!("\"{own_sdk}")));
        test();
        let fuzzed = scratch.run("fuzz old --seconds 1").succeeds();
        assert!(fuzzed.stderr.contains("Rolled back"), "{}", fuzzed.stderr);

        if release == FIRST_RELEASE {
            // That SDK builds the folder's path into its test, and cargo sees no reason to build again.
            fs::rename(scratch.path("old"), scratch.path("moved")).unwrap();
            // The first command left no stamp, from which today's would know of the move sooner.
            fs::remove_file(target_folder().join(format!("recre8/{name}.json"))).unwrap();
            scratch.run("test moved").exits(0, &["built for another folder"]);
            fs::rename(scratch.path("moved"), scratch.path("old")).unwrap();
        }

        give_todays_sdk(scratch, "old");
        scratch.write("old/Cargo.toml", manifest);
        test();
    });
}
