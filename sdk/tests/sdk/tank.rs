use proptest::prelude::*;
use proptest::sample::select;
use recre8::collide::{cell_rect, overlaps_solid};
use recre8::tank::*;
use recre8::*;

use crate::{odd, seeded};

fn arena(text: &str) -> Arena {
    text.replace(' ', "\n").parse().unwrap()
}

fn walled_in() -> Arena {
    Arena::from_fn(16, 16, |x, y| x == 0 || y == 0 || x == 15 || y == 15)
}

/// The tank after each tick.
fn hold(mut tank: Tank, buttons: impl Into<Buttons>, arena: &Arena, ticks: usize) -> Vec<Tank> {
    let buttons = buttons.into();
    let tick = |_| {
        tank.drive(buttons, arena);
        tank
    };
    (0..ticks).map(tick).collect()
}

fn turns(trip: &[Tank]) -> impl Iterator<Item = i32> {
    trip.windows(2).map(|pair| pair[0].heading().turn_to(pair[1].heading()))
}

#[test]
fn in_open_space_the_heading_stays_exactly_as_set() {
    let tank = Tank::new(vec2(64.0, 64.0), Heading(0x2345));
    for (throttle, way) in [(Button::Up, 1.0), (Button::Down, -1.0)] {
        let end = hold(tank, throttle, &walled_in(), 40)[39];
        assert_eq!(end.heading(), Heading(0x2345));
        assert!(end.pos().abs_diff_eq(tank.pos() + way * 20.0 * Vec2::ONE.normalize(), 1e-3));
    }
}

#[test]
fn a_wall_at_an_angle_is_slid_along_until_the_tank_is_parallel() {
    for heading in [Heading(0x2000), Heading(0xe000)] {
        let trip = hold(Tank::new(vec2(115.0, 64.0), heading), Button::Up, &walled_in(), 60);
        assert_eq!((trip[59].pos().x, trip[59].heading().vector().x), (117.0, 0.0));
        assert_eq!(trip[59].pos().y - trip[58].pos().y, 0.5 * heading.vector().y.signum());
    }
}

#[test]
fn head_on_forward_or_in_reverse_it_turns_off_the_wall_and_follows_it() {
    for (heading, throttle) in [(Heading::EAST, Button::Up), (Heading::WEST, Button::Down)] {
        let end = hold(Tank::new(vec2(115.0, 64.0), heading), throttle, &walled_in(), 80)[79];
        assert_eq!((end.pos().x, end.heading().vector().x), (117.0, 0.0));
        assert!((end.pos().y - 64.0).abs() > 25.0);
    }
}

#[test]
fn in_a_corner_the_arenas_too_it_turns_out_and_follows_the_wall() {
    let rim = Arena::from_fn(16, 16, |x, y| x == 0 || y == 0);
    for (arena, corner) in [(walled_in(), 117.0), (rim, 125.0)] {
        let end = hold(Tank::new(Vec2::splat(corner), Heading(0x2000)), Button::Up, &arena, 90)[89];
        assert_eq!(end.pos().max_element(), corner);
        assert!(end.pos().min_element() < corner - 25.0 && !end.is_blocked());
    }
}

#[test]
fn a_dead_end_turns_the_tank_around_without_dithering() {
    let alley = arena("######## .......# ########");
    for (heading, throttle) in [(Heading::EAST, Button::Up), (Heading::WEST, Button::Down)] {
        let trip = hold(Tank::new(vec2(50.0, 12.0), heading), throttle, &alley, 120);
        assert!(turns(&trip).all(|turn| turn >= 0) || turns(&trip).all(|turn| turn <= 0));
        assert!(trip[119].pos().x < 25.0);
    }
}

#[test]
fn a_gap_in_the_edge_leads_to_the_far_side() {
    let trip =
        hold(Tank::new(vec2(28.0, 12.0), Heading::EAST), Button::Up, &arena("#### .... ####"), 16);
    assert_eq!((trip[15].pos(), trip[15].draw_pos()), (vec2(4.0, 12.0), (1, 9)));
    assert!(trip.iter().all(|tank| tank.heading() == Heading::EAST));
}

#[test]
fn a_gap_whose_far_side_is_walled_stops_the_tank_and_turns_it_away() {
    let trip =
        hold(Tank::new(vec2(28.0, 12.0), Heading::EAST), Button::Up, &arena("#### #... ####"), 70);
    assert_eq!(trip.iter().map(|tank| tank.pos().x).fold(0.0, f32::max), 29.0);
    assert!(trip[69].pos().x < 20.0);
}

#[test]
fn a_held_turn_changes_the_heading_by_exactly_the_rate_even_against_a_wall() {
    let tank = Tank::new(vec2(117.0, 117.0), Heading(5)).turn_rate(300);
    for (turn, rate) in [(Button::Right, 300), (Button::Left, -300)] {
        let trip = hold(tank, turn | Button::Up, &walled_in(), 200);
        assert!(trip.iter().any(Tank::is_blocked) && turns(&trip).all(|turn| turn == rate));
    }
}

#[test]
fn with_no_throttle_and_no_turn_nothing_moves() {
    let blocked = hold(Tank::new(vec2(117.0, 64.0), Heading::EAST), Button::Up, &walled_in(), 1)[0];
    assert!(blocked.is_blocked());
    for idle in [Buttons::NONE, Button::Up | Button::Down, Buttons::DPAD] {
        let end = hold(blocked, idle, &walled_in(), 10)[9];
        assert_eq!((end.pos(), end.heading()), (blocked.pos(), blocked.heading()));
    }
}

#[test]
fn sealed_in_one_tile_it_comes_to_rest_and_does_not_spin() {
    for heading in (0..32).map(|n| Heading(n << 11)) {
        let trip =
            hold(Tank::new(vec2(12.0, 12.0), heading), Button::Up, &arena("### #.# ###"), 99);
        assert!(trip.iter().all(|tank| tank.heading() == heading));
        assert_eq!(trip[50].pos(), trip[98].pos());
    }
}

#[test]
fn a_blocked_tank_scrapes_along_at_its_reduced_speed() {
    let tank = Tank::new(vec2(117.0, 64.0), Heading(0x2000)).turn_rate(0).collide_scale(0.25);
    let trip = hold(tank, Button::Up, &walled_in(), 2);
    assert!((trip[1].pos().y - trip[0].pos().y - 0.125 * 0.5_f32.sqrt()).abs() < 1e-4);
}

#[test]
fn tanks_block_each_other_across_the_edge_at_any_speed() {
    let (open, other) = (Arena::from_fn(8, 8, |_, _| false), Rect::new(40.0, 9.0, 6.0, 6.0));
    for speed in [0.5, 60.0, 1e9] {
        let mut tank = Tank::new(vec2(50.0, 12.0), Heading::EAST).move_speed(speed).turn_rate(0);
        (0..200).for_each(|_| tank.drive_among(Button::Up.into(), &open, [other]));
        assert_eq!((tank.pos().x, tank.is_blocked()), (37.0, true));
    }
}

#[test]
fn tanks_that_overlap_can_part_but_not_pass() {
    let (open, other) = (Arena::default(), Rect::new(12.9, 7.0, 6.0, 6.0));
    let mut tank = Tank::new(vec2(10.0, 10.0), Heading::EAST).turn_rate(0).collide_scale(1.0);
    tank.drive_among(Button::Up.into(), &open, [other]);
    assert_eq!(tank.pos().x, 10.0);
    tank.drive_among(Button::Down.into(), &open, [other]);
    assert_eq!(tank.pos().x, 9.5);
}

#[test]
fn each_heading_has_the_vector_of_its_angle() {
    for heading in (0..32).map(|n| Heading(n << 11)) {
        assert!(
            heading
                .vector()
                .abs_diff_eq(vec2(cos(heading.radians()), sin(heading.radians())), 1e-6)
        );
        assert_eq!(Heading::toward(heading.turned(2047).vector() * 9.0), heading);
    }
}

#[test]
fn arena_text_may_be_indented_and_saved_in_any_way() {
    for text in ["#.\n..", "\u{feff}#.\r\n..\r\n", "\n\t#. \n\n  ..\n", "#.\r..\r"] {
        assert_eq!(text.parse(), Ok(Arena::from_fn(2, 2, |x, y| x + y == 0)), "{text:?}");
    }
}

#[test]
fn bad_arena_text_is_an_error_that_quotes_it() {
    let error = |text: &str| text.parse::<Arena>().unwrap_err().to_string();
    assert!(error("##\n#é").starts_with(r##"line 2 of the arena, "#é", holds 'é'"##));
    assert!(error("##\r\n\r\n...").starts_with(r#"line 3 of the arena, "...", is 3 wide"#));
    assert!(error(" \n").contains("is empty"));
    assert!(
        error(&"#".repeat(257)).contains("limit") && error(&"#\n".repeat(257)).contains("limit")
    );
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_tank_that_only_holds_a_throttle_never_gets_stuck(
        walls in (0.05..0.6).prop_flat_map(|share| prop::collection::vec(prop::bool::weighted(share), 64)),
        (x, y, exit) in (0..8, 0..8, select(vec![(1, 0), (-1, 0), (0, 1), (0, -1)])),
        nudge in (-1.0_f32..=1.0, -1.0_f32..=1.0),
        (heading, throttle) in (any::<u16>(), select(vec![Button::Up, Button::Down])),
        speed in select(vec![0.25, 0.5, 1.0, 1.7, 3.0]),
        rate in select(vec![256_u16, 700, 1024, 2048, 5000]),
        scale in select(vec![0.25, 0.5, 1.0]),
    ) {
        let mut arena = Arena::from_fn(8, 8, |x, y| walls[(y * 8 + x) as usize]);
        arena.set_wall(x, y, false);
        arena.set_wall(x + exit.0, y + exit.1, false);
        let tank = Tank::new(cell_rect(x, y).center() + Vec2::from(nudge), Heading(heading));
        let tank = tank.move_speed(speed).turn_rate(rate).collide_scale(scale);

        let patience = (65536.0 / f32::from(rate) + 32.0 / speed) as usize;
        let trip = hold(tank, throttle, &arena, patience + 500);
        for (tick, window) in trip.windows(patience + 1).enumerate() {
            let away = |later: &Tank| arena.offset(window[0].pos(), later.pos()).length() >= 4.0;
            prop_assert!(window.iter().any(away), "stuck from tick {tick} at {:?}", window[0]);
            prop_assert!(!overlaps_solid(window[0].hitbox(), &arena));
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn odd_numbers_and_empty_arenas_leave_a_tank_somewhere(
        size in (select(vec![i32::MIN, 0, 1, 3]), select(vec![0, 2, i32::MAX])),
        pos in odd::vector(), tuning in odd::vector(), other in odd::rect(), heading: u16, rate: u16,
    ) {
        let arena = Arena::from_fn(size.0, size.1, |x, y| x == y);
        let tank = Tank::new(pos, Heading(heading)).turn_rate(rate);
        let mut tank = tank.move_speed(tuning.x).collide_scale(tuning.y);
        (0..3).for_each(|_| tank.drive_among(Button::Up.into(), &arena, [other]));
        prop_assert!(tank.pos().is_finite());
    }
}
