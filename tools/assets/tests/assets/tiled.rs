use recre8::Flip;
use recre8_assets::compile;

use crate::support::*;

pub const XML: [(&str, &[u8]); 3] = [
    ("cave.tmx", include_bytes!("../files/level/cave.tmx")),
    ("tiles.tsx", include_bytes!("../files/level/tiles.tsx")),
    ("bat.tx", include_bytes!("../files/level/bat.tx")),
];
pub const JSON: [(&str, &[u8]); 3] = [
    ("cave.tmj", include_bytes!("../files/level/cave.tmj")),
    ("tiles.tsj", include_bytes!("../files/level/tiles.tsj")),
    ("bat.tj", include_bytes!("../files/level/bat.tj")),
];
/// The cells 2, 0, 4 and 5 mirrored.
pub const PACKED: [(&str, &str); 4] = [
    ("", "AgAAAAAAAAAEAAAABQAAgA=="),
    ("zlib", "eJxjYoAAFiBmZWBoAAAA5ACM"),
    ("gzip", "H4sIAAAAAAACA2NigAAWIGZlYGgAAN4TNzUQAAAA"),
    ("zstd", "KLUv/SAQgQAAAgAAAAAAAAAEAAAABQAAgA=="),
];
const TILESET: &str = r#"<tileset firstgid="1" source="tiles.tsx"> </tileset>"#;

pub fn tiles_png() -> Vec<u8> {
    png(&[".12", "345"], 8)
}

/// A map of 2x2 cells.
pub fn map(attributes: &str, content: &str) -> String {
    format!(
        "<map orientation=\"orthogonal\" width=\"2\" height=\"2\" tilewidth=\"8\" tileheight=\"8\" {attributes}>\n{TILESET}\n{content}</map>"
    )
}

fn layer(attributes: &str, cells: &str) -> String {
    format!(
        r#"<layer width="2" height="2" {attributes}><data encoding="csv">{cells}</data></layer>"#
    )
}

pub fn packed_layer(compression: &str, data: &str) -> String {
    format!(
        r#"<layer width="2" height="2"><data encoding="base64" compression="{compression}"> {data} </data></layer>"#
    )
}

fn with<T>(map: &str, then: impl FnOnce(Files) -> T) -> T {
    then(&[("a.tmx", map.as_bytes()), XML[1], ("tiles.png", &tiles_png())])
}

#[test]
fn a_tile_becomes_the_sprite_at_its_column_and_row_with_its_flips() {
    let pack = clean(&[&XML[..], &[("tiles.png", &tiles_png())]].concat()).pack;
    assert_eq!(sprites(&pack, 0), [[1, 0, 16], [17, 17, 17]]);
    assert_eq!(sprites(&pack, 1), [[0, 18, 0], [0, 0, 0]]);
    let flips: Vec<_> = pack.map.layers[0][2..].iter().map(|cell| cell.flip).collect();
    assert_eq!(flips, [Flip::NONE, Flip::X, Flip::Y, Flip::DIAGONAL]);
    assert_eq!(corner(&pack, 3, 2, 8), [".12", "345"]);
}

#[test]
fn json_gives_what_its_xml_twin_does() {
    let [xml, json] =
        [XML, JSON].map(|files| clean(&[&files[..], &[("tiles.png", &tiles_png())]].concat()));
    assert_eq!((json.pack, json.code), (xml.pack, xml.code));
}

#[test]
fn every_compression_gives_the_same_cells() {
    for (compression, data) in PACKED {
        let pack = with(&map("", &packed_layer(compression, data)), clean).pack;
        assert_eq!(sprites(&pack, 0), [[1, 0], [16, 17]], "{compression}");
    }
}

#[test]
fn tile_properties_take_their_own_flag_or_the_lowest_free_one() {
    let names = ("assets.toml", &b"[flags]\nsolid = 5"[..]);
    let compiled = clean(&[&XML[..], &[("tiles.png", &tiles_png()), names]].concat());
    assert_eq!([1, 16, 17].map(|sprite| compiled.pack.flags[sprite]), [1 << 5, 0b101, 130]);
    assert_has(&compiled.code, &["HURTS: u8 = 1 << 2"]);
}

#[test]
fn an_infinite_map_keeps_its_coordinates_if_it_can_and_moves_its_objects_if_not() {
    let infinite = |x: i32| {
        let chunk = |x| format!(r#"<chunk x="{x}" y="0" width="2" height="1">0,2</chunk>"#);
        let layer = format!(
            r#"<layer width="2" height="2"><data encoding="csv">{}{}</data></layer>"#,
            chunk(x),
            chunk(2)
        );
        map(
            r#"infinite="1""#,
            &(layer + r#"<objectgroup><object name="a" x="0" y="4"/></objectgroup>"#),
        )
    };
    assert_eq!(sprites(&with(&infinite(0), clean).pack, 0), [[0, 1, 0, 1]]);
    let moved = with(&infinite(-2), compiled);
    assert_eq!(sprites(&moved.pack, 0), [[1, 0, 0, 0, 1]]);
    assert_has(&moved.code, &["vec2(8.0, 4.0)"]);
    assert_one_warning(&moved, &["cell (-1, 0) became cell (0, 0)"]);
    // It would fit where it is, but released carts have it at 0.
    let far = infinite(300).replace(r#"x="2""#, r#"x="302""#);
    assert_eq!(sprites(&with(&far, compiled).pack, 0), [[1, 0, 1]]);
    with(&infinite(-1100), |files| assert_refused(files, &["spans 1103x1 cells"]));
}

#[test]
fn margin_spacing_and_the_transparent_colour_are_taken_out_of_the_image() {
    let tileset = r#"<tileset firstgid="1" name="t" tilewidth="8" tileheight="8" margin="4" spacing="4"><image source="../t.png" trans="ff77a8" width="28" height="16"/></tileset>"#;
    let text = map("", &layer("", "2,0,0,0")).replace(TILESET, tileset);
    let image = png(&["7777777", "7e17227", "7117227", "7777777"], 4);
    let cart = folder(&[("assets/a.tmx", text.as_bytes()), ("t.png", &image)]);
    let compiled = compile(&cart.path().join("assets")).unwrap();
    assert_eq!(corner(&compiled.pack, 5, 3, 4), [".122.", "1122.", "....."]);
    assert_eq!(compiled.outside_files, [cart.path().join("t.png").canonicalize().unwrap()]);
}

#[test]
fn what_the_console_would_show_differently_draws_a_warning() {
    let plain = layer("", "2,0,0,0");
    for (text, expected) in [
        (map("", &layer(r#"opacity="0.5""#, "2,0,0,0")), "opacity"),
        (map("", &layer(r#"mode="multiply""#, "2,0,0,0")), "blend mode"),
        (
            map("", r#"<imagelayer name="sky"><image source="gone.png"/></imagelayer>"#),
            "\"sky\": it is left out",
        ),
        (map("", r#"<objectgroup parallaxx="2"/>"#), "parallax of its objects"),
        (map("", r#"<objectgroup><object gid="9"/></objectgroup>"#), "have no sprite"),
        (
            map("", &(plain.repeat(8) + &layer(r#"name="a" visible="0""#, "2,0,0,0"))),
            "\"a\" is left out",
        ),
    ] {
        assert_one_warning(&with(&text, compiled), &["a.tmx: ", expected]);
    }
}

#[test]
fn a_map_that_the_console_cannot_hold_is_refused_with_the_place() {
    let objects = r#"<objectgroup><object name="Door"/><object name="door"/></objectgroup>"#;
    for (text, expected) in [
        (map("", &layer("", "7,0,0,0")), "tile 6 is past the end of the tileset \"tiles\""),
        (
            map("", &layer(r#"name="a""#, "2,0,0")),
            "line 3, layer \"a\": it has 3 cells, and its size calls for 4",
        ),
        (map("", &layer("", "2,x,0,0")), "\"x\" is not a tile's number"),
        (map("", &layer("", "2,0,0,0").repeat(9)), "9 tile layers"),
        (
            map("", &layer("", "2,0,0,0")).replace(TILESET, ""),
            "tile 2 is in none of the map's tilesets",
        ),
        (map("", &layer("", "")).replace("\"2\"", "\"60000\""), "it is 60000x60000"),
        (map("", "").replace("orthogonal", "isometric"), "it is isometric"),
        (map("", "").replace("tiles.tsx", "gone.tsx"), "gone.tsx, which is not there"),
        (map("", "").replace("tilewidth=\"8\"", "tilewidth=\"0\""), "its tilewidth can't be \"0\""),
        (map("", &"<group>".repeat(100)), "nests too deeply"),
        (map("", objects), "would both be objects::DOOR"),
    ] {
        with(&text, |files| assert_refused(files, &["a.tmx: ", expected]));
    }
    assert_refused(&XML, &["tiles.png: it is the image of the map's tileset, and does not exist"]);
}

#[test]
fn a_template_made_from_itself_is_refused() {
    let endless = ("bat.tx", &br#"<template><object template="bat.tx"/></template>"#[..]);
    assert_refused(
        &[XML[0], XML[1], endless],
        &["cave.tmx: in ", "bat.tx", "can't be made from a template"],
    );
}

#[test]
fn exports_beside_the_map_are_reported() {
    let image = tiles_png();
    let level = [&XML[..], &[("tiles.png", &image)]].concat();
    for spare in [JSON[0], JSON[1], ("cave_Ground.csv", b"1")] {
        let compiled = compiled(&[&level[..], &[spare]].concat());
        assert_one_warning(&compiled, &[&format!("{}: not used", spare.0)]);
        assert_eq!(compiled.pack, clean(&level).pack);
    }
}
