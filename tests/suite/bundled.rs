use recre8_test::{replay_files, unused_goldens};

use crate::support::Scratch;
use crate::support::project::cart_folders;

#[test]
fn every_cart_is_bundled_has_a_replay_and_uses_all_of_its_goldens() {
    for folder in cart_folders() {
        let name = folder.file_name().unwrap().to_str().unwrap();
        Scratch::new().run(&format!("run {name} --headless --frames 2")).succeeds();
        assert!(!replay_files(&folder).is_empty(), "{name} has no replay");
        assert_eq!(unused_goldens(&folder), [] as [std::path::PathBuf; 0]);
    }
}
