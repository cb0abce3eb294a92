use recre8::Flip;

use crate::support::*;

#[test]
fn a_map_reads_the_same_however_it_was_saved() {
    for text in [
        &b"1,0,3\n0,5,255\n"[..],
        b"1;;3\r\n-1;5;255",
        b"1\t\t3\r\t5\t255\r",
        b"\xef\xbb\xbf\"1\",\"\",\"3\"\n\"-1\", \"5\" ,255\n",
        b"\n1, 0,\t3\n\n  \n0, 5,\t255\n\n",
        b"1,0,3,\n0,5,255,\n",
        b"1,0,3,\n0,5,255\n",
        b"1e+00,0,3\n0,5,2.55E2\n,,\n,,\n",
        b"sep=;\n# the cave\n1,0;0,0;3,0\n0;5.0;255\n",
        &utf16("1\t0\t3\r\n0\t5\t255\r\n"),
    ] {
        let pack = clean(&[("MAP.CSV", text)]).pack;
        assert_eq!(sprites(&pack, 0), [[1, 0, 3], [0, 5, 255]], "{}", text.escape_ascii());
    }
}

#[test]
fn a_row_of_separators_is_an_empty_row_of_the_map() {
    for text in ["1,2\n,\n3,4", "1\t2\n\t\n3\t4"] {
        assert_eq!(
            sprites(&clean(&[("a.csv", text.as_bytes())]).pack, 0),
            [[1, 2], [0, 0], [3, 4]]
        );
    }
}

#[test]
fn a_short_row_is_filled_and_reported() {
    let compiled = compiled(&[("a.csv", b"1,2,3\n\n4,5")]);
    assert_eq!(sprites(&compiled.pack, 0), [[1, 2, 3], [4, 5, 0]]);
    assert_one_warning(&compiled, &["line 3 has 2 cells"]);
}

#[test]
fn the_flips_of_tileds_export_are_kept() {
    let map = clean(&[("a.csv", b"-2147483645,1073741827,536870915")]).pack.map;
    let cells: Vec<_> = map.layers[0].iter().map(|cell| (cell.sprite.0, cell.flip)).collect();
    assert_eq!(cells, [(3, Flip::X), (3, Flip::Y), (3, Flip::DIAGONAL)]);
}

#[test]
fn a_mistake_names_the_file_the_line_and_the_value() {
    for value in ["lava", "256", "-2", "1.5", "NaN", "4294967297", "1 2"] {
        let text = format!("1,2\n\n3,{value}\n");
        assert_refused(
            &[("level.csv", text.as_bytes())],
            &[&format!("level.csv: line 3, column 2: {value:?}")],
        );
    }
    assert_refused(&[("a.csv", b"#REF!,2\n3,4")], &["line 1, column 1: \"#REF!\""]);
    assert_refused(&[("a.csv", &b"1\n".repeat(257))], &["line 257", "at most 256"]);
    assert_refused(&[("a.csv", &b"1,".repeat(257))], &["line 1", "at most 256"]);
}

#[test]
fn several_files_are_layers_in_the_order_of_their_names() {
    let compiled = compiled(&[("10 front.csv", b"7\n8"), ("2 back.csv", b"1,2")]);
    assert_eq!(sprites(&compiled.pack, 0), [[1, 2], [0, 0]]);
    assert_eq!(sprites(&compiled.pack, 1), [[7, 0], [8, 0]]);
    assert_has(&compiled.code, &["_10_FRONT: u8 = 1", "_2_BACK: u8 = 0"]);
    assert_one_warning(&compiled, &["it is 1x2", "2 back.csv, which is 2x1"]);

    let five = ["a.csv", "b.csv", "c.csv", "d.csv", "e.csv"].map(|name| (name, &b"1"[..]));
    assert_refused(&five, &["e.csv", "4 already"]);
}
