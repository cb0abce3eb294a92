//! A cart's own fonts, from each kind of file.

use recre8::text::Font;
use recre8::{Color, TextStyle};
use recre8_assets::{Compiled, compile, features_needed};

use crate::font_files::*;
use crate::screen::{console, drawn};
use crate::support::*;

#[rustfmt::skip]
const K_G_AND_KANJI: [&str; 7] = [
    "7.7......7.7777777",
    "77....77.7..7.7..7",
    "7.7....7.7.7777777",
    "......7...........",
    "..................",
    "..................",
    "7.7...............",
];

fn printed(compiled: &Compiled, text: &str, [width, height]: [usize; 2]) -> Vec<String> {
    let style = TextStyle::new(Color::WHITE).font(Font::of_cart(0));
    drawn(&mut console(compiled), [width, height, 1], |gfx| gfx.print(text, 0, 0, style))
}

fn characters(compiled: &Compiled) -> String {
    compiled.pack.fonts[0].glyphs.iter().map(|glyph| glyph.character).collect()
}

pub fn grid() -> Vec<u8> {
    png(&["7.7.....", "77...77.", "7.7...7.", ".....7.."], 1)
}

#[test]
fn a_bdf_or_truetype_file_becomes_a_named_font_with_no_settings() {
    for file in [("Tiny.bdf", bdf(&GLYPHS).as_bytes()), ("Tiny.TTF", &pixel_ttf(&GLYPHS))] {
        let compiled = clean(&[file]);
        assert_eq!(printed(&compiled, "K g語\nK", [18, 7]), K_G_AND_KANJI, "{}", file.0);
        assert_has(&compiled.code, &["mod fonts", "const TINY: ::recre8::text::Font"]);
        assert_eq!(features_needed(folder(&[("unnamed", file.1)]).path()), ["fonts"]);
    }
}

#[test]
fn one_truetype_file_can_be_two_fonts_of_different_sizes() {
    let settings = b"[fonts]\nbig = { file = 'tiny.ttf', size = 12, line_height = 7 }\ntiny = {}";
    let compiled = clean(&[("tiny.ttf", &pixel_ttf(&GLYPHS)), ("assets.toml", settings)]);
    let expected = ["77..77", "77..77", "7777..", "7777..", "77..77", "77..77", "......", "77..77"];
    assert_eq!(printed(&compiled, "K\nK", [6, 8]), expected);
    assert_eq!(Vec::from_iter(compiled.pack.fonts.iter().map(|font| font.ascent)), [6, 3]);
}

#[test]
fn curves_give_the_same_unbroken_pixels_on_every_platform() {
    let compiled = compiled(&[("round.ttf", &round_ttf())]);
    assert_one_warning(&compiled, &["round.ttf", "drawn at 12", "`size`"]);
    #[rustfmt::skip]
    let expected = [
        "..77777..",
        ".7....77.",
        "7......7.",
        "7......7.",
        "7......7.",
        "7......7.",
        ".7....7..",
        "..7777...",
        ".........",
    ];
    assert_eq!(printed(&compiled, "O", [9, 9]), expected);
}

#[test]
fn a_picture_named_under_fonts_is_a_font_and_no_sprite() {
    let with = |more: &str, picture: &[u8]| {
        let settings = format!("[fonts]\ntiny = {{ cell = [4, 4], characters = 'Kg'{more} }}");
        clean(&[("tiny.png", picture), ("assets.toml", settings.as_bytes())])
    };
    let compiled = with("", &grid());
    assert!(!compiled.code.contains("mod sprites"));
    assert_eq!(printed(&compiled, "gK", [7, 4]), ["...7.7.", "77.77..", ".7.7.7.", "7......"]);
    let fixed = with(", monospace = true", &grid());
    assert_eq!(printed(&fixed, "gK", [7, 4]), ["....7.7", ".77.77.", "..7.7.7", ".7....."]);
    assert_eq!(
        [&compiled, &with(", baseline = 4", &grid())].map(|it| it.pack.fonts[0].ascent),
        [3, 4]
    );
    let black_on_white = png(&["07077777", "00777007", "07077707", "77777077"], 1);
    assert_eq!(with("", &black_on_white).pack, compiled.pack);
}

#[test]
fn a_grid_starts_at_the_space_unless_its_characters_are_listed_by_rows() {
    let picture = png(&["..7.7.", "......", "7.7...", "......"], 1);
    for (settings, expected) in [("", " !\"#$"), (", characters = \" b\\ncd\"", " bcd")] {
        let settings = format!("[fonts]\na = {{ cell = [2, 2]{settings} }}");
        let compiled = clean(&[("a.png", &picture), ("assets.toml", settings.as_bytes())]);
        assert_eq!(characters(&compiled), expected);
    }
}

#[test]
fn a_large_font_is_cut_down_to_the_characters_in_the_games_files() {
    let all = Vec::from_iter(('一'..).take(2001).map(|c| (c, &["#"][..])));
    let cart = |settings: &str| {
        let cart = folder(&[
            ("Cargo.toml", b""),
            ("src/scenes/intro.rs", "const A: &str = \"七 \\u{4e08}\";".as_bytes()),
            ("assets/_story.txt", &utf16("三")),
            ("words/ja.json", br#"{ "up": "\u4e0a" }"#),
            ("assets/big.bdf", bdf(&all).as_bytes()),
            ("assets/assets.toml", format!("[fonts]\nbig = {{ {settings} }}").as_bytes()),
        ]);
        compile(&cart.path().join("assets")).unwrap()
    };
    let usual = cart("");
    assert_eq!(characters(&usual), "七丈三");
    assert!(matches!(&usual.outside_files[..], [watched] if watched.ends_with("src")));
    assert_eq!(characters(&cart("keep = '一', used_in = ['words']")), "一七丈三上");
    assert_eq!(cart("only_used = false").pack.fonts[0].glyphs.len(), 2001);
}

#[test]
fn bdf_forgives_spacing_padded_rows_and_glyphs_of_no_character() {
    let plain = bdf(&GLYPHS);
    let unnumbered = "STARTCHAR \"\nENCODING -1 7\nBBX 1 1 0 0\nBITMAP\n80\nENDCHAR\nENDFONT";
    for odd in [
        utf16(&plain.replace('\n', " \r\n\t").replace(' ', "  ")),
        plain.replace("\nA0\n", "\na000\n").into(),
        plain.replace("ENDFONT", unnumbered).into(),
    ] {
        assert_eq!(clean(&[("a.bdf", &odd)]).pack, clean(&[("a.bdf", plain.as_bytes())]).pack);
    }
}

#[test]
fn what_a_font_cannot_give_is_left_out_with_a_warning() {
    let tall = bdf(&[GLYPHS[1], ('∫', &["#"; 17])]);
    let russian = bdf(&[GLYPHS[1], ('é', &["#"])]).replace("ISO10646", "KOI8");
    for (font, cause) in [(tall, "\"∫\""), (russian, "KOI8")] {
        let compiled = compiled(&[("a.bdf", font.as_bytes())]);
        assert_one_warning(&compiled, &["a.bdf", cause]);
        assert_eq!(characters(&compiled), "K");
    }
    assert_one_warning(
        &compiled(&[("assets.toml", b"[fonts]\nlost = {}")]),
        &["line 2", "\"lost\""],
    );
}

#[test]
fn a_damaged_font_is_refused_by_name() {
    let (text, ttf) = (bdf(&GLYPHS), pixel_ttf(&GLYPHS));
    for length in (0..text.len() - 1).step_by(7) {
        assert_refused(&[("cut.bdf", &text.as_bytes()[..length])], &["cut.bdf", "BDF"]);
    }
    for length in (0..ttf.len()).step_by(11) {
        assert_refused(&[("cut.ttf", &ttf[..length])], &["cut.ttf", "not a whole TrueType"]);
    }
    for (font, cause) in [
        (text.replace("\nC0\n", "\nC?\n"), "line 26"),
        (text.replace("BBX 3 3", "BBX 3 2"), "ENDCHAR"),
        (text.replace("BBX 3 3", "BBX 3 4000000000"), "3x4000000000"),
        (text.replace("ISO10646", "JISX0208"), "JISX0208"),
        (bdf(&[('K', &["#"; 17])]), "17 pixels high"),
        (bdf(&GLYPHS[..1]), "any pixels"),
    ] {
        assert_refused(&[("bad.bdf", font.as_bytes())], &["bad.bdf", cause]);
    }
}

#[test]
fn settings_that_do_not_fit_their_file_are_refused() {
    let (text, picture) = (bdf(&GLYPHS), grid());
    for (line, cause) in [
        ("grid = {}", "`cell = [8, 8]`"),
        ("grid = { cell = [3, 4] }", "no whole number of 3x4"),
        ("grid = { cell = [4, 4], characters = 'abc' }", "'c'"),
        ("grid = { cell = [4, 4], characters = 'aa' }", "twice"),
        ("text = { cell = [4, 4] }", "only for a picture"),
        ("text = { monospace = true }", "for a picture"),
        ("text = { size = 8 }", "only a TrueType"),
        ("text = { only_used = true, used_in = ['nowhere'] }", "\"nowhere\""),
    ] {
        let settings = format!("[fonts]\n{line}");
        let files = [
            ("grid.png", &picture[..]),
            ("text.bdf", text.as_bytes()),
            ("assets.toml", settings.as_bytes()),
        ];
        assert_refused(&files, &["assets.toml", cause]);
    }
    let names = Vec::from_iter((1..=17).map(|n| format!("font{n}.bdf")));
    let files = Vec::from_iter(names.iter().map(|name| (&name[..], text.as_bytes())));
    assert_refused(&files, &["font17.bdf", "at most 16"]);
}
