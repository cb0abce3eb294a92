//! Clips, parameters and each rule of an update.

use recre8::anim::AnimEvent::{Entered, Finished, Marker};
use recre8::anim::*;
use recre8::*;

pub fn still(name: &'static str) -> StateSpec {
    StateSpec::new(name, Clip::uniform(Playback::Loop, &[1], 1.0))
}

fn playing(clip: Clip) -> Animator {
    GraphSpec::new().state(StateSpec::new("only", clip)).animator()
}

/// `first`, then still states `b` and `c`, with a parameter of each kind.
fn graph(first: StateSpec, transitions: impl IntoIterator<Item = TransitionSpec>) -> Animator {
    let spec = GraphSpec::new().bool("on").float("x").trigger("go", 0.1).trigger("now", 0.0);
    let spec = spec.state(first).state(still("b")).state(still("c"));
    transitions.into_iter().fold(spec, GraphSpec::transition).animator()
}

fn id(animator: &Animator, name: &str) -> ParamId {
    animator.params.id(name).unwrap()
}

fn fire(animator: &mut Animator, name: &str) {
    animator.params.fire(id(animator, name));
}

fn go() -> Cond {
    Cond::Trigger("go".into())
}

fn after(animator: &mut Animator, dt: f32) -> &str {
    animator.update(dt);
    animator.state_name()
}

/// Which update, from 1, leaves the state `a`.
fn leaves_on(mut animator: Animator) -> Option<u32> {
    (1..100).find(|_| after(&mut animator, DT) != "a")
}

#[test]
fn each_playback_shows_its_frames_in_its_own_order() {
    for (playback, expected) in [
        (Playback::Loop, [1, 2, 0, 1, 2, 0]),
        (Playback::Once, [1, 2, 2, 2, 2, 2]),
        (Playback::PingPong, [1, 2, 1, 0, 1, 2]),
    ] {
        let mut animator = playing(Clip::uniform(playback, &[0, 1, 2], 0.1));
        let shown = expected.map(|_| {
            animator.update(0.1);
            animator.sprite()
        });
        assert_eq!(shown, expected, "{playback:?}");
        assert_eq!(animator.is_finished(), playback == Playback::Once);
    }
}

#[test]
fn frames_keep_their_own_durations_to_the_tick_for_an_hour() {
    let mut animator =
        playing(Clip::new(Playback::Loop, [(SpriteId(0), 0.1), (SpriteId(1), 0.05)]));
    for tick in 1..216_000 {
        animator.update(DT);
        assert_eq!(animator.sprite(), u8::from(tick % 9 >= 6), "tick {tick}");
    }
}

#[test]
fn a_long_update_reports_every_marker_that_it_passed_in_order() {
    let clip = Clip::uniform(Playback::Once, &[0, 1, 2], 0.1);
    let mut animator = playing(clip.marker(2, "z").marker(0, "x").marker(1, "y"));
    animator.update(5.0);
    let events: Vec<_> = animator.events().collect();
    assert_eq!(events, [Entered("only"), Marker("x"), Marker("y"), Marker("z"), Finished("only")]);
    animator.update(5.0);
    assert_eq!(animator.events().count(), 0, "events describe the last update alone");
}

#[test]
fn a_loop_of_one_frame_reports_its_marker_on_each_lap() {
    let mut animator = playing(Clip::uniform(Playback::Loop, &[0], 0.1).marker(0, "tick"));
    animator.update(0.0);
    for (dt, laps) in [(0.05, 0), (0.05, 1), (0.35, 3), (1e30, 1024)] {
        animator.update(dt);
        assert_eq!((animator.events().count(), animator.reached("tick")), (laps, laps > 0));
    }
}

#[test]
fn the_rate_scales_the_clip_within_its_range() {
    let numbers: Vec<u8> = (0..100).collect();
    for (x, frame) in [(0.0, 5), (40.0, 10), (-60.0, 15), (999.0, 20), (f32::NAN, 5)] {
        let state = StateSpec::new("a", Clip::uniform(Playback::Loop, &numbers, 0.1));
        let mut animator = graph(state.rate_by("x", 40.0, 0.5, 2.0), []);
        animator.params.set_float(id(&animator, "x"), x);
        animator.update(1.0);
        assert_eq!(animator.frame(), frame, "at {x}");
    }
}

#[test]
fn locks_and_after_use_plain_time_whatever_the_rate() {
    let fast = || still("a").rate_by("x", 1.0, 5.0, 5.0);
    let always = TransitionSpec::any("b", Cond::Always);
    assert_eq!(leaves_on(graph(fast().lock(0.2), [always])), Some(12));
    assert_eq!(leaves_on(graph(fast(), [TransitionSpec::any("b", Cond::After(0.1))])), Some(6));
}

#[test]
fn conditions_hold_as_their_names_say() {
    let (on, x) = (|| Cond::Is("on".into()), || "x".into());
    for (cond, holds) in [
        (Cond::Always, true),
        (on(), true),
        (!on(), false),
        (go(), false),
        (Cond::Above(x(), 1.9), true),
        (Cond::Above(x(), 2.0), false),
        (Cond::Below(x(), 2.1), true),
        (Cond::Below(x(), 2.0), false),
        (Cond::Finished, false),
        (on() & go(), false),
        (go() | on(), true),
        (Cond::All(vec![]), true),
        (Cond::Any(vec![]), false),
    ] {
        let mut animator = graph(still("a"), [TransitionSpec::any("b", cond.clone())]);
        animator.params.set_bool(id(&animator, "on"), true);
        animator.params.set_float(id(&animator, "x"), 2.0);
        assert_eq!(after(&mut animator, DT) == "b", holds, "{cond:?}");
    }
}

#[test]
fn the_highest_priority_wins_and_then_the_first_declared() {
    let from_a = || TransitionSpec::new(["a"], "b", Cond::Always);
    let from_any = || TransitionSpec::any("c", Cond::Always);
    for (transitions, winner) in [
        ([from_a(), from_any()], "b"),
        ([from_any(), from_a()], "c"),
        ([from_a(), from_any().priority(1)], "c"),
        ([from_any().priority(-1), from_a()], "b"),
        ([from_any().except(["a"]), from_a()], "b"),
    ] {
        assert_eq!(after(&mut graph(still("a"), transitions), DT), winner);
    }
}

#[test]
fn a_transition_into_the_current_state_needs_restart() {
    let again = TransitionSpec::any("a", Cond::Always);
    for (transition, time) in [(again.clone(), 0.5), (again.restart(), 0.0)] {
        let mut animator = graph(still("a"), [transition]);
        animator.update(0.5);
        assert_eq!(animator.time_in_state(), time);
    }
}

#[test]
fn only_a_lock_breaker_counts_during_a_lock() {
    let loser = TransitionSpec::any("b", Cond::Always).priority(9);
    let breaker = TransitionSpec::any("c", Cond::Always).breaks_lock();
    assert_eq!(after(&mut graph(still("a").lock(1.0), [loser, breaker]), DT), "c");
}

#[test]
fn a_trigger_waits_out_a_lock_only_for_its_time_to_live() {
    for (lock, leaves) in [(6.0 * DT, Some(6)), (7.0 * DT, None)] {
        let mut animator = graph(still("a").lock(lock), [TransitionSpec::any("b", go())]);
        fire(&mut animator, "go");
        assert_eq!(leaves_on(animator), leaves);
    }
}

#[test]
fn firing_again_restarts_a_triggers_time_and_zero_lasts_one_update() {
    let mut animator = graph(still("a"), []);
    for _ in 0..3 {
        fire(&mut animator, "go");
        fire(&mut animator, "now");
        assert!(animator.params.is_pending(id(&animator, "now")));
        animator.update(0.08);
        assert!(animator.params.is_pending(id(&animator, "go")));
        assert!(!animator.params.is_pending(id(&animator, "now")));
    }
}

#[test]
fn the_winner_consumes_its_triggers_except_under_a_not() {
    for (cond, left) in [(go(), false), (Cond::Always | go(), false), (!!go(), true)] {
        let loser = TransitionSpec::any("c", go());
        let mut animator = graph(still("a"), [TransitionSpec::any("b", cond), loser]);
        fire(&mut animator, "go");
        assert_eq!(after(&mut animator, DT), "b");
        assert_eq!(animator.params.is_pending(id(&animator, "go")), left);
    }
}

#[test]
fn then_is_followed_through_a_lock_unless_a_transition_wins() {
    let once = || StateSpec::new("a", Clip::uniform(Playback::Once, &[1], 0.1)).then("b");
    assert_eq!(leaves_on(graph(once().lock(9.0), [])), Some(6));
    assert_eq!(after(&mut graph(once(), [TransitionSpec::any("c", Cond::Finished)]), 0.1), "c");
}

#[test]
fn an_update_changes_state_once_and_the_new_clocks_start_at_zero() {
    let a = StateSpec::new("a", Clip::uniform(Playback::Loop, &[4, 5], 0.1).marker(0, "start"));
    let hops = [("a", "b"), ("b", "a")].map(|(a, b)| TransitionSpec::new([a], b, Cond::Always));
    let mut animator = graph(a, hops);
    assert_eq!(after(&mut animator, 9.15), "b");
    assert_eq!(after(&mut animator, 9.15), "a");
    assert_eq!((animator.time_in_state(), animator.sprite()), (0.0, 4));
    assert_eq!(animator.events().collect::<Vec<_>>(), [Entered("a"), Marker("start")]);
}

#[test]
fn a_closure_drives_the_update_that_follows_it() {
    let mut animator = graph(still("a"), [TransitionSpec::any("b", Cond::Is("on".into()))]);
    let on = id(&animator, "on");
    let mut driver = |text: &str, params: &mut Params| params.set_bool(on, text == "open");
    animator.update_with(&mut driver, "open", DT);
    assert_eq!(animator.state_name(), "b");
}

#[test]
fn the_entry_is_the_first_state_unless_one_is_named() {
    let spec = GraphSpec::new().state(still("a")).state(still("b"));
    assert_eq!(spec.animator().state_name(), "a");
    assert_eq!(spec.entry("b").animator().state_name(), "b");
}
