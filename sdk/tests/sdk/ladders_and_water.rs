//! Climbing ladders and swimming, and how they look.

use recre8::Button::{A, Down, Left, Right, Up};
use recre8::anim::*;
use recre8::platformer::*;
use recre8::*;

use crate::platformer::{NONE, at, hold};
use crate::slopes::picture;

const TOWER: &[&str] = &["......", "##H###", "..H...", "..H...", "..H...", "..H...", "######"];
/// As a map of 16-pixel tiles has it.
const WIDE_TOWER: &[&str] = &["......", "##HH##", "..HH..", "..HH..", "..HH..", "..HH..", "######"];
const POOL: &[&str] = &[
    "#......#", "#......#", "##~~~~##", "##~~~~##", "##~~~~##", "##~~~~##", "##~~~~##", "########",
];

fn events(
    hero: &mut Platformer,
    buttons: impl Into<Buttons>,
    ticks: u32,
    tiles: &impl Tiles,
) -> Vec<HeroEvent> {
    let buttons = buttons.into();
    let tick = |_| {
        hero.tick(buttons, tiles);
        hero.events()
    };
    (0..ticks).flat_map(tick).collect()
}

#[test]
fn a_hero_climbs_to_the_top_of_a_ladder_stands_there_and_climbs_down() {
    for (rows, size, middle) in [
        (TOWER, vec2(6.0, 8.0), 20.0),
        (TOWER, vec2(8.0, 8.0), 20.0),
        (WIDE_TOWER, vec2(10.0, 14.0), 24.0),
    ] {
        let (tiles, mut hero) =
            (picture(rows), at(15.3 - size.x / 2.0, 48.0 - size.y, Preset::Classic));
        hero.tuning.size = size;
        assert_eq!(events(&mut hero, Up, 90, &tiles), [HeroEvent::GrabbedLadder]);
        assert_eq!((hero.hitbox().center().x, hero.hitbox().bottom()), (middle, 8.0));
        assert!(hero.on_ground() && hero.mode() == HeroMode::Free);

        hero.set_pos(hero.hitbox().pos() + vec2(3.0, 0.0));
        assert_eq!(events(&mut hero, Down, 90, &tiles), [HeroEvent::GrabbedLadder]);
        assert!(
            hero.hitbox().bottom() == 48.0 && hero.on_ground() && hero.mode() == HeroMode::Free
        );
    }
}

#[test]
fn only_the_top_of_a_ladder_is_a_floor() {
    let tiles = picture(TOWER);
    for (y, floor) in [(-20.0, 8.0), (9.0, 48.0)] {
        let mut hero = at(17.0, y, Preset::Classic);
        hold(&mut hero, NONE, 60, &tiles);
        assert_eq!(hero.hitbox().bottom(), floor);
    }
}

#[test]
fn a_hero_hangs_still_on_a_ladder_until_it_jumps_drops_or_steps_off() {
    let (tiles, mut hero) = (picture(TOWER), at(17.0, 40.0, Preset::Classic));
    hold(&mut hero, Up, 12, &tiles);
    hold(&mut hero, NONE, 60, &tiles);
    assert!(hero.mode() == HeroMode::Ladder && (hero.hitbox().y - 30.0).abs() < 0.01);
    for (buttons, expected) in [
        (Right | A, &[HeroEvent::Jumped][..]),
        (Down | A, &[HeroEvent::Dropped]),
        (Left.into(), &[]),
    ] {
        let mut hero = hero.clone();
        assert_eq!(events(&mut hero, buttons, 1, &tiles), expected);
        hold(&mut hero, buttons, 9, &tiles);
        assert_eq!(hero.mode(), HeroMode::Free);
    }
}

#[test]
fn a_hero_splashes_in_sinks_slowly_rests_at_the_surface_and_jumps_out() {
    let (tiles, mut hero) = (picture(POOL), at(30.0, -10.0, Preset::Classic));
    assert_eq!(events(&mut hero, NONE, 60, &tiles), [HeroEvent::EnteredWater]);
    assert_eq!((hero.mode(), hero.velocity()), (HeroMode::Swim, vec2(0.0, 15.0)));
    assert_eq!(events(&mut hero, A, 2, &tiles), [HeroEvent::Stroked]);

    assert_eq!(events(&mut hero, Up, 90, &tiles), []);
    let floating = hero.hitbox();
    assert_eq!(events(&mut hero, Up, 30, &tiles), []);
    assert!((16.0..18.0).contains(&floating.center().y) && hero.hitbox().y - floating.y > -1.0);

    let expected = [HeroEvent::Jumped, HeroEvent::LeftWater, HeroEvent::Landed];
    assert_eq!(
        events(&mut hero, Right | A, 60, &|x, y| if x > 6 { Tile::Solid } else { tiles(x, y) }),
        expected
    );
    assert_eq!(hero.hitbox().bottom(), 16.0);
}

#[test]
fn a_hero_wades_through_shallow_water_and_up_a_beach() {
    let tiles = picture(&["......../#", "#~~~~~~/##", "##########"]);
    let mut hero = at(9.0, 2.0, Preset::Classic);
    hero.tuning.size = vec2(10.0, 14.0);
    hold(&mut hero, Right, 10, &tiles);
    assert!(hero.in_water() && hero.mode() == HeroMode::Free && hero.velocity().x == 90.0);
    assert_eq!(events(&mut hero, Right, 35, &tiles), [HeroEvent::LeftWater]);
}

#[test]
fn a_swimmer_stays_under_water_past_a_ladder() {
    let tiles = picture(&["~~~H~~~", "~~~H~~~", "~~~H~~~", "~~~H~~~"]);
    assert_eq!(
        events(&mut at(2.0, 9.0, Preset::Classic), Right, 50, &tiles),
        [HeroEvent::EnteredWater]
    );
}

#[test]
fn a_hero_without_the_abilities_falls_through_water_and_past_ladders() {
    for rows in [TOWER, POOL] {
        let mut hero = at(17.0, 17.0, Preset::Classic);
        hero.tuning.abilities = Abilities::NONE;
        assert_eq!(events(&mut hero, Up, 30, &picture(rows)), [HeroEvent::Landed]);
    }
}

#[test]
fn ladders_and_water_have_poses_of_their_own_or_borrow_the_nearest() {
    let clip = || Clip::uniform(Playback::Loop, &[1], 1.0);
    let plain = HeroClips::new(clip());
    let full = plain.clone().clip(Pose::Ladder, clip()).clip(Pose::Swim, clip());
    for (rows, buttons, states) in [
        (TOWER, Up.into(), ["ladder", "climb"]),
        (POOL, Up.into(), ["swim", "jump"]),
        (POOL, NONE, ["tread", "fall"]),
    ] {
        for (clips, state) in [&full, &plain].into_iter().zip(states) {
            let (mut hero, mut animator) = (at(17.0, 38.0, Preset::Classic), clips.animator());
            let mut driver = HeroDriver::new(&animator.params);
            for tick in 0..16 {
                hero.tick(buttons, &picture(rows));
                animator.update_with(&mut driver, &hero, DT);
                assert!(tick < 8 || animator.state_name() == state, "{}", animator.state_name());
            }
        }
    }
    assert_eq!(full.spec().compile().unwrap().flickering_pairs(HeroDriver::EXCLUSIVE), []);
}

#[test]
fn a_game_keeps_a_swimming_state_and_bool_of_its_own() {
    let clip = Clip::uniform(Playback::Loop, &[1], 1.0);
    let swim = TransitionSpec::any("swim", Cond::Is("swimming".into())).priority(5).holds();
    let spec = HeroClips::new(clip.clone()).spec().bool("swimming");
    let mut animator = spec.state(StateSpec::new("swim", clip)).transition(swim).animator();
    let (mut hero, mut driver) = (at(0.0, 0.0, Preset::Classic), HeroDriver::new(&animator.params));
    let swimming = animator.params.id("swimming").unwrap();
    for (is_swimming, state) in [(true, "swim"), (true, "swim"), (true, "swim"), (false, "fall")] {
        animator.params.set_bool(swimming, is_swimming);
        hero.tick(NONE, &picture(&[]));
        animator.update_with(&mut driver, &hero, DT);
        assert_eq!(animator.state_name(), state);
    }
}
