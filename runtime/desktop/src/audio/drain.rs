//! The device's end of the queue.
//!
//! The tick's clock and the device's never quite agree. So the queue is resampled a little faster
//! when it is fuller than it should be, and a little slower when it is emptier.

use recre8_machine::SAMPLE_RATE;
use rtrb::{Consumer, Producer, RingBuffer};
use rubato::audioadapter_buffers::direct::InterleavedSlice;
use rubato::{
    Adjustable, Async, FixedAsync, Resampler, SincInterpolationParameters, SincInterpolationType,
    WindowFunction,
};

use super::gate::Gate;

/// Seconds that the queue holds on average, beyond what the device takes at once: half a tick,
/// because ticks come whole, and room for one to be a whole tick late.
const CUSHION: f64 = 0.028;
/// With this many seconds too much, as after a stall, the queue is skipped instead of hurried.
const MOST_EXCESS: f64 = 0.05;
/// The queue's fill is averaged over this many seconds, so that the pitch does not waver.
const AVERAGING: f64 = 0.5;
/// An error in the fill is made up at a pace that would take this many seconds.
const CORRECTION_TIME: f64 = 3.0;
/// A tenth of a semitone.
const MOST_CORRECTION: f64 = 0.006;
/// The resampler makes this many frames at a time.
const CHUNK: usize = 64;

pub struct Drain {
    queue: Consumer<f32>,
    gate: Gate,
    resampler: Async<f32>,
    rate: f64,
    input: Vec<f32>,
    output: [f32; CHUNK],
    output_used: usize,
    /// False until the queue has filled, and again once it has run dry.
    flowing: bool,
    /// Seconds that the device takes at once.
    period: f64,
    /// Seconds by which the queue is too full, on average.
    excess: f64,
}

impl Drain {
    /// Both ends of a queue, for a device that plays `rate` frames a second.
    pub fn new(rate: u32) -> Result<(Producer<f32>, Self), String> {
        let rate = f64::from(rate);
        let sinc = SincInterpolationParameters::new(32, WindowFunction::Hann2)
            .oversampling_factor(1024)
            .interpolation(SincInterpolationType::Nearest);
        let (ratio, range) = (rate / f64::from(SAMPLE_RATE), 1.0 + 2.0 * MOST_CORRECTION);
        let resampler = Async::new_sinc(ratio, range, &sinc, CHUNK, 1, FixedAsync::Output)
            .map_err(|error| error.to_string())?;
        let (producer, queue) = RingBuffer::new(SAMPLE_RATE as usize);
        let drain = Self {
            queue,
            gate: Gate::default(),
            input: vec![0.0; resampler.input_frames_max()],
            resampler,
            rate,
            output: [0.0; CHUNK],
            output_used: CHUNK,
            flowing: false,
            period: 0.0,
            excess: 0.0,
        };
        Ok((producer, drain))
    }

    /// The next `frames` samples at the device's rate. It neither waits nor allocates.
    pub fn take(&mut self, frames: usize) -> impl Iterator<Item = f32> {
        self.steer(frames as f64 / self.rate);
        (0..frames).map(|_| {
            if self.output_used == CHUNK {
                self.resample();
            }
            self.output_used += 1;
            self.output[self.output_used - 1]
        })
    }

    fn steer(&mut self, seconds: f64) {
        // Some devices vary what they take, so the most is remembered for a while.
        self.period = seconds.max(self.period * (1.0 - seconds));
        let excess = self.queue.slots() as f64 / f64::from(SAMPLE_RATE) - self.period - CUSHION;
        self.flowing |= excess >= 0.0;
        if excess > MOST_EXCESS {
            if let Ok(stale) = self.queue.read_chunk((excess * f64::from(SAMPLE_RATE)) as usize) {
                stale.commit_all();
            }
            self.gate.cut();
        } else if self.flowing {
            self.excess += (excess - self.excess) * (seconds / AVERAGING).min(1.0);
        }
        let hurry = (self.excess / CORRECTION_TIME).clamp(-MOST_CORRECTION, MOST_CORRECTION);
        // The resampler was made for twice this range, so it can't refuse.
        let _ = self.resampler.set_resample_ratio_relative(1.0 - hurry, false);
    }

    fn resample(&mut self) {
        let needed = self.resampler.input_frames_next();
        for slot in &mut self.input[..needed] {
            let sample = if self.flowing { self.queue.pop().ok() } else { None };
            self.flowing = sample.is_some();
            *slot = self.gate.next(sample);
        }
        let input = InterleavedSlice::new(&self.input, 1, needed);
        let output = InterleavedSlice::new_mut(&mut self.output, 1, CHUNK);
        let done = input.ok().zip(output.ok()).and_then(|(input, mut output)| {
            self.resampler.process_into_buffer(&input, &mut output, None).ok()
        });
        if done.is_none() {
            self.output.fill(0.0);
        }
        self.output_used = 0;
    }
}
