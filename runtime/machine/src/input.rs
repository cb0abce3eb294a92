use std::ops::BitOr;

use recre8::{Button, Buttons, MAX_PLAYERS};

/// Ticks from a press to its first repeat, and between later ones.
const REPEAT_DELAY: u8 = 18;
const REPEAT_INTERVAL: u8 = 5;

/// The buttons that each player holds for one tick, player 1 first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Input(pub [Buttons; MAX_PLAYERS]);

impl Input {
    /// Nothing held.
    pub const NONE: Self = Self([Buttons::NONE; MAX_PLAYERS]);

    /// Buttons held by player `n` alone, from 1 to 4. Join several players with `|`.
    ///
    /// # Panics
    ///
    /// For any other `n`.
    #[must_use]
    #[track_caller]
    pub fn player(n: usize, buttons: impl Into<Buttons>) -> Self {
        assert!((1..=MAX_PLAYERS).contains(&n), "players are numbered 1 to 4, so there is no {n}");
        let mut input = Self::NONE;
        input.0[n - 1] = buttons.into();
        input
    }

    /// The buttons that anyone holds.
    #[must_use]
    pub fn anyone(self) -> Buttons {
        self.0.into_iter().fold(Buttons::NONE, BitOr::bitor)
    }
}

impl From<Buttons> for Input {
    fn from(buttons: Buttons) -> Self {
        Self::player(1, buttons)
    }
}

impl From<Button> for Input {
    fn from(button: Button) -> Self {
        Self::player(1, button)
    }
}

impl BitOr for Input {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|n| self.0[n] | other.0[n]))
    }
}

/// The pads, with enough of their past to tell presses, releases and repeats.
#[derive(Clone, Default)]
pub(crate) struct Pads([Pad; MAX_PLAYERS]);

#[derive(Clone, Default)]
struct Pad {
    down: Buttons,
    before: Buttons,
    repeating: Buttons,
    ticks_to_repeat: [u8; Button::ALL.len()],
}

impl Pads {
    pub fn advance(&mut self, input: Input) {
        for (pad, down) in self.0.iter_mut().zip(input.0) {
            pad.advance(down);
        }
    }

    pub fn repeating(&self, index: usize) -> Buttons {
        self.0[index].repeating
    }

    /// The answer to `Host::pad`.
    pub fn bits(&self, player: u32) -> u32 {
        self.0.get(player.wrapping_sub(1) as usize).map_or(0, |pad| {
            u32::from_le_bytes([pad.down.bits(), pad.before.bits(), pad.repeating.bits(), 0])
        })
    }
}

impl Pad {
    fn advance(&mut self, down: Buttons) {
        self.before = std::mem::replace(&mut self.down, down);
        self.repeating = down - self.before;
        for button in down.iter() {
            let wait = &mut self.ticks_to_repeat[button as usize];
            *wait = if self.before.contains(button) { *wait - 1 } else { REPEAT_DELAY };
            if *wait == 0 {
                *wait = REPEAT_INTERVAL;
                self.repeating |= button;
            }
        }
    }
}
