use std::fs;

use recre8_test::{replay_files, unused_goldens};

use crate::support::{Scratch, repository};

#[test]
fn every_cart_is_bundled_has_a_replay_and_uses_all_of_its_goldens() {
    let entries = fs::read_dir(repository().join("carts")).unwrap();
    for folder in entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()) {
        let name = folder.file_name().unwrap().to_str().unwrap();
        Scratch::new().run(&format!("run {name} --headless --frames 2")).succeeds();
        assert!(!replay_files(&folder).is_empty(), "{name} has no replay");
        assert_eq!(unused_goldens(&folder), [] as [std::path::PathBuf; 0]);
    }
}
