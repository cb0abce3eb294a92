//! Whole games, played through the buttons.

use delve::{Delve, Outcome, Quest, Species};
use recre8::*;
use recre8_test::{Console, PowerOn};

/// The first pit is in the passage to the right of the start, and ends at this x.
const PAST_THE_PIT: f32 = 120.0;

fn start() -> Console<Delve> {
    let mut console = Console::boot(Delve::default());
    console.tap(Button::A);
    console
}

fn quest(console: &Console<Delve>) -> &Quest {
    console.game().quest.as_ref().expect("a quest is under way")
}

#[test]
fn the_winning_replay_opens_every_door_and_its_score_is_saved() {
    let mut console = Console::boot(Delve::default());
    console.play(include_str!("win.replay"));
    assert_eq!((quest(&console).outcome, quest(&console).doors.len()), (Some(Outcome::Escaped), 0));

    let start = PowerOn { seed: 0, save: console.save().to_vec() };
    assert_eq!(Console::boot_with(Delve::default(), &start).game().best, quest(&console).score());
}

#[test]
fn walking_into_a_pit_again_and_again_loses_and_the_next_game_starts_afresh() {
    let mut console = start();
    console.hold(Button::Right, 1500).assert_screen("lost");
    assert_eq!(quest(&console).outcome, Some(Outcome::Perished));
    console.tap(Button::A);
    assert_eq!((quest(&console).outcome, quest(&console).hero.hearts), (None, 5));
    assert_eq!(console.game().best, 0);
}

#[test]
fn a_player_who_is_still_swinging_the_sword_gets_to_read_the_ending() {
    let mut console = start();
    while quest(&console).outcome.is_none() {
        console.hold(Button::Right, 1);
    }
    for _ in 0..20 {
        assert!(quest(console.tap(Button::A).wait(20)).outcome.is_some());
    }
    assert_eq!(quest(console.wait(30).tap(Button::A)).outcome, None);
}

#[test]
fn a_tie_is_not_a_new_best() {
    let mut first = Console::boot(Delve::default());
    first.play(include_str!("win.replay"));
    let start = PowerOn { seed: 0, save: first.save().to_vec() };
    let mut second = Console::boot_with(Delve::default(), &start);
    second.play(include_str!("win.replay"));
    assert_eq!(quest(&second).score(), quest(&first).score());
    assert!(second.picture() != first.picture(), "only the first says that it is a new best");
}

#[test]
fn a_hop_clears_the_pit_and_the_lantern_comes_along() {
    let mut console = start();
    console.hold(Button::Right, 68).hold(Button::Right | Button::B, 12);
    let Quest { world, hero, .. } = quest(&console);
    assert!(world[hero.body].pos().z > 8.0);
    assert_eq!(world[hero.lantern].pos(), world[hero.body].pos() + vec3(6.0, 0.0, 0.0));
    console.hold(Button::Right, 20);
    assert!(quest(&console).hero_pos().x > PAST_THE_PIT && quest(&console).hero.hearts == 5);
}

#[test]
fn a_monsters_touch_takes_one_heart_and_knocks_the_hero_back() {
    let mut console = start();
    let Quest { world, hero, monsters, .. } = console.game_mut().quest.as_mut().unwrap();
    let before = world[hero.body].pos();
    world[monsters[0].body].set_pos(before + vec3(4.0, 0.0, 0.0));
    console.wait(25);
    assert_eq!(quest(&console).hero.hearts, 4);
    assert!(quest(&console).hero_pos().x < before.x - 12.0);
}

#[test]
fn a_warden_that_falls_into_a_pit_still_gives_up_its_key() {
    let mut console = start();
    let Quest { world, monsters, hero, .. } = console.game_mut().quest.as_mut().unwrap();
    let warden = monsters.iter().find(|it| it.species == Species::Warden).unwrap().body;
    // A monster that has not seen the hero never moves, so it is not asked whether it has fallen.
    world[hero.body].set_pos(vec2(PAST_THE_PIT + 16.0, 312.0));
    world[warden].set_pos(vec2(PAST_THE_PIT - 4.0, 312.0));
    console.wait(3);
    assert!(quest(&console).world.get(warden).is_none() && quest(&console).hero.keys == 1);
}
