//! The tools that draw.

use egui::{Event, Key, Modifiers, PointerButton};

use super::bench::Bench;

#[test]
fn the_pencil_joins_up_a_stroke_which_is_one_step_of_undo_and_stays_in_its_sprite() {
    let mut bench = Bench::blank();
    let before = bench.files();
    bench.draw(&[[0, 0], [2, 2], [9, 2]]);
    bench.assert_sprite(1, &["8.......", ".8......", "..888888"]);
    bench.assert_sprite(2, &[]);
    bench.command(Key::Z);
    assert!(bench.files() == before);
    bench.command(Key::Y);
    bench.assert_sprite(1, &["8.......", ".8......", "..888888"]);
}

#[test]
fn shift_draws_a_line_from_the_pencils_last_pixel_and_makes_a_box_square() {
    let mut bench = Bench::blank();
    bench.draw(&[[0, 0]]);
    let end = bench.on_canvas(&[[3, 0]]);
    bench.window.drag_with(PointerButton::Primary, Modifiers::SHIFT, &end);
    bench.click("Box");
    let corners = bench.on_canvas(&[[5, 0], [7, 1]]);
    bench.window.drag_with(PointerButton::Primary, Modifiers::SHIFT, &corners);
    bench.assert_sprite(1, &["8888.888", ".....8.8", ".....888"]);
}

#[test]
fn the_eraser_clears_pixels() {
    let mut bench = Bench::blank();
    bench.draw(&[[0, 0], [7, 0]]);
    bench.key(Key::E);
    bench.draw(&[[2, 0], [4, 0]]);
    bench.assert_sprite(1, &["88...888"]);
}

#[test]
fn fill_stops_at_a_diagonal_and_at_the_edge_of_the_sprite() {
    let mut bench = Bench::blank();
    bench.draw(&[[5, 0], [7, 2]]);
    bench.click("Fill");
    bench.click("Colour 12");
    bench.draw(&[[7, 0]]);
    bench.assert_sprite(1, &[".....8cc", "......8c", ".......8"]);
    bench.assert_sprite(2, &[]);
}

#[test]
fn a_line_follows_the_drag_and_leaves_no_trail() {
    let mut bench = Bench::blank();
    bench.click("Line");
    bench.draw(&[[0, 0], [3, 7], [7, 1]]);
    bench.assert_sprite(1, &["8888....", "....8888"]);
}

#[test]
fn a_box_is_outlined_or_solid() {
    let mut bench = Bench::blank();
    bench.click("Box");
    bench.draw(&[[3, 2], [0, 0]]);
    bench.click("Solid shapes");
    bench.draw(&[[5, 0], [7, 2]]);
    bench.assert_sprite(1, &["8888.888", "8..8.888", "8888.888"]);
}

#[test]
fn an_ellipse_is_round_and_touches_the_sides_of_its_drag() {
    let mut bench = Bench::blank();
    bench.click("Ellipse");
    bench.draw(&[[0, 0], [4, 4]]);
    bench.draw(&[[6, 0], [7, 5]]);
    bench.assert_sprite(
        1,
        &[".888..88", "8...8.88", "8...8.88", "8...8.88", ".888..88", "......88"],
    );
}

#[test]
fn the_picker_and_the_right_button_take_a_colour() {
    let mut bench = Bench::blank();
    bench.draw(&[[0, 0]]);
    bench.key(Key::CloseBracket);
    bench.draw(&[[1, 0]]);
    let first = bench.on_canvas(&[[0, 0]]);
    bench.window.drag_with(PointerButton::Secondary, Modifiers::NONE, &first);
    bench.draw(&[[2, 0]]);
    bench.click("Picker");
    bench.draw(&[[1, 0]]);
    bench.click("Pencil");
    bench.draw(&[[3, 0]]);
    bench.assert_sprite(1, &["8989...."]);
}

#[test]
fn mirrors_repeat_a_stroke_across_the_sprite() {
    let mut bench = Bench::blank();
    bench.click("Mirror left and right");
    bench.draw(&[[1, 0]]);
    bench.click("Mirror top and bottom");
    bench.draw(&[[0, 3]]);
    bench.assert_sprite(1, &[".8....8.", "........", "........", "8......8", "8......8"]);
}

#[test]
fn a_stroke_on_a_tiling_goes_on_across_the_seam() {
    let mut bench = Bench::blank();
    bench.click("Tiling");
    bench.draw(&[[6, -8], [9, -8]]);
    bench.assert_sprite(1, &["88....88"]);
    bench.assert_sprite(2, &[]);
}

#[test]
fn the_canvas_holds_8_16_or_32_pixels_the_whole_picture_or_dragged_cells() {
    let mut bench = Bench::blank();
    for (size, point, sprite) in
        [("16", [8, 8], 18), ("32", [24, 24], 52), ("All", [120, 120], 255)]
    {
        bench.click(size);
        bench.draw(&[point]);
        bench.assert_sprite(sprite, &["8......."]);
    }
    bench.click("8");
    assert_eq!(bench.place().1, [8, 0]);
    bench.choose(&[35, 17]);
    assert_eq!(bench.place(), ("sheet.png".into(), [8, 8], [24, 16]));
    bench.click("8");
    bench.key(Key::W);
    bench.key(Key::ArrowDown);
    assert_eq!(bench.place(), ("sheet.png".into(), [16, 16], [8, 8]));
}

#[test]
fn the_canvas_zooms_and_pans_and_is_still_drawn_on_under_the_pointer() {
    let mut bench = Bench::blank();
    bench.click("All");
    let fitted = bench.window.rect("Canvas");
    bench.key(Key::Plus);
    let [from, to] = [fitted.center(), fitted.center() + egui::vec2(20.0, 0.0)];
    bench.window.drag_with(PointerButton::Middle, Modifiers::NONE, &[from, to]);
    let moved = bench.window.rect("Canvas");
    assert!(moved.width() > fitted.width() && moved.center().x > fitted.center().x);
    bench.draw(&[[64, 64]]);
    bench.assert_sprite(136, &["8......."]);
    bench.key(Key::Num0);
    assert_eq!(bench.window.rect("Canvas"), fitted);
}

#[test]
fn another_button_neither_ends_a_stroke_nor_takes_a_colour() {
    let mut bench = Bench::blank();
    let (points, modifiers) = (bench.on_canvas(&[[0, 0], [2, 0], [4, 0]]), Modifiers::NONE);
    let (left, right) = (PointerButton::Primary, PointerButton::Secondary);
    for (at, button, pressed) in
        [(0, left, true), (1, right, true), (1, right, false), (2, left, false)]
    {
        bench.window.send(Event::PointerMoved(points[at]));
        bench.window.send(Event::PointerButton { pos: points[at], button, pressed, modifiers });
    }
    bench.assert_sprite(1, &["88888..."]);
}
