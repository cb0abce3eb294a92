//! Objects, with their classes and properties.

use egui::{Key, Modifiers, PointerButton, vec2};
use recre8::Rect;

use super::{changed_lines, choose, compile, forms, middles, open_tiled, panel, stroke, type_in};
use crate::support::{Project, Window};

fn on_objects() -> (Project, Window) {
    let (project, mut window) = open_tiled();
    window.click("Layer things");
    (project, window)
}

/// The name, the class and the box of each, as the game has them.
fn objects(project: &Project) -> Vec<(String, String, Rect)> {
    compile(project).maps.all()[0].objects.clone()
}

#[test]
fn a_point_is_added_and_given_a_name_a_class_and_a_property_that_the_game_reads() {
    let (project, mut window) = on_objects();
    window.click("Add a point");
    let corner = panel(&mut window).cell_rect([1, 1]).unwrap().min;
    window.drag(&[corner + vec2(3.0, -3.0)]);
    type_in(&mut window, "Object name", "start");
    type_in(&mut window, "Object class", "bat");
    type_in(&mut window, "New property", "hearts");
    type_in(&mut window, "Value of hearts", "37");
    assert_eq!(objects(&project)[2], ("start".into(), "bat".into(), Rect::new(8.0, 8.0, 0.0, 0.0)));
    let code = compile(&project).code;
    assert!(code.contains("pub struct Bat") && code.contains("hearts: 37"), "{code}");
    window.click("Remove hearts");
    assert!(!compile(&project).code.contains("hearts"));
}

#[test]
fn a_box_covers_whole_cells_and_takes_a_class_that_is_in_use() {
    let (project, mut window) = on_objects();
    window.click("Add a box");
    stroke(&mut window, &[[1, 1], [0, 0]]);
    window.click("door");
    assert_eq!(objects(&project)[2], ("".into(), "door".into(), Rect::new(0.0, 0.0, 16.0, 16.0)));
}

#[test]
fn a_tile_object_lies_on_the_cell_that_is_clicked() {
    let (project, mut window) = on_objects();
    window.click("Add a tile");
    choose(&mut window, &[19]);
    stroke(&mut window, &[[3, 1]]);
    assert_eq!(objects(&project)[2].2, Rect::new(24.0, 8.0, 8.0, 8.0));
    assert!(
        project
            .text("assets/map.tmx")
            .contains(r#"<object id="3" gid="20" x="24" y="16" width="8" height="8"/>"#)
    );
}

#[test]
fn an_object_is_moved_and_resized_and_only_its_line_changes() {
    let (project, mut window) = on_objects();
    let rect = || objects(&project)[0].2;
    stroke(&mut window, &[[2, 0], [0, 0]]);
    assert_eq!(rect(), Rect::new(0.0, 0.0, 8.0, 16.0));
    let [from, to] = [[0, 1], [2, 0]].map(|cell| panel(&mut window).cell_rect(cell).unwrap().max);
    window.drag(&[from, to]);
    assert_eq!(rect(), Rect::new(0.0, 0.0, 24.0, 8.0));
    let from = middles(&mut window, &[[0, 0]])[0];
    let pixel = panel(&mut window).cell_rect([0, 0]).unwrap().size() / 8.0;
    window.drag_with(PointerButton::Primary, Modifiers::COMMAND, &[from, from + pixel * 3.0]);
    window.key(Key::ArrowRight);
    type_in(&mut window, "Object height", "5");
    let (old, new) = (forms::USUAL.text(), project.text("assets/map.tmx"));
    assert_eq!(
        changed_lines(&old, &new),
        [r#"  <object id="1" name="exit" type="door" x="4" y="3" width="24" height="5">"#]
    );
}

#[test]
fn a_duplicate_has_what_only_tiled_knows_and_an_id_of_its_own() {
    let (project, mut window) = on_objects();
    stroke(&mut window, &[[2, 0]]);
    window.press(Modifiers::COMMAND, Key::D);
    let text = project.text("assets/map.tmx");
    assert_eq!([text.matches("<ellipse/>").count(), text.matches("\"tint\"").count()], [2, 2]);
    assert!(text.contains(r#"<object id="3" name="exit" type="door" x="24""#), "{text}");
    window.key(Key::Delete);
    assert_eq!(
        project.text("assets/map.tmx"),
        forms::USUAL.text().replace("nextobjectid=\"3", "nextobjectid=\"4")
    );
}

#[test]
fn an_object_is_cut_and_pasted_under_the_pointer_on_another_layer() {
    let (project, mut window) = on_objects();
    stroke(&mut window, &[[2, 0]]);
    window.press(Modifiers::COMMAND, Key::X);
    window.click("New layer of objects");
    let place = middles(&mut window, &[[0, 1]])[0];
    window.0.hover_at(place);
    window.press(Modifiers::COMMAND, Key::V);
    assert_eq!(
        objects(&project)[1..],
        [("exit".into(), "door".into(), Rect::new(0.0, 8.0, 8.0, 16.0))]
    );
    assert!(project.text("assets/map.tmx").contains("<ellipse/>"));
}

#[test]
fn a_line_is_chosen_by_a_click_near_it_and_not_anywhere_in_its_box() {
    let text = forms::USUAL.text().replace("0,0 8,2", "0,0 14,-18");
    let project = super::project_with("map.tmx", text);
    let mut window = project.open(recre8_studio::Tab::Map);
    window.click("Layer things");
    stroke(&mut window, &[[0, 0]]);
    assert!(!window.says("Object name"));
    let on_line = panel(&mut window).cell_rect([0, 1]).unwrap().right_center();
    window.drag(&[on_line]);
    window.key(Key::ArrowRight);
    assert!(project.text("assets/map.tmx").contains(r#"name="path" x="1.5""#));
}

#[test]
fn escape_cancels_a_layers_new_name_and_leaves_the_object_chosen() {
    let (project, mut window) = on_objects();
    stroke(&mut window, &[[2, 0]]);
    window.press(Modifiers::SHIFT, Key::R);
    window.type_over("oops");
    window.key(Key::Escape);
    assert_eq!(project.text("assets/map.tmx"), forms::USUAL.text());
    assert!(window.says("Object name"));
}
