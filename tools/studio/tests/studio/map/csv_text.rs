//! CSV maps as documents.

use recre8_studio::files::Document;
use recre8_studio::map::{Area, CsvMap, Point};

fn decode(bytes: &[u8]) -> CsvMap {
    let map = CsvMap::decode("map.csv".as_ref(), bytes).unwrap();
    assert_eq!(map.encode(), bytes);
    map
}

/// With sprite 9 at `cell`.
fn painted(bytes: &[u8], cell: Point) -> Vec<u8> {
    let mut map = decode(bytes);
    let mut cells = map.cells().clone();
    cells.set(cell, 10);
    map.set_cells(cells);
    map.encode()
}

#[test]
fn a_changed_cell_is_all_that_changes_in_the_text() {
    for (old, new) in [
        ("1,2\n3,4", "1,2\n3,9"),
        ("\u{feff}1;2\r\n3;4,0\r\n", "\u{feff}1;2\r\n3;9\r\n"),
        ("Cave\r\r1\t2\r# deep\r3\t4\r\u{1a}", "Cave\r\r1\t2\r# deep\r3\t9\r\u{1a}"),
        ("sep=,\n 1,  2,\n 3,  4 ,\n,,\n", "sep=,\n 1,  2,\n 3,  9 ,\n,,\n"),
        ("\"1\",\"2\"\n\"3,0\",\"\"\n", "\"1\",\"2\"\n\"3,0\",\"9\"\n"),
        ("1,2,3\n-1\n", "1,2,3\n-1,9\n"),
        ("1,2,3\n4,\n", "1,2,3\n4,9\n"),
    ] {
        assert_eq!(String::from_utf8(painted(old.as_bytes(), [1, 1])).unwrap(), new);
    }
}

#[test]
fn a_file_keeps_its_encoding() {
    assert_eq!(painted(b"# caf\xe9\n1,2\n", [0, 0]), b"# caf\xe9\n9,2\n");
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(unit));
        assert_eq!(painted(&utf16("\u{feff}1\t2\r\n"), [0, 0]), utf16("\u{feff}9\t2\r\n"));
    }
}

#[test]
fn resizing_keeps_titles_comments_separators_and_line_ends() {
    let resized = |size, by| {
        let mut map = decode(b"Cave\r\n1; 2\r\n# deep\r\n3; 4\r\n");
        map.set_cells(map.cells().clone().with_blank(1).resized(size, by));
        let bytes = map.encode();
        assert_eq!(decode(&bytes).cells().area(), Area::new([0; 2], size));
        String::from_utf8(bytes).unwrap()
    };
    assert_eq!(resized([2, 3], [0, 0]), "Cave\r\n1; 2\r\n# deep\r\n3; 4\r\n0;0\r\n");
    assert_eq!(resized([3, 1], [1, 0]), "Cave\r\n0;1;2\r\n# deep\r\n");
}

#[test]
fn a_cell_that_is_no_number_is_refused_with_its_line() {
    let problem = CsvMap::decode("map.csv".as_ref(), b"1,2\n3,four\n").err().unwrap();
    assert!(problem.starts_with("line 2, column 2: \"four\""), "{problem}");
}
