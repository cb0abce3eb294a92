//! The synthesiser, in two halves. The [`Sequencer`] knows what is playing and where: carts can see
//! it, snapshots hold it, and it always runs. The [`Voices`] turn that into samples, only for a front
//! end that asks.
//!
//! Only IEEE arithmetic and `libm` are used, so the samples are the same bits everywhere.

mod filter;
mod music;
mod oscillator;
mod sequencer;
mod signal;
mod synthesiser;
mod track;
mod voices;
#[cfg(feature = "wav")]
mod wav;

pub(crate) use sequencer::{Sequencer, Volume};
pub use synthesiser::Synthesiser;
pub(crate) use track::{Tone, Track};
pub(crate) use voices::Voices;
#[cfg(feature = "wav")]
pub use wav::encode_wav;

use recre8::{SOUND_CHANNELS, TICKS_PER_SECOND};

/// How many samples the console makes in a second. They are mono.
pub const SAMPLE_RATE: u32 = 22_050;

const CHANNELS: usize = SOUND_CHANNELS as usize;
/// A note lasts this many samples for each unit of its effect's speed.
const STEP_SAMPLES: u32 = 183;
/// An abrupt change is spread over this many samples, so that it doesn't click.
const CROSSFADE_SAMPLES: u32 = 170;

/// A tick is 367.5 samples long, so every other one has the odd sample.
const fn samples_in_tick(frame: u32) -> u32 {
    SAMPLE_RATE / TICKS_PER_SECOND + frame % 2
}

/// Nothing for a NaN or a negative time, and at most about two days.
fn samples_in(seconds: f64) -> u32 {
    libm::round(seconds * f64::from(SAMPLE_RATE)) as u32
}

fn lerp(from: f32, to: f32, progress: f32) -> f32 {
    from + (to - from) * progress
}
