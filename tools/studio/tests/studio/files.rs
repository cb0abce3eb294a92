//! Saving, undo, and other programs' changes.

use std::fs;
use std::sync::Arc;

use egui::{Key, Modifiers};
use recre8_studio::Tab;
use recre8_studio::files::Files;

use crate::support::Project;

type Bytes = Arc<[u8]>;

fn set(files: &mut Files, project: &Project, name: &str, text: &str) {
    files
        .edit(&project.path(name), "typing", |bytes: &mut Bytes| *bytes = text.as_bytes().into())
        .unwrap();
}

fn project_with_notes() -> Project {
    let project = Project::empty();
    project.write("notes.txt", "first");
    project
}

#[test]
fn a_step_holds_every_edit_until_it_ends_and_undo_takes_away_a_new_file() {
    let (project, mut files) = (project_with_notes(), Files::default());
    set(&mut files, &project, "notes.txt", "second");
    set(&mut files, &project, "notes.txt", "third");
    files.create(&project.path("new.txt"), "new file", Bytes::from(*b"new")).unwrap();
    files.save().unwrap();
    assert_eq!([project.text("notes.txt"), project.text("new.txt")], ["third", "new"]);

    assert!(files.undo() && !files.undo());
    files.save().unwrap();
    assert_eq!(project.text("notes.txt"), "first");
    assert!(!project.path("new.txt").exists());

    assert!(files.redo() && !files.redo());
    files.save().unwrap();
    assert_eq!([project.text("notes.txt"), project.text("new.txt")], ["third", "new"]);
}

#[test]
fn an_edit_that_changes_nothing_is_no_step_and_a_new_file_replaces_none() {
    let (project, mut files) = (project_with_notes(), Files::default());
    set(&mut files, &project, "notes.txt", "first");
    let refusal =
        files.create(&project.path("notes.txt"), "new file", Bytes::from([])).unwrap_err();
    assert!(refusal.contains("already"));
    assert!(!files.has_unsaved() && files.next_undo().is_none());
}

#[test]
fn an_outside_change_is_taken_in_and_is_a_step_of_its_own() {
    let (project, mut files) = (project_with_notes(), Files::default());
    set(&mut files, &project, "notes.txt", "ours");
    files.save().unwrap();
    project.write("notes.txt", "theirs");
    files.follow_disk();
    assert_eq!(&**files.get::<Bytes>(&project.path("notes.txt")).unwrap(), b"theirs");
    assert_eq!(files.next_undo().unwrap().label, "the outside change to notes.txt");

    files.undo();
    files.save().unwrap();
    assert_eq!(project.text("notes.txt"), "ours");
    files.redo();
    files.save().unwrap();
    assert_eq!(project.text("notes.txt"), "theirs");
}

#[test]
fn an_outside_change_that_is_undone_and_then_painted_over_is_kept_in_one_copy() {
    let (project, mut files) = (project_with_notes(), Files::default());
    set(&mut files, &project, "notes.txt", "ours");
    files.save().unwrap();
    project.write("notes.txt", "theirs");
    files.follow_disk();
    assert!(files.undo() && files.redo() && files.undo());
    set(&mut files, &project, "notes.txt", "ours again");
    files.save().unwrap();
    assert_eq!(project.text("notes.txt"), "ours again");
    assert_eq!(project.text("_notes-outside-1.txt"), "theirs");
    assert!(!project.path("_notes-outside-2.txt").exists());
}

#[test]
fn when_both_sides_change_a_file_the_author_chooses_and_neither_version_is_lost() {
    for (choice, kept, copy, other) in [
        ("Keep mine", "ours", "_notes-outside-1.txt", "theirs"),
        ("Take theirs", "theirs", "_notes-studio-1.txt", "ours"),
    ] {
        let project = project_with_notes();
        let mut window = project.open(Tab::Tests);
        set(&mut window.studio().files, &project, "notes.txt", "ours");
        project.write("notes.txt", "theirs");
        window.settle();
        // A kill at this moment would lose neither.
        assert_eq!(
            [project.text("notes.txt"), project.text("_notes-studio-1.txt")],
            ["theirs", "ours"]
        );

        window.click(choice);
        assert_eq!([project.text("notes.txt"), project.text(copy)], [kept, other]);
        assert_eq!(fs::read_dir(project.path("")).unwrap().count(), 2);
        assert!(window.says(copy) && !window.says(choice));
        let held = window.studio().files.get::<Bytes>(&project.path("notes.txt")).unwrap();
        assert_eq!(&**held, kept.as_bytes());
    }
}

#[test]
fn undoing_a_new_file_spares_what_another_program_has_put_there() {
    let (project, mut files) = (Project::empty(), Files::default());
    files.create(&project.path("new.txt"), "new file", Bytes::from(*b"ours")).unwrap();
    files.save().unwrap();
    files.undo();
    project.write("new.txt", "theirs");
    files.save().unwrap();
    assert_eq!(project.text("new.txt"), "theirs");
}

#[test]
fn an_edit_that_cannot_be_written_is_told_and_kept_for_the_next_try() {
    let project = Project::empty();
    let mut window = project.open(Tab::Tests);
    window
        .studio()
        .files
        .create(&project.path("folder/new.txt"), "new file", Bytes::from(*b"new"))
        .unwrap();
    project.write("folder", "a file in the way");
    window.settle();
    assert!(window.says("Not saved"));

    fs::remove_file(project.path("folder")).unwrap();
    window.studio().files.save().unwrap();
    assert_eq!(project.text("folder/new.txt"), "new");
}

#[test]
fn undo_and_redo_have_buttons_and_keys_and_go_to_the_tab_of_their_step() {
    let project = project_with_notes();
    let mut window = project.open(Tab::Tests);
    set(&mut window.studio().files, &project, "notes.txt", "second");
    window.press(Modifiers::COMMAND, Key::Num2);
    assert_eq!(window.studio().tab, Tab::Map);

    window.press(Modifiers::COMMAND, Key::Z);
    assert_eq!((window.studio().tab, &*project.text("notes.txt")), (Tab::Tests, "first"));
    window.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    assert_eq!(project.text("notes.txt"), "second");
    window.click("Undo");
    assert_eq!(project.text("notes.txt"), "first");
    window.click("Redo");
    assert_eq!(project.text("notes.txt"), "second");
}
