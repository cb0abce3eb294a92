use std::fs;
use std::path::Path;

use recre8_machine::saves::Owner;

use super::SaveFile;
use super::folder::file_name;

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
    let files = fs::read_dir(folder.path()).unwrap().flatten();
    assert_eq!(files.filter(|file| file.file_name() != ".lock").count(), ids.len());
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
    assert!(file.take_notice().unwrap().starts_with("the game was not saved: can't"));
    assert_eq!(file.take_notice(), None);
}

#[test]
fn two_windows_of_one_game_both_keep_what_they_saved() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "game", b"version 1\nbest\t1\n");
    let [mut first, mut second] = [(); 2].map(|()| SaveFile::open(folder.path(), "game"));
    first.set(b"version 1\nann\t5\nbest\t1\n");
    second.set(b"version 1\nbest\t9\nbob\t7\n");
    assert!(first.close() && second.close());
    assert_eq!((first.take_notice(), second.take_notice()), (None, None));
    assert_eq!(
        SaveFile::open(folder.path(), "game").get(),
        b"version 1\nann\t5\nbest\t9\nbob\t7\n"
    );
}

#[test]
fn when_two_windows_save_one_value_the_earlier_save_is_set_aside_and_said_so() {
    let folder = tempfile::tempdir().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| SaveFile::open(folder.path(), "game"));
    first.set(b"version 1\nbest\t90\n");
    assert!(first.close());
    second.set(b"version 1\nbest\t3\n");
    assert!(second.close());
    assert!(second.take_notice().unwrap().ends_with("cart-game.save.kept-1"));
    assert!(
        fs::read(folder.path().join("cart-game.save.kept-1")).unwrap().ends_with(b"best\t90\n")
    );
}

#[test]
fn a_game_that_claims_anothers_id_saves_to_a_copy() {
    let folder = tempfile::tempdir().unwrap();
    let open = |title, author| SaveFile::open_as(folder.path(), "game", Owner::new(title, author));
    open("Summit", "").set(b"height 900");
    let mut impostor = open("Other", "Someone");
    assert!(impostor.take_notice().unwrap().contains("same id as \"Summit\""));
    impostor.set(b"rubbish");
    assert!(impostor.close());
    assert_eq!(open("Summit", "Its author").get(), b"height 900");
    assert_eq!(open("Other", "Someone").get(), b"rubbish");
}

#[test]
fn a_game_that_is_retitled_twice_goes_on_from_its_last_save() {
    let folder = tempfile::tempdir().unwrap();
    let open = |title| SaveFile::open_as(folder.path(), "game", Owner::new(title, ""));
    open("Summit").set(b"height 1");
    open("Summit 1.1").set(b"height 2");
    let mut third = open("Summit 1.2");
    assert!(third.take_notice().unwrap().contains("same id as \"Summit 1.1\""));
    assert_eq!(third.get(), b"height 2");
    third.set(b"height 3");
    assert!(third.close());
    let saves = ["Summit", "Summit 1.1", "Summit 1.3"].map(|title| open(title).get().to_vec());
    assert_eq!(saves, [b"height 1", b"height 2", b"height 3"]);
}
