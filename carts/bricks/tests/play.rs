//! Whole games, played through the buttons.

use bricks::{Bricks, LEVELS, Phase, Play};
use recre8::*;
use recre8_test::{Console, PowerOn};

fn play(console: &Console<Bricks>) -> &Play {
    console.game().play.as_ref().expect("a game is under way")
}

#[test]
fn the_winning_replay_clears_every_level_and_its_score_is_saved() {
    let mut console = Console::boot(Bricks::default());
    console.play(include_str!("win.replay"));
    assert_eq!((play(&console).phase, play(&console).level + 1), (Phase::Won, LEVELS.len()));

    let start = PowerOn { seed: 0, save: console.save().to_vec() };
    assert_eq!(Console::boot_with(Bricks::default(), &start).game().best, play(&console).score);
}

#[test]
fn a_record_is_saved_before_the_game_is_over() {
    let mut console = Console::boot(Bricks::default());
    console.tap(Button::A).wait(60).tap(Button::A).wait(200);
    assert!(play(&console).score > 0 && !play(&console).is_over());
    let start = PowerOn { seed: 0, save: console.save().to_vec() };
    assert_eq!(Console::boot_with(Bricks::default(), &start).game().best, play(&console).score);
}

#[test]
fn a_tie_is_not_a_new_best() {
    let mut first = Console::boot(Bricks::default());
    first.play(include_str!("win.replay"));
    let start = PowerOn { seed: 0, save: first.save().to_vec() };
    let mut second = Console::boot_with(Bricks::default(), &start);
    second.play(include_str!("win.replay"));
    assert_eq!(play(&second).score, play(&first).score);
    assert!(second.picture() != first.picture(), "only the first says that it is a new best");
}

#[test]
fn hiding_in_a_corner_loses_and_the_next_game_starts_afresh() {
    let mut console = Console::boot(Bricks::default());
    console.tap(Button::A);
    while !play(&console).is_over() {
        assert!(console.frame() < 9000);
        console.hold(Button::Left, 20).tap(Button::A);
    }
    assert_eq!((play(&console).phase, play(&console).lives), (Phase::Lost, 0));
    console.wait(60).assert_screen("lost").tap(Button::A);
    assert_eq!(
        (play(&console).score, play(&console).lives, play(&console).wall.left()),
        (0, 3, 32)
    );
}

#[test]
fn the_paddles_ends_send_the_ball_outward() {
    let paddle = bricks::Paddle::default();
    let [left, middle, right] = [-12.0, 0.0, 6.0].map(|x| paddle.aim(paddle.rect().center().x + x));
    assert!(left.x < -0.8 && middle == Vec2::NEG_Y && (0.4..0.6).contains(&right.x));
}

#[test]
fn every_row_of_every_level_is_as_wide_as_the_field() {
    assert!(LEVELS.iter().flat_map(|(_, rows)| *rows).all(|row| row.len() == 10));
}
