//! The list of layers.

use egui::{Key, Modifiers};
use recre8_studio::Tab;

use super::{choose, compile, forms, imported, level, open_tiled, project_with, rows, stroke};
use crate::support::Project;

fn names(project: &Project) -> Vec<String> {
    compile(project).maps.all()[0].layers.iter().map(|(name, ..)| name.clone()).collect()
}

#[test]
fn a_layer_is_added_painted_renamed_moved_and_deleted() {
    let (project, mut window) = open_tiled();
    window.click("New layer of tiles");
    choose(&mut window, &[4]);
    stroke(&mut window, &[[0, 0]]);
    window.press(Modifiers::SHIFT, Key::R);
    window.type_over("sky");
    window.key(Key::Enter);
    assert_eq!(names(&project), ["ground", "sky"]);
    assert_eq!(imported(&compile(&project), 0)[1][0].0, 4);
    window.click("Lower the layer");
    assert_eq!(names(&project), ["sky", "ground"]);
    window.click("Raise the layer");
    assert_eq!(names(&project), ["ground", "sky"]);
    window.click("Delete the layer");
    assert_eq!(
        project.text("assets/map.tmx"),
        forms::USUAL.text().replace("nextlayerid=\"3", "nextlayerid=\"4")
    );
}

#[test]
fn a_hidden_layer_is_hidden_in_the_game_and_can_still_be_painted() {
    let (project, mut window) = open_tiled();
    window.click("Hide ground");
    stroke(&mut window, &[[0, 0]]);
    let compiled = compile(&project);
    assert!(level(&compiled, 0).looks[0].is_hidden);
    assert_eq!(imported(&compiled, 0)[0][0].0, 16);
    window.click("Show ground");
    assert!(!project.text("assets/map.tmx").contains("visible"));
}

#[test]
fn there_are_no_more_layers_of_tiles_than_the_console_has() {
    let (project, mut window) = open_tiled();
    (0..9).for_each(|_| window.press(Modifiers::SHIFT, Key::N));
    assert_eq!(project.text("assets/map.tmx").matches("<layer ").count(), 8);
}

#[test]
fn each_layer_of_a_csv_map_is_its_own_file() {
    let project = project_with("map.csv", "0,0\n");
    project.write("assets/roof.csv", "0,0\n");
    let mut window = project.open(Tab::Map);
    window.click("Layer roof.csv");
    stroke(&mut window, &[[1, 0]]);
    window.key(Key::PageDown);
    window.click("Hide roof.csv");
    stroke(&mut window, &[[0, 0]]);
    assert_eq!((rows(&project), project.text("assets/roof.csv")), ("16,0".into(), "0,16\n".into()));
}
