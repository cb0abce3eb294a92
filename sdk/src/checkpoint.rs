//! Checkpoints: small values from which a game can rebuild its place.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Context;
use crate::save::to_exact_json;

/// Checkpoints, which let a reload, a test or a crash hunt start in the middle of a game.
impl Context<'_> {
    /// Tells the console that the game can be rebuilt as it is now from `value`, such as a room's number.
    /// After a reload, the new build gets the last one from [`resumed`](Self::resumed), and only the
    /// buttons since then are played again.
    ///
    /// ```
    /// # use recre8::*;
    /// # struct Cave { room: usize, hearts: u32 }
    /// impl Cave {
    ///     fn enter(&mut self, room: usize, ctx: &mut Context) {
    ///         ctx.checkpoint(&(room, self.hearts));
    ///         self.room = room;
    ///     }
    /// }
    ///
    /// impl Game for Cave {
    ///     fn boot(&mut self, ctx: &mut Context) {
    ///         if let Some((room, hearts)) = ctx.resumed() {
    ///             self.hearts = hearts;
    ///             self.enter(room, ctx);
    ///         }
    ///     }
    /// #   fn update(&mut self, _: &mut Context) {}
    /// #   fn draw(&self, _: &mut Graphics) {}
    /// }
    /// ```
    ///
    /// The console keeps the frame count, the random numbers and the save as they are at this call, so
    /// make it before any random numbers that build the room. `value` is anything that
    /// [`save`](Self::save) takes, up to 16 KiB as JSON; the log says why one is refused. It is no part of
    /// the player's save.
    pub fn checkpoint<T: Serialize + ?Sized>(&mut self, value: &T) {
        self.write_save();
        let problem = match to_exact_json(&value) {
            Ok(json) if self.host.write_checkpoint(&json) != 0 => return,
            Ok(_) => "it is over 16 KiB; keep only what the place can't be rebuilt without",
            Err(problem) => problem,
        };
        self.log(format_args!("the checkpoint was not made: {problem}"));
    }

    /// The [`checkpoint`](Self::checkpoint) to start from. Call it in [`boot`](crate::Game::boot). It is
    /// `None` at a plain power-on, or if the checkpoint is not a `T`. It is `None` after the first tick too,
    /// so a game can start again by calling its own `boot`.
    #[must_use]
    pub fn resumed<T: DeserializeOwned>(&mut self) -> Option<T> {
        let mut json = alloc::vec![0; self.host.read_checkpoint(&mut []) as usize];
        if self.host.read_checkpoint(&mut json) == 0 {
            return None;
        }
        let value = serde_json::from_slice(&json).ok()?;
        self.host.accept_checkpoint();
        Some(value)
    }
}
