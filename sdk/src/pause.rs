//! A game's own entries in the console's pause menu.

use crate::Context;

/// The pause menu.
impl Context<'_> {
    /// Offers an entry in the pause menu, and returns whether the player has just chosen it. Call it on every
    /// tick on which the entry should be there.
    ///
    /// ```
    /// # use recre8::*;
    /// # fn update(ctx: &mut Context, has_music: &mut bool) {
    /// if ctx.pause_entry(if *has_music { "Music off" } else { "Music on" }) {
    ///     *has_music = !*has_music;
    ///     ctx.set_music_volume(if *has_music { 1.0 } else { 0.0 });
    /// }
    /// # }
    /// ```
    ///
    /// A choice closes the menu, and is part of the next tick's input. It goes by the label, so keep out of
    /// that anything that changes by itself, such as a clock. The menu has room for six.
    #[must_use = "this says whether the player chose the entry"]
    pub fn pause_entry(&mut self, label: &str) -> bool {
        self.host.pause_entry(label.as_bytes()) != 0
    }
}
