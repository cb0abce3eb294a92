//! What each font has, and a cart's own fonts on the console.

use std::collections::BTreeMap;

use recre8::host::Host;
use recre8::host::pack::{FontArt, GlyphArt, Pack};
use recre8::text::Font;
use recre8::*;
use recre8_machine::{AssetSwap, Hardware};

use crate::support::{Rig, assert_picture, drawn, drawn_on, text_picture};

const BUILT_IN: [Font; 4] = [Font::CLASSIC, Font::SMALL, Font::SPACED, Font::LARGE];
const OWN: TextStyle = TextStyle::new(Color::WHITE).font(Font::of_cart(0));

fn printed(text: impl std::fmt::Display, font: Font) -> String {
    text_picture(&drawn(|gfx| gfx.print(text, 0, 4, TextStyle::new(Color::WHITE).font(font))))
}

/// A font five pixels high whose `e` is `columns`, and which has a mark that takes no room.
fn pack_with(columns: &[u16]) -> Vec<u8> {
    let e = GlyphArt { character: 'e', advance: 4, left: 0, top: -5, columns: columns.into() };
    let mark = GlyphArt { character: '\u{e34}', advance: 0, left: -4, columns: vec![1], ..e };
    let mut pack = Pack::default();
    pack.fonts.push(FontArt { ascent: 5, height: 5, line_height: 8, glyphs: vec![e, mark] });
    pack.encode()
}

fn with_own_font() -> Hardware {
    let mut hardware = Hardware::default();
    hardware.load_assets(&pack_with(&[0b11000; 3]));
    hardware
}

#[test]
fn every_font_has_latin_cyrillic_and_typographic_punctuation() {
    let all = ('¡'..='ſ').chain('Ѐ'..='џ').chain("ҐґȘșȚțẞ–—‘’‚“”„•…‹›€№™".chars());
    for font in BUILT_IN {
        let missing = printed('語', font);
        for c in all.clone().filter(|&c| c != '\u{ad}') {
            assert!(![&missing[..], ""].contains(&&printed(c, font)[..]), "{c} in {font:?}");
            let draw =
                |&(c, font): &(char, Font), gfx: &mut Graphics| gfx.print(c, 0, 0, OWN.font(font));
            let mut rig = Rig::new((c, font), |_, _| {}, draw);
            rig.play(".");
            assert_eq!(rig.0.take_log(), [""; 0]);
        }
    }
}

#[test]
fn no_two_letters_of_an_alphabet_look_the_same() {
    let alphabets = [
        "àâæçéèêëîïôœùûüÿ",
        "äöüß",
        "áéíñóúü",
        "áàâãçéêíóôõú",
        "åäöæø",
        "ąćęłńóśźż",
        "áčďéěíňóřšťúůýž",
        "áéíóöőúüű",
        "çğıöşü",
        "ăâîșț",
    ];
    let latin = alphabets.map(|more| format!("abcdefghijklmnopqrstuvwxyz{more}"));
    let cyrillic = "абвгдеёжзийклмнопрстуфхцчшщъыьэюяґєії";
    let mut alike = Vec::new();
    for font in BUILT_IN {
        for small in latin.iter().map(String::as_str).chain([cyrillic]) {
            for letters in [small.into(), small.to_uppercase()] {
                let mut seen = BTreeMap::new();
                for c in letters.chars() {
                    let other = seen.insert(printed(c, font), c).filter(|&other| other != c);
                    alike.extend(other.map(|other| (font, other, c)));
                }
            }
        }
    }
    assert_eq!(alike, []);
}

#[test]
fn the_mended_font_differs_from_the_classic_only_in_its_8_and_its_buttons() {
    let all = (' '..='ſ').chain("←→↑↓ⒶⒷⓍⓎ♥".chars());
    let differs = |&c: &char| printed(c, Font::CLASSIC) != printed(c, Font::SMALL);
    assert_eq!(String::from_iter(all.filter(differs)), "8ⒶⒷⓍⓎ");
}

#[test]
fn an_accent_that_is_typed_apart_is_drawn_on_its_letter() {
    for font in BUILT_IN {
        assert_eq!(printed("Zoe\u{308} c\u{327}a и\u{306}", font), printed("Zoë ça й", font));
    }
}

#[test]
fn a_missing_character_is_logged_once() {
    let mut rig = Rig::new(
        (),
        |_, _| {},
        |_, gfx| {
            gfx.print("語é語", 0, 0, TextStyle::new(Color::WHITE).outline(Color::RED));
        },
    );
    rig.play("...");
    let log = rig.0.take_log();
    assert!(matches!(&log[..], [line] if line.contains("'語' (U+8A9E)")), "{log:?}");
}

#[test]
fn the_console_fills_the_gaps_in_a_carts_font_with_its_own_letters_and_accents() {
    let own = |text| drawn_on(with_own_font(), |gfx| gfx.print(text, 0, 0, OWN));
    assert_picture(&own("ë"), &["...", "7.7", "...", "777", "777"]);
    let built_in = drawn(|gfx| gfx.print("Ж1Ⓐ", 0, 0, OWN.font(Font::SPACED)));
    assert_eq!(text_picture(&own("Ж1Ⓐ")), text_picture(&built_in));
}

#[test]
fn a_mark_that_takes_no_room_stays_on_the_line_of_its_letter() {
    let lines = Graphics::new(&mut with_own_font()).text_lines("e\u{e34}e", OWN.wrap(2));
    assert_eq!(lines, [0..4, 4..5]);
}

#[test]
fn reloaded_assets_bring_their_font_and_a_snapshot_keeps_its_own() {
    let (built, edited) = (pack_with(&[1]), pack_with(&[1, 2]));
    let mut hardware = Hardware::default();
    hardware.load_assets(&built);
    Context::new(&mut hardware).set_font(Font::of_cart(0));
    let snapshot = hardware.clone();
    hardware.swap_assets(AssetSwap::new(&built, &edited));
    hardware.load_assets(&built);
    let print = |gfx: &mut Graphics| gfx.print('e', 0, 0, Color::WHITE);
    assert_picture(&drawn_on(hardware, print), &["7.", ".7"]);
    assert_picture(&drawn_on(snapshot, print), &["7"]);
}
