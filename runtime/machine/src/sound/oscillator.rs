//! The waves.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use recre8::Wave;
use recre8::host::bank::{Bank, MAX_PITCH, Sfx};

use super::signal::{Shape, Signal};
use super::{SAMPLE_RATE, lerp};

/// One whole cycle of a phase, which wraps by itself.
const CYCLE: f32 = 4_294_967_296.0;
const PHASER_RATIO: f32 = 109.0 / 110.0;

#[derive(Clone, Debug)]
pub(super) struct Oscillator {
    main: Phases,
    detuned: Phases,
    random: Pcg32,
    /// The noise, smoothed once and twice.
    noise: [f32; 2],
}

/// The second is the phaser's slower triangle.
#[derive(Clone, Copy, Debug, Default)]
struct Phases([u32; 2]);

impl Oscillator {
    pub(super) fn new(channel: usize) -> Self {
        let (main, detuned) = Default::default();
        Self { main, detuned, random: Pcg32::new(0, channel as u64), noise: [0.0; 2] }
    }

    #[inline(always)]
    pub(super) fn next(&mut self, bank: &Bank, signal: &Signal) -> f32 {
        if signal.gain == 0.0 {
            return 0.0;
        }
        if signal.shape == Shape::Wave(Wave::Noise) {
            return self.next_noise(signal) * signal.gain;
        }
        let mut sample = self.main.next(bank, signal, 1.0);
        if let level @ 1.. = usize::from(signal.filters.detune) {
            sample += self.detuned.next(bank, signal, detune_ratios(signal.shape)[level - 1]) / 2.0;
        }
        sample * signal.gain
    }

    fn next_noise(&mut self, signal: &Signal) -> f32 {
        let white = self.random.next_u32() as i32 as f32 / (CYCLE / 2.0);
        let pull = 8.859 * signal.hertz / SAMPLE_RATE as f32;
        let [once, twice] = &mut self.noise;
        *once = (*once + pull * white) / (1.0 + pull);
        *twice = (*twice + pull * *once) / (1.0 + pull);
        let lowness = 1.0 - f32::from(signal.pitch) / f32::from(MAX_PITCH);
        let gain = 1.5 * (1.0 + lowness * lowness);
        match (signal.filters.noiz, signal.filters.buzz) {
            (false, false) => *once * gain,
            (true, false) => white / 2.0,
            (_, true) => *twice * gain,
        }
    }
}

impl Phases {
    #[inline(always)]
    fn next(&mut self, bank: &Bank, signal: &Signal, ratio: f32) -> f32 {
        let [phase, slower] = self.0.map(|phase| (phase >> 8) as f32 / (CYCLE / 256.0));
        let step = signal.hertz * ratio * (CYCLE / SAMPLE_RATE as f32);
        for (phase, step) in self.0.iter_mut().zip([step, step * PHASER_RATIO]) {
            *phase = phase.wrapping_add(step as i64 as u32);
        }
        match signal.shape {
            Shape::Table(table) => table_level(&bank.sounds[usize::from(table)], phase),
            Shape::Wave(wave) if signal.filters.buzz => buzzing_level(wave, phase, slower),
            Shape::Wave(wave) => level(wave, phase, slower),
        }
    }
}

fn detune_ratios(shape: Shape) -> [f32; 2] {
    match shape {
        Shape::Wave(Wave::Triangle) => [0.75, 1.5],
        Shape::Wave(Wave::Organ) => [200.0 / 199.0, 800.0 / 199.0],
        Shape::Wave(Wave::Phaser) => [49.0 / 50.0, 400.0 / 199.0],
        _ => [200.0 / 199.0, 400.0 / 199.0],
    }
}

fn level(wave: Wave, phase: f32, slower: f32) -> f32 {
    match wave {
        Wave::Triangle => ramp(phase, 0.5),
        Wave::TiltedSaw => ramp(phase, 0.875),
        Wave::Saw => 0.654 * if phase < 0.5 { phase } else { phase - 1.0 },
        Wave::Square => pulse(phase, 0.5),
        Wave::Pulse => pulse(phase, 0.316),
        Wave::Organ => {
            let height = if phase < 0.5 { 2.0 / 3.0 } else { 4.0 / 9.0 };
            (ramp(doubled(phase), 0.5) + 0.5) * height - 1.0 / 3.0
        }
        Wave::Phaser => (2.0 * ramp(phase, 0.5) + ramp(slower, 0.5)) / 3.0,
        Wave::Noise => 0.0,
    }
}

fn buzzing_level(wave: Wave, phase: f32, slower: f32) -> f32 {
    match wave {
        Wave::TiltedSaw => ramp(phase, 0.975),
        Wave::Square => pulse(phase, 0.4),
        Wave::Pulse => pulse(phase, 0.255),
        _ => lerp(level(wave, phase, slower), ramp(doubled(phase), 0.975), 0.25),
    }
}

fn table_level(sfx: &Sfx, phase: f32) -> f32 {
    let sample = |n: usize| f32::from(sfx.notes[n / 2 % 32].bits().to_le_bytes()[n % 2] as i8);
    let place = phase * 64.0;
    let before = place as usize;
    lerp(sample(before), sample(before + 1), place - before as f32) / 256.0
}

/// From -0.5 up to 0.5 at `peak`, and back.
fn ramp(phase: f32, peak: f32) -> f32 {
    let height = if phase < peak { phase / peak } else { (1.0 - phase) / (1.0 - peak) };
    height - 0.5
}

fn pulse(phase: f32, duty: f32) -> f32 {
    if phase < duty { 0.25 } else { -0.25 }
}

fn doubled(phase: f32) -> f32 {
    if phase < 0.5 { 2.0 * phase } else { 2.0 * phase - 1.0 }
}
