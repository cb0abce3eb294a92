use std::process::Command;
use std::{env, fs};

use recre8_desktop::KeyMap;

use crate::releases;

/// Names the file in the second run of the test. The keys are found through the environment, which a
/// test can set only for another process.
const CHILD: &str = "RECRE8_KEYS_CHILD";

#[test]
fn an_old_keys_file_binds_what_it_did() {
    if let Some(file) = env::var_os(CHILD) {
        return assert_loaded(&fs::read_to_string(file).unwrap());
    }
    for release in releases() {
        let (config, fixture) = (tempfile::tempdir().unwrap(), release.join("keys.toml"));
        fs::create_dir(config.path().join("recre8")).unwrap();
        fs::copy(&fixture, config.path().join("recre8/keys.toml")).unwrap();
        let mut again = Command::new(env::current_exe().unwrap());
        again.arg("an_old_keys_file").env(CHILD, fixture).env("XDG_CONFIG_HOME", config.path());
        let report = String::from_utf8(again.output().unwrap().stdout).unwrap();
        assert!(report.contains("ok. 1 passed"), "{report}");
    }
}

fn assert_loaded(file: &str) {
    let help = KeyMap::load().unwrap().help();
    if file.contains("[player1]") {
        let players: Vec<_> = help.players.iter().map(|keys| keys.concat()).collect();
        assert_eq!(players, ["ABCDEFGH", "IJKLMNOP", "QRSTUVWX", "YZ01234-"]);
    }
    let as_in_file = |key: &str| key.to_lowercase().replace("kp", "keypad");
    let bound = help.hotkeys.iter();
    let bound: Vec<_> =
        bound.map(|(hotkey, key)| format!("{} = {:?}", hotkey.name(), as_in_file(key))).collect();
    for line in file.split_once("[hotkeys]\n").unwrap().1.lines() {
        assert!(bound.iter().any(|binding| binding == line), "{line} is not in {bound:?}");
    }
}
