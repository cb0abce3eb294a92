use std::process::Command;
use std::{env, fs};

use recre8_desktop::KeyMap;

use crate::repository;

/// Marks the second run of the test. The keys are found through the environment, which a test can
/// set only for another process.
const CHILD: &str = "RECRE8_KEYS_CHILD";

#[test]
fn an_old_keys_file_binds_what_it_did() {
    if env::var_os(CHILD).is_none() {
        let config = tempfile::tempdir().unwrap();
        fs::create_dir(config.path().join("recre8")).unwrap();
        let fixture = repository().join("tests/fixtures/0.1.0/keys.toml");
        fs::copy(fixture, config.path().join("recre8/keys.toml")).unwrap();
        let mut again = Command::new(env::current_exe().unwrap());
        again.arg("an_old_keys_file").env(CHILD, "1").env("XDG_CONFIG_HOME", config.path());
        let report = String::from_utf8(again.output().unwrap().stdout).unwrap();
        return assert!(report.contains("ok. 1 passed"), "{report}");
    }
    let help = KeyMap::load().unwrap().help();
    let players: Vec<_> = help.players.iter().map(|keys| keys.concat()).collect();
    assert_eq!(players, ["ABCDEFGH", "IJKLMNOP", "QRSTUVWX", "YZ01234-"]);
    let hotkeys: Vec<_> =
        help.hotkeys.iter().map(|(hotkey, key)| format!("{}={key}", hotkey.name())).collect();
    let released = "pause=F1 start=F2 fullscreen=F3 screenshot=F4 gif=F5 mute=F6 volume_down=F7 \
        volume_up=F8 rewind=F9 fast_forward=F10 freeze=F11 step_back=F12 step_forward=Kp0 slow=Kp1 \
        overlay=Kp2 reset=Kp3 save_test=Kp4";
    for binding in released.split(' ') {
        assert!(hotkeys.iter().any(|bound| bound == binding), "{binding} is not in {hotkeys:?}");
    }
}
