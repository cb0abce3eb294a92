use std::process::Command;

use recre8::host::pack::Pack;
use recre8_assets::{features_needed, inspect};

use crate::support::*;

#[test]
fn a_sheet_a_map_and_names_become_a_pack_and_constants() {
    let names = b"[flags]\nsolid = 2\n[sprites]\n\"big wall\" = { at = 1, cells = [1, 2], flags = [\"solid\"] }";
    let compiled =
        clean(&[("art/a.png", &png(&["80."], 8)), ("b.csv", b"1,2"), ("assets.toml", names)]);
    let pack = compiled.pack;
    assert_eq!((corner(&pack, 3, 1, 8), sprites(&pack, 0)), (vec!["80.".into()], vec![vec![1, 2]]));
    assert_eq!((pack.flags[1], pack.flags[2], pack.flags[17]), (4, 0, 4));
    assert_has(&compiled.code, &["pub const BIG_WALL: ::recre8::Sprite", "SOLID: u8 = 1 << 2"]);
    assert_eq!(Pack::decode(&pack.encode()), Ok(pack));
}

#[test]
fn a_mistake_in_the_names_gives_its_line() {
    for (text, expected) in [
        ("[sprites]\na = { at = 1, flags = [\"soild\"] }", "line 2: there is no flag \"soild\""),
        ("[sprites]\n\na = 256", "line 3: a sprite is a number from 0 to 255"),
        ("[sprites]\na = { at = 15, cells = [2, 1] }", "line 2: 2x1 cells from sprite 15"),
        ("[flags]\na = 8", "line 2: there is no flag 8"),
        ("[sprite]", "line 1: unknown field `sprite`"),
        (
            "[sprites]\nbig-wall = 1\nbigWall = 2",
            "line 3: \"big-wall\" and \"bigWall\" would both be sprites::BIG_WALL",
        ),
        ("[sprites]\n\"?\" = 1", "line 2: \"?\" makes no Rust name"),
        ("palette = 'mine'", "line 1: unknown variant `mine`, expected one of `art`, `standard`"),
        ("one_sprite_type = 1", "line 1: expected true or false (in `one_sprite_type = 1`)"),
        ("flags = 3", "line 1: expected a table"),
        ("[flags]\na = -1", "line 2: expected a whole number from 0 to 255"),
        ("[pictures.a]\nframe = [8]", "line 2: expected two numbers"),
        ("[pictures.a]\n\nscale = 0", "line 3: expected a whole number from 1 to 65535"),
        (
            "[pictures.a]\nframes = [8, 8]",
            "line 2: unknown field `frames`, expected one of `frame`",
        ),
        ("[maps]\na = { layers = 'b' }", "line 2: expected a list"),
        ("[fonts]\na = { keep = 1 }", "line 2: expected text in quotes"),
        ("version = 2\n[later]", "it is version 2"),
    ] {
        assert_refused(&[("assets.toml", text.as_bytes())], &[&format!("assets.toml: {expected}")]);
    }
}

#[test]
fn droppings_are_ignored_and_anything_else_unused_is_reported() {
    let names = [
        ".DS_Store",
        ".git/a.png",
        "a.csv~",
        "a.csv.bak",
        "#a.csv#",
        "~$a.csv",
        "Thumbs.db",
        "a.tiled-session",
        "_old/a.png",
        "art/hero.psd",
    ];
    let compiled = compiled(&names.map(|name| (name, &b"?"[..])));
    assert_one_warning(&compiled, &["hero.psd: not used", ".png", "start its name with _"]);
}

#[test]
fn content_decides_over_the_ending() {
    let pack = clean(&[("art.csv", &png(&["8"], 1))]).pack;
    assert_eq!((pack.sheet[0], pack.map.layers.len()), (8, 0));
}

#[test]
fn the_features_needed_follow_the_files() {
    let needed = |files: Files| features_needed(folder(files).path());
    assert_eq!(needed(&[("a.png", &png(&["8"], 1)), ("a.csv", b""), ("_a.tmx", b"")]), [""; 0]);
    assert_eq!(
        needed(&[("x/a.TMX", b""), ("b.ase", b""), ("c.aseprite", b"")]),
        ["aseprite", "tiled"]
    );
    assert_eq!(
        needed(&[("game.txt", b"pico-8 cartridge"), ("a.json", b"{\"infinite\":false")]),
        ["pico8", "tiled"]
    );
    assert_eq!(needed(&[("a.ldtk", b"")]), ["ldtk"]);
    // Only where its cells hide the rest can a game's own JSON be taken for one of Tiled's old maps.
    let level =
        |cells| format!(r#"{{"height": 1, "layers": [{{"data": [{}1]}}]}}"#, "1,".repeat(cells));
    assert_eq!(needed(&[("a.json", level(3).as_bytes())]), [""; 0]);
    assert_eq!(needed(&[("a.json", level(3000).as_bytes())]), ["tiled"]);
    assert_eq!(needed(&[("a.ldtkl", b""), ("a.tsx", b"")]), [""; 0]);
}

#[test]
fn other_pictures_go_into_the_cells_that_nothing_uses() {
    let compiled = clean(&[
        ("sheet.png", &png(&["010000"], 8)),
        ("assets.toml", b"[sprites]\nmarker = 2"),
        ("map.csv", b"3"),
        ("coin.png", &png(&["a"], 8)),
        ("door.png", &png(&["0.", "44"], 8)),
    ]);
    // The door draws its black, so the sheet's colour 0 stays unseen by being clear.
    assert_eq!(corner(&compiled.pack, 7, 2, 8), [".1..a0.", ".....44"]);
    assert_eq!(compiled.pack.transparent, 0);
    assert_has(
        &compiled.code,
        &["COIN: ::recre8::SpriteId = ::recre8::SpriteId(4)", "Sprite::area(40, 0, 16, 16)"],
    );
}

#[test]
fn sprite_numbers_with_no_one_sheet_to_refer_to_are_refused() {
    let art = png(&["8"], 8);
    assert_eq!(corner(&clean(&[("a.png", &art), ("b.png", &art)]).pack, 3, 1, 8), ["880"]);
    assert_refused(
        &[("a.png", &art), ("b.png", &art), ("map.csv", b"1")],
        &["2 pictures", "sheet.png"],
    );
}

#[test]
fn a_map_numbered_by_a_narrow_sheets_own_width_draws_a_warning() {
    let compiled = compiled(&[("a.png", &png(&[".1", "23"], 8)), ("map.csv", b"1,17,3")]);
    assert_one_warning(
        &compiled,
        &["a.png: ", "sprite 3, at (24, 0), is beyond its 16x16", "16 to a row"],
    );
}

#[test]
fn a_no_break_space_in_the_names_is_a_space() {
    let text = "[sprites]\n\u{a0}hero\u{a0}=\u{202f}1";
    assert_has(
        &clean(&[("assets.toml", text.as_bytes())]).code,
        &["HERO: ::recre8::SpriteId = ::recre8::SpriteId(1)"],
    );
}

#[test]
fn a_folder_that_the_first_version_of_the_pack_holds_is_written_as_that() {
    let version = |files: Files| clean(files).pack.encode()[4];
    assert_eq!(version(&[("a.png", &png(&["12"], 8)), ("a.csv", b"1"), ART]), 1);
    assert_eq!(version(&[("a.csv", &b"1\n".repeat(257))]), 2);
}

#[test]
fn inspecting_a_file_refuses_what_its_carts_build_does() {
    let cart = folder(&[
        ("Cargo.toml", b""),
        ("assets/a.sound", b"sound beep\n  square c4"),
        ("assets/b.sound", b"sound beep\n  square c4"),
    ]);
    assert!(inspect(&cart.path().join("assets/a.sound")).is_ok());
    let built =
        recre8_assets::compile(&cart.path().canonicalize().unwrap().join("assets")).unwrap_err();
    assert_eq!(inspect(&cart.path().join("assets/b.sound")).unwrap_err(), built);
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let folder = folder(&[]);
    std::fs::File::create(folder.path().join("a.csv")).unwrap().set_len(17 << 20).unwrap();
    assert_has(
        &recre8_assets::compile(folder.path()).unwrap_err().to_string(),
        &["a.csv", "over the limit"],
    );
}

#[cfg(unix)]
#[test]
fn a_loop_of_links_ends_in_an_error() {
    let folder = folder(&[]);
    std::os::unix::fs::symlink(".", folder.path().join("again")).unwrap();
    assert_has(&recre8_assets::compile(folder.path()).unwrap_err().to_string(), &["no link back"]);
}

#[test]
fn a_file_is_inspected_in_its_carts_palette() {
    let art = png_of(1, 1, |_, _| [0xff, 0xf1, 0xe0, 255]);
    let cart = folder(&[
        ("Cargo.toml", b""),
        ("assets/p.hex", b"000000\nfff1e0"),
        ("assets/art/a.png", &art),
        ("a.png", &art),
    ]);
    let first_pixel = |name| inspect(&cart.path().join(name)).unwrap().sheet.unwrap()[0];
    assert_eq!([first_pixel("assets/art/a.png"), first_pixel("a.png")], [1, 7]);
}

#[test]
fn a_file_is_inspected_with_the_names_that_it_refers_to() {
    let cart = folder(&[
        ("assets.toml", b"[flags]\nsolid = 5\n[sprites]\nstand = 1"),
        crate::tiled::XML[1],
        ("hero.ase", &crate::aseprite_file::hero()),
        ("hero.anim.toml", b"[[state]]\nname = 'idle'\nframes = 'stand'\n[[state]]\nname = 'run'\nclip = 'hero run'"),
        ("a.sound", b"sound beep\n  square c4"),
        ("b.sound", b"music tune\n  beep"),
    ]);
    let read = |name| inspect(&cart.path().join(name)).unwrap();
    assert_eq!(read("tiles.tsx").flags.unwrap()[1], 1 << 5);
    assert_has(&read("hero.anim.toml").items.concat(), &["graphs::HERO"]);
    assert_eq!(read("a.sound").items, ["sounds::BEEP: SoundId"]);
    assert_eq!(read("b.sound").items, ["music::TUNE: MusicId", "sounds::BEEP: SoundId"]);
}

/// The test runs itself as the build script, since that takes its folders from the process.
#[test]
fn the_build_script_watches_the_folder_and_follows_each_edit() {
    const AS_SCRIPT: &str = "RECRE8_TEST_AS_BUILD_SCRIPT";
    if std::env::var_os(AS_SCRIPT).is_some() {
        return recre8_assets::build();
    }
    let cart = folder(&[("shared.sound", b"")]);
    let run = || {
        let mut script = Command::new(std::env::current_exe().unwrap());
        script.args(["the_build_script_watches", "--nocapture"]).current_dir(cart.path());
        String::from_utf8(script.env(AS_SCRIPT, "1").env("OUT_DIR", "out").output().unwrap().stdout)
            .unwrap()
    };
    // It is watched while it is missing, so that its return is noticed.
    assert_has(&run(), &["cargo::rerun-if-changed=assets\n"]);
    std::fs::create_dir(cart.path().join("assets")).unwrap();
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("../shared.sound", cart.path().join("assets/a.sound")).unwrap();
        let target = cart.path().join("shared.sound").canonicalize().unwrap();
        assert_has(&run(), &[&format!("cargo::rerun-if-changed={}\n", target.display())]);
    }
    let build = |map: &str| {
        std::fs::write(cart.path().join("assets/map.csv"), map).unwrap();
        let said = run();
        let pack =
            Pack::decode(&std::fs::read(cart.path().join("out/assets.pack")).unwrap()).unwrap();
        (said, sprites(&pack, 0))
    };
    assert_eq!(build("1").1, [[1]]);
    assert_eq!(build("2,3").1, [[2, 3]]);
    assert_has(
        &build("x").0,
        &["cargo::rerun-if-changed=assets\n", "cargo::error=assets", "\"x\""],
    );
}
