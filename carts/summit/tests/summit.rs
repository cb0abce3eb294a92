//! Summit, played through the console.

use recre8::*;
use recre8_test::{Console, PowerOn};
use summit::attempt::{Attempt, Thing};
use summit::rooms::ROOMS;
use summit::{Checkpoint, Scene, Summit};

const WIN: &str = include_str!("win.replay");

fn in_room(index: usize) -> Console<Summit> {
    let mut console = Console::boot(Summit::default());
    console.tap(Button::A).game_mut().attempt = Attempt::new(index);
    console
}

#[test]
fn the_winning_replay_lights_the_beacon_with_every_moth() {
    let mut console = Console::boot(Summit::default());
    let game = console.play(WIN).game();
    assert!(matches!(game.scene, Scene::Ending));
    assert_eq!((game.score.falls, game.score.moths), (0, ROOMS.len() as u32));
}

#[test]
fn the_best_time_outlasts_the_power_and_a_slower_climb() {
    let mut first = Console::boot(Summit::default());
    let time = first.play(WIN).game().score.ticks;
    let start = PowerOn { save: first.save().to_vec(), ..PowerOn::default() };

    let mut second = Console::boot_with(Summit::default(), &start);
    second.game_mut().score.ticks = 1;
    let game = second.play(WIN).game();
    assert_eq!((game.score.ticks, game.best), (time + 1, Some(time)));
    assert!(matches!(second.tap(Button::A).game().scene, Scene::Title));
    second.assert_screen("title_with_best");
}

#[test]
fn the_press_that_starts_the_game_is_not_a_jump() {
    let mut console = Console::boot(Summit::default());
    assert!(console.hold(Button::A, 10).game().attempt.hero.on_ground());
}

#[test]
fn a_fall_is_counted_and_play_goes_on_within_a_quarter_of_a_second() {
    let mut console = in_room(1);
    while console.game().score.falls == 0 && console.frame() < 100 {
        console.hold(Button::Left, 1);
    }
    console.wait(7).assert_screen("fall").wait(8);
    let game = console.game();
    assert!(matches!(game.scene, Scene::Playing) && game.score.falls == 1);
    assert_eq!(game.attempt.hero.hitbox().pos(), ROOMS[1].start());
}

#[test]
fn a_lit_lamp_brings_the_next_room_down_behind_a_cloud() {
    let mut console = in_room(2);
    console.game_mut().attempt.hero.respawn(vec2(9.0, 16.0));
    console.wait(43).assert_screen("between_rooms").wait(22);
    assert!(matches!(console.game().scene, Scene::Playing) && console.game().attempt.index == 3);
}

#[test]
fn a_sign_speaks_to_whoever_stands_by_it() {
    in_room(0).wait(30).assert_screen("sign");
}

#[test]
fn a_sign_fits_the_screen_and_covers_only_the_top_two_rows() {
    for (index, room) in ROOMS.iter().enumerate() {
        let mut console = in_room(index);
        assert!(console.wait(30).game().attempt.is_reading());
        let board = console.pixel(0, 0);
        let is_board = |x, y| console.pixel(x, y) == board;
        let rows = (0..128).take_while(|&y| is_board(0, y) && is_board(127, y)).count();
        let is_blank = |y| (0..128).all(|x| is_board(x, y));
        assert!(rows >= 8 && is_blank(0) && !is_blank(3), "{}", room.name);
        assert!(
            rows >= 7 * room.sign.lines().count() && room.sign.lines().count() <= 2,
            "{}",
            room.name
        );
        assert!(room.each_cell().all(|(_, y, letter)| y >= 2 || b".#".contains(&letter)));
    }
}

#[test]
fn a_climb_that_was_closed_can_be_continued_or_started_over() {
    let mut first = in_room(2);
    first.game_mut().score.falls = 5;
    first.game_mut().attempt.hero.respawn(vec2(9.0, 16.0));
    first.wait(10);
    let start = PowerOn { save: first.save().to_vec(), ..PowerOn::default() };
    for (button, room, falls) in [(Button::A, 3, 5), (Button::B, 0, 0)] {
        let mut second = Console::boot_with(Summit::default(), &start);
        let game = second.wait(1).assert_screen("title_with_a_climb").tap(button).game();
        assert!(matches!(game.scene, Scene::Playing));
        assert_eq!((game.attempt.index, game.score.falls), (room, falls));
    }
}

#[test]
fn a_tie_is_not_a_new_best() {
    let mut first = Console::boot(Summit::default());
    let time = first.play(WIN).game().score.ticks;
    let start = PowerOn { save: first.save().to_vec(), ..PowerOn::default() };
    let mut second = Console::boot_with(Summit::default(), &start);
    assert_eq!(second.play(WIN).game().score.ticks, time);
    assert!(second.picture() != first.picture(), "only the first says that it is the best");
}

#[test]
fn every_room_has_one_goal_one_moth_and_a_sign_in_reach_of_a_safe_start() {
    for (index, room) in ROOMS.iter().enumerate() {
        let mut attempt = Attempt::new(index);
        assert!((0..300).all(|_| attempt.tick(Buttons::NONE).is_none()), "{}", room.name);
        assert!(attempt.is_reading(), "{}", room.name);
        let goal = if index + 1 == ROOMS.len() { Thing::Beacon } else { Thing::Lamp };
        for thing in [goal, Thing::Moth] {
            let count = attempt.props.iter().filter(|prop| prop.thing == thing).count();
            assert_eq!(count, 1, "{thing:?} in {}", room.name);
        }
    }
}

#[test]
fn a_footstep_sounds_on_every_other_frame_of_the_run() {
    let [standing, running] = [Buttons::NONE, Button::Right.into()].map(|held| {
        let mut console = in_room(0);
        console.wait(30).hold(held, 30);
        console.samples().to_vec()
    });
    // The music is the same in both, so what differs is Wick.
    let differing: Vec<usize> = (0..running.len()).filter(|&n| standing[n] != running[n]).collect();
    let steps: Vec<usize> = differing.chunk_by(|a, b| b - a < 500).map(|step| step[0]).collect();
    // Two frames take 0.12 s at 90 px/s, so 9.3 ticks at the 70 px/s that Wick runs.
    let mut ticks_apart = steps.windows(2).map(|pair| (pair[1] - pair[0] + 183) / 367);
    assert!(steps.len() >= 3 && ticks_apart.all(|ticks| (9..=10).contains(&ticks)), "{steps:?}");
}

#[test]
fn a_checkpoint_keeps_the_room_after_a_fall_and_the_spot_after_a_rest() {
    let mut first = in_room(ROOMS.len() - 1);
    first.hold(Button::Right, 3).hold(Button::Left, 5).wait(120);
    let rest: Checkpoint = first.last_checkpoint().unwrap();
    let mut second = Console::resume(Summit::default(), &rest);
    let place = |game: &Summit| {
        (game.attempt.index, game.attempt.hero.hitbox(), game.attempt.hero.facing())
    };
    assert_eq!(place(second.wait(8).game()), place(first.game()));

    first.game_mut().attempt.hero.respawn(vec2(0.0, 200.0));
    let fallen: Checkpoint = first.wait(20).last_checkpoint().unwrap();
    assert_eq!((fallen.room, fallen.score.falls), (ROOMS.len() - 1, 1));
}
