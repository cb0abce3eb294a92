use recre8_assets::inspect;

use crate::aseprite_file::*;
use crate::support::*;

/// Each frame as one string.
fn frames(file: &[u8]) -> Vec<String> {
    let frames = inspect(&folder(&[("a.ase", file)]).path().join("a.ase")).unwrap().frames.unwrap();
    frames.iter().map(|frame| frame.pixels.iter().copied().map(digit).collect()).collect()
}

fn still(width: u16, chunks: Vec<Vec<u8>>) -> String {
    frames(&file([width, 1], RGBA, &[(100, chunks)])).concat()
}

#[test]
fn hidden_layers_hidden_groups_and_references_are_not_drawn() {
    const REFERENCE: u16 = 64;
    let layers = [
        layer(VISIBLE, 0),
        layer(HIDDEN, 0),
        group(HIDDEN, 0),
        group(VISIBLE, 1),
        layer(VISIBLE, 2),
        group(VISIBLE, 0),
        layer(VISIBLE, 1),
        layer(VISIBLE | REFERENCE, 0),
    ];
    let cels = [cel(0, "11."), cel(1, "222"), cel(4, "333"), cel(6, ".4."), cel(7, "555")];
    assert_eq!(still(3, [&layers[..], &cels].concat()), "14.");
}

#[test]
fn a_cel_is_cut_to_the_canvas_and_moved_by_its_z_index() {
    let raised = cel_of(0, -1, 1, [3, 1], &colors("123"));
    assert_eq!(
        still(3, vec![layer(VISIBLE, 0), layer(VISIBLE, 0), raised, cel(1, "88888")]),
        "238"
    );
}

#[test]
fn opacity_under_a_half_is_clear_and_over_a_colour_it_mixes() {
    let over_black = |opacity| {
        still(
            2,
            vec![
                layer(VISIBLE, 0),
                layer_with(VISIBLE, 0, 0, 0, opacity),
                cel(0, "0."),
                cel(1, "77"),
            ],
        )
    };
    assert_eq!([20, 100, 200].map(over_black), ["0.", "5.", "67"]);
}

#[test]
fn a_blend_mode_works_on_what_is_below_and_not_on_nothing() {
    // Red, ff004d, under blue, 29adff. The results come from the formulas.
    for (mode, result) in [
        (1, "29004d"),
        (2, "ffadff"),
        (4, "29004d"),
        (10, "d6adb2"),
        (15, "ff5689"),
        (17, "d60000"),
    ] {
        let chunks = vec![
            layer(VISIBLE, 0),
            layer_with(VISIBLE, 0, 0, mode, 255),
            cel(0, "8."),
            cel(1, "cc"),
        ];
        let palette = format!("000000\n{result}");
        let pack =
            clean(&[("a.ase", &file([3, 1], RGBA, &[(1, chunks)])), ("p.hex", palette.as_bytes())])
                .pack;
        assert_eq!(corner(&pack, 2, 1, 1), ["1c"], "mode {mode}");
    }
}

#[test]
fn indexed_and_grey_files_are_matched_by_value() {
    const BACKGROUND: u16 = 8;
    let indexed = |flags| {
        let first = vec![
            palette(300, 0, &[[rgba('3'), rgba('c'), rgba('8')]; 100].concat()),
            layer(flags, 0),
            cel_of(0, 0, 0, [3, 1], &[0, 1, 2]),
        ];
        frames(&file(
            [3, 1],
            INDEXED,
            &[(1, first), (1, vec![palette(300, 2, &[rgba('a')]), linked_cel(0, 0)])],
        ))
    };
    assert_eq!(indexed(VISIBLE), [".c8", ".ca"]);
    assert_eq!(indexed(VISIBLE | BACKGROUND), ["3c8", "3ca"]);
    let grey = vec![layer(VISIBLE, 0), cel_of(0, 0, 0, [2, 1], &[0xc3, 255, 0xc3, 9])];
    assert_eq!(frames(&file([2, 1], GREY, &[(1, grey)])), ["6."]);
}

#[test]
fn a_tilemap_is_drawn_with_its_flips() {
    let map = tilemap_cel(0, &[0, 1, 1 | 1 << 31, 1 | 1 << 30, 1 | 1 << 29]);
    let chunks = vec![tileset("....1234"), layer_with(VISIBLE, 2, 0, 0, 255), map];
    assert_eq!(frames(&file([10, 2], RGBA, &[(1, chunks)])), [concat!("..12213413", "..34431224")]);
}

#[test]
fn files_share_the_sheet_and_equal_frames_share_their_cells() {
    let boss = file([12, 9], RGBA, &[(1, vec![layer(VISIBLE, 0), cel(0, "e")])]);
    let compiled = clean(&[
        ("tiles.png", &png(&[".1.2"], 8)),
        ("boss.ase", &boss),
        ("hero.aseprite", &hero()),
    ]);
    assert_eq!(corner(&compiled.pack, 9, 1, 8), [".182e.90."]);
    assert_has(&compiled.code, &["BOSS: ::recre8::Sprite = ::recre8::Sprite::area(32, 0, 12, 9)"]);
}

#[test]
fn one_of_a_file_and_its_export_is_read_and_the_other_reported() {
    let export = png(&["c"], 8);
    let original = compiled(&[("hero.aseprite", &hero()), ("hero.png", &export)]);
    assert_eq!(original.pack.sheet[0], 8);
    assert_one_warning(&original, &["hero.png: not used", "hero.aseprite is read"]);
    let sheet = compiled(&[("sheet.aseprite", &hero()), ("sheet.png", &export)]);
    assert_eq!(sheet.pack.sheet[0], 12);
    assert_one_warning(&sheet, &["sheet.aseprite: not used"]);
}

#[test]
fn a_file_past_a_limit_is_refused_before_it_is_unpacked() {
    let refused = |size, chunks, expected| {
        assert_refused(&[("a.ase", &file(size, RGBA, &[(1, chunks)]))], &["a.ase: ", expected])
    };
    refused([4097, 8], vec![], "it is 4097x8");
    refused([1025, 8], vec![], "a picture has at most 1024 pixels");
    refused([8, 8], vec![layer(VISIBLE, 0), cel_of(0, 0, 0, [65535, 65535], &[])], "over 256 MiB");
    refused([8, 8], vec![tags(&[("a", [0, 0], 0, 9999)])], "repeats 9999 times");
    assert_refused(&[("a.ase", &hero()[..300])], &["is cut short"]);
}

#[test]
fn a_slice_that_moves_has_no_size_before_its_first_key() {
    let hit = slice("hit", &[(1, [1, 2, 3, 4]), (2, [5, 6, 7, 8])], None);
    let frames = [(1, vec![hit]), (1, Vec::new()), (1, Vec::new())];
    let code = clean(&[("hero.ase", &file([8, 8], RGBA, &frames))]).code;
    let boxes = code.split("Rect::new(").skip(1).map(|rest| rest.split(')').next().unwrap());
    assert_eq!(
        Vec::from_iter(boxes),
        ["0.0, 0.0, 0.0, 0.0", "1.0, 2.0, 3.0, 4.0", "5.0, 6.0, 7.0, 8.0"]
    );
}
