use proptest::prelude::*;
use recre8::*;

use crate::support::{assert_picture, drawn, seeded};

const INK: Color = Color::WHITE;

#[test]
fn coordinates_are_floored_negative_ones_too() {
    let screen = drawn(|gfx| {
        gfx.set_pixel(2.9, 1.9_f32, INK);
        gfx.set_pixel(-0.5, 0, INK);
        gfx.set_pixel(-1e-300, 2, INK);
        gfx.rect_fill(-0.5_f32, 0_usize, 2_i16, 1.99, Color::RED);
    });
    assert_picture(&screen, &["8..", "..7"]);
}

#[test]
fn a_rectangle_covers_its_width_and_height() {
    assert_picture(&drawn(|gfx| gfx.rect(1, 0, 4, 3, INK)), &[".7777", ".7..7", ".7777"]);
    assert_picture(&drawn(|gfx| gfx.rect(-2, -2, 5, 4, INK)), &["..7", "777"]);
}

#[test]
fn nan_and_sizes_under_one_draw_nothing() {
    let screen = drawn(|gfx| {
        for size in [0.99, 0.0, -3.0, f32::NAN] {
            gfx.rect(5, 5, size, 4, INK);
            gfx.rect_fill(5, 5, 4, size, INK);
            gfx.ellipse(5, 5, size, 4, INK);
            gfx.ellipse_fill(5, 5, 4, size, INK);
        }
        gfx.circle_fill(5, 5, -0.1, INK);
        gfx.circle(5, 5, f32::NAN, INK);
        gfx.set_pixel(f32::NAN, 0, INK);
        gfx.line(0, 0, 9, f32::NAN, INK);
        gfx.triangle_fill((0, 0), (9, 0), (f32::NAN, 9), INK);
        gfx.print("x", f32::NAN, 0, INK);
    });
    assert_picture(&screen, &[]);
}

#[test]
fn an_exact_tie_in_a_line_goes_to_the_larger_coordinate() {
    assert_picture(&drawn(|gfx| gfx.line(0, 0, 4, 1, INK)), &["77...", "..777"]);
    assert_picture(&drawn(|gfx| gfx.line(1, 0, 0, 2, INK)), &[".7", ".7", "7."]);
}

#[test]
fn an_inexact_tie_in_a_line_goes_toward_the_top_end() {
    assert_picture(&drawn(|gfx| gfx.line(0, 0, 6, 1, INK)), &["7777...", "....777"]);
    assert_picture(&drawn(|gfx| gfx.line(0, 1, 6, 0, INK)), &["...7777", "777...."]);
}

#[test]
fn small_circles_are_the_midpoint_ones() {
    assert_picture(&drawn(|gfx| gfx.circle(0, 0, 0, INK)), &["7"]);
    assert_picture(&drawn(|gfx| gfx.circle_fill(1, 1, 1, INK)), &[".7.", "777", ".7."]);
    assert_picture(
        &drawn(|gfx| gfx.circle(2, 2, 2, INK)),
        &[".777.", "7...7", "7...7", "7...7", ".777."],
    );
}

#[test]
fn an_even_ellipse_doubles_its_middle_row_and_column() {
    assert_picture(
        &drawn(|gfx| gfx.ellipse(0, 0, 6, 4, INK)),
        &[".7777.", "7....7", "7....7", ".7777."],
    );
}

#[test]
fn a_filled_triangle_includes_its_outline() {
    let (a, b, c) = ((0, 0), (6, 0), (3, 3));
    assert_picture(
        &drawn(|gfx| gfx.triangle(a, b, c, INK)),
        &["7777777", ".7...7.", "..7.7..", "...7..."],
    );
    assert_picture(
        &drawn(|gfx| gfx.triangle_fill(a, b, c, INK)),
        &["7777777", ".77777.", "..777..", "...7..."],
    );
}

#[test]
fn huge_shapes_still_land_where_they_should() {
    let full = drawn(|gfx| gfx.clear(INK));
    assert_eq!(
        drawn(|gfx| gfx.rect_fill(-1e30, -1e30, 2e30, f64::INFINITY, INK)).pixels(),
        full.pixels()
    );
    assert_eq!(drawn(|gfx| gfx.circle_fill(64, 64, f32::INFINITY, INK)).pixels(), full.pixels());
    assert_eq!(
        drawn(|gfx| gfx.triangle_fill((-1e9, -9), (1e9, -9), (0, 1e9), INK)).pixels(),
        full.pixels()
    );
    let near = drawn(|gfx| gfx.line(0, 0, 400, 100, INK));
    assert_eq!(drawn(|gfx| gfx.line(4e30, 1e30, 0, 0, INK)).pixels(), near.pixels());
}

/// The rule as it is stated: every offset from both axes, with no regard for cost.
fn ellipse_by_the_rule(gfx: &mut Graphics, [x, y, w, h]: [i32; 4], filled: bool) {
    let (a, b) = ((w - 1) / 2, (h - 1) / 2);
    let across = |radius: i32, other: i32, at: i32| match other {
        0 => radius,
        _ => ((4 * radius.pow(2) * (other.pow(2) - at.pow(2)) / other.pow(2)).isqrt() + 1) / 2,
    };
    for (u, v) in (0..=b).map(|v| (across(a, b, v), v)).chain((0..=a).map(|u| (u, across(b, a, u))))
    {
        let (left, right) = (x + a - u, x + w - 1 - a + u);
        for row in [y + b - v, y + h - 1 - b + v] {
            for column in
                (left..=right).filter(|&column| filled || column == left || column == right)
            {
                gfx.set_pixel(column, row, INK);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn an_ellipse_follows_the_rule(x in -40..90, y in -40..90, w in 1..140, h in 1..140, filled: bool) {
        let fast = drawn(|gfx| if filled { gfx.ellipse_fill(x, y, w, h, INK) } else { gfx.ellipse(x, y, w, h, INK) });
        let plain = drawn(|gfx| ellipse_by_the_rule(gfx, [x, y, w, h], filled));
        prop_assert!(fast.pixels() == plain.pixels());
    }

    #[test]
    fn a_line_is_the_same_from_either_end_and_a_clip_only_hides(
        [x0, y0, x1, y1] in [-90..220, -90..220, -90..220, -90..220],
    ) {
        let whole = drawn(|gfx| {
            gfx.line(x0, y0, x1, y1, INK);
            gfx.rect_fill(0, 0, 128, 40, Color::BLACK);
            gfx.rect_fill(0, 0, 30, 128, Color::BLACK);
        });
        let clipped = drawn(|gfx| {
            gfx.clip(30, 40, 200, 200);
            gfx.line(x1, y1, x0, y0, INK);
        });
        prop_assert!(whole.pixels() == clipped.pixels());
    }
}
