use std::fs;
use std::path::Path;

use super::{SaveFile, file_name};

fn write(folder: &Path, id: &str, save: &[u8]) {
    let mut file = SaveFile::open(folder, id);
    file.set(b"an earlier one");
    file.set(save);
    assert!(file.close());
}

#[test]
fn every_id_has_a_save_of_its_own_inside_the_folder() {
    let folder = tempfile::tempdir().unwrap();
    let long = "x".repeat(400);
    let ids = ["game", "Game", "../game", "a/b", "a%2fb", "con", "", &long, &long[1..]];
    ids.iter().for_each(|id| write(folder.path(), id, id.as_bytes()));
    for id in ids {
        assert_eq!(SaveFile::open(folder.path(), id).get(), id.as_bytes());
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), ids.len());
}

#[test]
fn a_cut_altered_or_newer_file_is_set_aside_whole_and_said_so() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(file_name("game"));
    write(folder.path(), "game", b"best 9");
    let good = fs::read(&path).unwrap();
    let altered = |at: usize| [&good[..at], &[good[at] + 1], &good[at + 1..]].concat();
    let harmed = (0..good.len()).flat_map(|at| [good[..at].to_vec(), altered(at)]);
    for (number, bytes) in (1..).zip(harmed) {
        fs::write(&path, &bytes).unwrap();
        let mut file = SaveFile::open(folder.path(), "game");
        let notice = file.take_notice().unwrap();
        assert!(notice.contains(if bytes == altered(4) { "newer" } else { "damaged" }), "{notice}");
        assert!(file.get().is_empty() && notice.ends_with(&format!("kept-{number}")));
        assert_eq!(fs::read(path.with_extension(format!("save.kept-{number}"))).unwrap(), bytes);
    }
}

#[test]
fn a_folder_that_cannot_be_written_is_reported() {
    let folder = tempfile::tempdir().unwrap();
    let mut file = SaveFile::open(&folder.path().join("saves"), "game");
    fs::write(folder.path().join("saves"), "a file in the way").unwrap();
    file.set(b"best 9");
    assert!(!file.close());
    assert!(file.take_notice().unwrap().starts_with("the game was not saved: can't write"));
    assert_eq!(file.take_notice(), None);
}
