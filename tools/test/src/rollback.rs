//! Finding out whether a native cart is deterministic, by rolling it back and running it again.

use std::path::Path;

use recre8::Cart;
use recre8_files::write_atomic;
use recre8_machine::replay::{HASH_INTERVAL, Replay, Verifier};
use recre8_machine::{Native, Timeline};

use crate::replays::files_in;
use crate::{Failure, read_replay};

/// When this variable names a folder, the replay test checks the recordings there in place of the
/// cart's own, and leaves a `.verdict` beside each: empty, or the problem. `recre8 fuzz` sets it.
#[doc(hidden)]
pub const ROLLBACK_VARIABLE: &str = "RECRE8_ROLLBACK";

const SUSPECTS: &str = "look for state in a `static`, a clock, the order of a `HashMap`, the width of `usize`, \
    or `f32::sin` and kin in place of the SDK's";

/// How a cart failed to repeat itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unrepeatable {
    /// This frame changed when it was rolled back and run again.
    #[error("the cart is not deterministic: frame {0} changed when it was run again; {SUSPECTS}")]
    Rollback(u32),
    /// By this frame, the cart had left the recording.
    #[error(
        "the cart is not deterministic: by frame {0} it differs natively and as wasm; {SUSPECTS}; \
        or the project's sdk/ may be from another version than the command"
    )]
    Recording(u32),
}

/// Plays `replay` a second at a time, each second twice, and compares it with the replay's hashes.
///
/// # Errors
///
/// For the first frame that was not the same.
pub fn check_rollback(cart: fn() -> Cart, replay: &Replay) -> Result<(), Unrepeatable> {
    // A game that can't be cloned goes back to power-on each time, so it gets fewer, longer laps.
    let laps = if cart().try_clone().is_some() { usize::MAX } else { 4 };
    let lap = (replay.inputs.len() / laps).max(1).next_multiple_of(HASH_INTERVAL as usize);
    let mut timeline = Timeline::new(Box::new(Native::new(cart)), replay.start.clone());
    let mut verifier = Verifier::default();
    for inputs in replay.inputs.chunks(lap) {
        if let Some(frame) = timeline.play_twice(inputs) {
            return Err(Unrepeatable::Rollback(frame));
        }
        if timeline.machine().crash().is_some()
            || verifier.check(replay, timeline.machine()).is_some()
        {
            return Err(Unrepeatable::Recording(timeline.position()));
        }
    }
    Ok(())
}

pub(crate) fn write_verdicts(cart: fn() -> Cart, folder: &Path) -> Result<(), Failure> {
    for path in files_in(folder, "replay") {
        let problem =
            check_rollback(cart, &read_replay(&path)?).err().map(|problem| problem.to_string());
        write_atomic(&path.with_extension("verdict"), problem.unwrap_or_default().as_bytes())?;
    }
    Ok(())
}
