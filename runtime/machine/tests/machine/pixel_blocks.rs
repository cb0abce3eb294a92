use recre8::*;

use crate::support::{assert_picture, drawn};

fn colors<const N: usize>(numbers: [u8; N]) -> [Color; N] {
    numbers.map(Color::new)
}

#[test]
fn a_block_is_drawn_in_rows_and_the_last_may_be_short() {
    let screen = drawn(|gfx| gfx.set_pixels(1.5, 0, 3.9, &colors([1, 2, 3, 4, 5, 6, 7])));
    assert_picture(&screen, &[".123", ".456", ".7.."]);
}

#[test]
fn a_block_obeys_the_camera_the_clip_and_remap_but_hides_nothing() {
    let screen = drawn(|gfx| {
        gfx.rect_fill(0, 0, 4, 1, Color::WHITE);
        gfx.camera(10, 0);
        gfx.clip(0, 0, 3, 1);
        gfx.remap(Color::DARK_BLUE, Color::RED);
        gfx.fill_pattern(0xffff, None);
        gfx.set_pixels(9, 0, 5, &colors([9, 1, 0, 2, 3, 4, 4]));
    });
    assert_picture(&screen, &["8.27"]);
}

#[test]
fn a_width_under_one_draws_nothing_and_reads_black() {
    for width in [0.9, -2.0, f32::NAN] {
        let screen = drawn(|gfx| {
            gfx.set_pixel(0, 0, Color::WHITE);
            let mut pixels = [Color::RED; 2];
            gfx.set_pixels(0, 0, width, &pixels);
            gfx.read_pixels(0, 0, width, &mut pixels);
            assert_eq!(pixels, [Color::BLACK; 2]);
        });
        assert_picture(&screen, &["7"]);
    }
}

#[test]
fn reading_ignores_the_clip_and_finds_black_off_the_screen() {
    drawn(|gfx| {
        gfx.clear(Color::WHITE);
        gfx.set_pixel(0, 1, Color::RED);
        gfx.clip(50, 50, 1, 1);
        let mut pixels = [Color::BLUE; 5];
        gfx.at((-1, 0)).read_pixels(0, 0, 3, &mut pixels);
        assert_eq!(pixels, colors([0, 7, 7, 0, 8]));
    });
}
