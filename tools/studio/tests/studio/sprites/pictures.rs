//! New pictures, other programs' files, the palette, and finding what was picked in the game.

use egui::{Key, Modifiers, PointerButton, vec2};
use recre8::{Cart, Color, Context, Game, Graphics, SpriteId};
use recre8_studio::files::Document;
use recre8_studio::sprites::PaletteFile;

use super::bench::{Bench, PLATFORMER, area, picture, png};
use crate::support::{Project, repository};

fn begin_picture(bench: &mut Bench, name: &str, numbers: &[(&str, &str)]) {
    bench.click("New picture");
    bench.window.type_over(name);
    for (field, number) in numbers {
        bench.click(field);
        bench.window.type_over(number);
        bench.key(Key::Tab);
    }
}

#[test]
fn a_project_with_no_art_starts_a_sheet() {
    let mut bench = Bench::on(Project::empty());
    bench.click("Start a sheet");
    bench.draw(&[[0, 0]]);
    bench.assert_sprite(1, &["7......."]);
    (0..2).for_each(|_| bench.command(Key::Z));
    assert!(bench.files().is_empty() && bench.window.says("no art yet"));
}

#[test]
fn a_new_picture_has_the_size_and_the_frames_that_were_asked_for() {
    let mut bench = Bench::on(Project::like(PLATFORMER));
    begin_picture(&mut bench, "walk", &[("New frames", "3")]);
    bench.click("Create");
    bench.click("Frame after");
    assert_eq!(bench.place(), ("walk.png".into(), [16, 0], [16, 16]));
    assert!(
        bench.window.says("sprites::WALK[1]")
            && bench.compiled().items.iter().any(|it| it.path == "clips::WALK")
    );

    begin_picture(&mut bench, "sky", &[("New width", "256")]);
    bench.click("Create");
    assert_eq!(bench.place(), ("sky.png".into(), [0, 0], [256, 16]));
    assert!(bench.compiled().pictures.all.iter().any(|it| it.size == [256, 16]));
}

#[test]
fn a_new_picture_is_refused_a_name_that_is_taken_or_leaves_the_folder() {
    let mut bench = Bench::on(Project::like(PLATFORMER));
    let before = bench.files();
    for (name, reason) in
        [("hero", "HERO already"), ("Sheet", "already"), ("../up", "Start its name")]
    {
        begin_picture(&mut bench, name, &[]);
        bench.key(Key::Enter);
        assert!(bench.window.says(reason), "{name}");
        bench.click("Cancel");
    }
    assert!(bench.files() == before);
}

#[test]
fn no_picture_is_made_that_would_take_the_sprite_numbers_from_another() {
    let mut bench = Bench::with(&[
        ("tiles.png", &png([16, 8], |_, _| Some(3))),
        ("assets.toml", b"sprites.a = 1"),
    ]);
    begin_picture(&mut bench, "hero", &[]);
    assert!(
        bench.window.says("Sprite numbers refer to tiles.png")
            && !bench.window.says("Start a sheet")
    );
}

#[test]
fn another_programs_file_is_shown_and_never_written() {
    let aseprite =
        std::fs::read(repository().join("tools/assets/tests/files/blink.aseprite")).unwrap();
    let cart = b"pico-8 cartridge // http://www.pico-8.com\nversion 41\n__gfx__\n0000000089\n";
    for (name, bytes) in [("blink.aseprite", &aseprite[..]), ("game.p8", cart)] {
        let mut bench = Bench::with(&[(name, bytes)]);
        let (before, pixels) = (bench.files(), bench.panel().pixels().unwrap());
        assert!(
            pixels.1.iter().any(Option::is_some) && bench.window.says("belongs to another program")
        );
        bench.draw(&[[0, 0], [1, 1]]);
        [Key::F, Key::Delete, Key::Backspace].into_iter().for_each(|key| bench.key(key));
        assert!(bench.files() == before && bench.panel().pixels() == Some(pixels), "{name}");
    }
}

#[test]
fn a_damaged_picture_says_so_and_the_others_still_open() {
    let mut bench =
        Bench::with(&[("sheet.png", b"\x89PNG oops"), ("tree.png", &png([8, 8], |_, _| Some(3)))]);
    assert!(bench.window.says("sheet.png: it is not a whole PNG"));
    bench.key(Key::PageDown);
    assert_eq!(bench.place().0, "tree.png");
}

fn change_colour(bench: &mut Bench, swatch: &str, hex: &str) {
    bench.click(swatch);
    bench.click("Change colour");
    bench.click("Hex");
    bench.window.type_over(hex);
    bench.click("Apply");
}

#[test]
fn a_changed_colour_keeps_its_slot_in_every_picture() {
    let project = Project::like(PLATFORMER);
    project.write("assets/tree.png", png([8, 8], |x, _| Some(if x == 0 { 8 } else { 0 })));
    let mut bench = Bench::on(project);
    let (files, before) = (bench.files(), bench.compiled());
    change_colour(&mut bench, "Colour 8", "#29adff");
    assert!(bench.window.says("Colour 12 is #29adff already"));
    bench.click("Cancel");

    change_colour(&mut bench, "Colour 8", "#102030");
    change_colour(&mut bench, "Colour 0", "#ffffff");
    let after = bench.compiled();
    assert_eq!([after.pack.palette[8], after.pack.palette[0]], [[0x10, 0x20, 0x30], [255; 3]]);
    assert!(after.pack.sheet == before.pack.sheet && after.warnings.is_empty());
    assert_eq!(picture(&after, "tree.png").1[..2], [Some([0x10, 0x20, 0x30]), None]);
    assert!(area(&after.pack, 1, [8, 8]).contains(&Some([255; 3])));
    (0..2).for_each(|_| bench.command(Key::Z));
    assert!(bench.files() == files);
}

#[test]
fn a_palette_file_changes_by_one_colour_and_a_short_one_is_filled_up() {
    for (before, slot, after) in [
        ("; 112233\r\n#445566 112233 ; skin\r\n", 1, "; 112233\r\n#445566 010203 ; skin\r\n"),
        (
            "GIMP Palette\n# a b c\n 9  9  9\tInk\n7 7 7 Sky",
            0,
            "GIMP Palette\n# a b c\n 1 2 3\tInk\n7 7 7 Sky",
        ),
        ("JASC-PAL\n0100\n1\n9 9 9\n", 2, "JASC-PAL\n0100\n3\n9 9 9\n5 5 5\n1 2 3\n"),
    ] {
        let mut file = PaletteFile::decode("a".as_ref(), before.as_bytes()).unwrap();
        file.set(slot, [1, 2, 3], &[[5; 3]; 16]);
        assert_eq!(String::from_utf8(file.encode()).unwrap(), after);
    }
}

/// It shows every cell of the first sheet in its place.
#[derive(Clone)]
struct Cells;

impl Game for Cells {
    fn boot(&mut self, ctx: &mut Context) {
        (0..128 * 128).for_each(|at| ctx.set_sheet_pixel(at % 128, at / 128, Color::RED));
    }

    fn update(&mut self, _: &mut Context) {}

    fn draw(&self, gfx: &mut Graphics) {
        (0..=255).for_each(|cell| gfx.sprite(SpriteId(cell), cell % 16 * 8, cell / 16 * 8));
    }
}

#[test]
fn a_sprite_that_is_picked_in_the_game_opens_at_its_place_in_its_file() {
    let map = r#"<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" name="t" tilewidth="8" tileheight="8" columns="17"><image source="tiles.png"/></tileset>
        <layer name="a" width="1" height="1"><data encoding="csv">17</data></layer></map>"#;
    let mut bench = Bench::with(&[
        ("sheet.png", &png([128, 128], |x, y| ((x, y) == (24, 8)).then_some(8))),
        ("walk.png", &png([16, 8], |x, _| Some(1 + x as usize / 8))),
        ("tiles.png", &png([136, 8], |x, _| (x > 130).then_some(4))),
        ("wide.png", &png([200, 8], |x, _| (x == 161).then_some(5))),
        ("a.tmx", map.as_bytes()),
        ("assets.toml", b"pictures.walk.frame = [8, 8]"),
    ]);
    bench.window.play(&bench.project, || Cart::new(Cells));
    bench.window.settle();
    for (cell, file, corner) in [
        (2, "walk.png", [8, 0]),
        (3, "tiles.png", [128, 0]),
        (4, "wide.png", [160, 0]),
        (19, "sheet.png", [24, 8]),
    ] {
        let screen = bench.window.rect("The game");
        let middle =
            vec2((cell % 16) as f32 + 0.5, (cell / 16) as f32 + 0.5) * screen.width() / 16.0;
        bench.window.drag_with(PointerButton::Primary, Modifiers::ALT, &[screen.min + middle]);
        assert_eq!(bench.place(), (file.into(), corner, [8, 8]));
    }
}

#[test]
fn undo_goes_to_the_picture_that_it_changes() {
    let clear = |side| png([side; 2], |_, _| None);
    let mut bench = Bench::with(&[("sheet.png", &clear(128)), ("tree.png", &clear(8))]);
    bench.choose(&[40]);
    bench.click("solid");
    bench.open("tree.png");
    bench.draw(&[[0, 0]]);
    bench.open("sheet.png");
    for file in ["tree.png", "sheet.png"] {
        bench.command(Key::Z);
        assert_eq!(bench.place().0, file);
    }
}
