//! Selecting, moving, flipping, turning, and the clipboard.

use egui::{Event, Key};

use super::desk::Desk;

/// Sprite 1 has a small L in its corner.
fn with_an_l() -> Desk {
    let mut desk = Desk::blank();
    desk.draw(&[[0, 0], [0, 2], [1, 2]]);
    desk
}

#[test]
fn a_selection_moves_over_other_pixels_and_leaves_them_whole() {
    let mut desk = with_an_l();
    desk.click("Colour 12");
    desk.draw(&[[3, 0], [3, 2]]);
    desk.click("Select");
    desk.draw(&[[0, 0], [1, 2]]);
    desk.draw(&[[0, 0], [3, 0]]);
    desk.assert_sprite(1, &["...8....", "...8....", "...88..."]);
    desk.key(Key::ArrowRight);
    desk.assert_sprite(1, &["...c8...", "...c8...", "...c88.."]);
    desk.draw(&[[4, 0], [7, 0]]);
    desk.assert_sprite(1, &["...c...8", "...c...8", "...c...8"]);
    desk.assert_sprite(2, &[]);
}

#[test]
fn undo_takes_back_a_move_and_the_pixels_do_not_come_back() {
    let mut desk = with_an_l();
    desk.command(Key::A);
    desk.key(Key::ArrowRight);
    desk.command(Key::Z);
    desk.command(Key::Z);
    desk.key(Key::F);
    desk.assert_sprite(1, &[]);
}

#[test]
fn a_whole_sprite_flips_and_turns() {
    let mut desk = with_an_l();
    desk.click("Turn");
    desk.assert_sprite(1, &[".....888", ".....8.."]);
    desk.click("Flip left to right");
    desk.assert_sprite(1, &["888.....", "..8....."]);
}

#[test]
fn a_selection_flips_and_turns_in_place_unless_it_would_not_fit() {
    let mut desk = with_an_l();
    desk.click("Select");
    desk.draw(&[[0, 0], [1, 2]]);
    desk.click("Flip top to bottom");
    desk.assert_sprite(1, &["88......", "8.......", "8......."]);
    desk.click("Turn");
    desk.assert_sprite(1, &["888.....", "..8....."]);
    desk.choose(&[1, 2]);
    desk.click("Turn");
    assert!(desk.window.says("it would not fit"));
    desk.assert_sprite(1, &["888.....", "..8....."]);
}

#[test]
fn a_selection_holds_in_painting_and_erasing_until_escape() {
    let mut desk = with_an_l();
    desk.click("Select");
    desk.draw(&[[0, 1], [2, 2]]);
    desk.click("Pencil");
    desk.draw(&[[2, 0], [2, 7]]);
    desk.assert_sprite(1, &["8.......", "8.8.....", "888....."]);
    desk.key(Key::Delete);
    desk.assert_sprite(1, &["8......."]);
    desk.command(Key::A);
    desk.key(Key::Escape);
    desk.key(Key::ArrowRight);
    assert_eq!(desk.place().1, [16, 0]);
}

#[test]
fn a_cut_sprite_pastes_elsewhere() {
    let mut desk = with_an_l();
    desk.window.0.event(Event::Cut);
    desk.window.settle();
    desk.choose(&[5]);
    desk.click("Paste");
    desk.assert_sprite(1, &[]);
    desk.assert_sprite(5, &["8.......", "8.......", "88......"]);
}

#[test]
fn an_outside_picture_is_matched_to_the_palette_and_the_canvas_grows_to_hold_it() {
    let mut desk = Desk::blank();
    desk.click("Paste");
    assert!(desk.window.says("no picture on the clipboard"));
    let [red, dull_green, faint] = [[250, 10, 70, 255], [80, 120, 70, 200], [255, 255, 255, 100]];
    desk.panel().set_clipboard([9, 1], [red, dull_green, faint].repeat(3));
    desk.command(Key::V);
    desk.assert_sprite(1, &["83.83.83"]);
    assert_eq!(desk.place().2, [16, 8]);
    assert_eq!(desk.compiled().warnings, [""; 0]);
}
