//! Everything that a player gives a cart in one tick.

use std::sync::Arc;

use recre8::pointer::Click;

use crate::Input;

/// A button of the pointer. A turn of the wheel is a button that is held for one tick.
///
/// ```
/// use recre8::pointer::Click;
/// use recre8_machine::PointerButton;
///
/// assert_eq!(PointerButton::from(Click::Right).name(), "right_click");
/// ```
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

impl From<Click> for PointerButton {
    fn from(click: Click) -> Self {
        Self::ALL[click as usize]
    }
}

/// A mouse or a finger, for one tick. The default is away from the screen, and holds nothing.
///
/// ```
/// use recre8_machine::{Pointer, PointerButton};
///
/// let click = Pointer::at(64, 40).holding(PointerButton::Left);
/// assert!(click.holds(PointerButton::Left));
/// assert_eq!(click.without(PointerButton::Left), Pointer::at(64, 40));
/// assert_eq!(Pointer::at(-1, 40).pos(), None);
/// ```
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

    /// The same pointer, with `button` let go.
    #[must_use]
    pub fn without(self, button: PointerButton) -> Self {
        Self { held: self.held & !(1 << button as u8), ..self }
    }

    /// The same buttons, at the place of `other`.
    #[doc(hidden)]
    #[must_use]
    pub fn moved_to(self, other: Self) -> Self {
        Self { pos: other.pos, ..self }
    }

    /// The same pointer, with its wheel at rest.
    pub(crate) fn without_wheel(self) -> Self {
        self.without(PointerButton::WheelUp).without(PointerButton::WheelDown)
    }

    /// The same pointer, with nothing held.
    #[doc(hidden)]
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
        PointerButton::ALL.iter().copied().filter(move |&button| self.holds(button))
    }

    /// Whether `button` is held.
    #[must_use]
    pub fn holds(self, button: PointerButton) -> bool {
        self.held >> button as u8 & 1 != 0
    }

    /// A bit for each of [`PointerButton::ALL`].
    pub(crate) fn held_bits(self) -> u8 {
        self.held
    }
}

/// The pads, the pointer, the typed text and any choice in the pause menu, for one tick. [`Input`] is the
/// pads alone.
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
    /// On the heap, because a timeline holds millions of ticks and hardly any has text or a choice.
    words: Option<Arc<Words>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Words {
    text: String,
    choice: Option<String>,
}

impl TickInput {
    /// The most bytes of text in one tick, and in a choice.
    pub const MAX_TEXT_BYTES: usize = 255;

    /// What was typed during the tick.
    #[must_use]
    pub fn text(&self) -> &str {
        self.words.as_deref().map_or("", |words| &words.text)
    }

    /// Adds as much of `text` as fits in [`MAX_TEXT_BYTES`](Self::MAX_TEXT_BYTES).
    pub fn add_text(&mut self, text: &str) {
        let fits = &text[..text.floor_char_boundary(Self::MAX_TEXT_BYTES - self.text().len())];
        if !fits.is_empty() {
            Arc::make_mut(self.words.get_or_insert_default()).text.push_str(fits);
        }
    }

    /// The label of the cart's entry in the pause menu that was chosen just before the tick, if one was.
    #[must_use]
    pub fn choice(&self) -> Option<&str> {
        self.words.as_deref()?.choice.as_deref()
    }

    /// Chooses the cart's entry with this label. An empty one chooses nothing.
    pub fn choose(&mut self, label: &str) {
        let label = crate::pause_entries::tidy(label.as_bytes());
        if !label.is_empty() {
            Arc::make_mut(self.words.get_or_insert_default()).choice = Some(label);
        }
    }

    /// The pads and the pointer alone. Text and a choice happen once, and can't be held.
    #[doc(hidden)]
    #[must_use]
    pub fn without_words(&self) -> Self {
        Self { words: None, ..*self }
    }

    pub(crate) fn has_words(&self) -> bool {
        self.words.is_some()
    }

    /// Whether the player is doing nothing, other than resting the pointer somewhere.
    pub(crate) fn is_idle(&self) -> bool {
        self.pads == Input::NONE && self.pointer.held == 0 && !self.has_words()
    }

    /// This input and a `later` one as a single tick, with no press and no letter lost.
    pub(crate) fn followed_by(mut self, later: &Self) -> Self {
        self.pads = self.pads | later.pads;
        // A click that is over stays where it was made.
        if self.pointer.held & !later.pointer.held == 0 {
            self.pointer.pos = later.pointer.pos;
        }
        self.pointer.held |= later.pointer.held;
        self.add_text(later.text());
        self.choose(later.choice().unwrap_or_default());
        self
    }
}

impl From<Input> for TickInput {
    fn from(pads: Input) -> Self {
        Self { pads, ..Self::default() }
    }
}
