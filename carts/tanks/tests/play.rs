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
    sit_out(console.tap(Button::A).tap(Button::A));
    assert_ne!(battle(&console).phase, Phase::Won(0));
    console.wait(60).assert_screen("lost").tap(Button::A);
    assert_eq!((battle(&console).flags, battle(&console).round.living().count()), ([0; 4], 4));
}

#[test]
fn bots_of_the_higher_skills_finish_a_battle_too() {
    for (seed, choice) in [(1, "1 right"), (2, "1 right\n1\n1 right")] {
        let start = PowerOn { seed, ..PowerOn::default() };
        let mut console = Console::boot_with(Tanks::default(), &start);
        sit_out(console.play(choice).tap(Button::A).tap(Button::A));
        assert_ne!(battle(&console).phase, Phase::Won(0));
    }
}

#[test]
fn each_player_who_joins_drives_their_own_tank() {
    let mut console = Console::boot(Tanks::default());
    for player in 1..=4 {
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

#[test]
fn join_only_joins_and_b_leaves() {
    let mut console = Console::boot(Tanks::default());
    let game = console.tap(Button::A).tap(Input::player(2, Button::A)).game();
    assert!(game.battle.is_none() && game.lobby.people == [true, true, false, false]);
    assert_eq!(console.tap(Button::B).game().lobby.people, [false, true, false, false]);
}

#[test]
fn a_duel_needs_two_has_no_bots_and_either_player_can_start_the_rematch() {
    let mut console = Console::boot(Tanks::default());
    assert!(console.tap(Button::Left).tap(Button::A).tap(Button::A).game().battle.is_none());
    let second = Input::player(2, Button::A);
    console.tap(second).assert_screen("duel_lobby").tap(second).wait(50).assert_screen("duel");
    let teams = |console: &Console<Tanks>| -> Vec<usize> {
        battle(console).round.living().map(|(team, _)| team).collect()
    };
    assert_eq!(teams(&console), [0, 1]);

    let won = console.game_mut().battle.as_mut().unwrap();
    (won.flags[1], won.round.fighters[0].armor) = (FLAGS_TO_WIN - 1, 0);
    sit_out(&mut console);
    console.wait(60).assert_screen("duel_won").tap(second);
    assert_eq!((battle(&console).phase, teams(&console)), (Phase::Ready, vec![0, 1]));
    assert_eq!(console.game().medals, [0; 3]);
}
