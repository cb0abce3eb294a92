//! A graph as its author writes it, with names.

use alloc::vec::Vec;

use super::params::Declaration;
use super::{Clip, Cond, Name, ParamKind};

/// Parameters, states and transitions. [`compile`](Self::compile) checks them.
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
pub struct GraphSpec {
    pub(super) params: Vec<Declaration>,
    pub(super) states: Vec<StateSpec>,
    pub(super) transitions: Vec<TransitionSpec>,
    pub(super) entry: Option<Name>,
}

impl GraphSpec {
    /// A graph with nothing in it yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Declares a bool.
    pub fn bool(self, name: impl Into<Name>) -> Self {
        self.param(name.into(), ParamKind::Bool, 0.0)
    }

    /// Declares a float.
    pub fn float(self, name: impl Into<Name>) -> Self {
        self.param(name.into(), ParamKind::Float, 0.0)
    }

    /// Declares a trigger that waits up to `time_to_live` seconds. Zero lasts one update.
    pub fn trigger(self, name: impl Into<Name>, time_to_live: f32) -> Self {
        self.param(name.into(), ParamKind::Trigger, time_to_live)
    }

    /// Adds a state.
    pub fn state(mut self, state: StateSpec) -> Self {
        self.states.push(state);
        self
    }

    /// Adds a transition. Among those of one priority, the first added wins.
    pub fn transition(mut self, transition: TransitionSpec) -> Self {
        self.transitions.push(transition);
        self
    }

    /// Names the state that animators start in. Otherwise it is the first.
    pub fn entry(mut self, state: impl Into<Name>) -> Self {
        self.entry = Some(state.into());
        self
    }

    fn param(mut self, name: Name, kind: ParamKind, time_to_live: f32) -> Self {
        self.params.push(Declaration { name, kind, time_to_live });
        self
    }
}

/// A named clip, and how it is played.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct StateSpec {
    pub(super) name: Name,
    pub(super) clip: Clip,
    pub(super) rate: Option<Rate<Name>>,
    pub(super) lock: f32,
    pub(super) then: Option<Name>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Rate<Param> {
    pub(super) param: Param,
    pub(super) per: f32,
    pub(super) min: f32,
    pub(super) max: f32,
}

impl StateSpec {
    /// A state that plays `clip` at its own speed.
    pub fn new(name: impl Into<Name>, clip: Clip) -> Self {
        Self { name: name.into(), clip, rate: None, lock: 0.0, then: None }
    }

    /// Plays the clip at |`param`| / `per` times its speed, kept from `min` to `max`.
    pub fn rate_by(mut self, param: impl Into<Name>, per: f32, min: f32, max: f32) -> Self {
        self.rate = Some(Rate { param: param.into(), per, min, max });
        self
    }

    /// For its first `seconds`, only transitions that [break locks](TransitionSpec::breaks_lock)
    /// leave the state.
    pub fn lock(mut self, seconds: f32) -> Self {
        self.lock = seconds;
        self
    }

    /// Goes to `state` when the clip has finished and no transition is taken, lock or no lock.
    pub fn then(mut self, state: impl Into<Name>) -> Self {
        self.then = Some(state.into());
        self
    }
}

/// A rule that changes the state.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct TransitionSpec {
    /// `None` is every state.
    pub(super) from: Option<Vec<Name>>,
    pub(super) except: Vec<Name>,
    pub(super) to: Name,
    pub(super) when: Cond,
    pub(super) priority: i32,
    pub(super) breaks_lock: bool,
    pub(super) restart: bool,
    pub(super) holds: bool,
}

impl TransitionSpec {
    /// Goes from any of the states in `from` to the state `to`, when the condition holds.
    pub fn new(from: impl IntoIterator<Item: Into<Name>>, to: impl Into<Name>, when: Cond) -> Self {
        Self { from: Some(from.into_iter().map(Into::into).collect()), ..Self::any(to, when) }
    }

    /// Goes from every state. It has no precedence over other transitions.
    pub fn any(to: impl Into<Name>, when: Cond) -> Self {
        let (to, except) = (to.into(), Vec::new());
        let (breaks_lock, restart, holds) = (false, false, false);
        Self { from: None, except, to, when, priority: 0, breaks_lock, restart, holds }
    }

    /// Never leaves these states.
    pub fn except(mut self, states: impl IntoIterator<Item: Into<Name>>) -> Self {
        self.except.extend(states.into_iter().map(Into::into));
        self
    }

    /// Wins over transitions of a lower priority. The default is 0.
    pub fn priority(mut self, priority: i32) -> Self {
        self.priority = priority;
        self
    }

    /// Counts even while the state's lock lasts.
    pub fn breaks_lock(mut self) -> Self {
        self.breaks_lock = true;
        self
    }

    /// Counts even when its target is the current state, which then starts again.
    pub fn restart(mut self) -> Self {
        self.restart = true;
        self
    }

    /// Keeps the animator in its target for as long as the condition is true. Without this, a weaker
    /// transition whose condition is also true leaves the state, and this one comes straight back.
    ///
    /// Those that beat it can still leave, and so can those to a state that it doesn't go from.
    /// Triggers, `Finished` and `After` mark a moment, and hold nothing.
    ///
    /// ```
    /// # use recre8::{anim::*, platformer::*};
    /// # let clip = Clip::uniform(Playback::Loop, &[1], 1.0);
    /// let spec = HeroClips::new(clip.clone()).spec().bool("hurt").state(StateSpec::new("wince", clip));
    /// let spec = spec.transition(TransitionSpec::any("wince", Cond::Is("hurt".into())).priority(5).holds());
    /// ```
    pub fn holds(mut self) -> Self {
        self.holds = true;
        self
    }
}
