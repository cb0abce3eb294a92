//! Timers, blinking, cycling through frames, easing and tweens.
//!
//! Times are given in seconds and counted in whole ticks, so nothing drifts. A time is rounded to the
//! nearest tick, and any time above zero lasts at least one.

mod ease;
mod stopwatch;
mod timer;
mod tween;

pub use ease::Ease;
pub use stopwatch::Stopwatch;
pub use timer::Timer;
pub use tween::{Blend, Tween};

use crate::TICKS_PER_SECOND;

/// How many ticks `seconds` lasts. A negative time or a NaN lasts none.
///
/// ```
/// assert_eq!(recre8::timing::ticks(0.25), 15);
/// ```
#[must_use]
pub const fn ticks(seconds: f32) -> u32 {
    match (seconds * TICKS_PER_SECOND as f32 + 0.5) as u32 {
        0 if seconds > 0.0 => 1,
        ticks => ticks,
    }
}

const fn seconds(ticks: u32) -> f32 {
    ticks as f32 / TICKS_PER_SECOND as f32
}

/// How much of `whole` is `part`, up to 1. All of nothing has always passed.
const fn share(part: u32, whole: u32) -> f32 {
    if part >= whole { 1.0 } else { part as f32 / whole as f32 }
}
