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
