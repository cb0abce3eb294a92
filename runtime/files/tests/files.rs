//! Reading and writing real files.

use std::fs;

use recre8_files::*;

#[test]
fn every_common_encoding_gives_the_same_text() {
    let units = || "café\r\nb\r".encode_utf16();
    let marked = || [0xfeff].into_iter().chain(units());
    let forms: [Vec<u8>; 7] = [
        "café\nb\n".into(),
        "\u{feff}café\r\nb\r\n".into(),
        b"caf\xe9\nb\n".into(),
        units().flat_map(u16::to_le_bytes).collect(),
        units().flat_map(u16::to_be_bytes).collect(),
        marked().flat_map(u16::to_le_bytes).collect(),
        marked().flat_map(u16::to_be_bytes).collect(),
    ];
    for form in forms {
        assert_eq!(decode_text(&form).as_deref(), Some("café\nb\n"), "{form:?}");
    }
}

#[test]
fn a_picture_is_not_text() {
    assert_eq!(decode_text(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), None);
}

#[test]
fn an_atomic_write_makes_folders_replaces_and_leaves_no_draft() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new/file");
    write_atomic(&path, b"old").unwrap();
    write_atomic(&path, b"new").unwrap();
    assert_eq!(fs::read(&path).unwrap(), b"new");
    assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 1);
}

#[test]
fn new_and_numbered_files_never_replace_one() {
    let folder = tempfile::tempdir().unwrap();
    let first = write_numbered(folder.path(), "shot", "png", b"one").unwrap();
    let second = write_numbered(folder.path(), "shot", "png", b"two").unwrap();
    assert!(second.ends_with("shot-2.png"));
    assert!(write_new(&first, b"three").unwrap_err().to_string().contains("shot-1.png"));
    assert_eq!(fs::read(first).unwrap(), b"one");
}

#[test]
fn a_file_past_the_limit_is_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("big.csv");
    fs::write(&path, [b'1'; 2049]).unwrap();
    assert_eq!(read(&path, 2049).unwrap().len(), 2049);
    assert!(
        read(&path, 2048).unwrap_err().to_string().contains("big.csv is over the limit of 2 KiB")
    );
}

#[test]
fn a_new_file_and_a_refused_one_leave_no_draft() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file");
    write_new(&path, b"one").unwrap();
    write_new(&path, b"two").unwrap_err();
    write_atomic(folder.path(), b"over a folder").unwrap_err();
    check_writable(&folder.path().join("other")).unwrap();
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn the_device_that_takes_anything_is_written_into() {
    let nothing = std::path::Path::new(if cfg!(windows) { "NUL" } else { "/dev/null" });
    assert!(is_stream(nothing));
    check_writable(nothing).unwrap();
    write_atomic(nothing, b"gone").unwrap();
}

#[test]
fn a_path_is_quoted_for_this_systems_shell() {
    let cases: &[_] = if cfg!(windows) {
        &[(r"C:\games\a.png", r"C:\games\a.png"), (r"C:\Zoe's games", r#""C:\Zoe's games""#)]
    } else {
        &[("games/a.png", "games/a.png"), ("Zoe's games", r"'Zoe'\''s games'")]
    };
    for &(path, word) in cases {
        assert_eq!(terminal::shell_word(path.as_ref()), word);
    }
}

#[cfg(windows)]
#[test]
fn a_file_that_another_program_holds_is_kept_and_the_error_says_so() {
    use std::os::windows::fs::OpenOptionsExt;

    const SHARE_READING_ONLY: u32 = 1;
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("held");
    write_atomic(&path, b"old").unwrap();
    let held = fs::File::options().read(true).share_mode(SHARE_READING_ONLY).open(&path).unwrap();
    let error = write_atomic(&path, b"new").unwrap_err().to_string();
    assert!(error.contains("held: another program has it open"), "{error}");
    assert_eq!(fs::read(&path).unwrap(), b"old");
    drop(held);
    write_atomic(&path, b"new").unwrap();
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
