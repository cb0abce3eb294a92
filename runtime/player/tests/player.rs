//! The small program. `tests/suite` tries the rest of this crate through the `recre8` command.

use std::process::Command;

#[test]
fn the_player_alone_plays_a_released_cartridge_to_its_hashes() {
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/0.1.0");
    let mut player = Command::new(env!("CARGO_BIN_EXE_recre8-player"));
    player.args("starfall.png --headless --replay play.replay --stats".split(' '));
    let output = player.current_dir(fixtures).output().unwrap();
    assert_eq!(
        (output.status.code(), String::from_utf8_lossy(&output.stderr)),
        (Some(0), "".into())
    );
    assert!(output.stdout.starts_with(b"frames: ") && !output.stdout.starts_with(b"frames: 0"));
}
