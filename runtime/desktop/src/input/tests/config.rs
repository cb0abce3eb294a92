use recre8::Button;
use recre8_machine::devices::{Action, Key};
use recre8_machine::shell::Hotkey;

use super::key;
use crate::input::KeyMap;

fn read(bytes: impl AsRef<[u8]>) -> Result<KeyMap, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("keys.toml");
    std::fs::write(&path, bytes).unwrap();
    KeyMap::read(&path).map_err(|error| error.to_string())
}

const MANUAL: &str = include_str!("../../../../../docs/input.md");

#[test]
fn a_missing_or_empty_file_means_the_defaults() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(KeyMap::read(&folder.path().join("keys.toml")).unwrap(), KeyMap::default());
    assert_eq!(read(""), Ok(KeyMap::default()));
}

#[test]
fn a_line_replaces_the_default_keys_of_its_button_alone() {
    let map = read("version = 1\n[player1]\na = [\"space\", 1]\ny = []").unwrap();
    let a = Some(Action::Player(1, Button::A));
    assert_eq!(["space", "1", "z", "v"].map(|name| map.0.action(key(name))), [a, a, None, None]);
    assert_eq!(map.help().players[0], ["←", "→", "↑", "↓", "Space", "X", "C", "-"]);
}

#[test]
fn a_key_that_the_user_binds_wins_over_a_default() {
    let map = read("[player3]\nb = \"escape\"").unwrap();
    assert_eq!(map.0.action(key("escape")), Some(Action::Player(3, Button::B)));
    let help = map.help();
    assert_eq!((help.players.len(), &*help.players[2][Button::B as usize]), (3, "Esc"));
    assert!(help.hotkeys.contains(&(Hotkey::Pause, "P".to_owned())));
}

#[test]
fn two_buttons_can_swap_keys() {
    let map = read("[player1]\na = \"x\"\nb = \"z\"").unwrap();
    assert_eq!(map.help().players[0][4..6], ["X", "Z"]);
}

#[test]
fn case_spacing_line_ends_and_encoding_do_not_matter() {
    let plain = read("[player1]\na = \"left_shift\"").unwrap();
    assert_ne!(plain, KeyMap::default());
    for line_end in ["\r\n", "\r"] {
        let text = format!("\u{feff}Version=1{line_end}[Player1]{line_end} A =\u{a0}'Left Shift'");
        let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!([read(text), read(wide)], [Ok(plain.clone()), Ok(plain.clone())]);
    }
}

#[test]
fn an_error_names_the_file_the_line_the_value_and_the_fix() {
    for (text, expected) in [
        ("[player1]\n\na = \"spcae\"", "line 3: `spcae` is not a key; use a to z"),
        ("[player1]\na = true", "line 2: `true` is not a key; use"),
        ("[player1]\na = \"\\u001b\"", "line 2: `"),
        ("[player1]\njump = \"z\"", "line 2: [player1] has no `jump`; use one of left, right"),
        ("[hotkeys]\nmenu = \"z\"", "line 2: [hotkeys] has no `menu`; use one of pause"),
        ("\n[player5]\na = \"z\"", "line 2: `player5` is not a section; put keys under"),
        ("a = \"z\"", "line 1: `a` is not a section; put keys under"),
        ("[player2]\nb = \"q\"\na = \"Q\"", "line 3: the key `q` is bound twice; remove"),
        ("# new\nversion = 2\n[touch]", "line 2: version 2 is unknown; update Recre8"),
        ("[player1]\na = space", "line 2: string values must be quoted"),
    ] {
        let error = read(text).unwrap_err();
        assert!(error.contains(&format!("keys.toml, {expected}")), "{text:?} gave {error}");
        assert!(!error.contains(char::is_control), "{error:?}");
    }
}

#[test]
fn the_manuals_example_is_read() {
    let example = MANUAL.split("```toml").nth(1).unwrap().split("```").next().unwrap();
    assert_eq!(read(example).unwrap().0.action(key("space")), Some(Action::Player(1, Button::A)));
}

#[test]
fn the_manual_names_every_key_that_is_not_in_a_range() {
    let in_range = |name: &str| name.len() == 1 || name.ends_with(|c: char| c.is_ascii_digit());
    for key in Key::all().filter(|key| !in_range(key.name)) {
        assert!(MANUAL.contains(&format!("`{}`", key.name)), "{}", key.name);
    }
}
