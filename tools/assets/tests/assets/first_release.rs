//! Folders from the first release, with files in them that it ignored.

use crate::pictures::gif;
use crate::support::*;
use crate::tiled_drawing::{map, row, tileset};

const OLD: (&str, &[u8]) = ("assets.toml", b"version = 1\n[sprites]\nhero = 1");
const NEW: (&str, &[u8]) = ("assets.toml", b"palette = 'standard'\n[sprites]\nhero = 1");

fn with<T>(manifest: (&str, &[u8]), files: Files, then: impl Fn(Files) -> T) -> T {
    then(&[&[manifest, ("tiles.png", &png(&["0800"], 8))], files].concat())
}

#[test]
fn a_gif_is_read_and_leaves_the_first_sheet_as_it_was() {
    let before = with(OLD, &[], clean).pack;
    for (name, constant) in [("spark.gif", "SPARK: "), ("sheet.gif", "SHEET: ")] {
        let after = with(OLD, &[(name, &gif())], clean);
        assert_has(&after.code, &[constant]);
        assert_eq!(corner(&after.pack, 16, 16, 8), corner(&before, 16, 16, 8));
    }
    assert_eq!(corner(&with(NEW, &[("spark.gif", &gif())], clean).pack, 4, 1, 8), [".888"]);
}

#[test]
fn a_mistake_in_such_a_file_is_a_warning_unless_the_folder_is_newer() {
    let own = ("own.hex", &b"102030\n405060"[..]);
    let before = with(OLD, &[own], compiled);
    for (file, problem) in [
        (("hero.gif", &gif()[..]), "would both be sprites::HERO"),
        (("cut.gif", &gif()[..40]), "not a whole GIF"),
        (("art.pal", b"JASC-PAL\n0100\n1\n9 9 9\n"), "a cart has one palette"),
        (("title.ttf", b"?"), "font"),
        (("world.ldtk", b"?"), "LDtk"),
        (("level.json", br#"{"kind": "orthogonal"}"#), "not a whole Tiled map"),
    ] {
        let after = with(OLD, &[own, file], compiled);
        assert_has(after.warnings.last().unwrap(), &[file.0, problem, "it is not used"]);
        assert_eq!((&after.pack, &after.code), (&before.pack, &before.code));
        with(NEW, &[own, file], |files| assert_refused(files, &[file.0, problem]));
    }
    with(OLD, &[("cut.png", b"?")], |files| assert_refused(files, &["cut.png"]));
}

#[test]
fn an_ldtk_project_does_not_displace_the_map_that_was_exported_from_it() {
    let project = crate::ldtk::project(8, "", "");
    let (project, picture) = (("world.ldtk", &project[..]), png(&["89"], 16));
    let tiled = map([1, 1, 8], &[tileset(1, "tiles", 8, ""), row("", "2")]);
    for export in [("world/simplified/Yard/ground.csv", &b"1"[..]), ("yard.tmx", &tiled)] {
        let files = [export, ("_stones.png", &picture), project];
        let after = with(OLD, &files, compiled);
        assert_one_warning(&after, &["world.ldtk: not used", "take the place of", "palette ="]);
        assert_eq!(after.pack, with(OLD, &[export], clean).pack);
        assert_has(&with(NEW, &files, clean).code, &["\"Yard\""]);
    }
    assert_has(&with(OLD, &[project], clean).code, &["\"Yard\""]);
}

#[test]
fn nor_does_it_displace_the_sheet_or_the_pictures_that_were_exported_from_it() {
    let (project, picture) = (crate::ldtk::project(8, "", ""), png(&["9"], 8));
    for name in ["sheet.png", "world/png/Yard.png"] {
        let after = compiled(&[OLD, (name, &picture), ("world.ldtk", &project)]);
        assert_one_warning(&after, &["world.ldtk: not used"]);
        assert_eq!(after.code, clean(&[OLD, (name, &picture)]).code);
    }
}

#[test]
fn a_drawing_is_still_read_when_its_export_is_a_second_tileset() {
    let text =
        map([1, 1, 8], &[tileset(1, "tiles", 8, ""), tileset(5, "bat", 8, ""), row("", "2")]);
    let files: Files = &[
        ("a.tmx", &text),
        ("bat.png", &png(&["9"], 8)),
        ("bat.ase", &crate::aseprite_file::hero()),
    ];
    assert_has(&with(OLD, files, clean).code, &["BAT: [", "BAT_RUN"]);
}

#[test]
fn a_jasc_palette_gives_way_even_to_the_standard_colours() {
    let files: Files = &[("a.pal", b"JASC-PAL\n0100\n1\n9 9 9\n"), ("b.hex", b"000000")];
    assert_eq!(with(OLD, files, compiled).pack.palette[0], [0; 3]);
}

#[test]
fn inspecting_one_file_agrees_with_the_build() {
    let cart = folder(&[
        ("Cargo.toml", b""),
        ("assets/assets.toml", OLD.1),
        ("assets/sheet.png", &png(&["00"], 8)),
        ("assets/hero.gif", &gif()),
        ("assets/own.hex", b"000001"),
        ("assets/art.pal", b"JASC-PAL\n0100\n1\n9 9 9\n"),
    ]);
    let inspected = |name| recre8_assets::inspect(&cart.path().join(name)).unwrap();
    assert_eq!(inspected("assets/sheet.png").sheet.unwrap()[0], 0);
    assert_has(&inspected("assets/hero.gif").warnings.concat(), &["it is not used"]);
}

#[test]
fn a_second_palette_may_be_the_start_of_the_first() {
    let first = ("a.hex", &b"102030\n405060"[..]);
    assert_eq!(clean(&[first, ("b.hex", b"102030")]).pack, clean(&[first]).pack);
}
