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
