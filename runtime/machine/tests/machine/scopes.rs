use recre8::*;
use recre8_machine::{Input, Machine, Native, PowerOn};

use crate::support::{assert_picture, drawn};

#[test]
fn a_scope_puts_back_the_state_from_before_it() {
    let screen = drawn(|gfx| {
        gfx.camera(-1, 0);
        gfx.remap(Color::WHITE, Color::RED);
        {
            let gfx = &mut gfx.scope();
            gfx.reset();
            gfx.set_pixel(0, 0, Color::WHITE);
            gfx.clip(9, 9, 1, 1);
            gfx.fill_pattern(0xffff, None);
        }
        gfx.rect_fill(0, 0, 2, 1, Color::WHITE);
    });
    assert_picture(&screen, &["788"]);
}

#[test]
fn display_colours_outlast_a_scope() {
    let set = |gfx: &mut Graphics| gfx.display_color(Color::BLACK, Color::RED);
    assert!(drawn(|gfx| set(&mut gfx.scope())).picture() == drawn(set).picture());
}

#[test]
fn points_are_floored_and_add_to_the_camera_and_each_other() {
    let screen = drawn(|gfx| {
        gfx.camera(10, 10);
        gfx.at(vec2(12.9, 11.5)).at((-0.5, 0)).set_pixel(2, 0, Color::WHITE);
        gfx.at(Vec2::NAN).set_pixel(10, 10, Color::RED);
    });
    assert_picture(&screen, &["....", "...7"]);
}

#[test]
fn a_box_moves_with_the_camera_and_stays_inside_the_one_around_it() {
    let screen = drawn(|gfx| {
        gfx.camera(10, 0);
        let gfx = &mut gfx.within(Rect::new(11.0, 0.0, 3.0, 2.0));
        gfx.fill(Color::WHITE);
        gfx.within(Rect::new(1.0, 1.0, 9.0, 9.0)).recolor(Color::darker);
        gfx.within(Rect::new(0.0, 0.0, f32::NAN, 9.0)).fill(Color::RED);
        gfx.within(Rect::new(5.0, 0.0, 9.0, 9.0)).recolor(|_| Color::RED);
    });
    assert_picture(&screen, &[".777", ".766"]);
}

#[test]
fn recolouring_reaches_all_sixteen_colours() {
    let screen = drawn(|gfx| {
        Color::all().for_each(|color| gfx.set_pixel(color.index(), 0, color));
        gfx.clip(0, 0, 16, 1);
        gfx.recolor(|color| Color::new(color.index() + 15));
    });
    assert_picture(&screen, &["f.123456789abcde"]);
}

#[test]
fn scopes_past_the_limit_stop_the_cart_and_say_why() {
    struct Nested(usize);

    impl Game for Nested {
        fn update(&mut self, _: &mut Context) {}

        fn draw(&self, gfx: &mut Graphics) {
            if self.0 > 0 {
                Self(self.0 - 1).draw(&mut gfx.scope());
            }
        }
    }

    let run = |depth| {
        let program = Native::new(move || Cart::new(Nested(depth)));
        Machine::power_on(program, &PowerOn::default()).tick(Input::NONE).map_err(|e| e.to_string())
    };
    assert_eq!(run(scope::MAX_DEPTH), Ok(()));
    assert!(run(scope::MAX_DEPTH + 1).unwrap_err().contains("over 256 drawing scopes"));
}
