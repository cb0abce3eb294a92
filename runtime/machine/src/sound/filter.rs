//! Reverb and dampen, which work on a channel's output.

use std::f64::consts::{SQRT_2, TAU};

use recre8::host::bank::Filters;

use super::{CROSSFADE_SAMPLES, SAMPLE_RATE, lerp};

/// How long ago each level of reverb listens, in samples.
const ECHO_DELAYS: [usize; 2] = [366, 732];
const ECHO_MEMORY: usize = 1024;
/// The corner in hertz and the gain in decibels of each level of dampen.
const SHELVES: [(f64, f64); 2] = [(2400.0, -6.0), (1000.0, -12.0)];
/// Far less than a 16-bit sample can show. Tails are cut here, before their numbers get slow.
const INAUDIBLE: f32 = 1e-7;

#[derive(Clone, Debug)]
pub(super) struct Filter {
    echo: Box<[f32; ECHO_MEMORY]>,
    at: usize,
    shelves: [Shelf; 2],
    /// How much of each level is mixed in. They glide, because switching would click.
    reverb: [f32; 2],
    dampen: [f32; 2],
    quiet_samples: usize,
}

impl Default for Filter {
    fn default() -> Self {
        Self {
            echo: Box::new([0.0; ECHO_MEMORY]),
            at: 0,
            shelves: SHELVES.map(|(corner, decibels)| Shelf::new(corner, decibels)),
            reverb: [0.0; 2],
            dampen: [0.0; 2],
            quiet_samples: ECHO_MEMORY,
        }
    }
}

impl Filter {
    /// Whether every echo has died away.
    pub(super) fn is_quiet(&self) -> bool {
        self.quiet_samples >= ECHO_MEMORY
    }

    pub(super) fn apply(&mut self, samples: &mut [f32], filters: Filters) {
        let pace = if self.is_quiet() { 1.0 } else { 1.0 / CROSSFADE_SAMPLES as f32 };
        let paces = |chosen: u8| [1, 2].map(|level| if level == chosen { pace } else { -pace });

        let reverb_paces = paces(filters.reverb);
        let echoes = filters.reverb > 0 || self.reverb != [0.0; 2];
        for sample in &mut *samples {
            for level in (0..ECHO_DELAYS.len()).filter(|_| echoes) {
                let echo = self.echo[(self.at + ECHO_MEMORY - ECHO_DELAYS[level]) % ECHO_MEMORY];
                *sample +=
                    glide(&mut self.reverb[level], reverb_paces[level]) * audible(echo) / 2.0;
            }
            self.echo[self.at % ECHO_MEMORY] = *sample;
            self.at = (self.at + 1) % ECHO_MEMORY;
        }
        let quiet = samples.iter().rev().take_while(|&&sample| sample == 0.0).count();
        let quiet_before = if quiet == samples.len() { self.quiet_samples } else { 0 };
        self.quiet_samples = ECHO_MEMORY.min(quiet_before + quiet);

        for ((mix, shelf), pace) in
            self.dampen.iter_mut().zip(&mut self.shelves).zip(paces(filters.dampen))
        {
            if *mix > 0.0 || pace > 0.0 {
                for sample in &mut *samples {
                    *sample = lerp(*sample, shelf.next(*sample), glide(mix, pace));
                }
            } else {
                shelf.state = [0.0; 2];
            }
        }
    }
}

fn glide(mix: &mut f32, pace: f32) -> f32 {
    *mix = (*mix + pace).clamp(0.0, 1.0);
    *mix
}

fn audible(sample: f32) -> f32 {
    if sample.abs() < INAUDIBLE { 0.0 } else { sample }
}

/// A second-order high shelf, with the coefficients of the Audio EQ Cookbook.
#[derive(Clone, Debug)]
struct Shelf {
    forward: [f32; 3],
    back: [f32; 2],
    state: [f32; 2],
}

impl Shelf {
    fn new(corner: f64, decibels: f64) -> Self {
        let gain = libm::pow(10.0, decibels / 40.0);
        let (sin, cos) = libm::sincos(TAU * corner / f64::from(SAMPLE_RATE));
        let (sum, difference, slope) = (gain + 1.0, gain - 1.0, gain.sqrt() * sin * SQRT_2);
        let forward = [
            gain * (sum + difference * cos + slope),
            -2.0 * gain * (difference + sum * cos),
            gain * (sum + difference * cos - slope),
        ];
        let back = [2.0 * (difference - sum * cos), sum - difference * cos - slope];
        let scaled = |value: f64| (value / (sum - difference * cos + slope)) as f32;
        Self { forward: forward.map(scaled), back: back.map(scaled), state: [0.0; 2] }
    }

    fn next(&mut self, sample: f32) -> f32 {
        let output = audible(self.forward[0] * sample + self.state[0]);
        self.state = [
            self.forward[1] * sample - self.back[0] * output + self.state[1],
            self.forward[2] * sample - self.back[1] * output,
        ];
        output
    }
}
