//! Painting never moves another sprite, or changes what its black means.

use egui::Key;

use super::bench::{Bench, area, picture, png, rgb_png};

#[test]
fn where_black_is_transparent_the_eraser_paints_black_until_black_is_allowed() {
    let mut bench =
        Bench::with(&[("sheet.png", &png([128, 8], |_, y| Some(if y == 0 { 8 } else { 0 })))]);
    bench.click("Eraser");
    bench.draw(&[[1, 0]]);
    bench.assert_sprite(1, &["8.888888"]);
    bench.assert_sprite(2, &["88888888"]);
    assert_eq!(bench.compiled().pack.transparent, 1);

    bench.click("Allow black");
    bench.click("Colour 0");
    bench.draw(&[[2, 0]]);
    bench.assert_sprite(1, &["8.088888"]);
    bench.assert_sprite(2, &["88888888"]);
}

#[test]
fn painting_over_the_last_clear_pixel_keeps_black_drawn() {
    let mut bench =
        Bench::with(&[("sheet.png", &png([128, 8], |x, y| ((x, y) != (8, 0)).then_some(0)))]);
    bench.draw(&[[0, 0]]);
    bench.assert_sprite(2, &["00000000"; 8]);
    assert_eq!(bench.manifest(), "version = 1\n\n[pictures]\nsheet = { clear = \"none\" }\n");
}

#[test]
fn what_is_written_down_for_one_picture_leaves_its_namesake_in_another_folder_alone() {
    let [holed, solid] =
        [None, Some(0)].map(|first| png([8, 8], |x, y| if x + y == 0 { first } else { Some(0) }));
    let mut bench = Bench::with(&[("bat.png", &holed), ("cave/bat.png", &solid)]);
    bench.draw(&[[0, 0]]);
    let compiled = bench.compiled();
    assert_eq!(picture(&compiled, "assets/bat.png").1[1], Some([0; 3]));
    assert_eq!(picture(&compiled, "cave/bat.png").1[1], None);
}

#[test]
fn the_eraser_paints_the_colour_that_stands_for_clear() {
    let sheet = png([128, 8], |_, y| Some(if y == 0 { 0 } else { 14 }));
    let mut bench = Bench::with(&[("sheet.png", &sheet), ("assets.toml", b"clear = \"#ff77a8\"")]);
    bench.click("Eraser");
    bench.draw(&[[1, 0]]);
    bench.assert_sprite(1, &["0.000000"]);
    let saved =
        recre8_assets::editing::decode_png(&bench.files()[&bench.project.path("assets/sheet.png")]);
    assert_eq!(saved.unwrap().picture.at(9, 0), [0xff, 0x77, 0xa8, 255]);
}

#[test]
fn an_enlarged_picture_is_painted_at_its_real_size_and_keeps_it() {
    let sheet = png([256, 16], |x, y| (x / 2 == 9 && y < 2).then_some(8));
    let mut bench = Bench::with(&[("sheet.png", &sheet)]);
    bench.draw(&[[0, 0]]);
    bench.assert_sprite(1, &["78......"]);
    bench.key(Key::Delete);
    assert_eq!(bench.compiled().pictures.all[0].size, [128, 8]);
    assert!(bench.manifest().contains("sheet = { scale = 2 }"));
}

/// Its sheet has art in cell 1, so the apple lies in cell 2.
fn with_an_apple() -> Bench {
    let sheet = png([128, 128], |x, y| ((x, y) == (8, 0)).then_some(8));
    Bench::with(&[("sheet.png", &sheet), ("apple.png", &png([8, 8], |x, _| (x < 4).then_some(11)))])
}

#[test]
fn a_cell_that_another_picture_lies_in_takes_no_paint_name_or_flag() {
    let mut bench = with_an_apple();
    let apple = picture(&bench.compiled(), "apple.png");
    bench.click("32");
    bench.draw(&[[0, 0], [23, 0]]);
    assert!(bench.window.says("apple.png lies in cell 2"));
    bench.assert_sprite(3, &["77777777"]);
    bench.click("solid");
    bench.name("big");
    assert!(bench.window.says("apple.png lies in cell 2"));
    assert_eq!(picture(&bench.compiled(), "apple.png"), apple);
    bench.choose(&[2]);
    assert_eq!(bench.place().0, "apple.png");
}

#[test]
fn a_flip_or_a_turn_that_would_lose_art_in_another_pictures_cell_is_refused() {
    for button in ["Flip left to right", "Turn"] {
        let mut bench = with_an_apple();
        let files = bench.files();
        bench.click("16");
        bench.click(button);
        assert!(bench.window.says("apple.png lies in cell 2"));
        assert!(bench.files() == files);
    }
}

#[test]
fn an_erased_cell_is_reserved_only_if_a_picture_would_move_into_it() {
    let mut bench = with_an_apple();
    bench.key(Key::Delete);
    bench.choose(&[9]);
    bench.draw(&[[0, 0]]);
    bench.key(Key::Delete);
    assert_eq!(picture(&bench.compiled(), "apple.png").0, Some(2));
    assert!(bench.manifest().ends_with("[sprites]\nreserved_cells = [1]\n"));
}

#[test]
fn a_tileset_with_gaps_is_painted_as_the_sheet_that_it_becomes() {
    let map = r#"<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" name="t" tilewidth="8" tileheight="8" columns="2" margin="1" spacing="2"><image source="sheet.png"/></tileset>
        <layer name="a" width="1" height="1"><data encoding="csv">2</data></layer></map>"#;
    let mut bench =
        Bench::with(&[("sheet.png", &png([20, 10], |_, _| None)), ("a.tmx", map.as_bytes())]);
    bench.draw(&[[0, 0], [7, 0]]);
    bench.assert_sprite(1, &["77777777"]);
}

#[test]
fn a_mistake_in_a_sound_file_leaves_another_pictures_cell_guarded() {
    let project = with_an_apple().project;
    project.write("assets/broken.sound", "not a sound");
    let mut bench = Bench::on(project);
    bench.click("32");
    bench.draw(&[[8, 0]]);
    assert!(bench.window.says("apple.png lies in cell 2"));
}

#[test]
fn with_a_mistake_in_the_palette_or_the_manifest_paint_has_the_pictures_own_colours() {
    let mistakes = [
        ("palette.hex", "not a colour"),
        ("assets.toml", "palette = \"art\"\n[sprites]\nwall = { at = 1, flags = [\"soild\"] }"),
    ];
    let own = Some([10, 200, 170]);
    let sheet = rgb_png([128, 8], |x, _| own.filter(|_| x == 0));
    let right = Bench::with(&[("sheet.png", &sheet), ("assets.toml", b"palette = 'art'")]);
    let slot = right.compiled().pack.palette.iter().position(|&it| Some(it) == own).unwrap();
    for (file, text) in mistakes {
        let mut bench = Bench::with(&[("sheet.png", &sheet), (file, text.as_bytes())]);
        bench.click(&format!("Colour {slot}"));
        bench.draw(&[[0, 0]]);
        std::fs::remove_file(bench.project.path("assets").join(file)).unwrap();
        bench.project.write("assets/assets.toml", "palette = \"art\"");
        assert_eq!(area(&bench.compiled().pack, 1, [1, 1]), [own], "{file}");
    }
}

#[test]
fn beside_a_mistake_in_a_sound_file_a_deleted_picture_frees_its_cell() {
    let mut bench = with_an_apple();
    bench.project.write("assets/broken.sound", "not a sound");
    std::fs::remove_file(bench.project.path("assets/apple.png")).unwrap();
    bench.window.settle();
    bench.choose(&[2]);
    bench.draw(&[[0, 0]]);
    std::fs::remove_file(bench.project.path("assets/broken.sound")).unwrap();
    bench.assert_sprite(2, &["7......."]);
}

#[test]
fn a_picture_that_becomes_damaged_keeps_its_cell_guarded() {
    let mut bench = with_an_apple();
    bench.project.write("assets/apple.png", "not a picture");
    bench.window.settle();
    bench.click("32");
    bench.draw(&[[8, 0]]);
    assert!(bench.window.says("apple.png lies in cell 2"));
}
