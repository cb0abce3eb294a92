//! Sound, measured in the samples that come out.

mod effects;
mod playback;
mod sequencing;
mod synthesiser;
mod volume;
mod waves;

use recre8::host::bank::{Bank, Effect, Note, Pattern, Sfx};
use recre8::host::pack::Pack;
use recre8::*;
use recre8_machine::{Input, Machine, Native, PowerOn, SAMPLE_RATE};

/// The samples in a note of speed 1.
const STEP: usize = 183;
/// The samples that a change takes to settle.
const CROSSFADE: usize = 170;
const A4: u8 = 33;

fn note(pitch: u8, wave: Wave) -> Note {
    Note { pitch, wave: wave as u8, volume: 7, ..Note::default() }
}

fn triangle(pitch: u8) -> Note {
    note(pitch, Wave::Triangle)
}

fn with(effect: Effect, note: Note) -> Note {
    Note { effect, ..note }
}

/// An effect as long as its notes.
fn sfx(speed: u8, notes: &[Note]) -> Sfx {
    let mut sfx = Sfx { speed, loop_start: notes.len() as u8 % 32, ..Sfx::default() };
    sfx.notes[..notes.len()].copy_from_slice(notes);
    sfx
}

fn looping(start: u8, end: u8, sfx: Sfx) -> Sfx {
    Sfx { loop_start: start, loop_end: end, ..sfx }
}

fn bank(sounds: &[Sfx], patterns: &[[u8; 4]]) -> Bank {
    let mut bank = Bank::default();
    bank.sounds[..sounds.len()].copy_from_slice(sounds);
    bank.patterns.iter_mut().zip(patterns).for_each(|(pattern, bytes)| *pattern = Pattern(*bytes));
    bank
}

/// A cart that does what a test tells it to on its next tick.
#[derive(Default)]
struct Obedient(Option<Order>);

type Order = Box<dyn FnOnce(&mut Context)>;

impl Game for Obedient {
    fn update(&mut self, ctx: &mut Context) {
        if let Some(order) = self.0.take() {
            order(ctx);
        }
    }

    fn draw(&self, _: &mut Graphics) {}
}

/// Loads a pack that is made at run time, then hands over to an [`Obedient`].
struct Loaded(Pack, Native);

impl recre8_machine::Program for Loaded {
    fn boot(
        &mut self,
        hardware: &mut recre8_machine::Hardware,
    ) -> Result<(), recre8_machine::Crash> {
        self.1.boot(hardware)?;
        hardware.load_pack(self.0.clone());
        Ok(())
    }

    fn tick(
        &mut self,
        hardware: &mut recre8_machine::Hardware,
    ) -> Result<(), recre8_machine::Crash> {
        self.1.tick(hardware)
    }
}

struct Studio {
    machine: Machine<Loaded>,
    /// Everything so far, where 1 is full scale.
    heard: Vec<f32>,
}

impl Studio {
    fn unheard(bank: &Bank) -> Self {
        let mut pack = Pack::default();
        pack.sound = bank.encode();
        let program = Loaded(pack, Native::new(|| Cart::new(Obedient::default())));
        Self { machine: Machine::power_on(program, &PowerOn::default()), heard: Vec::new() }
    }

    fn new(bank: &Bank) -> Self {
        let mut studio = Self::unheard(bank);
        studio.machine.enable_sound();
        studio
    }

    /// Runs one tick that does `order`.
    fn run(&mut self, order: impl FnOnce(&mut Context) + 'static) -> &mut Self {
        let cart = self.machine.program_mut().1.cart_mut().unwrap();
        cart.game_mut::<Obedient>().unwrap().0 = Some(Box::new(order));
        self.wait(1)
    }

    fn wait(&mut self, ticks: usize) -> &mut Self {
        for _ in 0..ticks {
            self.machine.tick(Input::NONE).unwrap();
            self.heard
                .extend(self.machine.samples().iter().map(|&level| f32::from(level) / 32_767.0));
        }
        self
    }

    fn until(&mut self, samples: usize) -> &[f32] {
        while self.heard.len() < samples {
            self.wait(1);
        }
        &self.heard[..samples]
    }

    /// What a cart would be told on the next tick.
    fn ask<T>(&self, question: impl FnOnce(&Context) -> T) -> T {
        question(&Context::new(&mut self.machine.hardware().clone()))
    }

    fn sounds(&self) -> [Option<u8>; 4] {
        [0, 1, 2, 3].map(|n| Some(self.ask(|ctx| ctx.channel(n))?.sound()?.0))
    }
}

/// The first `samples` of the last of `sounds`.
fn played(sounds: &[Sfx], samples: usize) -> Vec<f32> {
    let last = SoundId(sounds.len() as u8 - 1);
    Studio::new(&bank(sounds, &[])).run(move |ctx| ctx.play_sound(last)).until(samples).to_vec()
}

fn hertz_of(pitch: u8) -> f32 {
    440.0 * 2_f32.powf((f32::from(pitch) - 33.0) / 12.0)
}

/// The frequency, from the first and last times that the wave rises through zero.
fn hertz(samples: &[f32]) -> f32 {
    let rises = (0..).zip(samples.windows(2)).filter(|(_, pair)| pair[0] < 0.0 && pair[1] >= 0.0);
    let times: Vec<f32> =
        rises.map(|(at, pair)| at as f32 + pair[0] / (pair[0] - pair[1])).collect();
    match times[..] {
        [first, .., last] => (times.len() - 1) as f32 * SAMPLE_RATE as f32 / (last - first),
        _ => 0.0,
    }
}

/// The pitch of each stretch of `length` samples, or `None` for a silent one.
fn pitches(samples: &[f32], length: usize) -> Vec<Option<u8>> {
    let pitch = |part: &[f32]| (33.0 + 12.0 * (hertz(part) / 440.0).log2()).round() as u8;
    let settled = samples.chunks(length).map(|part| &part[CROSSFADE..]);
    settled.map(|part| (peak(part) > 0.0).then(|| pitch(part))).collect()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// The amplitude of the sine wave of this frequency in the samples.
fn strength(samples: &[f32], hertz: f32) -> f32 {
    let turn = std::f64::consts::TAU / samples.len() as f64;
    let step = std::f64::consts::TAU * f64::from(hertz) / f64::from(SAMPLE_RATE);
    let (mut x, mut y) = (0.0, 0.0);
    for (n, &sample) in (0..).map(f64::from).zip(samples) {
        let windowed = f64::from(sample) * (1.0 - (turn * n).cos());
        (x, y) = (x + windowed * (step * n).cos(), y + windowed * (step * n).sin());
    }
    (2.0 * f64::hypot(x, y) / samples.len() as f64) as f32
}

#[track_caller]
fn assert_near(actual: f32, expected: f32, tolerance: f32) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not {expected} ± {tolerance}");
}
