use crate::save::saved_as;

/// How long the button must be left alone: longer than the gaps of anyone who is tapping it.
const QUIET_TICKS: u32 = 45;

/// Waits for a press that is meant for this screen.
///
/// A player who dies while tapping fire goes on tapping for a while, and would dismiss the ending
/// unread. This ignores presses until the button has been left alone for three quarters of a second.
///
/// ```
/// use recre8::scene::Confirm;
///
/// let mut again = Confirm::default();
/// for tick in 0..600 {
///     assert!(!again.tick(tick % 10 == 0)); // in a game: again.tick(ctx.just_pressed(Button::A))
/// }
/// while !again.is_ready() {
///     again.tick(false);
/// }
/// assert!(again.tick(true));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Confirm {
    quiet_ticks: u32,
}

impl Confirm {
    /// Call it on each tick of the screen. Returns whether the button was pressed, and that counts.
    pub fn tick(&mut self, just_pressed: bool) -> bool {
        if self.is_ready() {
            return just_pressed;
        }
        self.quiet_ticks = if just_pressed { 0 } else { self.quiet_ticks + 1 };
        false
    }

    /// Whether a press would count now, so that it is time to show which button to press.
    #[must_use]
    pub fn is_ready(&self) -> bool {
        self.quiet_ticks >= QUIET_TICKS
    }
}

saved_as!(Confirm, u32, |confirm| confirm.quiet_ticks, |quiet_ticks| Self { quiet_ticks });
