//! Arcade physics, run as a game would run it.

use proptest::prelude::*;
use recre8::arcade::*;
use recre8::collide::{Tile, overlaps_solid};
use recre8::*;

use crate::{odd, seeded};

const JUMP: Vec3 = vec3(0.0, -600.0, 0.0);
const FEET: Rect = Rect::new(-2.7, -6.1, 5.4, 6.1);

fn falling() -> Arcade {
    Arcade::new().gravity(vec3(0.0, 1600.0, 0.0))
}

fn walker() -> Character {
    Character::new(vec2(120.0, 120.0), vec2(600.0, 600.0))
}

fn alone<B>(backend: B, character: Character) -> (World<B>, ActorId) {
    let mut world = World::new(backend);
    let hero = world.add(Actor::new(Vec2::ZERO, character));
    (world, hero)
}

/// Steers for some ticks, and returns the actor.
fn run<B: Backend>(world: &mut World<B>, hero: ActorId, held: impl IntoVec3, ticks: u32) -> &Actor {
    world[hero].steer(held);
    (0..ticks).for_each(|_| world.step(DT));
    &world[hero]
}

#[track_caller]
fn assert_near(value: f32, expected: f32, within: f32) {
    assert!((value - expected).abs() <= within, "{value} is not {expected}");
}

#[test]
fn a_jump_after_a_slow_load_rises_and_falls_as_any_other() {
    let (mut world, hero) = alone(falling(), walker());
    world[hero].push(JUMP);
    world.step(0.25);
    assert_near(world[hero].pos().y, -28.0, 0.01);
    assert_near(run(&mut world, hero, Vec2::ZERO, 20).pos().y, -112.5, 0.5);
    let landed = run(&mut world, hero, Vec2::ZERO, 22);
    assert_near(landed.pos().y, 0.0, 0.01);
    assert_near(landed.velocity().y, 600.0, 0.01); // five times its top speed
}

#[test]
fn a_bound_of_zero_lets_a_long_step_through() {
    let (mut world, hero) = alone(falling().max_timestep(0.0), walker());
    world.step(0.25);
    assert_eq!(world[hero].pos().y, 50.0);
}

#[test]
fn a_top_down_walk_is_as_fast_on_a_diagonal_and_stops_at_once() {
    let (mut world, hero) = alone(Arcade::new(), walker());
    assert_eq!(run(&mut world, hero, Vec2::X, 30).velocity(), vec3(120.0, 0.0, 0.0));
    for _ in 0..90 {
        assert_near(run(&mut world, hero, Vec2::ONE, 1).velocity().length(), 120.0, 0.01);
    }
    let before = world[hero].clone();
    assert_near(before.velocity().x, before.velocity().y, 0.5);
    let after = run(&mut world, hero, Vec2::ZERO, 1);
    assert_eq!((after.pos(), after.velocity()), (before.pos(), Vec3::ZERO));
}

#[test]
fn a_full_speed_reversal_passes_through_zero_at_the_acceleration() {
    let (mut world, hero) = alone(Arcade::new(), walker());
    run(&mut world, hero, Vec2::X, 30);
    for tick in 1..=30 {
        let expected = (120.0 - 10.0 * tick as f32).max(-120.0);
        assert_near(run(&mut world, hero, -Vec2::X, 1).velocity().x, expected, 0.01);
    }
}

#[test]
fn a_tap_of_down_in_mid_air_leaves_the_arc_as_it_was() {
    let (mut world, hero) = alone(falling(), walker());
    world[hero].push(JUMP);
    run(&mut world, hero, Vec2::ZERO, 8);
    let mut untouched = world.clone();
    run(&mut world, hero, Vec2::Y, 2);
    let tapped = run(&mut world, hero, Vec2::ZERO, 10);
    let plain = run(&mut untouched, hero, Vec2::ZERO, 12);
    assert_eq!(tapped.velocity(), plain.velocity());
    assert_near(tapped.pos().y - plain.pos().y, 0.5, 0.01); // the two ticks of thrust
}

#[test]
fn unequal_top_speeds_keep_their_ratio_and_a_zero_one_does_not_count() {
    let flyer = Character::new(vec3(200.0, 100.0, 0.0), vec3(2000.0, 1000.0, 1000.0));
    let (mut world, hero) = alone(Arcade::new(), flyer);
    let velocity = run(&mut world, hero, Vec3::ONE, 60).velocity();
    assert!(velocity.abs_diff_eq(vec3(200.0, 100.0, 0.0) * 0.5_f32.sqrt(), 0.01));
    assert_eq!(run(&mut world, hero, vec3(0.0, 1.0, 1.0), 60).velocity(), vec3(0.0, 100.0, 0.0));
}

#[test]
fn braking_slows_at_its_rate_and_ends_at_rest() {
    let (mut world, hero) = alone(Arcade::new(), walker().braking(vec2(240.0, 240.0)));
    run(&mut world, hero, -Vec2::X, 30);
    assert_near(run(&mut world, hero, Vec2::ZERO, 15).velocity().x, -60.0, 0.01);
    assert_eq!(run(&mut world, hero, Vec2::ZERO, 20).velocity(), Vec3::ZERO);
}

#[test]
fn a_jump_peaks_as_high_at_30_60_and_144_hertz() {
    for rate in [30, 60, 144] {
        let (mut world, hero) = alone(falling(), walker());
        world[hero].push(JUMP);
        let heights = (0..rate).map(|_| {
            world.step(1.0 / rate as f32);
            -world[hero].pos().y
        });
        assert_near(heights.fold(0.0, f32::max), 112.5, 0.5);
    }
}

#[test]
fn terminal_velocity_caps_a_fall_but_not_thrust() {
    let (mut world, hero) = alone(falling().terminal_velocity(50.0), walker());
    assert_eq!(run(&mut world, hero, Vec2::X, 60).velocity(), vec3(120.0, 50.0, 0.0));
}

#[test]
fn drag_takes_a_knock_back_away_and_leaves_thrust() {
    let (mut world, hero) = alone(Arcade::new().drag(vec2(8.0, 8.0)), walker());
    world[hero].push(vec2(0.0, 300.0));
    let velocity = run(&mut world, hero, Vec2::X, 15).velocity();
    assert!(velocity.abs_diff_eq(vec3(120.0, 300.0 * exp(-2.0), 0.0), 0.01));
}

#[test]
fn landing_on_tiles_cancels_the_fall_so_the_next_jump_is_whole() {
    let ground = |_, y| if y >= 4 { Tile::Solid } else { Tile::Empty };
    let mut world = World::new(falling());
    let hero = world.add(Actor::new(Vec2::ZERO, walker()).with_hitbox(FEET));
    (0..60).for_each(|_| world.step(Step::new(DT).tiles(&ground)));
    assert!(world[hero].sides().bottom);
    assert_eq!((world[hero].draw_pos(), world[hero].velocity()), ((0, 32), Vec3::ZERO));
    world[hero].push(JUMP);
    (0..22).for_each(|_| world.step(Step::new(DT).tiles(&ground)));
    assert_near(world[hero].pos().y, 32.0 - 112.5, 0.5);
}

#[test]
fn a_hop_on_z_comes_down_on_the_floor() {
    let (mut world, hero) = alone(Arcade::new().gravity(-400.0 * Vec3::Z).floor(0.0), walker());
    world[hero].push(100.0 * Vec3::Z);
    assert!(!run(&mut world, hero, Vec2::ZERO, 29).on_floor());
    let landed = run(&mut world, hero, Vec2::ZERO, 2);
    assert_eq!(
        (landed.on_floor(), landed.pos(), landed.velocity()),
        (true, Vec3::ZERO, Vec3::ZERO)
    );
}

#[test]
fn properties_choose_the_engine_and_positive_gravity_pulls_left_down_and_away() {
    let gravity =
        [("physics.gravity.x", "60"), ("physics.gravity.y", " 120"), ("physics.gravity.z", "180")];
    for (name, expected) in [("arcade", vec3(-60.0, 120.0, -180.0)), ("null", Vec3::ZERO)] {
        let others = [("physics.engine", name), ("physics.max_timestep", "0"), ("music", "on")];
        let engine = Engine::from_properties(gravity.into_iter().chain(others)).unwrap();
        let (mut world, hero) = alone(engine, walker());
        world.step(1.0);
        assert_eq!((world[hero].velocity(), world[hero].pos()), (expected, expected / 2.0));
    }
}

#[test]
fn drag_properties_act_each_on_its_own_axis() {
    for (axis, name) in
        ["physics.drag.x", "physics.drag.y", "physics.drag.z"].into_iter().enumerate()
    {
        let (mut world, hero) = alone(Engine::from_properties([(name, "1e6")]).unwrap(), walker());
        world[hero].push(Vec3::ONE);
        assert_eq!(run(&mut world, hero, Vec2::ZERO, 1).velocity(), Vec3::ONE - Vec3::AXES[axis]);
    }
}

#[test]
fn a_bad_property_is_an_error_that_quotes_it() {
    for (name, value) in [
        ("physics.engine", "Arcade"),
        ("physics.gravity.y", "9,8"),
        ("physics.gravity.x", "NaN"),
        ("physics.drag.z", "-1"),
        ("physics.max_timestep", ""),
        ("physics.gravitas", "1"),
    ] {
        let error = Engine::from_properties([(name, value)]).unwrap_err().to_string();
        assert!(
            error.contains(&format!("{name:?}")) && error.contains(&format!("{value:?}")),
            "{error}"
        );
    }
}

#[test]
fn the_null_back_end_moves_nothing() {
    let (mut world, hero) = alone(Null, walker());
    world[hero].push(JUMP);
    assert_eq!(run(&mut world, hero, Vec2::X, 10).pos(), Vec3::ZERO);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn no_drag_and_no_step_reverses_a_velocity(rate in odd::number(), dt in odd::number()) {
        let (mut world, hero) = alone(Arcade::new().drag(Vec2::splat(rate)).max_timestep(0.0), walker());
        world[hero].push(vec2(50.0, 0.0));
        world.step(dt);
        prop_assert!((0.0..=50.0).contains(&world[hero].velocity().x) && world[hero].pos().x >= 0.0);
    }

    #[test]
    fn no_push_takes_an_actor_out_of_a_room(
        pushes in prop::collection::vec((-9e3_f32..9e3, -9e3_f32..9e3), 60),
    ) {
        let room = |x: i32, y: i32| if x.abs() < 5 && y.abs() < 3 { Tile::Empty } else { Tile::Solid };
        let mut world = World::new(falling());
        let hero = world.add(Actor::new(Vec2::ZERO, walker()).with_hitbox(FEET));
        for push in pushes {
            world[hero].push(Vec2::from(push));
            world.step(Step::new(DT).tiles(&room));
            prop_assert!(world[hero].hitbox().is_some_and(|hitbox| !overlaps_solid(hitbox, &room)));
        }
    }

    #[test]
    fn odd_numbers_leave_every_actor_finite(
        [a, b, c, d, e, f] in prop::array::uniform6(odd::vector()),
        hitboxes in prop::collection::vec(odd::rect(), 0..30),
    ) {
        let laws = Arcade::new().gravity(a).drag(b).terminal_velocity(c.x).max_timestep(c.y).floor(d.x);
        let mut world = World::new(laws);
        for hitbox in hitboxes {
            let id = world.add(Actor::new(hitbox.size(), Character::new(d, e).braking(f)).with_hitbox(hitbox));
            world[id].steer(a);
            world[id].push(hitbox.pos());
        }
        let bars = |x: i32, y: i32| if x % 9 == 0 || y % 9 == 0 { Tile::Solid } else { Tile::Empty };
        for dt in [f.x, DT, e.y] {
            world.step(Step::new(dt).tiles(&bars));
        }
        prop_assert!(world.iter().all(|(_, actor)| actor.pos().is_finite() && actor.velocity().is_finite()));
    }
}
