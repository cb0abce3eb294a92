use recre8::*;

use crate::support::{assert_picture, drawn};

#[test]
fn the_camera_is_floored_by_itself_and_subtracted() {
    let screen = drawn(|gfx| {
        gfx.camera(-1.5, 3.25);
        gfx.set_pixel(0.5, 4.0, Color::WHITE);
        assert_eq!((gfx.pixel(0, 4), gfx.pixel(-9, 4)), (Color::WHITE, Color::BLACK));
    });
    assert_picture(&screen, &["...", "..7"]);
}

#[test]
fn the_clip_ignores_the_camera_and_replaces_the_one_before() {
    let screen = drawn(|gfx| {
        gfx.camera(10, 10);
        gfx.clip(0, 0, 1, 1);
        gfx.clip(1, 1, 2, 1);
        gfx.rect_fill(0, 0, 128, 128, Color::WHITE);
    });
    assert_picture(&screen, &["...", ".77"]);
}

#[test]
fn clear_ignores_the_draw_state_and_resets_the_clip() {
    let screen = drawn(|gfx| {
        gfx.rect_fill(0, 0, 9, 9, Color::RED);
        gfx.clip(5, 5, 1, 1);
        gfx.remap(Color::BLACK, Color::BLUE);
        gfx.fill_pattern(0x00ff, None);
        gfx.clear(Color::BLACK);
        gfx.set_pixel(0, 0, Color::BLACK);
    });
    assert_picture(&screen, &["c"]);
}

#[test]
fn a_pattern_is_fixed_to_the_screen_and_both_its_colours_are_remapped() {
    let screen = drawn(|gfx| {
        gfx.camera(-1, 0);
        gfx.remap(Color::new(1), Color::new(2));
        gfx.remap(Color::new(2), Color::new(3));
        gfx.fill_pattern(0b1000_0100_0000_0000, Some(Color::new(2)));
        gfx.rect_fill(-1, 0, 6, 2, Color::new(1));
        gfx.fill_pattern(0b1010_0000, None);
        gfx.line(-1, 2, 4, 2, Color::WHITE);
    });
    assert_picture(&screen, &["322232", "232223", ".7.7.7"]);
}

#[test]
fn the_display_palette_changes_the_picture_and_not_the_pixels() {
    let screen = drawn(|gfx| {
        gfx.set_pixel(0, 0, Color::PINK);
        gfx.display_color(Color::PINK, DisplayColor::extended(Color::PINK));
    });
    assert_picture(&screen, &["e"]);
    assert_eq!(screen.picture().rgb().next(), Some([0xff, 0x6e, 0x59]));
}

#[test]
fn the_hash_is_of_what_is_displayed() {
    let red = drawn(|gfx| gfx.clear(Color::RED)).picture();
    let shown_red = drawn(|gfx| gfx.display_color(Color::BLACK, Color::RED)).picture();
    assert_eq!(red.hash(), shown_red.hash());
    assert_ne!(red.hash(), drawn(|_| {}).picture().hash());
}

#[test]
fn a_full_fade_is_black_and_reset_undoes_everything() {
    let paint =
        |gfx: &mut Graphics| Color::all().for_each(|color| gfx.set_pixel(color.index(), 0, color));
    assert_eq!(drawn(|gfx| (paint(gfx), gfx.fade(1.0)).1).picture(), drawn(|_| {}).picture());
    let after_reset = drawn(|gfx| {
        gfx.fade(0.5);
        gfx.camera(3, 3);
        gfx.clip(0, 0, 0, 0);
        gfx.remap(Color::RED, Color::BLUE);
        gfx.fill_pattern(0xffff, None);
        gfx.reset();
        paint(gfx);
    });
    assert_eq!(after_reset.picture(), drawn(paint).picture());
}

#[test]
fn integers_land_where_floats_do_under_any_camera() {
    let far = 1_i64 << 41;
    for (camera, x, shows) in [
        (f64::from(i32::MAX), i64::from(i32::MAX), true),
        (f64::from(i32::MIN) - 1.0, i64::from(i32::MIN), true),
        (far as f64, far + 2, true),
        (far as f64, 0, false),
        (f64::NAN, 0, false),
        (f64::NEG_INFINITY, 0, false),
    ] {
        let [by_integer, by_float] = [true, false].map(|is_integer| {
            crate::support::drawn_on(crate::support::with_art(), |gfx| {
                gfx.camera(camera, 0);
                if is_integer {
                    gfx.set_pixel(x, 9, Color::RED);
                    gfx.sprite(1, x, 0);
                } else {
                    gfx.set_pixel(x as f64, 9, Color::RED);
                    gfx.sprite(1, x as f64, 0);
                }
            })
        });
        assert!(by_integer.pixels() == by_float.pixels(), "camera {camera}");
        assert_eq!(by_integer.pixels().contains(&8), shows, "camera {camera}");
    }
}
