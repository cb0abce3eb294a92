//! Cut-scenes and conversations that read from top to bottom.
//!
//! Write one as a function of steps, with a `?` after each:
//!
//! ```
//! use recre8::sequence::{Script, Sequence, Step};
//! use recre8::timing::Ease;
//! use recre8::ui::Speaker;
//! use recre8::*;
//!
//! const CAT: Speaker = Speaker::new("Cat");
//!
//! fn meeting(script: &mut Script, cat: &mut Vec2, fish: &mut u32) -> Step {
//!     script.wait(0.5)?;
//!     script.move_to(cat, vec2(64.0, 80.0), 1.0, Ease::Out)?;
//!     if script.ask(CAT, "Is that fish for me?", &["Yes", "No"])? == 0 {
//!         script.call(|_| *fish -= 1)?;
//!         script.say(CAT, "Purr.")?;
//!     }
//!     Ok(())
//! }
//!
//! struct Alley {
//!     meeting: Sequence,
//!     cat: Vec2,
//!     fish: u32,
//! }
//!
//! impl Game for Alley {
//!     fn update(&mut self, ctx: &mut Context) {
//!         self.meeting.tick(ctx, |script| meeting(script, &mut self.cat, &mut self.fish));
//!     }
//!
//!     fn draw(&self, gfx: &mut Graphics) {
//!         gfx.clear(Color::DARK_GRAY);
//!         gfx.sprite_centered(SpriteId(1), self.cat);
//!         self.meeting.draw(gfx);
//!     }
//! }
//! ```
//!
//! The function runs from its top on every tick. Steps that are over do nothing and give their old
//! answers, and the `?` leaves at the first that is not. So a [`Sequence`] is plain data, which rewinds and
//! saves. That takes two rules:
//!
//! - Change the game only inside a step, such as [`call`](Script::call). Code between steps runs on every tick.
//! - Branch only on a step's answer, or on what can't change meanwhile. [`check`](Script::check) turns
//!   any condition into an answer.

mod progress;
mod script;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::ui::Dialogue;
use crate::{Context, Graphics};
use progress::Progress;
pub use script::{Script, Step, Waiting};

/// How far a script has come, and the box in which it talks. The [module](self) says how to write one.
///
/// ```
/// # use recre8::{sequence::Sequence, ui::Speaker, *};
/// # fn update(sequence: &mut Sequence, ctx: &mut Context) {
/// let is_finished = sequence.tick(ctx, |script| {
///     script.wait(1.0)?;
///     script.say(Speaker::NOBODY, "Night falls.")
/// });
/// # }
/// ```
///
/// It can go in a save or a checkpoint. One that is loaded starts its current speech again, and needs its
/// [`dialogue`](Self::dialogue) again.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Sequence {
    progress: Progress,
    dialogue: Dialogue,
}

impl Sequence {
    /// A sequence at its start. To play one again, assign a new one.
    pub fn new() -> Self {
        Self::default()
    }

    /// Talks in this box, in place of the plain one.
    pub fn dialogue(self, dialogue: Dialogue) -> Self {
        Self { dialogue, ..self }
    }

    /// Plays one tick of `script`, which must be the same one each time. Returns whether it is finished.
    ///
    /// It is not finished until the button that closed its last speech is let go, so that press can't be a jump.
    ///
    /// # Panics
    ///
    /// If the script comes to another step than the one that it was waiting at.
    #[track_caller]
    pub fn tick(&mut self, ctx: &mut Context, script: impl FnOnce(&mut Script) -> Step) -> bool {
        self.dialogue.lockout.tick(ctx);
        if !self.progress.has_ended {
            let outcome = script(&mut Script::new(ctx, &mut self.progress, &mut self.dialogue));
            if outcome.is_ok() {
                self.progress.end();
            }
        }
        self.is_finished()
    }

    /// Whether the script has run to its end, and the button that closed its last speech is let go.
    #[must_use]
    pub fn is_finished(&self) -> bool {
        self.progress.has_ended && !self.dialogue.lockout.is_locked()
    }

    /// Draws what is being said, if anything.
    pub fn draw(&self, gfx: &mut Graphics) {
        self.dialogue.draw(gfx);
    }
}

impl Serialize for Sequence {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.progress.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Sequence {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self { progress: Progress::deserialize(deserializer)?, dialogue: Dialogue::new() })
    }
}
