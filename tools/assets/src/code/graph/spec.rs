//! Parameters, states and transitions.

use recre8::anim::{Clip, Cond, GraphSpec, StateSpec, TransitionSpec};
use recre8::platformer::{HeroClips, Pose};

use super::clip::clip;
use super::twin::Twin;
use crate::code::sprites::Known;
use crate::model::graph::{Base, File, Rate, State, Transition, When};

pub fn graph(file: File, known: &Known) -> Result<Twin<GraphSpec>, String> {
    let poses = poses(&file);
    let mut states = Vec::new();
    for state in file.states {
        let within = |problem| format!("{}: {problem}", State::title(&state.name));
        states.push((clip(&state, known).map_err(within)?, state));
    }
    let mut graph = match file.base {
        Some(Base::Platformer) => hero_graph(&mut states, &poses)?,
        None => Twin { value: GraphSpec::new(), code: "GraphSpec::new()".into() },
    };
    // Statements, not one chain, which would take the compiler as deep as it is long.
    graph.code = format!("let spec = {};", graph.code);
    let mut add = |method: &dyn Fn(GraphSpec) -> GraphSpec, call: String| {
        graph.value = method(std::mem::take(&mut graph.value));
        graph.code += &format!(" let spec = spec.{call};");
    };
    for name in file.bools {
        add(&|spec| spec.bool(name.clone()), format!("bool({name:?})"));
    }
    for name in file.floats {
        add(&|spec| spec.float(name.clone()), format!("float({name:?})"));
    }
    for (name, wait) in file.triggers {
        add(&|spec| spec.trigger(name.clone(), wait), format!("trigger({name:?}, {wait:?})"));
    }
    if let Some(name) = file.entry {
        add(&|spec| spec.entry(name.clone()), format!("entry({name:?})"));
    }
    for Twin { value, code } in states.into_iter().map(state) {
        add(&|spec| spec.state(value.clone()), format!("state({code})"));
    }
    for written in file.transitions {
        let title = Transition::title(&written.to);
        let Twin { value, code } = transition(written, !file.is_version_1)
            .map_err(|problem| format!("{title}: {problem}"))?;
        add(&|spec| spec.transition(value.clone()), format!("transition({code})"));
    }
    graph.code += " spec";
    Ok(graph)
}

/// The poses, but for those of ladders and water that the file has its own way into: a game may have
/// ladders or water of its own, with states of the same names.
fn poses(file: &File) -> Vec<Pose> {
    let mut entered = Vec::from_iter(file.entry.as_deref());
    entered.extend(file.transitions.iter().map(|transition| transition.to.as_str()));
    for state in &file.states {
        entered.extend(state.then.as_deref());
        // A pose can't have settings, and version 1 allows them on states of these names.
        if file.is_version_1 && state.has_settings() {
            entered.push(&state.name);
        }
    }
    let is_own = |pose: Pose| match pose {
        Pose::Ladder => entered.contains(&pose.name()),
        Pose::Swim | Pose::Tread => {
            [Pose::Swim, Pose::Tread].iter().any(|it| entered.contains(&it.name()))
        }
        _ => false,
    };
    Pose::ALL.iter().copied().filter(|&pose| !is_own(pose)).collect()
}

/// Takes out the states that are poses, and gives their clips to the stock graph.
fn hero_graph(
    states: &mut Vec<(Twin<Clip>, State)>,
    poses: &[Pose],
) -> Result<Twin<GraphSpec>, String> {
    let mut hero: Option<Twin<HeroClips>> = None;
    for &pose in poses {
        let Some(index) = states.iter().position(|(_, state)| state.name == pose.name()) else {
            continue;
        };
        let (Twin { value, code }, state) = states.remove(index);
        if state.has_settings() {
            let name = pose.name();
            return Err(format!(
                "state `{name}`: the base sets its rate, lock and then; remove yours"
            ));
        }
        hero = match hero {
            Some(hero) => {
                let call = format_args!("clip(::recre8::platformer::Pose::{pose:?}, {code})");
                Some(hero.with(|hero| hero.clip(pose, value), call))
            }
            None if pose == Pose::Idle => {
                let code = format!("::recre8::platformer::HeroClips::new({code})");
                Some(Twin { value: HeroClips::new(value), code })
            }
            None => break,
        };
    }
    let hero = hero.ok_or("the platformer base needs a state `idle`; add one")?;
    Ok(Twin { value: hero.value.spec(), code: format!("{}.spec()", hero.code) })
}

fn state((clip, state): (Twin<Clip>, State)) -> Twin<StateSpec> {
    let code = format!("StateSpec::new({:?}, {})", state.name, clip.code);
    let mut twin = Twin { value: StateSpec::new(state.name, clip.value), code };
    if let Some(Rate { by, per, min, max }) = state.rate {
        let call = format_args!("rate_by({by:?}, {per:?}, {min:?}, {max:?})");
        twin = twin.with(|state| state.rate_by(by.clone(), per, min, max), call);
    }
    if let Some(seconds) = state.lock {
        twin = twin.with(|state| state.lock(seconds), format_args!("lock({seconds:?})"));
    }
    if let Some(next) = state.then {
        twin = twin.with(|state| state.then(next.clone()), format_args!("then({next:?})"));
    }
    twin
}

fn transition(
    transition: Transition,
    holds_by_default: bool,
) -> Result<Twin<TransitionSpec>, String> {
    let Transition { from, except, to, when, priority, breaks_lock, restart, holds } = transition;
    let Twin { value: when, code: when_code } = cond(when)?;
    let mut twin = match from.as_ref().map(|from| from.list()) {
        Some([]) => return Err("`from` is empty; name a state, or leave it out for any".into()),
        Some(from) => Twin {
            code: format!("TransitionSpec::new({from:?}, {to:?}, {when_code})"),
            value: TransitionSpec::new(from.to_vec(), to, when),
        },
        None => Twin {
            code: format!("TransitionSpec::any({to:?}, {when_code})"),
            value: TransitionSpec::any(to, when),
        },
    };
    if let Some(states @ [_, ..]) = except.as_ref().map(|except| except.list()) {
        twin = twin.with(|it| it.except(states.to_vec()), format_args!("except({states:?})"));
    }
    if priority != 0 {
        twin = twin.with(|it| it.priority(priority), format_args!("priority({priority})"));
    }
    if breaks_lock {
        twin = twin.with(TransitionSpec::breaks_lock, format_args!("breaks_lock()"));
    }
    if restart {
        twin = twin.with(TransitionSpec::restart, format_args!("restart()"));
    }
    if holds.unwrap_or(holds_by_default) {
        twin = twin.with(TransitionSpec::holds, format_args!("holds()"));
    }
    Ok(twin)
}

fn cond(when: When) -> Result<Twin<Cond>, String> {
    let list = |kind: &str, make: fn(Vec<Cond>) -> Cond, parts: Vec<When>| {
        let parts = parts.into_iter().map(|part| cond(part).map(|twin| (twin.code, twin.value)));
        let (codes, values): (Vec<_>, Vec<_>) = parts.collect::<Result<_, String>>()?;
        Ok::<_, String>((format!("{kind}([{}].into())", codes.join(", ")), make(values)))
    };
    let (code, value) = match when {
        When::Above(name, limit) | When::Below(name, limit) if !limit.is_finite() => {
            return Err(format!("`{name}` is compared with {limit}; give a finite number"));
        }
        When::Always => ("Always".into(), Cond::Always),
        When::Finished => ("Finished".into(), Cond::Finished),
        When::After(seconds) => (format!("After({seconds:?})"), Cond::After(seconds)),
        When::Is(name) => (format!("Is({name:?}.into())"), Cond::Is(name.into())),
        When::Trigger(name) => (format!("Trigger({name:?}.into())"), Cond::Trigger(name.into())),
        When::Above(name, limit) => {
            (format!("Above({name:?}.into(), {limit:?})"), Cond::Above(name.into(), limit))
        }
        When::Below(name, limit) => {
            (format!("Below({name:?}.into(), {limit:?})"), Cond::Below(name.into(), limit))
        }
        When::Not(inner) => {
            let inner = cond(*inner)?;
            (format!("Not({}.into())", inner.code), !inner.value)
        }
        When::All(parts) => list("All", Cond::All, parts)?,
        When::Any(parts) => list("Any", Cond::Any, parts)?,
    };
    Ok(Twin { value, code: format!("Cond::{code}") })
}
