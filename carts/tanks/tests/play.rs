//! Whole battles, played through the buttons.

use recre8::*;
use recre8_test::{Console, Input, PowerOn};
use tanks::{Battle, FLAGS_TO_WIN, Phase, Tanks};

fn battle(console: &Console<Tanks>) -> &Battle {
    console.game().battle.as_ref().expect("a battle is under way")
}

fn sit_out(console: &mut Console<Tanks>) {
    while !matches!(battle(console).phase, Phase::Won(_)) {
        assert!(console.frame() < 15_000, "the bots can't finish a battle");
        console.wait(1);
    }
}

#[test]
fn the_winning_replay_takes_the_flags_and_its_medal_is_saved() {
    let mut console = Console::boot(Tanks::default());
    console.play(include_str!("win.replay"));
    assert_eq!((battle(&console).phase, battle(&console).flags[0]), (Phase::Won(0), FLAGS_TO_WIN));

    let start = PowerOn { seed: 0, save: console.save().to_vec() };
    Console::boot_with(Tanks::default(), &start).wait(1).assert_screen("title_with_a_medal");
}

#[test]
fn a_tank_that_sits_still_loses_and_the_next_battle_starts_afresh() {
    let mut console = Console::boot(Tanks::default());
    sit_out(console.tap(Button::A));
    assert_ne!(battle(&console).phase, Phase::Won(0));
    console.wait(60).assert_screen("lost").tap(Button::A).tap(Button::A);
    assert_eq!((battle(&console).flags, battle(&console).round.living().count()), ([0; 4], 4));
}

#[test]
fn bots_of_the_higher_skills_finish_a_battle_too() {
    for (seed, choice) in [(1, Button::Right), (2, Button::Left)] {
        let start = PowerOn { seed, ..PowerOn::default() };
        let mut console = Console::boot_with(Tanks::default(), &start);
        sit_out(console.tap(choice).tap(Button::A));
        assert_ne!(battle(&console).phase, Phase::Won(0));
    }
}

#[test]
fn each_player_who_joins_drives_their_own_tank() {
    let mut console = Console::boot(Tanks::default());
    for player in 2..=4 {
        console.tap(Input::player(player, Button::A));
    }
    console.assert_screen("four_players").tap(Button::A).wait(110);
    for player in 1..=4 {
        let before = battle(&console).round.fighters;
        console.hold(Input::player(player, Button::Up), 5);
        let after = battle(&console).round.fighters;
        assert!((0..4).all(|team| (before[team].tank != after[team].tank) == (team + 1 == player)));
    }
}
