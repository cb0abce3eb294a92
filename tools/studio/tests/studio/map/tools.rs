//! The tools for tiles, on a CSV map.

use egui::{Event, Key, Modifiers, PointerButton};
use recre8::Flip;
use recre8_studio::Tab;

use super::{
    changed_lines, choose, compile, imported, middles, open_csv, project_with, rows, stroke,
};
use crate::support::Project;

const EMPTY: &str = "0,0,0,0 0,0,0,0 0,0,0,0";

#[test]
fn the_pencil_leaves_no_gap_and_a_stroke_is_one_step_to_undo() {
    let (project, mut window) = open_csv(EMPTY);
    choose(&mut window, &[3]);
    stroke(&mut window, &[[0, 0], [3, 0], [3, 2], [5, 2]]);
    assert_eq!(rows(&project), "3,3,3,3 0,0,0,3 0,0,0,3");
    window.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(rows(&project), EMPTY);
}

#[test]
fn a_tile_is_saved_while_the_button_is_still_down_and_hovering_saves_nothing() {
    let project = Project::like(super::PLATFORMER);
    let (old, mut window) = (project.text("assets/map.csv"), project.open(Tab::Map));
    let pos = middles(&mut window, &[[2, 1]])[0];
    window.0.hover_at(pos);
    window.settle();
    assert!(window.says("cell 2, 1: empty"));
    assert_eq!(project.text("assets/map.csv"), old);
    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
    window.0.event(Event::PointerButton { pos, button, pressed: true, modifiers });
    window.settle();
    assert!(window.says("cell 2, 1: tile 16, solid"));
    assert!(
        matches!(changed_lines(&old, &project.text("assets/map.csv"))[..], [line] if line.starts_with("17,0,16,0"))
    );
}

#[test]
fn shift_and_a_click_draws_a_line() {
    let (project, mut window) = open_csv(EMPTY);
    choose(&mut window, &[1]);
    stroke(&mut window, &[[0, 0]]);
    let end = middles(&mut window, &[[2, 2]]);
    window.drag_with(PointerButton::Primary, Modifiers::SHIFT, &end);
    assert_eq!(rows(&project), "1,0,0,0 0,1,0,0 0,0,1,0");
}

#[test]
fn a_stamp_of_several_tiles_is_laid_side_by_side() {
    let (project, mut window) = open_csv(EMPTY);
    choose(&mut window, &[1, 18]);
    assert!(window.says("2x2 tiles"));
    stroke(&mut window, &[[1, 1], [3, 1]]);
    assert_eq!(rows(&project), "0,0,0,0 0,1,2,1 0,17,18,17");
}

#[test]
fn the_eraser_writes_0_and_leaves_other_empty_cells_as_they_are() {
    let (project, mut window) = open_csv("1,,-1,2 3,3,3,3");
    window.click("Eraser");
    stroke(&mut window, &[[0, 0], [3, 0]]);
    assert_eq!(rows(&project), "0,,-1,0 3,3,3,3");
}

#[test]
fn the_fill_stops_at_other_tiles_and_at_corners() {
    let (project, mut window) = open_csv("0,,1,0 -1,1,0,0 1,0,0,0");
    window.key(Key::G);
    choose(&mut window, &[2]);
    stroke(&mut window, &[[0, 0]]);
    assert_eq!(rows(&project), "2,2,1,0 2,1,0,0 1,0,0,0");
}

#[test]
fn a_box_covers_only_where_the_drag_ends() {
    let (project, mut window) = open_csv(EMPTY);
    window.click("Box");
    choose(&mut window, &[1, 2]);
    stroke(&mut window, &[[3, 2], [0, 0], [1, 1]]);
    assert_eq!(rows(&project), "0,0,0,0 0,1,2,1 0,1,2,1");
}

#[test]
fn the_picker_and_the_right_button_take_tiles_from_the_map() {
    let (project, mut window) = open_csv("1,0,2,4 0,0,0,0 3,3,3,3");
    window.click("Picker");
    stroke(&mut window, &[[3, 0]]);
    stroke(&mut window, &[[0, 1]]);
    let over = middles(&mut window, &[[0, 0], [2, 0]]);
    window.drag_with(PointerButton::Secondary, Modifiers::NONE, &over);
    stroke(&mut window, &[[1, 2]]);
    assert_eq!(rows(&project), "1,0,2,4 4,0,0,0 3,1,3,2");
}

#[test]
fn flips_and_turns_move_a_stamps_tiles_and_flip_each() {
    let both = |a: Flip, b: Flip| Flip::from_bits(a.bits() | b.bits());
    let (none, turned) = ((0, Flip::NONE), both(Flip::DIAGONAL, Flip::X));
    let half = both(Flip::X, Flip::Y);
    for (controls, expected) in [
        (&["Flip left to right"][..], [(2, Flip::X), (1, Flip::X), none, none]),
        (&["Flip top to bottom"], [(1, Flip::Y), (2, Flip::Y), none, none]),
        (&["Turn"], [(1, turned), none, (2, turned), none]),
        (&["Turn", "Turn"], [(2, half), (1, half), none, none]),
    ] {
        let (project, mut window) = open_csv("0,0 0,0");
        choose(&mut window, &[1, 2]);
        controls.iter().for_each(|label| window.click(label));
        stroke(&mut window, &[[0, 0]]);
        assert_eq!(imported(&compile(&project), 0), [expected], "{controls:?}");
    }
}

#[test]
fn a_turn_that_would_push_tiles_off_the_map_is_refused() {
    let (project, mut window) = open_csv("1,2,3 0,0,0");
    window.click("Select");
    stroke(&mut window, &[[0, 0], [2, 0]]);
    window.click("Turn");
    assert!(window.says("would not fit on the map"));
    assert_eq!(rows(&project), "1,2,3 0,0,0");
}

#[test]
fn a_selection_moves_over_other_tiles_without_harming_them() {
    let (project, mut window) = open_csv("1,2,0,0 3,3,3,3 0,0,0,0");
    window.click("Select");
    stroke(&mut window, &[[0, 0], [1, 0]]);
    stroke(&mut window, &[[1, 0], [2, 1]]);
    assert_eq!(rows(&project), "0,0,0,0 3,1,2,3 0,0,0,0");
    window.key(Key::ArrowDown);
    assert_eq!(rows(&project), "0,0,0,0 3,3,3,3 0,1,2,0");
    window.click("Flip left to right");
    assert_eq!(imported(&compile(&project), 0)[0][9..11], [(2, Flip::X), (1, Flip::X)]);
    window.key(Key::Delete);
    assert_eq!(rows(&project), "0,0,0,0 3,3,3,3 0,0,0,0");
}

#[test]
fn tiles_are_cut_copied_and_pasted_under_the_pointer() {
    let (project, mut window) = open_csv("1,2,0,0 0,0,0,0 0,0,0,0");
    window.key(Key::M);
    stroke(&mut window, &[[0, 0], [1, 0]]);
    for (event, cell, expected) in [
        (Event::Copy, [3, 1], "1,2,0,0 0,0,1,2 0,0,0,0"),
        (Event::Cut, [1, 2], "1,2,0,0 0,0,0,0 0,1,2,0"),
    ] {
        window.0.event(event);
        let place = middles(&mut window, &[cell])[0];
        window.0.hover_at(place);
        window.0.event(Event::Paste(String::new()));
        window.settle();
        assert_eq!(rows(&project), expected);
    }
}

#[test]
fn a_csv_map_of_a_tilesets_tiles_counts_from_0_and_erases_with_minus_1() {
    let project = project_with("map.csv", "0,1\n-1,-1\n");
    project
        .write("assets/assets.toml", "[maps]\nmap = { tileset = \"sheet.png\", tile = [16, 16] }");
    let mut window = project.open(Tab::Map);
    assert!(window.says("2x2 tiles of 16x16"));
    choose(&mut window, &[0]);
    stroke(&mut window, &[[1, 1]]);
    window.key(Key::E);
    stroke(&mut window, &[[0, 0]]);
    assert_eq!(rows(&project), "-1,1 -1,0");
}

#[test]
fn a_drag_counts_in_full_when_it_all_comes_in_the_frame_of_its_release() {
    let (project, mut window) = open_csv(EMPTY);
    let tiles =
        [[1, 0], [2, 0]].map(|tile| super::panel(&mut window).tile_rect(tile).unwrap().center());
    let cells = middles(&mut window, &[[0, 0], [3, 0]]);
    for (from, to) in [(tiles[0], tiles[1]), (cells[0], cells[1])] {
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        for (pos, pressed) in [(from, true), (to, false)] {
            let events = [
                Event::PointerMoved(pos),
                Event::PointerButton { pos, button, pressed, modifiers },
            ];
            window.0.input_mut().events.extend(events);
            window.0.step();
        }
        window.settle();
    }
    assert_eq!(rows(&project), "1,2,1,2 0,0,0,0 0,0,0,0");
}

#[test]
fn the_first_tile_to_paint_with_is_not_a_blank_one() {
    let project = project_with("map.csv", "0\n");
    project.write(
        "assets/assets.toml",
        "flags.solid = 0\nsprites.wall = { at = [9, 17], flags = [\"solid\"] }",
    );
    stroke(&mut project.open(Tab::Map), &[[0, 0]]);
    assert_eq!(rows(&project), "17");
}
