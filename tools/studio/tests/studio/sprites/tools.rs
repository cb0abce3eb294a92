//! The tools that draw.

use egui::{Key, Modifiers, PointerButton};

use super::desk::Desk;

#[test]
fn the_pencil_joins_up_a_stroke_which_is_one_step_of_undo_and_stays_in_its_sprite() {
    let mut desk = Desk::blank();
    let before = desk.files();
    desk.draw(&[[0, 0], [2, 2], [9, 2]]);
    desk.assert_sprite(1, &["8.......", ".8......", "..888888"]);
    desk.assert_sprite(2, &[]);
    desk.command(Key::Z);
    assert!(desk.files() == before);
    desk.command(Key::Y);
    desk.assert_sprite(1, &["8.......", ".8......", "..888888"]);
}

#[test]
fn shift_draws_a_line_from_the_pencils_last_pixel_and_makes_a_box_square() {
    let mut desk = Desk::blank();
    desk.draw(&[[0, 0]]);
    let end = desk.on_canvas(&[[3, 0]]);
    desk.window.drag_with(PointerButton::Primary, Modifiers::SHIFT, &end);
    desk.click("Box");
    let corners = desk.on_canvas(&[[5, 0], [7, 1]]);
    desk.window.drag_with(PointerButton::Primary, Modifiers::SHIFT, &corners);
    desk.assert_sprite(1, &["8888.888", ".....8.8", ".....888"]);
}

#[test]
fn the_eraser_clears_pixels() {
    let mut desk = Desk::blank();
    desk.draw(&[[0, 0], [7, 0]]);
    desk.key(Key::E);
    desk.draw(&[[2, 0], [4, 0]]);
    desk.assert_sprite(1, &["88...888"]);
}

#[test]
fn fill_stops_at_a_diagonal_and_at_the_edge_of_the_sprite() {
    let mut desk = Desk::blank();
    desk.draw(&[[5, 0], [7, 2]]);
    desk.click("Fill");
    desk.click("Colour 12");
    desk.draw(&[[7, 0]]);
    desk.assert_sprite(1, &[".....8cc", "......8c", ".......8"]);
    desk.assert_sprite(2, &[]);
}

#[test]
fn a_line_follows_the_drag_and_leaves_no_trail() {
    let mut desk = Desk::blank();
    desk.click("Line");
    desk.draw(&[[0, 0], [3, 7], [7, 1]]);
    desk.assert_sprite(1, &["8888....", "....8888"]);
}

#[test]
fn a_box_is_outlined_or_solid() {
    let mut desk = Desk::blank();
    desk.click("Box");
    desk.draw(&[[3, 2], [0, 0]]);
    desk.click("Solid shapes");
    desk.draw(&[[5, 0], [7, 2]]);
    desk.assert_sprite(1, &["8888.888", "8..8.888", "8888.888"]);
}

#[test]
fn an_ellipse_is_round_and_touches_the_sides_of_its_drag() {
    let mut desk = Desk::blank();
    desk.click("Ellipse");
    desk.draw(&[[0, 0], [4, 4]]);
    desk.draw(&[[6, 0], [7, 5]]);
    desk.assert_sprite(
        1,
        &[".888..88", "8...8.88", "8...8.88", "8...8.88", ".888..88", "......88"],
    );
}

#[test]
fn the_picker_and_the_right_button_take_a_colour() {
    let mut desk = Desk::blank();
    desk.draw(&[[0, 0]]);
    desk.key(Key::CloseBracket);
    desk.draw(&[[1, 0]]);
    let first = desk.on_canvas(&[[0, 0]]);
    desk.window.drag_with(PointerButton::Secondary, Modifiers::NONE, &first);
    desk.draw(&[[2, 0]]);
    desk.click("Picker");
    desk.draw(&[[1, 0]]);
    desk.click("Pencil");
    desk.draw(&[[3, 0]]);
    desk.assert_sprite(1, &["8989...."]);
}

#[test]
fn mirrors_repeat_a_stroke_across_the_sprite() {
    let mut desk = Desk::blank();
    desk.click("Mirror left and right");
    desk.draw(&[[1, 0]]);
    desk.click("Mirror top and bottom");
    desk.draw(&[[0, 3]]);
    desk.assert_sprite(1, &[".8....8.", "........", "........", "8......8", "8......8"]);
}

#[test]
fn a_stroke_on_a_tiling_goes_on_across_the_seam() {
    let mut desk = Desk::blank();
    desk.click("Tiling");
    desk.draw(&[[6, -8], [9, -8]]);
    desk.assert_sprite(1, &["88....88"]);
    desk.assert_sprite(2, &[]);
}

#[test]
fn the_canvas_holds_8_16_or_32_pixels_the_whole_picture_or_dragged_cells() {
    let mut desk = Desk::blank();
    for (size, point, sprite) in
        [("16", [8, 8], 18), ("32", [24, 24], 52), ("All", [120, 120], 255)]
    {
        desk.click(size);
        desk.draw(&[point]);
        desk.assert_sprite(sprite, &["8......."]);
    }
    desk.click("8");
    assert_eq!(desk.place().1, [8, 0]);
    desk.choose(&[35, 17]);
    assert_eq!(desk.place(), ("sheet.png".into(), [8, 8], [24, 16]));
    desk.click("8");
    desk.key(Key::W);
    desk.key(Key::ArrowDown);
    assert_eq!(desk.place(), ("sheet.png".into(), [16, 16], [8, 8]));
}

#[test]
fn the_canvas_zooms_and_pans_and_is_still_drawn_on_under_the_pointer() {
    let mut desk = Desk::blank();
    desk.click("All");
    let fitted = desk.window.rect("Canvas");
    desk.key(Key::Plus);
    let [from, to] = [fitted.center(), fitted.center() + egui::vec2(20.0, 0.0)];
    desk.window.drag_with(PointerButton::Middle, Modifiers::NONE, &[from, to]);
    let moved = desk.window.rect("Canvas");
    assert!(moved.width() > fitted.width() && moved.center().x > fitted.center().x);
    desk.draw(&[[64, 64]]);
    desk.assert_sprite(136, &["8......."]);
    desk.key(Key::Num0);
    assert_eq!(desk.window.rect("Canvas"), fitted);
}
