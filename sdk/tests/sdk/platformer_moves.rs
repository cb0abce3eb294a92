//! Walls, the dash, the roll and the dive, and the ground's kinds.

use recre8::Button::{A, B, Down, Left, Right, Up, X};
use recre8::platformer::HeroEvent::*;
use recre8::platformer::*;
use recre8::*;

use crate::platformer::*;

/// A hero at x = 2 touches it.
fn wall(x: i32, _: i32) -> Tile {
    solid_if(x >= 1)
}

#[test]
fn pushing_against_a_wall_slides_at_40() {
    let mut hero = at(2.0, 0.0, Preset::Precise);
    hold(&mut hero, Right, 30, &wall);
    assert_eq!((hero.mode(), hero.velocity().y), (HeroMode::WallSlide, 40.0));
}

#[test]
fn a_wall_jump_works_within_two_pixels_and_steers_for_ten_ticks() {
    assert_eq!(until(WallJumped, &mut at(-0.1, 0.0, Preset::Precise), A, &wall), None);
    let mut hero = at(0.0, 0.0, Preset::Precise);
    assert_eq!(until(WallJumped, &mut hero, A, &wall), Some(1));
    assert_eq!(hero.velocity(), vec2(-130.0, -105.0));
    hold(&mut hero, Right | A, 10, &wall);
    assert_eq!((hero.facing(), hero.velocity().x), (-1.0, -90.0));
    hero.tick(Right | A, &wall);
    assert!(hero.facing() == 1.0 && hero.velocity().x > -90.0);
}

#[test]
fn a_dash_covers_36_pixels_each_of_eight_ways_and_leaves_at_160() {
    let across = [NONE, Left.into(), Right.into()];
    for way in across.into_iter().flat_map(|x| [x, x | Up, x | Down]) {
        let aim = if way == NONE { Vec2::X } else { way.dpad() };
        let mut hero = at(0.0, 0.0, Preset::Precise);
        hold(&mut hero, way | B, 9, &sky);
        assert!(hero.hitbox().pos().abs_diff_eq(aim * 36.0, 0.01), "{way:?}");
        assert_eq!(hero.mode(), HeroMode::Dash);
        hero.tick(way, &sky);
        // The tick's own gravity and drag have already acted.
        assert!(hero.velocity().abs_diff_eq(aim * 160.0, 15.01), "{way:?}");
    }
}

#[test]
fn snappy_dashes_only_sideways() {
    let mut hero = at(0.0, 0.0, Preset::Snappy);
    hero.tick(Up | Left | B, &sky);
    assert_eq!(hero.velocity(), vec2(-240.0, 0.0));
}

#[test]
fn a_direction_three_ticks_late_still_aims_a_dash() {
    for (late, aim) in [(3, Vec2::NEG_Y), (4, Vec2::X)] {
        let mut hero = at(0.0, 0.0, Preset::Precise);
        hold(&mut hero, B, late, &sky);
        hero.tick(Up | B, &sky);
        assert_eq!(hero.velocity(), aim * 240.0);
    }
}

#[test]
fn a_second_dash_waits_for_the_cooldown_and_needs_the_ground() {
    for (y, again) in [(STANDING, Some(3)), (-9000.0, None)] {
        let mut hero = at(0.0, y, Preset::Precise);
        hero.tick(B.into(), &flat);
        hold(&mut hero, NONE, 9, &flat);
        assert_eq!(until(Dashed, &mut hero, B, &flat), again);
    }
}

#[test]
fn a_dash_slips_onto_a_ledge_within_three_pixels() {
    let ledge = |x: i32, y: i32| solid_if(x >= 2 && y >= 0);
    for (low_by, x) in [(3.0, 36.0), (3.5, 10.0)] {
        let mut hero = at(0.0, STANDING + low_by, Preset::Precise);
        hold(&mut hero, B, 9, &ledge);
        assert_near(hero.hitbox().x, x);
    }
}

#[test]
fn climbing_has_its_speeds_and_costs() {
    for (buttons, moved, stamina) in
        [(X | Up, -45.0, 65.0), (X.into(), 0.0, 100.0), (X | Down, 80.0, 110.0)]
    {
        let mut hero = at(0.5, 0.0, Preset::Precise);
        hold(&mut hero, buttons, 60, &wall);
        assert_eq!(hero.hitbox().x, 2.0);
        assert_near(hero.hitbox().y, moved);
        assert_near(hero.stamina(), stamina);
    }
}

#[test]
fn a_jump_up_a_wall_costs_a_quarter_and_a_tired_hero_lets_go() {
    let mut hero = at(2.0, 0.0, Preset::Precise);
    assert_eq!(until(ClimbJumped, &mut hero, X | Down | A, &wall), Some(1));
    assert_eq!((hero.stamina(), hero.velocity().x), (82.5, 0.0));
    let mut hero = at(2.0, 0.0, Preset::Precise);
    assert_eq!(until(Exhausted, &mut hero, X | Up, &wall), Some(148));
    assert_eq!(until(Grabbed, &mut hero, X | Up, &wall), None);
}

#[test]
fn a_climb_ends_in_a_hop_that_lands_on_a_pillar_one_tile_wide() {
    let pillar = |x: i32, y: i32| solid_if(x == 1 && y >= 0);
    let mut hero = at(2.0, 20.0, Preset::Precise);
    until(Hopped, &mut hero, X | Up, &pillar).unwrap();
    hold(&mut hero, X | Up, 60, &pillar);
    assert_eq!((hero.on_ground(), hero.hitbox().bottom(), hero.stamina()), (true, 0.0, 110.0));
}

#[test]
fn a_roll_lasts_19_ticks_after_a_tap_or_a_hard_landing() {
    let (mut tapped, mut landed) = (gifted(0.0, STANDING), gifted(0.0, -80.0));
    let start = tapped.hitbox().x;
    tapped.tick(Right | Down, &flat);
    hold(&mut tapped, NONE, 18, &flat);
    assert_near(tapped.hitbox().x - start, 38.0);

    until(Rolled, &mut landed, Left, &flat).unwrap();
    hold(&mut landed, NONE, 19, &flat);
    for (mut hero, speed) in [(tapped, 120.0), (landed, -120.0)] {
        assert_eq!((hero.mode(), hero.velocity().x), (HeroMode::Roll, speed));
        hero.tick(NONE, &flat);
        assert_eq!(hero.mode(), HeroMode::Free);
    }
    assert_eq!(until(Rolled, &mut gifted(0.0, -12.0), Left, &flat), None);
}

#[test]
fn a_dive_goes_straight_down_at_320() {
    let mut hero = gifted(0.0, -80.0);
    hero.set_velocity(vec2(90.0, 0.0));
    assert_eq!(until(Landed, &mut hero, Down | A, &flat), Some(14));
    assert_eq!((hero.hitbox().x, hero.landing_speed(), hero.mode()), (0.0, 320.0, HeroMode::Free));
}

fn on(surface: Surface, hero: &mut Platformer, buttons: Buttons, ticks: u32) {
    (0..ticks).for_each(|_| hero.tick_on(buttons, Stage::new(&flat).surfaces(&|_, _| surface)));
}

#[test]
fn ice_slides_a_conveyor_carries_and_a_spring_throws() {
    let standing = || at(0.0, STANDING, Preset::Precise);
    let mut hero = standing();
    on(Surface::Ice, &mut hero, Right.into(), 6);
    assert_near(hero.velocity().x, 15.0);

    let mut hero = standing();
    on(Surface::Conveyor(-30.0), &mut hero, NONE, 60);
    assert_near(hero.hitbox().x, -30.0);
    on(Surface::Conveyor(-30.0), &mut hero, A.into(), 1);
    assert_eq!(hero.velocity().x, -30.0);

    let mut hero = standing();
    on(Surface::Spring(250.0), &mut hero, B.into(), 1);
    assert!(hero.just(Launched) && !hero.on_ground());
    assert_eq!((hero.velocity().y, hero.dashes_left()), (-250.0, 1));
}

/// Moves a platform by `step` on each tick, and returns whether it ever crushed the hero.
fn ride(
    hero: &mut Platformer,
    platform: &mut Platform,
    (step, ticks): (Vec2, u32),
    buttons: Buttons,
    tiles: &dyn Tiles,
) -> bool {
    let start = platform.rect().pos();
    (1..=ticks).fold(false, |crushed, tick| {
        platform.move_to(start + step * tick as f32);
        hero.tick_on(buttons, Stage::new(tiles).platforms(&[*platform]));
        crushed | hero.just(Crushed)
    })
}

#[test]
fn a_platform_carries_its_rider_any_way_with_no_shiver() {
    let solid = Platform::new(Rect::new(0.0, 0.0, 24.0, 4.0));
    for step in
        [vec2(0.3, 0.0), vec2(-0.7, 0.4), vec2(0.0, -1.3), vec2(31.0, 20.0), vec2(-9.0, -30.0)]
    {
        for mut platform in [solid, solid.one_way()] {
            let mut hero = at(9.4, STANDING, Preset::Precise);
            for tick in 1..=100 {
                platform.move_to(step * tick as f32);
                hero.tick_on(NONE, Stage::new(&sky).platforms(&[platform]));
                let (x, y) = hero.draw_pos();
                assert_eq!(vec2(x.into(), y.into()) - platform.rect().pos(), vec2(9.0, STANDING));
                assert!(hero.on_ground() && hero.events().count() == 0, "{step} {tick} {hero:?}");
            }
        }
    }
}

#[test]
fn a_platform_lends_its_speed_to_a_jump_but_never_downward() {
    for (step, velocity) in [(vec2(1.0, -1.0), vec2(60.0, -165.0)), (Vec2::Y, vec2(0.0, -105.0))] {
        let mut platform = Platform::new(Rect::new(0.0, 0.0, 24.0, 4.0));
        let mut hero = at(9.0, STANDING, Preset::Precise);
        ride(&mut hero, &mut platform, (step, 10), NONE, &sky);
        ride(&mut hero, &mut platform, (step, 1), A.into(), &sky);
        assert!(hero.velocity().abs_diff_eq(velocity, 0.01), "{}", hero.velocity());
    }
}

#[test]
fn a_platform_carries_whoever_holds_its_side() {
    let mut platform = Platform::new(Rect::new(8.0, -8.0, 8.0, 24.0));
    let mut hero = at(2.0, 0.0, Preset::Precise);
    ride(&mut hero, &mut platform, (Vec2::ZERO, 1), X.into(), &sky);
    ride(&mut hero, &mut platform, (vec2(2.0, -1.0), 20), X.into(), &sky);
    assert_eq!((hero.hitbox().pos(), hero.mode()), (vec2(42.0, -20.0), HeroMode::Climb));
}

#[test]
fn a_platform_pushes_and_crushes_only_when_there_is_no_room_left() {
    let room = |x: i32, y: i32| solid_if(x >= 4 || !(-4..0).contains(&y));
    for (rect, step, room_for) in [
        (Rect::new(-8.0, -8.0, 8.0, 8.0), Vec2::X, 26),
        (Rect::new(0.0, -24.0, 24.0, 8.0), Vec2::Y, 8),
        (Rect::new(0.0, 0.0, 24.0, 8.0), Vec2::NEG_Y, 24),
    ] {
        let (mut hero, mut platform) = (at(4.0, STANDING, Preset::Precise), Platform::new(rect));
        assert!(!ride(&mut hero, &mut platform, (step, room_for), NONE, &room), "{step}");
        assert!(ride(&mut hero, &mut platform, (step, 1), NONE, &room), "{step}");
        assert!(!collide::overlaps_solid(hero.hitbox(), &room));
    }
}
