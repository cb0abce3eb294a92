use proptest::prelude::*;
use recre8::Body;

/// The change of the drawn position on each tick on which it changed.
fn steps(mut body: Body, moves: impl IntoIterator<Item = (f32, f32)>) -> Vec<(i16, i16)> {
    let step = |(dx, dy)| {
        let (x, y) = body.draw_pos();
        body.move_by(dx, dy);
        (body.draw_x() - x, body.draw_y() - y)
    };
    moves.into_iter().map(step).filter(|&step| step != (0, 0)).collect()
}

fn floors(body: Body) -> (i16, i16) {
    (body.x().floor() as i16, body.y().floor() as i16)
}

#[test]
fn new_and_set_pos_floor_the_drawn_position() {
    let mut body = Body::new(-0.5, -2.0);
    assert_eq!((body.pos(), body.draw_pos()), ((-0.5, -2.0), (-1, -2)));
    body.set_pos(3.9, -0.1);
    assert_eq!(body.draw_pos(), (3, -1));
    assert_eq!(Body::default(), Body::new(0.0, 0.0));
}

#[test]
fn an_even_diagonal_takes_only_diagonal_steps_where_flooring_wobbles() {
    for (y, speed) in [(10.5, 0.5), (10.3, 0.7)] {
        let steps = steps(Body::new(10.0, y), [(speed, speed); 100]);
        assert!(steps.len() >= 50 && steps.iter().all(|&step| step == (1, 1)), "{steps:?}");

        let mut body = Body::new(10.0, y);
        let floored: Vec<_> =
            (0..100).map(|_| (body.move_by(speed, speed), floors(body)).1).collect();
        assert!(floored.windows(2).any(|pair| pair[0].0 == pair[1].0 && pair[0].1 != pair[1].1));
    }
}

#[test]
fn a_turn_never_puts_a_lone_horizontal_step_next_to_a_lone_vertical_one() {
    let moves = [[(0.7, 0.0); 10].as_slice(), &[(0.7, -0.7); 16], &[(0.0, -0.7); 10]].concat();
    let steps = steps(Body::new(20.0, 20.3), moves);
    assert!(steps.contains(&(1, 0)) && steps.contains(&(0, -1)));
    for pair in steps.windows(2) {
        assert!(!matches!(pair, [(_, 0), (0, _)] | [(0, _), (_, 0)]), "{steps:?}");
    }
}

#[test]
fn settle_drops_the_lag_of_a_body_that_stopped() {
    let mut body = Body::new(10.0, 10.5);
    body.move_by(0.5, 0.5);
    body.settle_x();
    assert_eq!(body.draw_pos(), (10, 10));
    body.settle();
    assert_eq!(body.draw_pos(), (10, 11));
}

#[test]
fn an_axis_two_pixels_behind_steps_without_the_leader() {
    let mut body = Body::new(10.0, 10.9);
    for dx in [0.6, -0.6] {
        body.move_by(dx, 0.6);
    }
    assert_eq!((floors(body), body.draw_pos()), ((10, 12), (10, 11)));
}

#[test]
fn move_to_ends_exactly_where_it_is_told() {
    let mut body = Body::new(0.1, 100.3);
    body.move_to(0.7, 1e-3);
    assert_eq!(body.pos(), (0.7, 1e-3));
}

#[test]
fn far_from_the_origin_a_body_climbs_the_same_staircase() {
    let (mut near, mut far) = (Body::new(0.0, 0.5), Body::new(100_000.0, -99_999.5));
    for _ in 0..20 {
        near.move_by(0.5, 0.5);
        far.move_by(0.5, 0.5);
        assert_eq!(far.pixel(), (near.pixel().0 + 100_000, near.pixel().1 - 100_000));
    }
}

#[test]
fn the_drawn_position_saturates() {
    let mut body = Body::new(1e9, f32::NEG_INFINITY);
    body.move_by(0.5, -0.5);
    assert_eq!(body.draw_pos(), (i16::MAX, i16::MIN));
}

#[test]
fn a_move_that_is_not_finite_is_ignored() {
    let mut body = Body::new(1.5, 2.5);
    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
        body.move_by(bad, 1.0);
        body.move_by(1.0, bad);
    }
    assert_eq!(body, Body::new(1.5, 2.5));
}

proptest! {
    #![proptest_config(crate::seeded(64))]

    #[test]
    fn at_a_steady_velocity_the_other_axis_never_steps_alone(
        x in -100.0..100.0_f32, y in -100.0..100.0_f32, dx in -0.999..0.999_f32, dy in -0.999..0.999_f32,
    ) {
        for (step_x, step_y) in steps(Body::new(x, y), [(dx, dy); 1000]) {
            prop_assert_ne!(if dx.abs() >= dy.abs() { step_x } else { step_y }, 0);
        }
    }

    #[test]
    fn the_drawn_position_stays_within_a_pixel_for_50_000_ticks(
        x in -100.0..100.0_f32, y in -100.0..100.0_f32, dx in -0.6..0.6_f32, dy in -0.6..0.6_f32,
    ) {
        let mut body = Body::new(x, y);
        for _ in 0..50_000 {
            body.move_by(dx, dy);
            let (x, y) = floors(body);
            prop_assert!((body.draw_x() - x).abs() <= 1 && (body.draw_y() - y).abs() <= 1);
        }
    }

    #[test]
    fn straight_and_fast_motion_are_exact(x in -9.0..9.0_f32, slow in -1.0..1.0_f32, fast in 1.0..9.0_f32) {
        for (dx, dy) in [(slow, 0.0), (0.0, slow), (fast, slow), (slow, -fast)] {
            let mut body = Body::new(x, -x);
            for _ in 0..200 {
                body.move_by(dx, dy);
                prop_assert_eq!(body.draw_pos(), floors(body));
            }
        }
    }
}
