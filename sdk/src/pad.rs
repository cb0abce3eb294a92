use crate::{Buttons, Vec2};

/// One player's pad, as it is on this tick.
///
/// Each question takes a [`Button`](crate::Button), or several joined by `|` to ask about any of them.
///
/// ```
/// # use recre8::*;
/// # fn update(ctx: &mut Context) {
/// if ctx.player(2).just_pressed(Button::A | Button::B) {
///     ctx.log("player 2 joins");
/// }
/// # }
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pad {
    down: Buttons,
    before: Buttons,
    repeating: Buttons,
}

impl Pad {
    /// Unpacks the answer to [`Host::pad`](crate::host::Host::pad).
    pub(crate) fn from_bits(bits: u32) -> Self {
        let [down, before, repeating, _] = bits.to_le_bytes().map(Buttons::from_bits);
        Self { down, before, repeating }
    }

    /// The buttons that went down on this tick.
    pub(crate) fn presses(self) -> Buttons {
        self.down - self.before
    }

    /// As if `buttons` had not been touched.
    pub(crate) fn without(self, buttons: Buttons) -> Self {
        let Self { down, before, repeating } = self;
        Self { down: down - buttons, before: before - buttons, repeating: repeating - buttons }
    }

    /// As if `buttons` had gone down on this tick.
    pub(crate) fn with_presses(self, buttons: Buttons) -> Self {
        let Self { down, before, repeating } = self;
        Self { down: down | buttons, before: before - buttons, repeating: repeating | buttons }
    }

    /// One pad with the buttons and the presses of both.
    pub(crate) fn joined(self, other: Self) -> Self {
        let before = (self.before | other.before) - self.presses() - other.presses();
        Self { down: self.down | other.down, before, repeating: self.repeating | other.repeating }
    }

    /// Every button that is held.
    #[must_use]
    pub fn buttons_down(self) -> Buttons {
        self.down
    }

    /// Whether the button is held.
    #[must_use]
    pub fn is_down(self, button: impl Into<Buttons>) -> bool {
        self.down.intersects(button)
    }

    /// Whether the button went down on this tick. It never repeats.
    #[must_use]
    pub fn just_pressed(self, button: impl Into<Buttons>) -> bool {
        self.presses().intersects(button)
    }

    /// Whether the button came up on this tick.
    #[must_use]
    pub fn just_released(self, button: impl Into<Buttons>) -> bool {
        (self.before - self.down).intersects(button)
    }

    /// A press for menus: true when the button goes down, 18 ticks later, then every 5 ticks.
    #[must_use]
    pub fn pressed_or_repeated(self, button: impl Into<Buttons>) -> bool {
        self.repeating.intersects(button)
    }

    /// The direction held, with a length of 0 or 1, so that diagonals are no faster.
    #[must_use]
    pub fn dpad(self) -> Vec2 {
        self.down.dpad()
    }
}
