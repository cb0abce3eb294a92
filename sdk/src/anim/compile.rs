//! Checks a spec and resolves its names, so that running it needs neither.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::cond::{Facts, MAX_DEPTH, Test};
use super::error::Place;
use super::spec::Rate;
use super::timeline::Timeline;
use super::{
    Cond, GraphSpec, Name, ParamId, ParamKind, Params, SpecError, SpecProblem, StateSpec,
    TransitionSpec,
};

/// A checked [`GraphSpec`], which any number of [`Animator`](super::Animator)s can share.
#[derive(Clone, Debug)]
pub struct Graph {
    pub(super) params: Params,
    pub(super) states: Vec<State>,
    pub(super) transitions: Vec<Transition>,
    pub(super) entry: usize,
}

#[derive(Clone, Debug)]
pub(super) struct State {
    pub(super) name: Name,
    pub(super) timeline: Timeline,
    pub(super) rate: Option<Rate<ParamId>>,
    pub(super) lock: f32,
    pub(super) then: Option<usize>,
    /// The transitions that leave it, in the order in which they win.
    pub(super) exits: Vec<usize>,
    /// The transitions that hold it, each with what is left of its condition once the moment is over.
    holds: Vec<(usize, Test)>,
}

#[derive(Clone, Debug)]
pub(super) struct Transition {
    pub(super) to: usize,
    pub(super) test: Test,
    pub(super) breaks_lock: bool,
    priority: i32,
}

impl Graph {
    /// The transition that wins in `state`, if any does.
    #[inline]
    pub(super) fn winner(&self, state: usize, facts: &Facts) -> Option<&Transition> {
        let state = &self.states[state];
        let unlocked = facts.has_lasted(state.lock);
        let wins = |&&index: &&usize| {
            let exit = &self.transitions[index];
            (unlocked || exit.breaks_lock)
                && exit.test.holds(facts)
                && !self.is_held(state, Some(index), exit.to, facts)
        };
        state.exits.iter().find(wins).map(|&index| &self.transitions[index])
    }

    /// Whether a transition that holds `state` beats `exit`, and would come back from the state `to`.
    pub(super) fn is_held(
        &self,
        state: &State,
        exit: Option<usize>,
        to: usize,
        facts: &Facts,
    ) -> bool {
        let rank = |index: usize| (self.transitions[index].priority, Reverse(index));
        state.holds.iter().any(|(holder, test)| {
            exit.is_none_or(|exit| rank(*holder) > rank(exit))
                && test.holds(facts)
                && self.states[to].exits.contains(holder)
        })
    }
}

impl GraphSpec {
    /// Checks the spec and resolves every name. A graph that compiled can't panic.
    ///
    /// # Errors
    ///
    /// The first [`SpecProblem`] that it finds, and where.
    pub fn compile(&self) -> Result<Graph, SpecError> {
        let at = |place| move |problem| SpecError { place, problem };
        self.check_names().map_err(at(Place::Graph))?;
        for param in &self.params {
            checked_time(param.time_to_live).map_err(at(Place::Trigger(param.name.clone())))?;
        }
        let entry = self.entry.as_ref().map_or(Ok(0), |name| self.state_index(name));
        let mut graph = Graph {
            params: Params::new(&self.params),
            states: Vec::new(),
            transitions: Vec::new(),
            entry: entry.map_err(at(Place::Entry))?,
        };
        for state in &self.states {
            let place = Place::State(state.name.clone());
            graph.states.push(self.compile_state(state).map_err(at(place))?);
        }
        for transition in &self.transitions {
            let place = Place::TransitionTo(transition.to.clone());
            self.add_transition(transition, &mut graph).map_err(at(place))?;
        }
        Ok(graph)
    }

    fn check_names(&self) -> Result<(), SpecProblem> {
        for (index, param) in self.params.iter().enumerate() {
            if self.params[..index].iter().any(|earlier| earlier.name == param.name) {
                return Err(SpecProblem::DuplicateParam(param.name.clone()));
            }
        }
        for (index, state) in self.states.iter().enumerate() {
            if self.state_index(&state.name)? != index {
                return Err(SpecProblem::DuplicateState(state.name.clone()));
            }
        }
        if self.states.is_empty() { Err(SpecProblem::NoStates) } else { Ok(()) }
    }

    fn compile_state(&self, state: &StateSpec) -> Result<State, SpecProblem> {
        let clip = &state.clip;
        if clip.frames.is_empty() {
            return Err(SpecProblem::EmptyClip);
        }
        for &(_, seconds) in clip.frames.iter() {
            checked_time(seconds)?;
        }
        if let Some((_, name)) = clip.markers.iter().find(|(at, _)| *at >= clip.frames.len()) {
            return Err(SpecProblem::MarkerPastEnd(name.clone()));
        }
        Ok(State {
            name: state.name.clone(),
            timeline: Timeline::new(clip),
            rate: state.rate.as_ref().map(|rate| self.compile_rate(rate)).transpose()?,
            lock: checked_time(state.lock)?,
            then: state.then.as_ref().map(|name| self.state_index(name)).transpose()?,
            exits: Vec::new(),
            holds: Vec::new(),
        })
    }

    fn compile_rate(&self, rate: &Rate<Name>) -> Result<Rate<ParamId>, SpecProblem> {
        let Rate { per, min, max, .. } = *rate;
        let param = self.param_id(&rate.param, ParamKind::Float)?;
        let is_range = per > 0.0 && per.is_finite() && 0.0 <= min && min <= max && max.is_finite();
        if is_range { Ok(Rate { param, per, min, max }) } else { Err(SpecProblem::BadRate) }
    }

    fn add_transition(&self, spec: &TransitionSpec, graph: &mut Graph) -> Result<(), SpecProblem> {
        let to = self.state_index(&spec.to)?;
        for name in spec.from.iter().flatten().chain(&spec.except) {
            self.state_index(name)?;
        }
        let test = self.compile_cond(&spec.when, 1)?;
        for (index, state) in graph.states.iter_mut().enumerate() {
            let listed = spec.from.as_ref().is_none_or(|from| from.contains(&state.name));
            if listed && !spec.except.contains(&state.name) && (index != to || spec.restart) {
                let wins = |&exit: &usize| self.transitions[exit].priority >= spec.priority;
                state.exits.insert(state.exits.partition_point(wins), graph.transitions.len());
            }
        }
        if spec.holds {
            graph.states[to].holds.push((graph.transitions.len(), test.lasting()));
        }
        let TransitionSpec { breaks_lock, priority, .. } = *spec;
        graph.transitions.push(Transition { to, test, breaks_lock, priority });
        Ok(())
    }

    fn compile_cond(&self, cond: &Cond, depth: u32) -> Result<Test, SpecProblem> {
        if depth > MAX_DEPTH {
            return Err(SpecProblem::TooDeep);
        }
        let each = |conds: &[Cond]| -> Result<Vec<Test>, SpecProblem> {
            conds.iter().map(|cond| self.compile_cond(cond, depth + 1)).collect()
        };
        Ok(match cond {
            Cond::Always => Test::All(Vec::new()),
            Cond::Is(name) => Test::Is(self.param_id(name, ParamKind::Bool)?),
            Cond::Trigger(name) => Test::Trigger(self.param_id(name, ParamKind::Trigger)?),
            Cond::Above(name, limit) => Test::Above(self.param_id(name, ParamKind::Float)?, *limit),
            Cond::Below(name, limit) => Test::Below(self.param_id(name, ParamKind::Float)?, *limit),
            Cond::Finished => Test::Finished,
            Cond::After(seconds) => Test::After(checked_time(*seconds)?),
            Cond::Not(cond) => Test::Not(Box::new(self.compile_cond(cond, depth + 1)?)),
            Cond::All(conds) => Test::All(each(conds)?),
            Cond::Any(conds) => Test::Any(each(conds)?),
        })
    }

    fn state_index(&self, name: &Name) -> Result<usize, SpecProblem> {
        let index = self.states.iter().position(|state| state.name == *name);
        index.ok_or_else(|| SpecProblem::UnknownState(name.clone()))
    }

    fn param_id(&self, name: &Name, kind: ParamKind) -> Result<ParamId, SpecProblem> {
        match self.params.iter().position(|param| param.name == *name) {
            Some(index) if self.params[index].kind == kind => Ok(ParamId(index)),
            Some(_) => Err(SpecProblem::WrongKind(name.clone(), kind)),
            None => Err(SpecProblem::UnknownParam(name.clone())),
        }
    }
}

fn checked_time(seconds: f32) -> Result<f32, SpecProblem> {
    if seconds >= 0.0 && seconds.is_finite() { Ok(seconds) } else { Err(SpecProblem::BadTime) }
}
