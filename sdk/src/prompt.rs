//! Showing a player which button to press.
//!
//! Print a button's [`glyph`](crate::glyph), as in `"Ⓐ jump"`, and the console shows in its place the key
//! or the pad's button that player 1 really has. It does so on the way to the monitor, so the cart's
//! pixels and its goldens are the same for everyone. For another player's buttons, use [`button`].

use crate::{Button, MAX_PLAYERS};

/// The first of the characters that [`button`] gives, in Unicode's private use area.
const FIRST: u32 = 0xe000;

/// A character that is drawn as the glyph of `button`, and shown as the key that `player` has for it.
///
/// ```
/// # use recre8::*;
/// # fn draw(gfx: &mut Graphics) {
/// gfx.print(format_args!("{} to join", prompt::button(2, Button::A)), 40, 60, Color::WHITE);
/// # }
/// ```
///
/// # Panics
///
/// Unless `player` is from 1 to 4.
#[must_use]
#[track_caller]
pub const fn button(player: usize, button: Button) -> char {
    assert!(1 <= player && player <= MAX_PLAYERS, "players are numbered 1 to 4");
    let code = FIRST + ((player - 1) * Button::ALL.len()) as u32 + button as u32;
    char::from_u32(code).expect("the private use area holds only characters")
}

/// The player and the button that [`button`] made `c` from.
#[doc(hidden)]
#[must_use]
pub fn meaning(c: char) -> Option<(usize, Button)> {
    let (place, count) = ((c as u32).checked_sub(FIRST)? as usize, Button::ALL.len());
    (place < MAX_PLAYERS * count).then(|| (place / count + 1, Button::ALL[place % count]))
}
