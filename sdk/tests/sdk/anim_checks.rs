//! What `compile` refuses, and that what it accepts is safe.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use recre8::anim::*;
use recre8::*;

use crate::anim::still;
use crate::{odd, seeded};

#[test]
fn each_mistake_is_refused_and_its_culprit_named() {
    let base = || GraphSpec::new().bool("on").float("x").state(still("a"));
    let state = |state| base().state(state);
    let clip = |clip| state(StateSpec::new("b", clip));
    let when = |cond| base().transition(TransitionSpec::any("a", cond));
    let rate = |per, min, max| state(still("b").rate_by("x", per, min, max));
    let any = |to| TransitionSpec::any(to, Cond::Always);
    let one = |seconds| Clip::uniform(Playback::Once, &[1], seconds);
    for (spec, start) in [
        (GraphSpec::new(), "the graph has no states"),
        (state(still("a")), "two states are called `a`"),
        (base().float("on"), "two parameters are called `on`"),
        (base().entry("z"), "the entry: there is no state `z`"),
        (state(still("b").then("z")), "state `b`: there is no state `z`"),
        (base().transition(any("z")), "the transition to `z`: there is no state `z`"),
        (base().transition(any("a").except(["z"])), "the transition to `a`: there is no state `z`"),
        (
            base().transition(TransitionSpec::new(["z"], "a", Cond::Always)),
            "the transition to `a`: there is no state `z`",
        ),
        (when(!Cond::Is("z".into())), "the transition to `a`: there is no parameter `z`"),
        (when(Cond::Is("x".into())), "the transition to `a`: `x` is used as a bool"),
        (when(Cond::Trigger("on".into())), "the transition to `a`: `on` is used as a trigger"),
        (state(still("b").rate_by("on", 1.0, 0.0, 1.0)), "state `b`: `on` is used as a float"),
        (clip(Clip::uniform(Playback::Loop, &[], 0.1)), "state `b`: its clip has no frames"),
        (clip(one(0.1).marker(1, "late")), "state `b`: marker `late` is past the end"),
        (clip(one(-0.1)), "state `b`: a time is negative"),
        (state(still("b").lock(f32::INFINITY)), "state `b`: a time is negative or not finite"),
        (base().trigger("go", f32::NAN), "trigger `go`: a time"),
        (when(Cond::After(-1.0)), "the transition to `a`: a time"),
        (rate(0.0, 0.0, 1.0), "state `b`: its rate"),
        (rate(1.0, 2.0, 1.0), "state `b`: its rate"),
        (rate(1.0, -1.0, 1.0), "state `b`: its rate"),
        (rate(1.0, 0.0, f32::NAN), "state `b`: its rate"),
        (when((0..40).fold(Cond::Always, |cond, _| !cond)), "the transition to `a`: its condition"),
    ] {
        let error = spec.compile().unwrap_err().to_string();
        assert!(error.starts_with(start), "{error}");
    }
}

const STATES: [&str; 3] = ["a", "b", "c"];

fn time() -> impl Strategy<Value = f32> {
    prop_oneof![select(vec![0.0, 1e-45, 1e-6, 2e-6, f32::MAX]), 0.0_f32..0.3]
}

fn cond() -> impl Strategy<Value = Cond> {
    let leaf = prop_oneof![
        select(vec![
            Cond::Always,
            Cond::Finished,
            Cond::Is("on".into()),
            Cond::Trigger("go".into())
        ]),
        odd::number().prop_map(|limit| Cond::Above("x".into(), limit)),
        time().prop_map(Cond::After),
    ];
    leaf.prop_recursive(3, 8, 3, |inner| {
        prop_oneof![
            inner.clone().prop_map(|cond| !cond),
            vec(inner.clone(), 0..3).prop_map(Cond::All),
            vec(inner, 0..3).prop_map(Cond::Any),
        ]
    })
}

prop_compose! {
    fn state(name: &'static str)(
        playback in select(vec![Playback::Loop, Playback::Once, Playback::PingPong]),
        times in vec(time(), 1..5), marked in 0..4_usize,
        (per, most, lock) in (time(), time(), time()), then in select(&STATES[..]),
    ) -> StateSpec {
        let clip = Clip::new(playback, times.iter().map(|&time| (SpriteId(7), time)));
        let state = StateSpec::new(name, clip.marker(marked % times.len(), "m"));
        let state = state.lock(lock).then(then);
        if per > 0.0 { state.rate_by("x", per, 0.0, most) } else { state }
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn no_graph_that_compiles_can_panic_or_hang(
        states in STATES.map(state),
        transitions in vec((select(&STATES[..]), cond(), any::<i32>(), any::<bool>()), 0..6),
        wait in time(),
        updates in vec((odd::number(), odd::number(), select(vec!["on", "x", "go", "alien"])), 30),
    ) {
        let params = GraphSpec::new().bool("on").float("x").trigger("go", wait);
        // Its ids are of the wrong kind for some calls, and one is past the end.
        let ids = params.clone().bool("alien").state(still("a")).animator().params;
        let mut spec = states.into_iter().fold(params, GraphSpec::state);
        for (to, when, priority, forceful) in transitions {
            let plain = TransitionSpec::any(to, when).priority(priority);
            spec = spec.transition(if forceful { plain.restart().breaks_lock() } else { plain });
        }
        let mut animator = spec.animator();
        for (dt, value, name) in updates {
            let id = ids.id(name).unwrap();
            animator.params.set_float(id, value);
            animator.params.set_bool(id, value > 0.0);
            animator.params.fire(id);
            animator.update(dt);
            prop_assert!(animator.sprite() == 7 && animator.events().count() < 4000);
        }
    }
}
