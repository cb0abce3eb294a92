//! Which of the player's input reaches the cart.

use recre8::Buttons;

use crate::{Input, InputMode, Pointer, TickInput};

#[derive(Default)]
pub(super) struct InputGate {
    /// Buttons that a menu has used. The cart sees them only once they are pressed anew.
    withheld: Input,
    /// The same for the pointer, all of whose buttons wait until none is held.
    withholds_clicks: bool,
    /// What came since the cart's last tick, so that slow motion loses no tap.
    waiting: TickInput,
}

impl InputGate {
    /// A gate that withholds buttons which are already down.
    pub fn after(held: Input) -> Self {
        Self { withheld: held, withholds_clicks: true, ..Self::default() }
    }

    /// Takes a tick that a menu has used. Directions are let through, to steer out of it.
    pub fn withhold(&mut self, held: &TickInput) {
        self.withheld = Input(held.pads.0.map(|held| held - Buttons::DPAD));
        self.withholds_clicks = held.pointer != held.pointer.released();
    }

    /// Adds the choice of one of the cart's own entries to its next tick.
    pub fn choose(&mut self, label: &str) {
        self.waiting.choose(label);
    }

    /// What a cart that wants `mode` is to see of `input`, and of any that was put back. The rest is not
    /// recorded either.
    pub fn pass(&mut self, input: &TickInput, mode: InputMode) -> TickInput {
        let mut fresh = if mode.is_typing { input.clone() } else { input.without_words() };
        for (withheld, held) in self.withheld.0.iter_mut().zip(&mut fresh.pads.0) {
            *withheld = *withheld & *held;
            *held = *held - *withheld;
        }
        self.withholds_clicks &= input.pointer != input.pointer.released();
        if !mode.uses_pointer {
            fresh.pointer = Pointer::default();
        } else if self.withholds_clicks {
            fresh.pointer = fresh.pointer.released();
        }
        std::mem::take(&mut self.waiting).followed_by(&fresh)
    }

    /// Keeps `input` for the cart's next tick.
    pub fn put_back(&mut self, input: TickInput) {
        self.waiting = input;
    }
}
