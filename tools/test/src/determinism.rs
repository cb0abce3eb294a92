//! Finding out whether a native cart is deterministic, by running it again.

use recre8::Cart;
use recre8_machine::replay::{HASH_INTERVAL, Replay, Verifier};
use recre8_machine::{Native, Timeline};

use crate::trace::{Difference, Trace};

/// What to say after a [`Difference`] between two native runs.
pub(crate) const DIFFERS_EACH_RUN: &str = "from one run to the next, so no golden can be right; look for \
    the order of a `HashMap`, a clock, or state in a `static`. `cargo clippy` finds the first two";

/// What to say after a [`Difference`] between a native run and one as wasm.
pub const DIFFERS_AS_WASM: &str = "natively and as wasm, so no golden can be right; look for `f32::sin` and kin \
    in place of the SDK's, the order of a `HashMap`, a clock, the width of `usize`, or state in a `static`. \
    `cargo clippy` finds the first three. Or the project's sdk/ may be from another version than the command";

pub(crate) const SHARED_STATE: &str = "an `Rc` or `Arc` around a `Cell`, a `RefCell` or a `Mutex`";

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
    /// It repeats itself from power-on, but this frame changed after a rollback to a clone.
    #[error(
        "the game plays the same from power-on, but shares state with its clones, so frame {0} changed \
        when it was rolled back; look for {SHARED_STATE}, and give the game a `Clone` that copies it, or none"
    )]
    SharedByClones(u32),
}

/// Plays `replay` a second at a time, each second twice, and compares it with the replay's hashes.
///
/// # Errors
///
/// For the first frame that was not the same.
pub fn check_rollback(cart: fn() -> Cart, replay: &Replay) -> Result<(), Unrepeatable> {
    // A game that can't be cloned goes back to power-on each time, so it gets fewer, longer laps.
    let is_cloneable = cart().try_clone().is_some();
    let laps = if is_cloneable { usize::MAX } else { 4 };
    let lap = (replay.inputs.len() / laps).max(1).next_multiple_of(HASH_INTERVAL as usize);
    let mut timeline = Timeline::starting(Box::new(Native::new(cart)), replay.full_start());
    let mut verifier = Verifier::default();
    let mut ticks = replay.ticks();
    while ticks.len() > 0 {
        if let Some(frame) = timeline.play_twice_with(ticks.by_ref().take(lap)) {
            let mut so_far = replay.clone();
            so_far.truncate(timeline.position());
            let first = Trace::play(Native::new(cart), &so_far);
            let blames_clone =
                is_cloneable && differs_between_runs(cart, &so_far, &first).is_none();
            return Err(match blames_clone {
                true => Unrepeatable::SharedByClones(frame),
                false => Unrepeatable::Rollback(frame),
            });
        }
        if timeline.machine().crash().is_some()
            || verifier.check(replay, timeline.machine()).is_some()
        {
            return Err(Unrepeatable::Recording(timeline.position()));
        }
    }
    Ok(())
}

/// Where another run from power-on parts from `first`, if one does.
pub(crate) fn differs_between_runs(
    cart: fn() -> Cart,
    replay: &Replay,
    first: &Trace,
) -> Option<Difference> {
    // A small `HashMap` can have the same order twice by luck.
    const RUNS: usize = 3;
    (0..RUNS).find_map(|_| Trace::play(Native::new(cart), replay).difference(first))
}
