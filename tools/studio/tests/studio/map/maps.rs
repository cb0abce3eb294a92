//! Making, resizing and choosing maps, and those that can't be edited.

use egui::{Key, Modifiers};
use recre8::Rect;
use recre8_studio::Tab;

use super::{
    PLATFORMER, choose, compile, forms, imported, level, open_csv, open_tiled, panel, project_with,
    rows, stroke, type_in,
};
use crate::support::Project;

fn names(project: &Project) -> Vec<String> {
    compile(project).maps.all().iter().map(|map| map.name.clone()).collect()
}

#[test]
fn the_first_map_is_a_tiled_map_of_the_sheets_sprites_with_their_flags() {
    let project = Project::like(PLATFORMER);
    std::fs::remove_file(project.path("assets/map.csv")).unwrap();
    let mut window = project.open(Tab::Map);
    window.click("Make a map");
    type_in(&mut window, "Width in tiles", "20");
    choose(&mut window, &[18]);
    assert!(window.says("tile 18, ledge"));
    stroke(&mut window, &[[19, 0]]);
    let compiled = compile(&project);
    assert_eq!((level(&compiled, 0).width, imported(&compiled, 0)[0][19].0), (20, 18));
    assert_eq!((compiled.pack.flags[18], compiled.warnings), (2, Vec::new()));
    assert!(project.path("assets/map.tmx").exists());
}

#[test]
fn a_new_map_leaves_the_csv_map_first_in_the_game_and_is_undone_in_one_step() {
    let project = Project::like(PLATFORMER);
    let (manifest, before) = (project.text("assets/assets.toml"), compile(&project));
    let mut window = project.open(Tab::Map);
    window.click("New map");
    window.click("Start with this map's tiles");
    window.click("Create");
    let after = compile(&project);
    assert_eq!(
        (names(&project), &after.warnings),
        (vec!["map".into(), "map2".into()], &Vec::new())
    );
    assert_eq!(
        [imported(&after, 0), imported(&after, 1)],
        [imported(&before, 0), imported(&before, 0)]
    );
    assert_eq!((after.pack.sheet, after.pack.palette), (before.pack.sheet, before.pack.palette));
    assert_eq!(
        project.text("assets/assets.toml"),
        manifest.clone() + "\n[maps]\nmap = { layers = [\"map.csv\"] }\n"
    );
    window.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(
        (project.text("assets/assets.toml"), names(&project)),
        (manifest, vec!["map".into()])
    );
    assert!(window.says("Layer map.csv"));
}

#[test]
fn a_new_map_takes_the_tilesets_of_the_one_that_is_open_and_none_of_its_layers() {
    for form in forms::all().into_iter().take(4) {
        let project = project_with(form.file(), form.text());
        let mut window = project.open(Tab::Map);
        window.press(Modifiers::COMMAND, Key::N);
        window.0.event(egui::Event::Text("next".into()));
        window.key(Key::Enter);
        assert_eq!(names(&project), ["map", "next"]);
        stroke(&mut window, &[[31, 15]]);
        let compiled = compile(&project);
        let cells = imported(&compiled, 1).concat();
        assert_eq!(cells.iter().position(|cell| cell.0 != 0), Some(32 * 16 - 1), "{form:?}");
        assert!(compiled.maps.all()[1].objects.is_empty());
        window.key(Key::OpenBracket);
        assert!(window.says("Layer things"));
    }
}

#[test]
fn a_name_that_is_taken_or_is_a_path_is_refused_and_so_is_a_map_with_no_sheet() {
    let (project, mut window) = open_csv("1");
    window.click("New map");
    for (name, why) in
        [("MAP", "There is a map called map already"), ("../out", "Start its name with a letter")]
    {
        type_in(&mut window, "Map name", name);
        window.click("Create");
        assert!(window.says(why), "{name}");
    }
    window.click("Cancel");
    assert_eq!(names(&project), ["map"]);

    let mut window = Project::empty().open(Tab::Map);
    window.click("Make a map");
    window.click("Create");
    assert!(window.says("put a sheet.png"));
}

#[test]
fn resizing_moves_tiles_and_objects_together() {
    let (project, mut window) = open_tiled();
    window.click("Resize the map");
    window.click("Bottom right");
    type_in(&mut window, "Width in tiles", "6");
    let compiled = compile(&project);
    assert!(project.text("assets/map.tmx").contains("\n0,0,0,20,0,0,\n0,0,17,17,18,17\n</data>"));
    assert_eq!(compiled.maps.all()[0].objects[0].2, Rect::new(32.0, 0.0, 8.0, 16.0));

    let (project, mut window) = open_csv("1,2 3,4");
    window.click("Resize the map");
    type_in(&mut window, "Height in tiles", "3");
    assert_eq!(rows(&project), "1,2 3,4 0,0");
}

#[test]
fn maps_that_can_not_be_edited_are_shown_with_the_reason_and_are_not_written() {
    let cart = "pico-8 cartridge\nversion 41\n__gfx__\n0000000088888888\n__map__\n0001\n";
    let commented = forms::USUAL.text().replace("0,20,", "0,<!-- a coin -->20,");
    let ldtk = crate::support::repository().join("tools/assets/tests/files/world");
    let world = std::fs::read_to_string(ldtk.join("world.ldtk"))
        .unwrap()
        .replace("stones.aseprite", "tiles.png");
    for (name, text, why) in [
        ("old.p8", cart, "PICO-8's file"),
        ("map.tmx", &commented, "other than cells"),
        ("world.ldtk", &world, "LDtk's file"),
    ] {
        let project = project_with(name, text);
        if name == "world.ldtk" {
            project.write(
                "assets/world/Attic.ldtkl",
                std::fs::read(ldtk.join("world/Attic.ldtkl")).unwrap(),
            );
            project.write(
                "assets/tiles.png",
                std::fs::read(project.path("assets/sheet.png")).unwrap(),
            );
        }
        let mut window = project.open(Tab::Map);
        assert!(
            window.says(why),
            "{name}: {:?}",
            recre8_assets::compile(&project.path("assets")).err()
        );
        let picture = panel(&mut window).picture(false).unwrap();
        assert!(picture.pixels.iter().any(|pixel| *pixel != picture.pixels[0]), "{name}");
        stroke(&mut window, &[[0, 0], [1, 1]]);
        stroke(&mut window, &[[1, 1], [2, 1]]);
        window.key(Key::Delete);
        assert_eq!(project.text(&format!("assets/{name}")), text);
    }
}

#[test]
fn a_mistake_in_another_file_leaves_the_map_its_tiles() {
    let project = project_with("map.tmx", forms::USUAL.text());
    project.write("assets/broken.sound", "not a sound");
    let mut window = project.open(Tab::Map);
    choose(&mut window, &[17]);
    assert!(window.says("broken.sound") && window.says("tile 17, solid"));
}

#[test]
fn a_change_outside_is_shown_and_painted_on() {
    let (project, mut window) = open_csv("1,2");
    project.write("assets/map.csv", "1,2,3\n4,0,0\n");
    window.settle();
    stroke(&mut window, &[[2, 1]]);
    assert_eq!(rows(&project), "1,2,3 4,0,16");
    project.write("assets/map.csv", "1,two\n");
    window.settle();
    assert!(window.says("can't be edited here: map.csv: line 1"));
}

#[test]
fn undo_and_redo_go_to_the_map_that_they_change() {
    let (project, mut window) = open_csv("0,0");
    stroke(&mut window, &[[0, 0]]);
    window.click("New map");
    window.click("Create");
    stroke(&mut window, &[[0, 0]]);
    window.key(Key::OpenBracket);
    assert!(window.says("Layer map.csv"));
    window.click("Undo");
    assert!(window.says("Layer ground"));
    window.click("Undo");
    window.click("Undo");
    assert_eq!(rows(&project), "0,0");
    window.click("Redo");
    window.click("Redo");
    assert!(window.says("Layer ground"));
}

#[test]
fn a_new_map_is_refused_a_name_that_would_be_another_maps_in_rust() {
    let project = project_with("dark cave.tmx", forms::USUAL.text());
    let mut window = project.open(Tab::Map);
    window.click("New map");
    type_in(&mut window, "Map name", "dark-cave");
    assert!(window.says("There is a map called dark cave already"));
    assert_eq!(names(&project), ["dark cave"]);
}
