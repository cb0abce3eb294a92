//! Everything that a player gives a cart in one tick.

use std::sync::Arc;

use crate::Input;

/// A button of the pointer. A turn of the wheel is a button that is held for one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PointerButton {
    /// The main button, or a finger.
    Left,
    /// The right button.
    Right,
    /// The middle button.
    Middle,
    /// The wheel, away from the player.
    WheelUp,
    /// The wheel, toward the player.
    WheelDown,
}

impl PointerButton {
    /// Every button.
    pub const ALL: &[Self] =
        &[Self::Left, Self::Right, Self::Middle, Self::WheelUp, Self::WheelDown];

    /// Its word in a replay.
    #[must_use]
    pub const fn name(self) -> &'static str {
        ["click", "right_click", "middle_click", "wheel_up", "wheel_down"][self as usize]
    }
}

/// A mouse or a finger, for one tick. The default is away from the screen, and holds nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pointer {
    pos: Option<(u8, u8)>,
    held: u8,
}

impl Pointer {
    /// A pointer over this pixel, or away if that is not on the screen.
    #[must_use]
    pub fn at(x: i32, y: i32) -> Self {
        let is_on_screen = [x, y].iter().all(|at| (0..recre8::SCREEN_SIZE).contains(at));
        Self { pos: is_on_screen.then_some((x as u8, y as u8)), held: 0 }
    }

    /// The same pointer, with `button` held too.
    #[must_use]
    pub fn holding(self, button: PointerButton) -> Self {
        Self { held: self.held | 1 << button as u8, ..self }
    }

    /// The same pointer, with nothing held.
    #[must_use]
    pub fn released(self) -> Self {
        Self { held: 0, ..self }
    }

    /// The pixel that it is over, unless it is away.
    #[must_use]
    pub fn pos(self) -> Option<(u8, u8)> {
        self.pos
    }

    /// The buttons that are held.
    pub fn held(self) -> impl Iterator<Item = PointerButton> {
        PointerButton::ALL.iter().copied().filter(move |&button| self.held >> button as u8 & 1 != 0)
    }
}

/// The pads, the pointer and the typed text of one tick. [`Input`] is the pads alone.
///
/// ```
/// use recre8::Button;
/// use recre8_machine::{Input, Pointer, TickInput};
///
/// let mut input = TickInput::from(Input::from(Button::A));
/// input.pointer = Pointer::at(64, 40);
/// input.add_text("Zoë");
/// assert_eq!((input.pointer.pos(), input.text()), (Some((64, 40)), "Zoë"));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TickInput {
    /// The buttons that each player holds.
    pub pads: Input,
    /// The mouse or the finger.
    pub pointer: Pointer,
    /// One word wide, because a timeline holds millions of these and hardly any has text.
    text: Option<Arc<String>>,
}

impl TickInput {
    /// The most bytes of text in one tick.
    pub const MAX_TEXT_BYTES: usize = 255;

    /// What was typed during the tick.
    #[must_use]
    pub fn text(&self) -> &str {
        self.text.as_deref().map_or("", String::as_str)
    }

    /// Adds as much of `text` as fits in [`MAX_TEXT_BYTES`](Self::MAX_TEXT_BYTES).
    pub fn add_text(&mut self, text: &str) {
        let fits = &text[..text.floor_char_boundary(Self::MAX_TEXT_BYTES - self.text().len())];
        if !fits.is_empty() {
            Arc::make_mut(self.text.get_or_insert_default()).push_str(fits);
        }
    }

    /// What is still so on the next tick, if the player does nothing.
    pub(crate) fn without_text(&self) -> Self {
        Self { text: None, ..*self }
    }

    /// This input and a `later` one as a single tick, with no press and no letter lost.
    pub(crate) fn followed_by(mut self, later: &Self) -> Self {
        self.pads = self.pads | later.pads;
        self.pointer = self.pointer.held().fold(later.pointer, Pointer::holding);
        self.add_text(later.text());
        self
    }
}

impl From<Input> for TickInput {
    fn from(pads: Input) -> Self {
        Self { pads, ..Self::default() }
    }
}
