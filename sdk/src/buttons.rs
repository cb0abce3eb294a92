use core::fmt;
use core::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use crate::{Vec2, vec2};

/// One of a pad's eight buttons. Pause belongs to the console, so a cart never sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Button {
    /// Left on the d-pad.
    Left,
    /// Right on the d-pad.
    Right,
    /// Up on the d-pad.
    Up,
    /// Down on the d-pad.
    Down,
    /// Player 1's Z key.
    A,
    /// Player 1's X key.
    B,
    /// Player 1's C key.
    X,
    /// Player 1's V key.
    Y,
}

impl Button {
    /// Every button, in the order of [`Buttons::bits`].
    pub const ALL: [Self; 8] =
        [Self::Left, Self::Right, Self::Up, Self::Down, Self::A, Self::B, Self::X, Self::Y];

    /// The button's name in replays and config files.
    #[must_use]
    pub const fn name(self) -> &'static str {
        ["left", "right", "up", "down", "a", "b", "x", "y"][self as usize]
    }
}

/// A set of buttons.
///
/// ```
/// use recre8::*;
///
/// let held = Button::Up | Button::A;
/// assert!(held.contains(Button::A));
/// assert_eq!(held - Button::A, Buttons::from(Button::Up));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Buttons(u8);

impl Buttons {
    /// No button.
    pub const NONE: Self = Self(0);
    /// The four directions.
    pub const DPAD: Self = Self(0x0f);
    /// All eight buttons.
    pub const ALL: Self = Self(0xff);

    /// The set whose bit `n` stands for `Button::ALL[n]`.
    #[must_use]
    pub const fn from_bits(bits: u8) -> Self {
        Self(bits)
    }

    /// The set as a byte whose bit `n` stands for `Button::ALL[n]`.
    #[must_use]
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// Whether every one of `buttons` is in the set.
    #[must_use]
    pub fn contains(self, buttons: impl Into<Self>) -> bool {
        (buttons.into() - self).is_empty()
    }

    /// Whether any one of `buttons` is in the set.
    #[must_use]
    pub fn intersects(self, buttons: impl Into<Self>) -> bool {
        !(self & buttons).is_empty()
    }

    /// Whether the set has no button.
    #[must_use]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Puts `button` in the set or takes it out.
    pub fn set(&mut self, button: Button, down: bool) {
        *self = if down { *self | button } else { *self - button };
    }

    /// The buttons in the set, in the order of [`Button::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Button> {
        Button::ALL.into_iter().filter(move |&button| self.contains(button))
    }

    /// -1 for left, 1 for right, and 0 for neither or both.
    #[must_use]
    pub fn horizontal(self) -> i32 {
        i32::from(self.contains(Button::Right)) - i32::from(self.contains(Button::Left))
    }

    /// -1 for up, 1 for down, and 0 for neither or both.
    #[must_use]
    pub fn vertical(self) -> i32 {
        i32::from(self.contains(Button::Down)) - i32::from(self.contains(Button::Up))
    }

    /// The direction held, with a length of 0 or 1, so that diagonals are no faster.
    #[must_use]
    pub fn dpad(self) -> Vec2 {
        let held = vec2(self.horizontal() as f32, self.vertical() as f32);
        if held.x != 0.0 && held.y != 0.0 { held * core::f32::consts::FRAC_1_SQRT_2 } else { held }
    }
}

impl From<Button> for Buttons {
    #[inline]
    fn from(button: Button) -> Self {
        Self(1 << button as u8)
    }
}

impl FromIterator<Button> for Buttons {
    fn from_iter<I: IntoIterator<Item = Button>>(buttons: I) -> Self {
        buttons.into_iter().fold(Self::NONE, BitOr::bitor)
    }
}

impl<B: Into<Buttons>> BitOr<B> for Button {
    type Output = Buttons;

    fn bitor(self, other: B) -> Buttons {
        Buttons::from(self) | other
    }
}

impl<B: Into<Self>> BitOr<B> for Buttons {
    type Output = Self;

    fn bitor(self, other: B) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<B: Into<Self>> BitOrAssign<B> for Buttons {
    fn bitor_assign(&mut self, other: B) {
        *self = *self | other;
    }
}

impl<B: Into<Self>> BitAnd<B> for Buttons {
    type Output = Self;

    fn bitand(self, other: B) -> Self {
        Self(self.0 & other.into().0)
    }
}

impl<B: Into<Self>> Sub<B> for Buttons {
    type Output = Self;

    fn sub(self, other: B) -> Self {
        Self(self.0 & !other.into().0)
    }
}

impl fmt::Debug for Buttons {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
