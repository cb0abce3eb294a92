use core::fmt;

use super::cond::MAX_DEPTH;
use super::{Name, ParamKind};

/// Why a [`GraphSpec`](super::GraphSpec) did not compile. It prints as a sentence that names the
/// culprit and where it is.
#[derive(Clone, Debug, PartialEq)]
pub struct SpecError {
    pub(super) place: Place,
    pub(super) problem: SpecProblem,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Place {
    Graph,
    Entry,
    Trigger(Name),
    State(Name),
    TransitionTo(Name),
}

/// What a [`SpecError`] is about.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum SpecProblem {
    /// The graph has no states.
    NoStates,
    /// Two states have this name.
    DuplicateState(Name),
    /// No state has this name.
    UnknownState(Name),
    /// Two parameters have this name.
    DuplicateParam(Name),
    /// No parameter has this name.
    UnknownParam(Name),
    /// This parameter is used as that kind, and declared as another.
    WrongKind(Name, ParamKind),
    /// A clip has no frames.
    EmptyClip,
    /// This marker is on a frame that its clip doesn't have.
    MarkerPastEnd(Name),
    /// A duration, lock, wait or time to live is negative or not finite.
    BadTime,
    /// The numbers of a [`rate_by`](super::StateSpec::rate_by) make no range.
    BadRate,
    /// A condition is nested more than 32 deep.
    TooDeep,
}

impl SpecError {
    /// What is wrong.
    #[must_use]
    pub fn problem(&self) -> &SpecProblem {
        &self.problem
    }
}

impl fmt::Display for SpecError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.place {
            Place::Graph => Ok(()),
            Place::Entry => write!(f, "the entry: "),
            Place::Trigger(name) => write!(f, "trigger `{name}`: "),
            Place::State(name) => write!(f, "state `{name}`: "),
            Place::TransitionTo(name) => write!(f, "the transition to `{name}`: "),
        }?;
        self.problem.fmt(f)
    }
}

// No floats are printed: the code for that would add 20 KB to every cart with a graph.
impl fmt::Display for SpecProblem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoStates => write!(f, "the graph has no states; add one"),
            Self::DuplicateState(name) => write!(f, "two states are called `{name}`; rename one"),
            Self::UnknownState(name) => {
                write!(f, "there is no state `{name}`; add it, or check its spelling")
            }
            Self::DuplicateParam(name) => {
                write!(f, "two parameters are called `{name}`; rename one")
            }
            Self::UnknownParam(name) => {
                write!(f, "there is no parameter `{name}`; declare it, or check its spelling")
            }
            Self::WrongKind(name, wanted) => {
                let wanted = match wanted {
                    ParamKind::Bool => "bool",
                    ParamKind::Float => "float",
                    ParamKind::Trigger => "trigger",
                };
                write!(f, "`{name}` is used as a {wanted} and is not one; declare it as a {wanted}")
            }
            Self::EmptyClip => write!(f, "its clip has no frames; give it one"),
            Self::MarkerPastEnd(name) => {
                write!(f, "marker `{name}` is past the end of the clip; frames count from 0")
            }
            Self::BadTime => write!(f, "a time is negative or not finite; give 0 seconds or more"),
            Self::BadRate => {
                write!(f, "its rate needs finite numbers, with per > 0 and 0 <= min <= max")
            }
            Self::TooDeep => {
                write!(f, "its condition is nested more than {MAX_DEPTH} deep; flatten it")
            }
        }
    }
}

impl core::error::Error for SpecError {}
