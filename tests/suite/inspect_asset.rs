//! `recre8 inspect` on asset files.

use serde_json::{Value, json};

use crate::support::{Scratch, repository};

fn json_of(name: &str, bytes: impl AsRef<[u8]>) -> Value {
    let scratch = Scratch::new();
    scratch.write(name, bytes);
    serde_json::from_str(&scratch.run(&format!("inspect {name} --json")).succeeds().stdout).unwrap()
}

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(repository().join("tools/assets/tests/files").join(name)).unwrap()
}

fn parts(found: &Value) -> Vec<&str> {
    let all = ["sheet", "flags", "map", "palette", "frames", "tags", "sfx", "music"];
    all.into_iter().filter(|key| found.get(key).is_some()).collect()
}

#[test]
fn each_kind_of_file_has_the_keys_that_it_can_hold_even_when_empty() {
    assert_eq!(
        parts(&json_of("a.p8", "pico-8 cartridge")),
        ["sheet", "flags", "map", "sfx", "music"]
    );
    assert_eq!(parts(&json_of("a.png", fixture("interlaced.png"))), ["sheet"]);
    assert_eq!(parts(&json_of("a.tsx", fixture("level/tiles.tsx"))), ["flags"]);
    assert_eq!(parts(&json_of("assets.toml", "")), ["flags"]);
    assert_eq!(parts(&json_of("a.hex", "123456")), ["palette"]);
    assert_eq!(parts(&json_of("a.sound", "")), ["sfx", "music"]);
    assert_eq!(json_of("a.csv", "1;2\n-1;4")["map"], json!([[[1, 2], [0, 4]]]));
}

#[test]
fn a_cart_of_pico_8_is_given_as_digits_numbers_and_what_sounds() {
    let cart = "pico-8 cartridge\n__gfx__\n1f\n__gff__\n0003\n__sfx__\n0008000018000\n0008000018050\n__music__\n00 41424344\n00 41014344";
    let found = json_of("a.p8", cart);
    assert_eq!(found["sheet"][0], format!("1f{}", "0".repeat(126)));
    assert_eq!((found["sheet"].as_array().unwrap().len(), &found["flags"][1]), (128, &json!(3)));
    assert_eq!(found["sfx"], json!([{ "number": 1, "speed": 8, "notes": 1 }]));
    assert_eq!(found["music"], json!([{ "number": 1, "sfx": [null, 1, null, null] }]));
}

#[test]
fn an_aseprite_file_has_its_frames_and_its_tags_whatever_their_names_hold() {
    let found = json_of("a.ase", fixture("blink.aseprite"));
    assert_eq!(found["frames"], json!([["8."], [".c"]]));
    assert_eq!(found["tags"][0]["name"], "blink é\u{9b}");
}

#[test]
fn the_summary_lists_the_items_and_warnings_go_to_standard_error() {
    let scratch = Scratch::new();
    scratch.write("cave.csv", "1,2\n3");
    let ran = scratch.run("inspect cave.csv").exits(0, &["warning: cave.csv: line 2"]);
    for line in
        ["cave.csv: CSV map", "2x2 cells", "3 of 4 cells filled", "assets::layers::CAVE: u8"]
    {
        assert!(ran.stdout.contains(line), "{}", ran.stdout);
    }
    scratch.write("hero.psd", "8BPS");
    scratch.run("inspect hero.psd").exits(1, &["hero.psd", "save it as one of", ".aseprite"]);
}

#[test]
fn a_folder_is_inspected_whole_with_its_room_and_a_picture_that_replaces_no_art() {
    let scratch = Scratch::new();
    let sheet = fixture("interlaced.png");
    scratch.write("assets/sheet.png", &sheet);
    scratch.write("assets/assets.toml", "[sprites]\nhero = 0");
    for _ in 0..2 {
        let said = scratch.run("inspect assets --picture seen.png").succeeds().stdout;
        assert!(said.contains("1 used, 8190 left") && said.contains("sprites::HERO"), "{said}");
    }
    let seen = json_of("seen.png", std::fs::read(scratch.path("seen.png")).unwrap());
    let corner = [0, 1, 2, 3].map(|row| &seen["sheet"][row].as_str().unwrap()[..4]);
    assert_eq!(corner, [".123", "4567", "89ab", "cdef"]);

    scratch.run("inspect assets --picture assets/sheet.png").exits(1, &["is there already"]);
    assert_eq!(std::fs::read(scratch.path("assets/sheet.png")).unwrap(), sheet);
}
