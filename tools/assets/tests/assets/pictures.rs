//! Pictures of any size, their frames, and the room that they take.

use recre8::map::Cell;
use recre8::{Context, Flip, Sprite};
use recre8_assets::{Inspection, inspect};
use recre8_machine::Hardware;

use crate::aseprite_file::*;
use crate::screen::*;
use crate::support::*;

fn inspected(files: Files) -> (Inspection, Hardware) {
    (inspect(folder(files).path()).unwrap(), console(&compiled(files)))
}

/// Every cell differs from every other.
pub fn noise(x: usize, y: usize) -> char {
    let cell = y / 8 * 128 + x / 8;
    digit(
        (if y.is_multiple_of(8) && x % 8 < 4 { cell >> (x % 8 * 4) } else { x * 3 + y * 5 } % 16)
            as u8,
    )
}

/// Two frames of 16x8. The second paints over the first, which then clears.
pub fn gif() -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = gif::Encoder::new(
        &mut file,
        16,
        8,
        &[rgba('8'), rgba('c')].map(|it| it[..3].to_vec()).concat(),
    )
    .unwrap();
    for (color, left, width, dispose) in [
        (0, 0, 16, gif::DisposalMethod::Keep),
        (1, 8, 8, gif::DisposalMethod::Background),
        (1, 0, 1, gif::DisposalMethod::Keep),
    ] {
        let buffer = vec![color; usize::from(width) * 8].into();
        encoder
            .write_frame(&gif::Frame {
                left,
                width,
                height: 8,
                delay: 25,
                dispose,
                buffer,
                ..Default::default()
            })
            .unwrap();
    }
    drop(encoder);
    file
}

#[test]
fn a_title_a_strip_and_a_large_picture_are_each_drawn_whole_beside_a_full_sheet() {
    let sizes = [[512, 512], [160, 13], [128, 128]];
    let [big, strip, title] = sizes
        .map(|[w, h]| png_of(w, h, |x, y| rgba(if x + y == 9 { '.' } else { noise(x + w, y) })));
    let sheet = png(&["1"], 128);
    let (found, mut console) = inspected(&[
        ("big.png", &big),
        ("strip.png", &strip),
        ("title.png", &title),
        ("sheet.png", &sheet),
    ]);
    for ((_, frames), [w, h]) in found.pictures[1..].iter().zip(sizes) {
        assert_eq!(frames[0].size(), (w as i32, h as i32));
        for (left, top) in [(0, 0), (w - 100, h - 11)] {
            let expected =
                |x, y| if x >= w || y >= h || x + y == 9 { '.' } else { noise(x + w, y) };
            let expected = Vec::from_iter(
                (top..top + 128)
                    .map(|y| String::from_iter((left..left + 128).map(|x| expected(x, y)))),
            );
            let at = [left, top].map(|pixels| -(pixels as i32));
            assert!(
                drawn(&mut console, [128, 128, 1], |gfx| gfx.sprite(frames[0], at[0], at[1]))
                    == expected,
                "{w}x{h}"
            );
        }
    }
    assert_eq!(drawn(&mut console, [1, 1, 1], |gfx| gfx.sprite(255, 0, 0)), ["1"]);
}

#[test]
fn a_picture_of_cells_is_cut_flipped_stretched_and_turned_as_one_on_the_sheet_is() {
    let image = png_of(21, 13, |x, y| rgba(if x == y { '.' } else { noise(x, y) }));
    let (on_sheet, mut first) = inspected(&[("a.png", &image)]);
    let (in_cells, mut second) = inspected(&[("a.png", &image), ("sheet.png", &png(&["1"], 128))]);
    let sprites = [on_sheet.pictures[0].1[0], in_cells.pictures[1].1[0]];
    assert_ne!(sprites[0], sprites[1]);
    let changes: [fn(Sprite) -> Sprite; 5] = [
        |it| it,
        |it| it.part(3, 2, 14, 9),
        |it| it.stretch(40, 9),
        |it| it.stretch(-21, 13),
        |it| it.rotate(0.7),
    ];
    for (change, flip) in changes
        .into_iter()
        .flat_map(|change| (0..8).map(move |flip| (change, Flip::from_bits(flip))))
    {
        let [one, other] =
            [(&mut first, sprites[0]), (&mut second, sprites[1])].map(|(console, sprite)| {
                drawn(console, [64, 32, 1], |gfx| {
                    gfx.clip(2, 7, 60, 60);
                    gfx.sprite(change(sprite).flipped(flip), 19, 5);
                })
            });
        assert_eq!(one, other, "{:?}", change(sprites[1]).flipped(flip));
    }
}

#[test]
fn a_map_cell_on_a_later_sheet_has_its_flags_and_can_be_copied_and_drawn() {
    use crate::tiled_drawing::{map, row, tileset};
    let flag = r#"<tile id="1"><properties><property name="flag2" type="bool" value="true"/></properties></tile>"#;
    let text = map([2, 1, 8], &[tileset(1, "t", 8, flag), row("", "2,0")]);
    let mut console = console(&clean(&[
        ("a.tmx", &text),
        ("t.png", &png(&["89"], 8)),
        ("sheet.png", &png(&["1"], 128)),
    ]));
    let mut ctx = Context::new(&mut console);
    let cell = ctx.map_layer(0).get(0, 0);
    assert_eq!(
        (cell.sprite_id(), ctx.tile(0, 0).0, ctx.map_layer(0).get(1, 0)),
        (None, 255, Cell::EMPTY)
    );
    ctx.set_cell(7, 1, 0, cell);
    assert_eq!(flags_of(&mut console, 7), ["04"]);
    let shown = drawn(&mut console, [3, 1, 8], |gfx| {
        gfx.map(0, 0);
        gfx.sprite(cell, 16, 0);
    });
    assert_eq!(shown, ["999"]);
}

#[test]
fn a_full_cart_says_what_took_the_room() {
    let big = png_of(1024, 504, |x, y| rgba(noise(x, y)));
    let room = inspected(&[("big.png", &big)]).0.room;
    assert_eq!((room.cells_used, room.cells_free), (128 * 63, 126));
    let more = png_of(1024, 8, |x, y| rgba(noise(x, y + 504)));
    assert_refused(
        &[("big.png", &big), ("z.png", &more)],
        &["z.png: there is no room", "8192", "big.png: 8064"],
    );
}

#[test]
fn a_large_canvas_with_one_dot_costs_one_cell() {
    let (found, mut console) = inspected(&[(
        "title.ase",
        &file([160, 144], RGBA, &[(1, vec![layer(VISIBLE, 0), cel(0, "8")])]),
    )]);
    let title = found.pictures[0].1[0];
    assert_eq!((title.size(), found.room.cells_used), ((160, 144), 1));
    assert_eq!(drawn(&mut console, [2, 1, 1], |gfx| gfx.sprite(title, 0, 0)), ["8."]);
}

#[test]
fn a_strip_or_a_grid_becomes_frames_given_their_size() {
    let settings =
        b"[pictures]\nwalk = { frame = [16, 16], seconds = 0.25, clips = { back = [2, 1] } }";
    for rows in [&["123456789a"][..], &["12345", "6789a"]] {
        let files: Files = &[("walk.png", &png(rows, 16)), ("assets.toml", settings)];
        let (found, mut console) = inspected(files);
        let frames = found.pictures[0]
            .1
            .iter()
            .map(|&frame| drawn(&mut console, [3, 1, 8], |gfx| gfx.sprite(frame, 0, 0)).concat());
        assert_eq!(String::from_iter(frames), "11.22.33.44.55.66.77.88.99.aa.");
        assert_has(
            &clean(files).code,
            &[
                "WALK: [::recre8::Sprite; 10]",
                "WALK_BACK",
                "&[(::recre8::SpriteId(4), 0.25), (::recre8::SpriteId(2), 0.25)]",
            ],
        );
    }
    assert_refused(
        &[("walk.png", &png(&["123"], 12)), ("assets.toml", settings)],
        &["assets.toml: line 2", "36x12", "16x16 frames"],
    );
    assert_one_warning(
        &compiled(&[("assets.toml", settings)]),
        &["line 2: there is no picture \"walk\""],
    );
}

#[test]
fn a_strip_is_described_by_its_whole_size_and_that_of_its_frames() {
    let settings = b"[pictures]\nwalk = { frame = [16, 16] }";
    let (found, _) = inspected(&[("walk.png", &png(&["123"], 16)), ("assets.toml", settings)]);
    assert_has(&found.notes.concat(), &["48x16 pixels, cut into frames of 16x16"]);
}

#[test]
fn an_animated_gif_gives_its_frames_as_a_browser_shows_them() {
    let (found, mut console) = inspected(&[("hero.gif", &gif())]);
    let frames = found.pictures[0]
        .1
        .iter()
        .map(|&frame| drawn(&mut console, [2, 1, 8], |gfx| gfx.sprite(frame, 0, 0)).concat());
    assert_eq!(Vec::from_iter(frames), ["88", "8c", "c."]);
    assert_has(
        &clean(&[("hero.gif", &gif())]).code,
        &["pub const HERO: ::recre8::anim::Clip", "0.25)"],
    );
}

#[test]
fn two_tags_of_one_name_are_both_clips() {
    let chunks = vec![tags(&[("idle", [0, 0], 0, 0), ("idle", [0, 0], 0, 1)])];
    assert_has(
        &clean(&[("hero.ase", &file([8, 8], RGBA, &[(1, chunks)]))]).code,
        &["HERO_IDLE: ", "HERO_IDLE_2: "],
    );
}

#[test]
fn two_pictures_of_one_name_are_told_apart_by_a_folder() {
    let compiled =
        compiled(&[("bat/idle.png", &png(&["1"], 8)), ("rat/idle.png", &png(&["2"], 8))]);
    assert_one_warning(&compiled, &["it is sprites::RAT_IDLE"]);
    let item = compiled.items.iter().find(|item| item.path == "sprites::RAT_IDLE").unwrap();
    assert!(item.file.ends_with("rat/idle.png"));
}

#[test]
fn a_format_that_is_not_read_is_named_with_a_way_to_export_it() {
    assert_one_warning(
        &compiled(&[("hero.bmp", b"BM")]),
        &["hero.bmp: not used", "a BMP image", "save it as one of .png"],
    );
}

#[test]
fn the_slices_of_enlarged_art_are_reduced_with_it() {
    let art =
        file([32, 32], RGBA, &[(1, vec![slice("hit", &[(0, [4, 8, 12, 16])], Some([4, 4]))])]);
    let settings = b"[pictures]\nhero = { scale = 4 }";
    assert_has(
        &clean(&[("hero.ase", &art), ("assets.toml", settings)]).code,
        &["Rect::new(1.0, 2.0, 3.0, 4.0)", "vec2(2.0, 3.0)"],
    );
}
