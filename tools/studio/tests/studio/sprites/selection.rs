//! Selecting, moving, flipping, turning, and the clipboard.

use egui::{Event, Key};

use super::bench::Bench;

/// Sprite 1 has a small L in its corner.
fn with_an_l() -> Bench {
    let mut bench = Bench::blank();
    bench.draw(&[[0, 0], [0, 2], [1, 2]]);
    bench
}

#[test]
fn a_selection_moves_over_other_pixels_and_leaves_them_whole() {
    let mut bench = with_an_l();
    bench.click("Colour 12");
    bench.draw(&[[3, 0], [3, 2]]);
    bench.click("Select");
    bench.draw(&[[0, 0], [1, 2]]);
    bench.draw(&[[0, 0], [3, 0]]);
    bench.assert_sprite(1, &["...8....", "...8....", "...88..."]);
    bench.key(Key::ArrowRight);
    bench.assert_sprite(1, &["...c8...", "...c8...", "...c88.."]);
    bench.draw(&[[4, 0], [7, 0]]);
    bench.assert_sprite(1, &["...c...8", "...c...8", "...c...8"]);
    bench.assert_sprite(2, &[]);
}

#[test]
fn undo_takes_back_a_move_and_the_pixels_do_not_come_back() {
    let mut bench = with_an_l();
    bench.command(Key::A);
    bench.key(Key::ArrowRight);
    bench.command(Key::Z);
    bench.command(Key::Z);
    bench.key(Key::F);
    bench.assert_sprite(1, &[]);
}

#[test]
fn a_whole_sprite_flips_and_turns() {
    let mut bench = with_an_l();
    bench.click("Turn");
    bench.assert_sprite(1, &[".....888", ".....8.."]);
    bench.click("Flip left to right");
    bench.assert_sprite(1, &["888.....", "..8....."]);
}

#[test]
fn a_selection_flips_and_turns_in_place_unless_it_would_not_fit() {
    let mut bench = with_an_l();
    bench.click("Select");
    bench.draw(&[[0, 0], [1, 2]]);
    bench.click("Flip top to bottom");
    bench.assert_sprite(1, &["88......", "8.......", "8......."]);
    bench.click("Turn");
    bench.assert_sprite(1, &["888.....", "..8....."]);
    bench.choose(&[1, 2]);
    bench.click("Turn");
    assert!(bench.window.says("it would not fit"));
    bench.assert_sprite(1, &["888.....", "..8....."]);
}

#[test]
fn a_selection_holds_in_painting_and_erasing_until_escape() {
    let mut bench = with_an_l();
    bench.click("Select");
    bench.draw(&[[0, 1], [2, 2]]);
    bench.click("Pencil");
    bench.draw(&[[2, 0], [2, 7]]);
    bench.assert_sprite(1, &["8.......", "8.8.....", "888....."]);
    bench.key(Key::Delete);
    bench.assert_sprite(1, &["8......."]);
    bench.command(Key::A);
    bench.key(Key::Escape);
    bench.key(Key::ArrowRight);
    assert_eq!(bench.place().1, [16, 0]);
}

#[test]
fn a_cut_sprite_pastes_elsewhere() {
    let mut bench = with_an_l();
    bench.window.0.event(Event::Cut);
    bench.window.settle();
    bench.choose(&[5]);
    bench.click("Paste");
    bench.assert_sprite(1, &[]);
    bench.assert_sprite(5, &["8.......", "8.......", "88......"]);
}

#[test]
fn an_outside_picture_is_matched_to_the_palette_and_the_canvas_grows_to_hold_it() {
    let mut bench = Bench::blank();
    bench.click("Paste");
    assert!(bench.window.says("no picture on the clipboard"));
    let [red, dull_green, faint] = [[250, 10, 70, 255], [80, 120, 70, 200], [255, 255, 255, 100]];
    bench.panel().set_clipboard([9, 1], [red, dull_green, faint].repeat(3));
    bench.command(Key::V);
    bench.assert_sprite(1, &["83.83.83"]);
    assert_eq!(bench.place().2, [16, 8]);
    assert_eq!(bench.compiled().warnings, [""; 0]);
}
