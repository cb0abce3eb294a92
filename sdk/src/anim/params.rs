use alloc::sync::Arc;
use alloc::vec::Vec;

use super::{Name, TOLERANCE};

/// What a parameter holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParamKind {
    /// True or false, and false at first.
    Bool,
    /// A number, and 0 at first.
    Float,
    /// Something that happened, which waits for a transition to consume it.
    Trigger,
}

/// A parameter of one graph, from [`Params::id`]. It serves every animator of that graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ParamId(pub(super) usize);

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Declaration {
    pub(super) name: Name,
    pub(super) kind: ParamKind,
    pub(super) time_to_live: f32,
}

#[derive(Clone, Copy, Debug)]
enum Value {
    Bool(bool),
    Float(f32),
    /// The seconds that it has left, if it is pending.
    Trigger(Option<f64>),
}

/// The values that an animator's rules read. Look a name up once, and keep its id.
///
/// Setting a parameter of another kind does nothing, and reading one gives false or 0.
#[derive(Clone, Debug)]
pub struct Params {
    declared: Arc<[Declaration]>,
    values: Vec<Value>,
}

impl Params {
    pub(super) fn new(declared: &[Declaration]) -> Self {
        let values = declared.iter().map(|param| match param.kind {
            ParamKind::Bool => Value::Bool(false),
            ParamKind::Float => Value::Float(0.0),
            ParamKind::Trigger => Value::Trigger(None),
        });
        Self { declared: declared.into(), values: values.collect() }
    }

    /// The parameter called `name`, if the graph declares one.
    #[must_use]
    pub fn id(&self, name: &str) -> Option<ParamId> {
        self.declared.iter().position(|param| param.name == name).map(ParamId)
    }

    /// Sets a bool.
    pub fn set_bool(&mut self, id: ParamId, value: bool) {
        if let Some(Value::Bool(held)) = self.values.get_mut(id.0) {
            *held = value;
        }
    }

    /// Sets a float.
    pub fn set_float(&mut self, id: ParamId, value: f32) {
        if let Some(Value::Float(held)) = self.values.get_mut(id.0) {
            *held = value;
        }
    }

    /// Fires a trigger. It waits until a transition consumes it or its time to live runs out, and
    /// for one update at least. Firing it again restarts that time.
    pub fn fire(&mut self, id: ParamId) {
        if let Some(Value::Trigger(left)) = self.values.get_mut(id.0) {
            *left = Some(self.declared[id.0].time_to_live.into());
        }
    }

    /// The value of a bool.
    #[must_use]
    pub fn bool(&self, id: ParamId) -> bool {
        matches!(self.values.get(id.0), Some(Value::Bool(true)))
    }

    /// The value of a float.
    #[must_use]
    pub fn float(&self, id: ParamId) -> f32 {
        if let Some(&Value::Float(value)) = self.values.get(id.0) { value } else { 0.0 }
    }

    /// Whether a trigger is waiting.
    #[must_use]
    pub fn is_pending(&self, id: ParamId) -> bool {
        matches!(self.values.get(id.0), Some(Value::Trigger(Some(_))))
    }

    pub(super) fn consume(&mut self, id: ParamId) {
        if let Some(Value::Trigger(left)) = self.values.get_mut(id.0) {
            *left = None;
        }
    }

    pub(super) fn age_triggers(&mut self, seconds: f64) {
        for value in &mut self.values {
            if let Value::Trigger(Some(left)) = *value {
                *value = Value::Trigger(Some(left - seconds).filter(|&left| left > TOLERANCE));
            }
        }
    }
}
