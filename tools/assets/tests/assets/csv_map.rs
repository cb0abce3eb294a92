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
        b"The cave; level 1\n1,0,3\n0,5,255",
        b"\"Level, 1\",,\n,,\nA,B,C\n1,0,3\n0,5,255",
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
    assert_refused(&[("a.csv", &b"1\n".repeat(1025))], &["line 1025", "at most 1024"]);
    assert_refused(&[("a.csv", &b"1,".repeat(1025))], &["line 1", "at most 1024"]);
    assert_refused(&[("a.csv", b"only words")], &["line 1, column 1"]);
}

#[test]
fn several_files_are_layers_in_the_order_of_their_names() {
    let compiled = compiled(&[("10 front.csv", b"7\n8"), ("2 back.csv", b"1,2")]);
    assert_eq!(sprites(&compiled.pack, 0), [[1, 2], [0, 0]]);
    assert_eq!(sprites(&compiled.pack, 1), [[7, 0], [8, 0]]);
    assert_has(&compiled.code, &["_10_FRONT: u8 = 1", "_2_BACK: u8 = 0"]);
    assert_one_warning(&compiled, &["it is 1x2", "2 back.csv, which is 2x1"]);

    let nine = Vec::from_iter((1..=9).map(|n| format!("{n}.csv")));
    assert_refused(
        &Vec::from_iter(nine.iter().map(|name| (&**name, &b"1"[..]))),
        &["9.csv", "8 already"],
    );
}

#[test]
fn files_that_are_named_as_maps_are_levels() {
    let settings = b"[maps]\nb = {}\nc = { layers = ['c1.csv', 'c2'] }";
    let pack = clean(&[
        ("a.csv", b"1"),
        ("b.csv", b"2"),
        ("c1.csv", b"3"),
        ("c2.csv", b"4"),
        ("assets.toml", settings),
    ])
    .pack;
    let firsts = pack
        .levels
        .iter()
        .map(|level| Vec::from_iter(level.layers.iter().map(|it| it.unpack()[0].number())));
    assert_eq!(Vec::from_iter(firsts), [vec![1], vec![2], vec![3, 4]]);
}

#[test]
fn tileds_export_shows_tileds_tiles_once_its_tileset_is_named() {
    let files: Files =
        &[("map.csv", b"0,1,5,10,-1"), ("tiles.png", &png(&["e123", "4567", "89ab"], 8))];
    let advice = r#""map" = { tileset = "tiles.png" }"#;
    assert_one_warning(&compiled(files), &["if Tiled exported the map", advice]);
    let settings = format!("[maps]\n{advice}");
    let compiled = clean(&[files, &[("assets.toml", settings.as_bytes())]].concat());
    assert_eq!(crate::screen::map_of(&compiled, [5, 1, 8]), ["e15a."]);
}

#[test]
fn a_map_is_named_in_any_letter_case_but_an_exact_name_comes_first() {
    let settings = b"[maps]\ncave = {}\nroom_1 = {}";
    let files: Files = &[
        ("Cave.csv", b"1"),
        ("room-1.csv", b"2"),
        ("room_1.csv", b"3"),
        ("assets.toml", settings),
    ];
    let levels = clean(files).pack.levels;
    let firsts = levels.iter().map(|level| level.layers[0].unpack()[0].number());
    assert_eq!(Vec::from_iter(firsts), [1, 2, 3]);
}
