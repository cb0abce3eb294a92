use recre8::host::Host;
use recre8::*;
use recre8_machine::{Crash, Hardware, Input, Machine, PowerOn, Program};

use crate::support::{assert_picture, drawn, drawn_on, with_art};

/// Draws `width` white pixels of the top row, from column `x`.
fn bar(x: i32, width: i32) -> impl Fn(&mut Graphics) {
    move |gfx| gfx.rect_fill(x, 0, width, 1, Color::WHITE)
}

#[test]
fn shadows_that_overlap_darken_once() {
    let screen = drawn(|gfx| {
        bar(0, 6)(gfx);
        let shadows = |gfx: &mut Graphics| {
            gfx.rect_fill(1, 0, 3, 1, Color::BLACK);
            gfx.rect_fill(2, 0, 3, 1, Color::BLACK);
        };
        gfx.inside(shadows).recolor(Color::darker);
    });
    assert_picture(&screen, &["766667"]);
}

#[test]
fn a_light_keeps_what_it_covers_even_from_clear() {
    let screen = drawn(|gfx| {
        bar(0, 6)(gfx);
        gfx.outside(bar(2, 2)).clear(Color::BLACK);
    });
    assert_picture(&screen, &["..77"]);
}

#[test]
fn a_sprite_marks_only_the_pixels_that_it_draws() {
    let screen = drawn_on(with_art(), |gfx| gfx.inside(|gfx| gfx.sprite(1, 0, 0)).fill(Color::RED));
    assert_picture(&screen, &["888", "8.8"]);
}

#[test]
fn the_draw_state_of_the_shapes_ends_with_them() {
    let screen = drawn(|gfx| {
        gfx.camera(-1, 0);
        let dithered = |gfx: &mut Graphics| {
            gfx.fill_pattern(0x2000, None);
            gfx.remap_all(Color::BLUE);
            gfx.camera(0, 0);
            bar(0, 5)(gfx);
        };
        gfx.inside(dithered).rect_fill(0, 0, 9, 9, Color::RED);
    });
    assert_picture(&screen, &[".8.88"]);
}

#[test]
fn masks_nest_in_a_scope_and_in_the_shapes_of_another() {
    let in_scope = drawn(|gfx| gfx.inside(bar(0, 5)).outside(bar(1, 2)).fill(Color::RED));
    assert_picture(&in_scope, &["8..88"]);
    let ring = |gfx: &mut Graphics| bar(0, 5)(&mut gfx.outside(bar(1, 2)));
    assert_picture(&drawn(|gfx| gfx.inside(ring).fill(Color::RED)), &["8..88"]);
}

#[test]
fn reading_sees_neither_the_shapes_nor_what_the_mask_keeps_out() {
    let first_three = |gfx: &Graphics| {
        let mut pixels = [Color::BLACK; 3];
        gfx.read_pixels(0, 0, 3, &mut pixels);
        assert_eq!(pixels, [0, 1, 2].map(|x| gfx.pixel(x, 0)));
        pixels.map(Color::index)
    };
    drawn(|gfx| {
        gfx.clear(Color::DARK_BLUE);
        let gfx = &mut gfx.inside(|gfx| {
            bar(1, 1)(gfx);
            assert_eq!(first_three(gfx), [1, 1, 1]);
        });
        gfx.fill(Color::RED);
        assert_eq!(first_three(gfx), [1, 8, 1]);
    });
}

/// A cart that makes host calls itself, as one in another language does.
struct Raw(fn(&mut Hardware) -> Result<(), Crash>);

impl Program for Raw {
    fn boot(&mut self, hardware: &mut Hardware) -> Result<(), Crash> {
        hardware.set_pixel(0.0, 0.0, 7);
        hardware.begin_mask();
        Ok(())
    }

    fn tick(&mut self, hardware: &mut Hardware) -> Result<(), Crash> {
        self.0(hardware)
    }
}

fn after_a_tick(cart: Raw) -> (Hardware, bool) {
    let mut machine = Machine::power_on(cart, &PowerOn::default());
    let has_crashed = machine.tick(Input::NONE).is_err();
    (machine.hardware().clone(), has_crashed)
}

#[test]
fn a_mask_that_is_left_open_ends_with_the_tick() {
    let (screen, has_crashed) = after_a_tick(Raw(|host| {
        host.use_mask(0);
        host.begin_mask();
        host.set_pixel(2.0, 0.0, 0);
        host.use_mask(0);
        host.use_mask(1);
        host.clear(8);
        Ok(())
    }));
    assert_picture(&screen, &["7.8"]);
    assert!(!has_crashed);
}

#[test]
fn masks_past_the_limit_stop_the_cart_and_leave_its_screen() {
    let (screen, has_crashed) = after_a_tick(Raw(|host| {
        (0..=scope::MAX_MASKS).for_each(|_| host.begin_mask());
        Ok(())
    }));
    assert_picture(&screen, &["7"]);
    assert!(has_crashed);
}
