//! What is never accepted.

use std::sync::atomic::{AtomicI32, Ordering};

use recre8_test::{Console, assert_replays};

use super::*;

/// Presses Accept on every item, and checks that no golden has changed.
#[track_caller]
fn assert_accepts_nothing(project: &Project, window: &mut Window) {
    let goldens = || ["near.png", "far.png", "beep.hashes"].map(|name| golden(project, name));
    let before = goldens();
    for key in [Key::A, Key::ArrowDown].repeat(4) {
        window.key(key);
    }
    assert_eq!(goldens(), before);
    assert!(window.studio().files.next_undo().is_none());
}

#[test]
fn a_crash_is_listed_with_its_words_and_nothing_of_its_replay_is_accepted() {
    let project = blessed("10 right\nscreen near\n5 b\nscreen far", original);
    let mut window = after_replays(&project, changed);
    assert_says(&window, &["tests/walk.replay: failed", "crashed on frame 11", "B is broken"]);
    assert_accepts_nothing(&project, &mut window);
    assert_says(&window, &["screen near: can't be accepted", "goes on to crash"]);
}

#[test]
fn a_crash_in_one_replay_leaves_the_goldens_of_another_to_review() {
    let project = blessed(WALK, original);
    project.write("tests/a crash.replay", "1 b");
    project.write("tests/wrong.replay", "1 sideways");
    let window = after_replays(&project, changed);
    let rows = ["tests/a crash.replay: failed", "tests/wrong.replay: failed"];
    assert_says(&window, &rows);
    assert_says(&window, &["2 failed", "3 to review"]);
}

#[test]
fn a_failed_assertion_is_listed_with_its_words_and_older_candidates_are_not() {
    let project = blessed(WALK, original);
    drop(after_replays(&project, changed));
    assert!(golden(&project, "failed/near.actual.png").is_some());
    let mut window = after_test(&project, |_| assert_eq!(Walker::default().x, 3.0, "too slow"));
    assert_says(
        &window,
        &["a_test: failed", "panicked at src/lib.rs:9:1", "too slow", "right: 3.0"],
    );
    assert!(!window.says("screen near") && !window.says("a line of the log"));
    assert_accepts_nothing(&project, &mut window);
}

#[test]
fn a_candidate_that_this_run_names_but_did_not_write_is_refused() {
    let project = blessed("10 right\nscreen near", original);
    let words = catch_unwind(|| play_replays(changed, &project.path(""))).unwrap_err();
    let words = words.downcast::<String>().unwrap();
    let mut window = after_test(&project, move |_| panic!("{words}"));
    assert_says(&window, &["near.actual.png is from an older run"]);
    assert_accepts_nothing(&project, &mut window);
}

#[test]
fn what_is_accepted_is_what_was_shown_though_the_candidate_is_overwritten() {
    let project = blessed(WALK, original);
    let mut window = after_replays(&project, changed);
    project.write("tests/golden/failed/near.actual.png", "from another run");
    window.key(Key::A);
    assert_eq!(golden(&project, "near.png"), golden(&blessed(WALK, changed), "near.png"));
}

#[test]
fn a_golden_that_has_changed_since_the_run_is_not_overwritten() {
    let project = blessed("10 right\nscreen near", original);
    let mut window = after_replays(&project, changed);
    project.write("tests/golden/near.png", "from a pull");
    window.settle();
    assert_says(&window, &["has changed since this run"]);
    assert_accepts_nothing(&project, &mut window);
}

#[test]
fn one_name_for_two_screens_is_refused_whichever_replay_comes_first() {
    for (other, words) in [("tests/a.replay", "is gone"), ("tests/z.replay", "has the same name")] {
        let project = blessed("10 right\nscreen near", original);
        // The first failure hides the report of the clash, which the first SDK never makes.
        project.write(other, "1\nscreen first\n20 right\nscreen near");
        let mut window = after_replays(&project, original);
        window.key(if other.contains('z') { Key::ArrowDown } else { Key::ArrowUp });
        assert_says(&window, &[words]);
        window.key(Key::A);
        assert!(window.studio().files.next_undo().is_none());
    }
}

#[test]
fn one_name_for_two_screens_is_refused_in_a_test_in_rust() {
    let project = blessed("10 right\nscreen near", original);
    fs::remove_file(project.path("tests/walk.replay")).unwrap();
    let mut window = after_test(&project, |folder| {
        let mut console =
            Console::boot(Walker::default()).with_goldens(Goldens::new(folder, Mode::Check));
        console.hold(Button::Right, 10).assert_screen("near");
        console.hold(Button::Right, 10).assert_screen("near");
    });
    assert_says(&window, &["Another check has the same name"]);
    assert_accepts_nothing(&project, &mut window);
}

#[test]
fn a_replay_that_differs_from_run_to_run_offers_no_golden() {
    fn unrepeatable() -> Cart {
        static RUNS: AtomicI32 = AtomicI32::new(1);
        Cart::new(Walker { x: RUNS.fetch_add(1, Ordering::Relaxed) as f32, is_changed: false })
    }
    let project = blessed(WALK, original);
    let mut window = after_test(&project, |folder| assert_replays(unrepeatable, folder));
    assert_says(&window, &["from one run to the next"]);
    assert_accepts_nothing(&project, &mut window);
}

#[test]
fn a_recording_whose_hashes_differ_is_listed_with_its_frame() {
    let project = blessed("7\nhash 0000000000000000", original);
    assert_says(&after_replays(&project, changed), &["frame 7 differs from the recording"]);
}

#[test]
fn a_sound_whose_candidate_was_cut_short_is_refused() {
    let project = blessed("1\nscreen near\n1 a\n36060\nsound beep", original);
    fs::remove_file(project.path("tests/golden/beep.hashes")).unwrap();
    let mut window = after_replays(&project, original);
    assert_says(&window, &["only the first ten minutes"]);
    assert_accepts_nothing(&project, &mut window);
}
