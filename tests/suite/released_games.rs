//! The bundled games may change, but what was released of them must still work on today's SDK.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use crate::fixtures::{FIRST_RELEASE, releases};
use crate::support::project::target_folder;
use crate::support::{Ran, Scratch, repository};

/// What the released games inherit from their workspace.
const WORKSPACE: &str = r#"
[workspace]
resolver = "3"
members = ["carts/*"]
package = { version = "0.1.0", edition = "2024", rust-version = "1.95", license = "MIT" }
lints = {}

[workspace.dependencies]
recre8.path = 'REPOSITORY/sdk'
recre8-assets.path = 'REPOSITORY/tools/assets'
recre8-machine.path = 'REPOSITORY/runtime/machine'
recre8-test.path = 'REPOSITORY/tools/test'
serde = { version = "1", features = ["derive"] }

[profile.dev.package.recre8-machine]
opt-level = 2
"#;

#[test]
#[ignore = "builds more carts and their tests; `tools/check slow` runs it"]
fn the_released_games_build_and_meet_their_released_goldens() {
    for (release, folder) in releases() {
        println!("checking the games of {release}");
        let scratch = Scratch::new();
        // Dated now, so that cargo builds them again and they find their goldens in this folder.
        let mut unpack = Command::new("tar");
        unpack.arg("-xmzf").arg(folder.join("carts.tar.gz"));
        Ran::of(unpack.current_dir(scratch.path(""))).succeeds();
        if release == FIRST_RELEASE {
            // The gallery showed the box of a missing character with an é, which the font has gained since.
            let page = "carts/gallery/src/text.rs";
            scratch.write(page, scratch.text(page).replace("♥é", "♥語"));
        }
        let games = keep_changed_games(&scratch);
        if games > 0 {
            test_games(&scratch, games);
        }
    }
}

/// Removes each game that is bundled today just as it was, since its own tests say the same. Counts the rest.
fn keep_changed_games(scratch: &Scratch) -> usize {
    let mut changed = 0;
    let entries = fs::read_dir(scratch.path("carts")).unwrap().map(Result::unwrap);
    for entry in entries.filter(|entry| entry.path().is_dir()) {
        let today = repository().join("carts").join(entry.file_name());
        if is_same(&entry.path(), &today) {
            fs::remove_dir_all(entry.path()).unwrap();
        } else {
            changed += 1;
        }
    }
    changed
}

/// Whether two files or two folders hold the same bytes.
fn is_same(old: &Path, today: &Path) -> bool {
    let names = |folder: &Path| -> Option<BTreeSet<_>> {
        Some(fs::read_dir(folder).ok()?.map(|entry| entry.unwrap().file_name()).collect())
    };
    match names(old) {
        Some(inside) => {
            inside.iter().all(|name| is_same(&old.join(name), &today.join(name)))
                && names(today) == Some(inside)
        }
        None => fs::read(today).is_ok_and(|bytes| bytes == fs::read(old).unwrap()),
    }
}

fn test_games(scratch: &Scratch, games: usize) {
    scratch.write("Cargo.toml", WORKSPACE.replace("REPOSITORY", repository().to_str().unwrap()));
    fs::copy(repository().join("Cargo.lock"), scratch.path("Cargo.lock")).unwrap();
    let mut test = Command::new(env!("CARGO"));
    test.args(["test", "--offline", "--workspace", "--all-targets", "--no-fail-fast"]);
    test.env("CARGO_TARGET_DIR", target_folder()).env_remove("BLESS");
    let report = Ran::of(test.current_dir(scratch.path(""))).succeeds().stdout;
    assert_eq!(
        report.matches("every_replay_matches_its_goldens ... ok").count(),
        games,
        "{report}"
    );
}
