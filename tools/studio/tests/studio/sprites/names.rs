//! Names, flags and frames.

use egui::{Key, OutputCommand};

use super::bench::{Bench, PLATFORMER, png};
use crate::support::Project;

fn platformer() -> Bench {
    Bench::on(Project::like(PLATFORMER))
}

#[test]
fn a_new_name_is_one_new_line_and_a_constant_to_copy() {
    let mut bench = platformer();
    let before = bench.manifest();
    bench.choose(&[6, 23]);
    bench.name("Big bat");
    assert_eq!(bench.manifest(), before + "\"Big bat\" = { at = 6, cells = [2, 2] }\n");
    assert!(
        bench.compiled().code.contains("pub const BIG_BAT")
            && bench.window.says("sprites::BIG_BAT")
    );

    bench.choose(&[1]);
    bench.choose(&[23]);
    assert_eq!(bench.place().2, [16, 16]);
    bench.window.0.input_mut().events.push(egui::Event::Key {
        key: Key::N,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: egui::Modifiers::SHIFT,
    });
    bench.window.0.step();
    let copied = &bench.window.0.output().platform_output.commands;
    assert_eq!(copied, &[OutputCommand::CopyText("assets::sprites::BIG_BAT".into())]);
}

#[test]
fn a_name_is_changed_in_place_and_taken_away_without_its_flags() {
    let mut bench = platformer();
    let before = bench.manifest();
    bench.choose(&[18]);
    bench.name("shelf");
    assert_eq!(bench.manifest(), before.replace("plank", "shelf"));
    bench.name("");
    assert!(!bench.manifest().contains("shelf"));
    assert_eq!(bench.compiled().pack.flags[18], 2);
}

#[test]
fn a_bad_or_clashing_name_is_refused_with_the_reason() {
    let project = Project::like(PLATFORMER);
    project.write("assets/title.png", png([8, 8], |_, _| Some(7)));
    let mut bench = Bench::on(project);
    let before = bench.manifest();
    for (name, reason) in [
        ("?!", "makes no Rust name"),
        ("Coin", "\"coin\" is sprites::COIN already"),
        ("title", "title.png is sprites::TITLE already"),
    ] {
        bench.name(name);
        assert!(bench.window.says(reason), "{name}");
        assert_eq!(bench.manifest(), before);
    }
}

#[test]
fn a_name_that_is_left_by_a_click_on_another_sprite_goes_to_the_first() {
    let mut bench = platformer();
    bench.choose(&[7]);
    bench.click("Name");
    bench.window.type_over("key");
    bench.choose(&[9]);
    assert!(bench.manifest().ends_with("key = 7\n"));
}

#[test]
fn a_flag_changes_for_the_sprite_on_the_canvas_and_no_other() {
    let mut bench = platformer();
    let before = bench.manifest();
    bench.choose(&[19]);
    bench.click("ledge");
    assert_eq!(
        bench.manifest(),
        before.replace("coin = 19", "coin = { at = 19, flags = [\"ledge\"] }")
    );
    bench.click("ledge");
    assert_eq!(bench.manifest(), before);

    bench.choose(&[20]);
    bench.click("solid");
    bench.choose(&[16]);
    assert!(bench.is_on("solid"));
    bench.click("solid");
    assert_eq!(bench.compiled().pack.flags[16..22], [0, 1, 2, 0, 1, 0]);
    assert!(bench.manifest().contains("ground = [16, 17]\n"));
    assert!(bench.manifest().ends_with("solid_tiles = { at = [17, 20], flags = [\"solid\"] }\n"));
}

#[test]
fn a_project_with_no_manifest_gets_a_solid_flag_and_others() {
    let mut bench = Bench::blank();
    bench.click("solid");
    bench.click("New flag");
    bench.window.type_over("hurts");
    bench.key(Key::Enter);
    bench.click("hurts");
    let compiled = bench.compiled();
    assert_eq!(compiled.pack.flags[..3], [0, 3, 0]);
    assert!(
        compiled.code.contains("SOLID: u8 = 1 << 0")
            && compiled.code.contains("HURTS: u8 = 1 << 1")
    );
    (0..3).for_each(|_| bench.command(Key::Z));
    assert!(!bench.project.path("assets/assets.toml").exists());
}

#[test]
fn a_tilesets_flags_are_shown_and_keep_their_bits() {
    let tileset = r#"<tileset firstgid="1" name="t" tilewidth="8" tileheight="8" columns="16"><image source="sheet.png"/>
        <tile id="1"><properties><property name="wet" type="bool" value="true"/></properties></tile></tileset>"#;
    let map = format!(
        r#"<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">{tileset}
        <layer name="a" width="1" height="1"><data encoding="csv">2</data></layer></map>"#
    );
    let mut bench =
        Bench::with(&[("sheet.png", &png([128, 8], |_, _| Some(3))), ("a.tmx", map.as_bytes())]);
    assert!(bench.is_on("wet"));
    bench.click("wet");
    assert!(bench.window.says("Turn it off there"));
    bench.click("solid");
    let compiled = bench.compiled();
    assert!(compiled.code.contains("WET: u8 = 1 << 0") && compiled.pack.flags[1] == 3);
}

#[test]
fn frames_make_a_name_an_array_and_play_in_the_preview() {
    let mut bench = platformer();
    bench.choose(&[7]);
    bench.click("More frames");
    bench.name("spin");
    bench.click("More frames");
    assert!(
        bench.manifest().ends_with("spin = [7, 8, 9]\n") && bench.window.says("sprites::SPIN[2]")
    );
    bench.click("Fewer frames");
    bench.click("Frame after");
    assert!(bench.manifest().ends_with("spin = [7, 8]\n") && bench.window.says("Frame 1 of 2"));

    bench.click("Play the frames");
    let mut shown = Vec::new();
    for _ in 0..12 {
        bench.window.0.step();
        shown.push(bench.window.says("Preview of frame 2"));
    }
    assert!((5..=7).contains(&shown.iter().filter(|&&it| it).count()), "{shown:?}");
}

#[test]
fn the_onion_skin_shows_the_frame_before_and_paints_nothing() {
    let mut bench = Bench::blank();
    bench.draw(&[[0, 0]]);
    bench.click("More frames");
    let key = |pressed| egui::Event::Key {
        key: Key::K,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers: Default::default(),
    };
    bench.window.0.input_mut().events.extend([key(true), key(false)]);
    bench.window.0.step();
    let [(_, canvas)] = &bench.window.0.output().textures_delta.set[..] else {
        panic!("only the canvas changes")
    };
    let egui::ImageData::Color(canvas) = &canvas.image;
    assert!((1..128).contains(&canvas.pixels[0].a()) && canvas.pixels[1].a() == 0);
    bench.assert_sprite(2, &[]);
}

#[test]
fn with_a_mistake_in_the_manifest_pixels_are_painted_and_the_manifest_is_left_alone() {
    let mut bench =
        Bench::with(&[("sheet.png", &png([128, 8], |_, _| None)), ("assets.toml", b"[sprites\n")]);
    bench.draw(&[[0, 0]]);
    assert!(bench.window.says("Mend assets.toml first: line 1"));
    assert_eq!(bench.manifest(), "[sprites\n");
    bench.project.write("assets/assets.toml", "[sprites]\nmended = 1\n");
    bench.window.settle();
    assert!(bench.window.says("sprites::MENDED"));
    bench.assert_sprite(1, &["7......."]);
}
