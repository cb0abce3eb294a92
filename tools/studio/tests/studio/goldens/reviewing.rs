//! Looking at goldens, and deciding on them.

use egui::Event;
use egui_kittest::kittest::{NodeT, Queryable};
use recre8_machine::Machine;
use recre8_test::Console;

use super::*;

const FILES: [&str; 3] = ["near.png", "far.png", "beep.hashes"];

fn goldens(project: &Project) -> [Option<Vec<u8>>; 3] {
    FILES.map(|name| golden(project, name))
}

#[test]
fn each_golden_that_differs_is_listed_and_shown_enlarged_beside_its_difference() {
    let project = blessed(WALK, original);
    let window = after_replays(&project, changed);
    let rows =
        ["screen near: 2 pixels differ", "screen far: 2 pixels", "sound beep: 1 second differs"];
    assert_says(&window, &rows);
    assert_says(&window, &["3 to review", "From tests/walk.replay, on frame 10"]);
    let sizes = ["Expected", "Actual", "Difference"].map(|picture| window.rect(picture).size());
    assert_eq!(sizes, [egui::Vec2::splat(256.0); 3]);
}

#[test]
fn accepting_changes_one_golden_and_undo_gives_back_its_bytes() {
    let project = blessed(WALK, original);
    let (old, new) = (goldens(&project), goldens(&blessed(WALK, changed)));
    let mut window = after_replays(&project, changed);
    window.click("Accept");
    assert_eq!(goldens(&project), [new[0].clone(), old[1].clone(), old[2].clone()]);
    assert_says(&window, &["screen near: accepted", "1 accepted", "on frame 191"]);

    window.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(goldens(&project), old);
    assert_says(&window, &["screen near: 2 pixels differ", "3 to review"]);
}

#[test]
fn accepting_each_by_key_writes_what_blessing_does_and_the_tests_then_pass() {
    let project = blessed(WALK, original);
    let mut window = after_replays(&project, changed);
    for _ in FILES {
        window.key(Key::A);
    }
    assert_eq!(goldens(&project), goldens(&blessed(WALK, changed)));
    window.key(Key::T);
    window.wait(|window| window.says("1 test passed"));
}

#[test]
fn a_key_that_is_held_accepts_only_one() {
    let project = blessed(WALK, original);
    let mut window = after_replays(&project, changed);
    for repeat in [false, true, true] {
        let modifiers = Modifiers::NONE;
        window.0.event(Event::Key {
            key: Key::A,
            physical_key: None,
            pressed: true,
            repeat,
            modifiers,
        });
        window.settle();
    }
    assert_says(&window, &["1 accepted", "2 to review"]);
}

#[test]
fn rejecting_writes_nothing_and_a_rejected_golden_can_still_be_accepted() {
    let project = blessed(WALK, original);
    let old = goldens(&project);
    let mut window = after_replays(&project, changed);
    window.click("Reject");
    window.key(Key::R);
    assert_says(&window, &["screen near: rejected", "screen far: rejected", "1 to review"]);
    assert_eq!(goldens(&project), old);

    window.click("screen near: rejected");
    window.key(Key::A);
    assert_says(&window, &["screen near: accepted", "screen far: rejected"]);
    assert_ne!(goldens(&project)[0], old[0]);
}

#[test]
fn a_missing_or_damaged_golden_is_offered_as_new_and_undo_puts_back_what_was_there() {
    let project = Project::empty();
    project.write("tests/walk.replay", WALK);
    project.write("tests/golden/far.png", "not a picture");
    let before = goldens(&project);
    let mut window = after_replays(&project, original);
    assert_says(&window, &["screen near: new", "sound beep: new", "There is no golden yet"]);
    window.key(Key::A);
    assert_says(&window, &["The golden is unusable"]);
    window.key(Key::A);
    window.key(Key::A);
    assert_eq!(goldens(&project), goldens(&blessed(WALK, original)));
    for _ in FILES {
        window.click("Undo");
    }
    assert_eq!(goldens(&project), before);
}

#[test]
fn the_arrows_go_through_the_list_and_stop_at_its_ends() {
    let project = blessed(WALK, original);
    let mut window = after_replays(&project, changed);
    let (up, down) = (Key::ArrowUp, Key::ArrowDown);
    for (key, frame) in [(up, 10), (down, 191), (down, 60), (down, 60), (up, 191)] {
        window.key(key);
        assert_says(&window, &[&format!("on frame {frame}")]);
    }
}

#[test]
fn the_close_up_goes_round_the_differences_and_to_a_click() {
    let project = blessed(WALK, original);
    let mut window = after_replays(&project, changed);
    assert_says(&window, &["Pixel 10, 5 is #ff004d, and was #fff1e8"]);
    window.click("Next difference");
    assert_says(&window, &["Pixel 100, 90 "]);
    window.key(Key::N);
    assert_says(&window, &["Pixel 10, 5 "]);
    window.drag(&[window.rect("Actual").min + egui::vec2(61.0, 241.0)]);
    window.0.get_by_label("Pixel 30, 120 is #000000");
}

#[test]
fn a_second_of_a_sound_tells_its_peaks() {
    let project = blessed(WALK, original);
    let mut window = after_replays(&project, changed);
    window.click("sound beep: 1 second differs");
    let second = window.rect("Actual").left_center() + egui::vec2(90.0, 0.0);
    // A tooltip waits until the pointer has been seen to move since the click.
    for step in 0..10 {
        window.0.event(Event::PointerMoved(second + egui::vec2(step as f32, 0.0)));
        window.settle();
    }
    window.0.run_steps(60);
    assert_says(&window, &["After 1 s: another sound, also with a peak of 25%", "beep.actual.wav"]);
}

#[test]
fn the_game_opens_the_replay_frozen_on_the_screen_that_differs() {
    let project = blessed(WALK, original);
    let mut window = after_replays(&project, changed);
    window.play(&project, changed);
    window.click("Open in the game");

    let mut machine = Machine::power_on(Native::new(changed), &Default::default());
    for _ in 0..10 {
        machine.tick(Button::Right.into()).unwrap();
    }
    let view = window.studio().game.view();
    assert_eq!(view.replay, Some(project.path("tests/walk.replay")));
    assert!(view.status.is_frozen);
    assert_eq!(view.picture.as_deref(), Some(&machine.picture()));
}

#[test]
fn a_golden_of_a_test_in_rust_is_accepted_too_but_has_no_replay_to_open() {
    let project = Project::empty();
    let mut window = after_test(&project, |folder| {
        let goldens = Goldens::new(folder, Mode::Check);
        Console::boot(Walker::default()).with_goldens(goldens).wait(4).assert_screen("Zoë");
    });
    assert_says(&window, &["screen zoë: new", "From a_test, on frame 4"]);
    assert!(window.0.get_by_label("Open in the game").accesskit_node().is_disabled());
    window.key(Key::A);
    run(&mut window);
    assert_says(&window, &["1 test passed"]);
}

#[test]
fn the_pictures_grow_and_shrink_with_the_window_by_whole_steps() {
    let project = blessed(WALK, original);
    let mut window = after_replays(&project, changed);
    for (size, side) in [([1920.0, 1080.0], 384.0), ([900.0, 500.0], 128.0)] {
        window.0.set_size(size.into());
        window.settle();
        assert_eq!(window.rect("Difference").width(), side);
        assert!(window.rect("Difference").right() < size[0]);
    }
}
