//! The bundled games may change, but what was released of them must still work on today's SDK.

use std::fs;
use std::process::Command;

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

[profile.dev.package.recre8-machine]
opt-level = 2
"#;

#[test]
#[ignore = "builds ten more carts and their tests; `tools/check slow` runs it"]
fn the_released_games_build_and_meet_their_released_goldens() {
    let scratch = Scratch::new();
    // Dated now, so that cargo builds them again and they find their goldens in this folder.
    let mut unpack = Command::new("tar");
    unpack.arg("-xmzf").arg(repository().join("tests/fixtures/0.1.0/carts.tar.gz"));
    Ran::of(unpack.current_dir(scratch.path(""))).succeeds();
    scratch.write("Cargo.toml", WORKSPACE.replace("REPOSITORY", repository().to_str().unwrap()));
    fs::copy(repository().join("Cargo.lock"), scratch.path("Cargo.lock")).unwrap();
    // The gallery showed the box of a missing character with an é, which the font has gained since.
    let page = "carts/gallery/src/text.rs";
    scratch.write(page, scratch.text(page).replace("♥é", "♥語"));

    let mut test = Command::new(env!("CARGO"));
    test.args(["test", "--offline", "--workspace", "--all-targets", "--no-fail-fast"]);
    test.env("CARGO_TARGET_DIR", target_folder()).env_remove("BLESS");
    let report = Ran::of(test.current_dir(scratch.path(""))).succeeds().stdout;
    let games = fs::read_dir(scratch.path("carts")).unwrap().count();
    assert_eq!(
        report.matches("every_replay_matches_its_goldens ... ok").count(),
        games,
        "{report}"
    );
}
