use std::any::Any;
use std::rc::Rc;

use crate::{Crash, Hardware};

/// A copy of a running cart, which only the kind of [`Program`] that made it can read.
#[derive(Clone)]
pub struct ProgramState {
    state: Rc<dyn Any>,
    own_bytes: usize,
}

impl ProgramState {
    /// `own_bytes` is about how much memory `state` takes, less what it shares with earlier copies.
    pub fn new(state: impl Any, own_bytes: usize) -> Self {
        Self { state: Rc::new(state), own_bytes }
    }

    /// The copy, if it is a `T`.
    #[must_use]
    pub fn get<T: Any>(&self) -> Option<&T> {
        self.state.downcast_ref()
    }

    /// About how much memory it takes, less what it shares with earlier copies.
    #[must_use]
    pub fn own_bytes(&self) -> usize {
        self.own_bytes
    }
}

/// A cart's code, however it is run: natively, in the sandbox or by a browser.
pub trait Program {
    /// Starts the cart afresh, forgetting any earlier run.
    ///
    /// # Errors
    ///
    /// If the cart crashes.
    fn boot(&mut self, hardware: &mut Hardware) -> Result<(), Crash>;

    /// Runs the cart's `update`, then its `draw`.
    ///
    /// # Errors
    ///
    /// If the cart crashes.
    fn tick(&mut self, hardware: &mut Hardware) -> Result<(), Crash>;

    /// A copy of the cart as it is between two ticks, if it can be copied.
    fn snapshot(&mut self) -> Option<ProgramState> {
        None
    }

    /// Goes back to a copy that [`snapshot`](Self::snapshot) made, even after a crash. Returns whether
    /// it could.
    fn restore(&mut self, state: &ProgramState) -> bool {
        let _ = state;
        false
    }

    /// The share of its work budget that the last tick used, if it has one.
    fn budget_used(&self) -> Option<f32> {
        None
    }
}

impl<P: Program + ?Sized> Program for Box<P> {
    fn boot(&mut self, hardware: &mut Hardware) -> Result<(), Crash> {
        (**self).boot(hardware)
    }

    fn tick(&mut self, hardware: &mut Hardware) -> Result<(), Crash> {
        (**self).tick(hardware)
    }

    fn snapshot(&mut self) -> Option<ProgramState> {
        (**self).snapshot()
    }

    fn restore(&mut self, state: &ProgramState) -> bool {
        (**self).restore(state)
    }

    fn budget_used(&self) -> Option<f32> {
        (**self).budget_used()
    }
}
