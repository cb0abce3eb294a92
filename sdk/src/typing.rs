//! Text from the player's keyboard.

use alloc::string::String;

use crate::Context;

/// What [`Context::typed`] gives for the Backspace key.
pub const BACKSPACE: char = '\u{8}';
/// What [`Context::typed`] gives for the Enter key.
pub const ENTER: char = '\n';

/// Applies `typed` to a line of at most `longest` characters, and returns whether Enter ended it.
///
/// ```
/// let mut name = String::from("Zoe");
/// assert!(!recre8::typing::edit_line(&mut name, "\u{8}ë Smith", 5)); // in a game: &ctx.typed()
/// assert_eq!(name, "Zoë S");
/// assert!(recre8::typing::edit_line(&mut name, "\n\u{8}", 5));
/// assert_eq!(name, "Zoë S");
/// ```
pub fn edit_line(line: &mut String, typed: &str, longest: usize) -> bool {
    for character in typed.chars() {
        match character {
            ENTER => return true,
            BACKSPACE => drop(line.pop()),
            _ if !character.is_control() && line.chars().count() < longest => line.push(character),
            _ => {}
        }
    }
    false
}

/// Typing.
impl Context<'_> {
    /// Turns typing on or off. While it is on, the keys for letters, digits and signs, Space, Backspace and
    /// Enter type, and are neither buttons nor hotkeys. A phone opens its keyboard. It stays on until it is
    /// turned off.
    ///
    /// ```
    /// # use recre8::*;
    /// # struct Scores { name: String, is_naming: bool }
    /// # impl Scores {
    /// fn update(&mut self, ctx: &mut Context) {
    ///     ctx.set_typing(self.is_naming);
    ///     if typing::edit_line(&mut self.name, &ctx.typed(), 10) {
    ///         self.is_naming = false;
    ///     }
    /// }
    /// # }
    /// ```
    pub fn set_typing(&mut self, is_on: bool) {
        self.host.set_typing(is_on.into());
    }

    /// What was typed on this tick, in the player's own layout, with any [`BACKSPACE`] and [`ENTER`]. It is
    /// empty while typing is off.
    #[must_use]
    pub fn typed(&self) -> String {
        let mut text = alloc::vec![0; self.host.read_typed(&mut []) as usize];
        self.host.read_typed(&mut text);
        String::from_utf8(text).unwrap_or_default()
    }
}
