//! The rules, played through the buttons.

use comet::{Comet, Scene};
use recre8::*;
use recre8_test::{Console, PowerOn};

#[test]
fn the_winning_replay_breaks_the_core_and_its_score_is_saved() {
    let mut console = Console::boot(Comet::default());
    let won = console.play(include_str!("win.replay")).game();
    assert_eq!(won.scene(), Scene::Won);
    let score = won.flight.score;

    let start = PowerOn { seed: 0, save: console.save().to_vec() };
    assert_eq!(Console::boot_with(Comet::default(), &start).game().best, score);
}

#[test]
fn a_ship_that_never_fires_is_lost_and_the_next_starts_afresh() {
    let mut console = Console::boot(Comet::default());
    console.tap(Button::A).hold(Button::Up, 40);
    while console.game().scene() == Scene::Flying {
        assert!(console.frame() < 5000, "nothing hits the ship");
        console.wait(1);
    }
    assert_eq!(console.tap(Button::A).game().scene(), Scene::Lost, "A is ignored at first");
    console.wait(70).assert_screen("lost").tap(Button::A);
    let (scene, flight) = (console.game().scene(), &console.game().flight);
    assert_eq!((scene, flight.lives, flight.wave), (Scene::Flying, 3, 0));
}

#[test]
fn a_record_is_saved_in_flight_and_tapping_fire_does_not_skip_the_ending() {
    let mut console = Console::boot(Comet::default());
    while console.game().flight.score == 0 {
        console.tap(Button::A).wait(9);
    }
    let start = PowerOn { seed: 0, save: console.save().to_vec() };
    assert_eq!(
        Console::boot_with(Comet::default(), &start).game().best,
        console.game().flight.score
    );

    while console.game().scene() == Scene::Flying {
        console.hold(Button::Up, 1);
    }
    for _ in 0..20 {
        assert_eq!(console.tap(Button::A).wait(9).game().scene(), Scene::Lost);
    }
}

#[test]
fn a_bomb_clears_the_screen_until_none_is_left() {
    let mut console = Console::boot(Comet::default());
    console.tap(Button::A);
    for (wait, has_bomb) in [(180, true), (140, true), (200, false)] {
        assert!(!console.wait(wait).game().flight.enemies.is_empty());
        assert_eq!(console.tap(Button::B).game().flight.enemies.is_empty(), has_bomb);
    }
}
