//! Which colours a cart has, and which of them its art takes.

use recre8::host::pack::Pack;
use recre8_assets::{Compiled, inspect};

use crate::screen::*;
use crate::support::*;

type Rgb = [u8; 3];

const GAME_BOY: [Rgb; 4] =
    [[0x0f, 0x38, 0x0f], [0x30, 0x62, 0x30], [0x8b, 0xac, 0x0f], [0x9b, 0xbc, 0x0f]];

fn strip(colors: &[Rgb]) -> Vec<u8> {
    png_of(colors.len(), 1, |x, _| [colors[x][0], colors[x][1], colors[x][2], 255])
}

/// The first pixels of the sheet as they are displayed, or `None` where nothing is drawn.
fn shown(compiled: &Compiled, count: usize) -> Vec<Option<Rgb>> {
    let digits = drawn(&mut console(compiled), [count, 1, 1], |gfx| {
        gfx.sprite(recre8::Sprite::area(0, 0, 128, 1), 0, 0)
    });
    digits
        .concat()
        .chars()
        .map(|it| Some(compiled.pack.palette[it.to_digit(16)? as usize]))
        .collect()
}

#[test]
fn art_of_sixteen_colours_is_exact_even_the_one_that_takes_blacks_slot() {
    let colors = Vec::from_iter((0..16).map(|n: u8| [n * 9 + 5, n * 13 + 3, 40 + n]));
    assert_eq!(
        shown(&clean(&[("a.png", &strip(&colors)), ART]), 16),
        Vec::from_iter(colors.into_iter().map(Some))
    );
}

#[test]
fn each_colour_takes_the_slot_most_like_it_and_the_other_slots_stay_standard() {
    let (green, red, mut expected) = ([30, 200, 70], [220, 30, 60], Pack::default().palette);
    (expected[11], expected[8]) = (green, red);
    assert_eq!(clean(&[("a.png", &strip(&[green, red])), ART]).pack.palette, expected);
}

#[test]
fn standard_art_is_unchanged_by_taking_the_palette_from_it() {
    for rows in [["0123456789abcdef"], ["80c"], ["80."]] {
        let art = png(&rows, 8);
        assert_eq!(clean(&[("a.png", &art), ART]).pack, clean(&[("a.png", &art)]).pack);
    }
}

#[test]
fn more_than_sixteen_are_merged_by_look_and_use_with_one_warning() {
    let standard = Pack::default().palette;
    let near = standard.map(|color| color.map(|channel| channel ^ 2));
    let colors = [&standard[1..], &standard[1..], &near[1..]].concat();
    let compiled = compiled(&[("a.png", &strip(&[&colors[..], &[[90, 0, 200]]].concat())), ART]);
    assert_eq!(
        shown(&compiled, 46)[30..],
        Vec::from_iter(standard[1..].iter().chain(&[[90, 0, 200]]).copied().map(Some))
    );
    assert_one_warning(&compiled, &["assets.toml: the art has 31 colours", "15 were merged"]);
}

#[test]
fn the_tiles_that_a_map_shows_are_exact_whatever_else_their_tileset_has() {
    use crate::tiled_drawing::{map, row, tileset};
    let image = png_of(64, 8, |x, y| {
        if x / 8 == 1 { [10, 20 + 9 * y as u8, 30, 255] } else { [4 * x as u8, 200, 9, 255] }
    });
    let text = map([1, 1, 8], &[tileset(1, "t", 8, ""), row("", "2")]);
    let palette = clean(&[("a.tmx", &text), ("t.png", &image), ART]).pack.palette;
    assert!((0..8).all(|y| palette.contains(&[10, 20 + 9 * y, 30])), "{palette:?}");
}

#[test]
fn sixteen_painted_colours_stay_exact_under_a_translucent_layer() {
    use crate::tiled_drawing::{map, row, tileset};
    let color = |n: usize| [n as u8 * 3, 100, 50];
    let image = png_of(24, 8, |x, y| match (x / 8, color(x % 8 + y % 2 * 8)) {
        (2, _) => [255, 0, 255, 100],
        (_, [red, green, blue]) => [red, green, blue, 255],
    });
    let text = map([3, 1, 8], &[tileset(1, "t", 8, ""), row("", "2,2,2"), row("", "3,3,0")]);
    let palette = compiled(&[("a.tmx", &text), ("t.png", &image), ART]).pack.palette;
    assert!((0..16).all(|n| palette.contains(&color(n))), "{palette:?}");
}

#[test]
fn in_the_standard_palette_a_green_stays_green_and_a_grey_stays_grey() {
    let greens =
        [&GAME_BOY[..], &[[75, 105, 47], [90, 122, 90], [139, 149, 109], [106, 190, 48]]].concat();
    let matched = |colors: &[Rgb]| {
        corner(&compiled(&[("a.png", &strip(colors))]).pack, colors.len(), 1, 1).concat()
    };
    assert!(matched(&greens).chars().all(|color| "3b".contains(color)), "{}", matched(&greens));
    assert_eq!(matched(&[[8; 3], [100; 3], [128; 3], [200; 3], [250; 3]]), "05567");
}

#[test]
fn a_magenta_background_draws_a_hint_and_can_be_named_as_clear() {
    let coin = ("coin.png", &strip(&[[255, 0, 255], [0; 3], [255, 0, 77]])[..]);
    assert_one_warning(&compiled(&[coin, ART]), &["coin.png", "clear = \"#ff00ff\""]);
    for settings in ["clear = '#ff00ff'", "[pictures]\ncoin = { clear = 'ff00ff' }"] {
        assert_eq!(
            shown(&clean(&[coin, ("assets.toml", settings.as_bytes())]), 3),
            [None, Some([0; 3]), Some([255, 0, 77])]
        );
    }
    assert_refused(&[("assets.toml", b"clear = 'pink'")], &["line 1: write a colour"]);
}

#[test]
fn a_jasc_palette_is_read_and_takes_the_place_of_the_arts() {
    let pack = clean(&[("p.pal", b"JASC-PAL\r\n0100\r\n2\r\n0 0 0\r\n10 200 30\r\n"), ART]).pack;
    assert_eq!(pack.palette[..3], [[0; 3], [10, 200, 30], Pack::default().palette[2]]);
}

#[test]
fn of_a_long_palette_the_colours_that_the_art_uses_are_kept() {
    let colors = Vec::from_iter((0..32).map(|n: u8| [n * 8, 255 - n * 7, 99]));
    let text = String::from_iter(
        colors.iter().map(|[red, green, blue]| format!("{red:02x}{green:02x}{blue:02x}\n")),
    );
    let art = [colors[31], colors[2], colors[20]];
    assert_eq!(
        shown(&clean(&[("p.hex", text.as_bytes()), ("a.png", &strip(&art))]), 3),
        art.map(Some)
    );
    let alone = compiled(&[("p.hex", text.as_bytes())]);
    assert_eq!(alone.pack.palette, colors[..16]);
    assert_one_warning(&alone, &["they are the first 16"]);
}

#[test]
fn a_file_is_inspected_in_the_palette_beside_it() {
    let files =
        folder(&[("p.hex", b"0f380f\n306230\n8bac0f\n9bbc0f"), ("sheet.png", &strip(&GAME_BOY))]);
    let found = inspect(&files.path().join("sheet.png")).unwrap();
    assert_eq!((&found.sheet.unwrap()[..4], found.warnings.len()), (&[0, 1, 2, 3][..], 0));
}

#[test]
fn a_file_is_inspected_in_the_colours_that_all_of_its_carts_art_gives() {
    let [exact, near] = [[0xff, 0, 0x4d], [0xf0, 0, 0x40]].map(|color| strip(&[color]));
    let cart = folder(&[
        ("Cargo.toml", b""),
        ("assets/assets.toml", ART.1),
        ("assets/a.png", &exact),
        ("assets/b.png", &near),
    ]);
    let found = inspect(&cart.path().join("assets/b.png")).unwrap();
    assert_eq!(
        found.palette,
        Some(recre8_assets::compile(&cart.path().join("assets")).unwrap().pack.palette)
    );
    assert_ne!(found.sheet.unwrap()[0], 8);
}
