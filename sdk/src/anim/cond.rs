use alloc::boxed::Box;
use alloc::vec::Vec;

use super::{Name, ParamId, Params, TOLERANCE};

/// Conditions are tested by recursion, on a cart's small stack.
pub(super) const MAX_DEPTH: u32 = 32;

/// When a transition may be taken. `!a`, `a & b` and `a | b` build the last three kinds.
///
/// ```
/// # use recre8::anim::*;
/// let falling = !Cond::Is("grounded".into()) & Cond::Above("fall_speed".into(), 0.0);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Cond {
    /// On every update.
    Always,
    /// This bool is true.
    Is(Name),
    /// This trigger is pending.
    Trigger(Name),
    /// This float is strictly greater than the number.
    Above(Name, f32),
    /// This float is strictly less than the number.
    Below(Name, f32),
    /// The state's clip plays once, and has ended.
    Finished,
    /// The state has lasted at least this many seconds.
    After(f32),
    /// The condition doesn't hold. Triggers inside it are never consumed.
    Not(Box<Cond>),
    /// Every one holds, as it does when there are none.
    All(Vec<Cond>),
    /// At least one holds.
    Any(Vec<Cond>),
}

impl core::ops::Not for Cond {
    type Output = Self;

    fn not(self) -> Self {
        Self::Not(Box::new(self))
    }
}

impl core::ops::BitAnd for Cond {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        let mut parts = if let Self::All(parts) = self { parts } else { alloc::vec![self] };
        parts.push(other);
        Self::All(parts)
    }
}

impl core::ops::BitOr for Cond {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        let mut parts = if let Self::Any(parts) = self { parts } else { alloc::vec![self] };
        parts.push(other);
        Self::Any(parts)
    }
}

/// A [`Cond`] whose names have been resolved.
#[derive(Clone, Debug)]
pub(super) enum Test {
    Is(ParamId),
    Trigger(ParamId),
    Above(ParamId, f32),
    Below(ParamId, f32),
    Finished,
    After(f32),
    Not(Box<Test>),
    All(Vec<Test>),
    Any(Vec<Test>),
}

/// All that a test can ask about.
pub(super) struct Facts<'a> {
    pub(super) params: &'a Params,
    pub(super) finished: bool,
    pub(super) time_in_state: f64,
}

impl Facts<'_> {
    pub(super) fn has_lasted(&self, seconds: f32) -> bool {
        self.time_in_state + TOLERANCE >= seconds.into()
    }
}

impl Test {
    /// The commonest tests are answered in line: in an interpreter, a call costs more than they do.
    #[inline(always)]
    pub(super) fn holds(&self, facts: &Facts) -> bool {
        match self {
            Self::Is(id) => facts.params.bool(*id),
            Self::Trigger(id) => facts.params.is_pending(*id),
            _ => self.evaluate(facts),
        }
    }

    fn evaluate(&self, facts: &Facts) -> bool {
        match self {
            Self::Is(_) | Self::Trigger(_) => self.holds(facts),
            Self::Above(id, limit) => facts.params.float(*id) > *limit,
            Self::Below(id, limit) => facts.params.float(*id) < *limit,
            Self::Finished => facts.finished,
            Self::After(seconds) => facts.has_lasted(*seconds),
            Self::Not(test) => !test.holds(facts),
            Self::All(tests) => tests.iter().all(|test| test.holds(facts)),
            Self::Any(tests) => tests.iter().any(|test| test.holds(facts)),
        }
    }

    /// The same test, where nothing has just happened: no trigger is pending, and the state is new.
    pub(super) fn lasting(&self) -> Self {
        match self {
            Self::Trigger(_) | Self::Finished | Self::After(_) => Self::Any(Vec::new()),
            Self::Not(test) => Self::Not(Box::new(test.lasting())),
            Self::All(tests) => Self::All(tests.iter().map(Self::lasting).collect()),
            Self::Any(tests) => Self::Any(tests.iter().map(Self::lasting).collect()),
            Self::Is(_) | Self::Above(..) | Self::Below(..) => self.clone(),
        }
    }

    pub(super) fn consume_triggers(&self, params: &mut Params) {
        match self {
            Self::Trigger(id) => params.consume(*id),
            Self::All(tests) | Self::Any(tests) => {
                tests.iter().for_each(|test| test.consume_triggers(params));
            }
            _ => {}
        }
    }
}
