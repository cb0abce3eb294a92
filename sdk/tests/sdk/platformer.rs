//! The feel of running and jumping, in ticks and pixels.

use recre8::Button::{A, Down, Left, Right, Y};
use recre8::platformer::*;
use recre8::*;

pub const NONE: Buttons = Buttons::NONE;
/// The top of a hero that stands on a floor at y = 0.
pub const STANDING: f32 = -8.0;

pub fn solid_if(solid: bool) -> Tile {
    if solid { Tile::Solid } else { Tile::Empty }
}

pub fn flat(_: i32, y: i32) -> Tile {
    solid_if(y >= 0)
}

pub fn sky(_: i32, _: i32) -> Tile {
    Tile::Empty
}

pub fn at(x: f32, y: f32, tuning: impl Into<Tuning>) -> Platformer {
    Platformer::new(vec2(x, y), tuning)
}

pub fn gifted(x: f32, y: f32) -> Platformer {
    let mut hero = at(x, y, Preset::Precise);
    hero.tuning.abilities = Abilities::ALL;
    hero
}

pub fn hold(hero: &mut Platformer, buttons: impl Into<Buttons>, ticks: u32, tiles: &impl Tiles) {
    let buttons = buttons.into();
    (0..ticks).for_each(|_| hero.tick(buttons, tiles));
}

/// The tick, from 1, on which `event` happens while `buttons` are held.
pub fn until(
    event: HeroEvent,
    hero: &mut Platformer,
    buttons: impl Into<Buttons>,
    tiles: &impl Tiles,
) -> Option<u32> {
    let buttons = buttons.into();
    (1..=900).find(|_| {
        hero.tick(buttons, tiles);
        hero.just(event)
    })
}

#[track_caller]
pub fn assert_near(actual: f32, expected: f32) {
    assert!((actual - expected).abs() < 0.01, "{actual} is not {expected}");
}

fn jump_height(preset: Preset, ticks_held: u32) -> f32 {
    let mut hero = at(0.0, STANDING, preset);
    let heights = (0..60).map(|tick| {
        hero.tick(if tick < ticks_held { A.into() } else { NONE }, &flat);
        STANDING - hero.hitbox().y
    });
    heights.fold(0.0, f32::max)
}

#[test]
fn a_held_jump_rises_27_pixels_a_tap_7_and_a_cut_tap_less() {
    assert_near(jump_height(Preset::Precise, 60), 26.75);
    assert_near(jump_height(Preset::Precise, 1), 7.0);
    assert_near(jump_height(Preset::Snappy, 60), 26.75);
    assert_near(jump_height(Preset::Snappy, 1), 3.25);
}

#[test]
fn each_preset_reaches_its_top_speed_in_its_own_time() {
    for (preset, buttons, speed, ticks) in [
        (Preset::Precise, Right.into(), 90.0, 6),
        (Preset::Precise, Right | Y, 140.0, 9),
        (Preset::Snappy, Right.into(), 90.0, 2),
        (Preset::Momentum, Right | Y, 160.0, 16),
        (Preset::Classic, Right | Y, 90.0, 6),
    ] {
        let mut hero = at(0.0, STANDING, preset);
        hold(&mut hero, buttons, ticks - 1, &flat);
        assert!(hero.velocity().x < speed - 1.0, "{preset:?}");
        for ticks in [1, 30] {
            hold(&mut hero, buttons, ticks, &flat);
            assert_near(hero.velocity().x, speed);
        }
    }
}

#[test]
fn the_air_gives_less_control_and_excess_speed_is_shed_gently() {
    let mut hero = at(0.0, 0.0, Preset::Precise);
    hold(&mut hero, Right, 6, &sky);
    assert_near(hero.velocity().x, 65.0);

    let mut hero = at(0.0, STANDING, Preset::Precise);
    hero.set_velocity(vec2(200.0, 0.0));
    hold(&mut hero, Right, 6, &flat);
    assert_near(hero.velocity().x, 160.0);
}

#[test]
fn a_fall_is_capped_by_what_is_held() {
    for (buttons, cap) in [(NONE, 160.0), (Down.into(), 240.0), (A.into(), 30.0)] {
        let mut hero = gifted(0.0, 0.0);
        hold(&mut hero, buttons, 90, &sky);
        assert_eq!(hero.velocity().y, cap);
    }
}

#[test]
fn a_late_jump_works_on_the_sixth_tick_past_a_ledge_and_not_on_the_seventh() {
    let ledge = |x: i32, y: i32| solid_if(y >= 0 && x < 2);
    for (tick, works) in [(1, true), (6, true), (7, false)] {
        let mut hero = at(0.0, STANDING, Preset::Classic);
        hero.tick(Right.into(), &ledge);
        while hero.on_ground() {
            hero.tick(Right.into(), &ledge);
        }
        hold(&mut hero, Right, tick - 1, &ledge);
        hero.tick(Right | A, &ledge);
        assert_eq!(hero.just(HeroEvent::Jumped), works, "tick {tick}");
    }
}

#[test]
fn an_early_press_waits_for_six_ticks_and_not_for_seven() {
    let falling = || at(0.0, -80.0, Preset::Classic);
    let first_chance = until(HeroEvent::Landed, &mut falling(), NONE, &flat).unwrap() + 1;
    for (ticks, jumps_on) in [(1, Some(1)), (6, Some(6)), (7, None)] {
        let mut hero = falling();
        hold(&mut hero, NONE, first_chance - ticks, &flat);
        assert_eq!(until(HeroEvent::Jumped, &mut hero, A, &flat), jumps_on);
    }
}

#[test]
fn a_jump_slips_round_a_corner_within_three_pixels() {
    let block = |x: i32, y: i32| solid_if(y >= 0 || (x, y) == (0, -3));
    for (start, end) in [(5.0, 8.0), (7.5, 8.0), (4.9, 4.9), (-3.0, -6.0), (-2.9, -2.9)] {
        let mut hero = at(start, STANDING, Preset::Classic);
        let bumped = until(HeroEvent::Bumped, &mut hero, A, &block).is_some();
        assert_eq!((hero.hitbox().x, bumped), (end, start == end));
    }
}

#[test]
fn there_is_one_air_jump_between_landings() {
    let mut hero = at(0.0, STANDING, Preset::Snappy);
    for _ in 0..2 {
        for expected in [Some(HeroEvent::Jumped), Some(HeroEvent::AirJumped), None] {
            hero.tick(A.into(), &flat);
            assert_eq!(hero.events().next(), expected);
            hold(&mut hero, A, 10, &flat);
            hero.tick(NONE, &flat);
        }
        until(HeroEvent::Landed, &mut hero, NONE, &flat).unwrap();
    }
}

#[test]
fn a_one_way_floor_is_jumped_up_through_and_dropped_down_through() {
    let shelf = |x: i32, y: i32| if y == -2 { Tile::OneWay } else { flat(x, y) };
    let mut hero = at(0.0, STANDING, Preset::Classic);
    until(HeroEvent::Landed, &mut hero, A, &shelf).unwrap();
    assert_eq!(hero.hitbox().bottom(), -16.0);
    hero.tick(NONE, &shelf);
    assert_eq!(until(HeroEvent::Dropped, &mut hero, Down | A, &shelf), Some(1));
    until(HeroEvent::Landed, &mut hero, NONE, &shelf).unwrap();
    assert_eq!(hero.hitbox().bottom(), 0.0);
    assert_eq!(until(HeroEvent::Jumped, &mut hero, Down | A, &shelf), Some(1));
}

#[test]
fn a_hero_a_rounding_error_above_the_floor_is_drawn_on_it() {
    let mut hero = at(0.0, 120.0_f32.next_down(), Preset::Classic);
    hero.tick(NONE, &|_, y| solid_if(y >= 16));
    assert_eq!(hero.draw_pos(), (0, 120));
    let mut hero = at(0.0, 124.0_f32.next_down(), Preset::Classic);
    hero.tuning.size.y = 12.0;
    hero.tick(NONE, &|_, y| solid_if(y >= 17));
    assert_eq!(hero.draw_pos(), (0, 124));
}

#[test]
fn buttons_can_be_rebound() {
    let mut hero = at(0.0, STANDING, Preset::Classic);
    hero.controls.jump = Left | Y;
    assert_eq!(until(HeroEvent::Jumped, &mut hero, A, &flat), None);
    assert_eq!(until(HeroEvent::Jumped, &mut hero, Y, &flat), Some(1));
}

#[test]
fn a_games_own_ability_takes_over_from_gravity_and_still_collides() {
    let roof = |_: i32, y: i32| solid_if(y < -2);
    let mut hero = at(0.0, 0.0, Preset::Classic);
    for expected in (1..=30).map(|tick| (-tick as f32).max(-16.0)) {
        hero.tick_with(NONE, Stage::new(&roof), |hero| {
            hero.set_velocity(vec2(0.0, -60.0));
            Steering::Custom
        });
        assert_near(hero.hitbox().y, expected);
    }
    assert_eq!(hero.mode(), HeroMode::Custom);
    hero.tick(NONE, &roof);
    assert!(hero.mode() == HeroMode::Free && hero.velocity().y > 0.0);
}
