use proptest::prelude::*;
use recre8::*;

use crate::{odd, seeded};

#[test]
fn the_view_holds_still_until_the_target_leaves_the_dead_zone() {
    let mut camera = Camera::new().dead_zone(20.0, 10.0);
    camera.follow((74, 59));
    assert_eq!(camera.view().pos(), Vec2::ZERO);
    camera.follow((77, 58));
    assert_eq!(camera.view().pos(), vec2(3.0, -1.0));
}

#[test]
fn the_view_stays_in_bounds_and_centres_a_small_level() {
    let mut camera = Camera::new().bounds(Rect::new(0.0, 0.0, 256.0, 64.0));
    camera.center_on((999, 999));
    assert_eq!(camera.view().pos(), vec2(128.0, -32.0));
    camera.follow((-999, -999));
    assert_eq!(camera.view().pos(), vec2(0.0, -32.0));
}

#[test]
fn a_top_speed_pans_to_a_target_that_jumped() {
    let mut camera = Camera::new().max_speed(4);
    let pan = [(); 4].map(|()| {
        camera.follow((74, 64));
        camera.view().x
    });
    assert_eq!(pan, [4.0, 8.0, 10.0, 10.0]);
}

#[test]
fn a_shake_moves_on_every_tick_outlasts_a_weaker_one_and_ends_where_it_began() {
    let mut camera = Camera::new();
    camera.shake(3.0, 12);
    camera.shake(1.0, 2);
    for _ in 0..12 {
        let before = camera.view().pos();
        assert!((1.0..=3.0).contains(&before.abs().max_element()));
        camera.tick();
        assert_ne!(camera.view().pos(), before);
    }
    assert_eq!(camera.view(), Rect::SCREEN);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn neither_a_body_nor_the_level_jitters_on_a_slow_diagonal(
        start in (0.0_f32..9.0, 0.0_f32..9.0), speed in 0.1_f32..0.99, slope in -1.0_f32..1.0,
    ) {
        let (mut body, mut camera) = (Body::new(start.0, start.1), Camera::new().dead_zone(6.0, 6.0));
        camera.center_on(body.draw_pos());
        let on_screen = |body: Body, view: Vec2| vec2(body.draw_x().into(), body.draw_y().into()) - view;
        for _ in 0..400 {
            let (body_before, view_before) = (body, camera.view().pos());
            body.move_by(speed, speed * slope);
            camera.follow(body.draw_pos());
            let view = camera.view().pos();
            let (scroll, slip) = (view - view_before, on_screen(body, view) - on_screen(body_before, view_before));
            prop_assert!(slip.x >= 0.0 && slip.y * slope >= 0.0, "the body stepped back");
            prop_assert_eq!(scroll * slip, Vec2::ZERO);
            prop_assert!(scroll.y == 0.0 || body.draw_x() != body_before.draw_x(), "a lone step in y");
        }
    }

    #[test]
    fn odd_numbers_never_lose_the_view(level in odd::rect(), zone in odd::vector(), to in odd::vector()) {
        let mut camera = Camera::new().dead_zone(zone.x, zone.y).bounds(level);
        camera.shake(zone.x, 0);
        camera.follow(to);
        camera.center_on(zone);
        prop_assert!(camera.view().pos().is_finite());
    }
}
