//! Which of the player's input reaches the cart.

use recre8::Buttons;

use crate::{Input, TickInput};

#[derive(Default)]
pub(super) struct InputGate {
    /// Buttons that a menu has used. The cart sees them only once they are pressed anew.
    withheld: Input,
    /// What came since the cart's last tick, so that slow motion loses no tap.
    waiting: TickInput,
}

impl InputGate {
    /// A gate that withholds buttons which are already down.
    pub fn after(held: Input) -> Self {
        Self { withheld: held, ..Self::default() }
    }

    /// Takes a tick that a menu has used. Directions are let through, to steer out of it.
    pub fn withhold(&mut self, held: Input) {
        self.withheld = Input(held.0.map(|held| held - Buttons::DPAD));
    }

    /// What the cart is to see of `input`, and of any that was put back.
    pub fn pass(&mut self, input: &TickInput) -> TickInput {
        let mut fresh = input.clone();
        for (withheld, held) in self.withheld.0.iter_mut().zip(&mut fresh.pads.0) {
            *withheld = *withheld & *held;
            *held = *held - *withheld;
        }
        std::mem::take(&mut self.waiting).followed_by(&fresh)
    }

    /// Keeps `input` for the cart's next tick.
    pub fn put_back(&mut self, input: TickInput) {
        self.waiting = input;
    }
}
