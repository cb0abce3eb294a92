//! Transitions that hold their state, and finding those that should.

use recre8::anim::*;
use recre8::*;

fn is(name: &'static str) -> Cond {
    Cond::Is(name.into())
}

/// `rest` is entered whenever it can be. `act` plays once.
fn graph(transitions: impl IntoIterator<Item = TransitionSpec>) -> GraphSpec {
    let state =
        |name: &'static str| StateSpec::new(name, Clip::uniform(Playback::Once, &[1], 0.03));
    let spec = GraphSpec::new().bool("on").bool("other").float("x").trigger("go", 1.0);
    let spec = spec.state(state("rest")).state(state("act").then("rest")).state(state("away"));
    transitions
        .into_iter()
        .fold(spec, GraphSpec::transition)
        .transition(TransitionSpec::any("rest", Cond::Always))
}

fn states(spec: &GraphSpec, bools: &[&str]) -> String {
    let mut animator = spec.animator();
    for name in bools {
        animator.params.set_bool(animator.params.id(name).unwrap(), true);
    }
    animator.params.fire(animator.params.id("go").unwrap());
    let names = (0..4).map(|_| {
        animator.update(DT);
        animator.state_name().to_owned()
    });
    Vec::from_iter(names).join(" ")
}

#[test]
fn a_transition_that_holds_outlasts_weaker_ones_and_the_end_of_its_clip() {
    let act = TransitionSpec::any("act", is("on"));
    assert_eq!(states(&graph([act.clone()]), &["on"]), "act rest act rest");
    assert_eq!(states(&graph([act.holds()]), &["on"]), "act act act act");
}

#[test]
fn a_held_state_is_left_for_a_stronger_transition_or_a_state_that_it_would_not_return_from() {
    let away = || TransitionSpec::new(["act"], "away", is("other")).holds();
    let stronger = graph([away(), TransitionSpec::any("act", is("on")).holds()]);
    assert!(states(&stronger, &["on", "other"]).starts_with("act away"));
    let one_way = graph([TransitionSpec::new(["rest"], "act", is("on")).holds(), away()]);
    assert!(states(&one_way, &["on", "other"]).starts_with("act away"));
}

#[test]
fn a_trigger_holds_nothing() {
    let act = TransitionSpec::any("act", Cond::Trigger("go".into())).holds();
    assert_eq!(states(&graph([act]), &[]), "act rest rest rest");
}

#[test]
fn flickering_pairs_are_found_only_where_both_conditions_can_be_true() {
    let flickers = |act: Cond, away: Cond, exclusive: &[&str]| {
        let act = TransitionSpec::new(["away"], "act", act);
        let graph = graph([act, TransitionSpec::new(["act"], "away", away)]).compile().unwrap();
        graph.flickering_pairs(exclusive) == [("away", "act")]
    };
    let (above, below) = (|n| Cond::Above("x".into(), n), |n| Cond::Below("x".into(), n));
    assert!(
        flickers(is("on"), is("other"), &[]) && !flickers(is("on"), is("other"), &["on", "other"])
    );
    assert!(flickers(above(1.0), below(2.0), &[]) && !flickers(above(2.0), below(2.0), &[]));
    assert!(flickers(!above(2.0), !below(2.0), &[]) && !flickers(is("on"), !is("on"), &[]));
    assert!(!flickers(is("on"), Cond::Finished, &[]) && !flickers(is("on"), Cond::After(1.0), &[]));
}
