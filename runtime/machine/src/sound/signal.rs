//! What a note asks of an oscillator at one instant, once its effect has been applied.

use recre8::Wave;
use recre8::host::bank::{Bank, Effect, Filters, MAX_VOLUME, Note};

use super::track::{Tone, Track, note_samples};
use super::{STEP_SAMPLES, lerp};

/// The pitch that a first note slides from, and at which an instrument plays as written.
const MIDDLE_C: u8 = 24;
/// One cycle at 7.5 Hz.
const VIBRATO_SAMPLES: u32 = 2940;
/// A quarter of a semitone, as a part of the frequency.
const VIBRATO_DEPTH: f32 = 0.014_545;
/// The frequencies of pitches 0 to 11.
const LOWEST_OCTAVE: [f32; 12] = [
    65.406_39,
    69.295_66,
    73.416_19,
    77.781_746,
    82.406_89,
    87.307_06,
    92.498_604,
    97.998_856,
    103.826_17,
    110.0,
    116.540_94,
    123.470_825,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Wave(Wave),
    /// The samples that an effect holds in place of notes.
    Table(u8),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Signal {
    pub(super) shape: Shape,
    pub(super) hertz: f32,
    pub(super) gain: f32,
    /// Low noise is made louder.
    pub(super) pitch: u8,
    pub(super) filters: Filters,
}

impl Default for Signal {
    fn default() -> Self {
        let shape = Shape::Wave(Wave::Triangle);
        Self { shape, hertz: 0.0, gain: 0.0, pitch: 0, filters: Filters::default() }
    }
}

impl Signal {
    pub(super) fn of_tone(tone: &Tone, pitch: u8, ahead: u32) -> Self {
        let [hertz, gain] = tone.at(ahead);
        Self { shape: Shape::Wave(tone.wave), hertz, gain, pitch, filters: Filters::default() }
    }

    /// This note played on an instrument whose own note is `inner`.
    #[inline(always)]
    pub(super) fn through(self, inner: Self) -> Self {
        Self {
            hertz: inner.hertz * self.hertz / frequency(MIDDLE_C.into()),
            gain: inner.gain * self.gain,
            filters: combined(self.filters, inner.filters),
            ..inner
        }
    }

    /// This note played on a wavetable. The lowest bit of its speed takes it an octave down.
    pub(super) fn on_table(self, bank: &Bank, table: u8) -> Self {
        let sfx = &bank.sounds[usize::from(table)];
        Self {
            shape: Shape::Table(table),
            hertz: if sfx.speed & 1 == 0 { self.hertz } else { self.hertz / 2.0 },
            filters: combined(self.filters, Filters::from_byte(sfx.filters)),
            ..self
        }
    }
}

/// How a track's note changes as it plays. It is worked out once, and asked for every sample.
pub(super) struct Curve {
    plain: Signal,
    effect: Effect,
    /// The frequency and the gain that a slide starts from.
    before: [f32; 2],
    /// The frequencies of an arpeggio, and the samples that each lasts.
    chord: ([f32; 4], u32),
    /// In samples: the note's place in its effect, its length, and how much of it has played.
    start: u32,
    length: u32,
    offset: u32,
}

impl Curve {
    pub(super) fn new(bank: &Bank, track: &Track) -> Self {
        let sfx = track.sfx(bank);
        let (note, length) = (sfx.note(track.index), note_samples(sfx));
        let hertz_of = |pitch: u8| frequency(i32::from(pitch) + track.transpose);
        let audible_before = track.previous.filter(|previous| previous.volume > 0);
        let steps = if note.effect == Effect::FastArpeggio { 4 } else { 8 };
        Self {
            plain: Signal {
                shape: Shape::Wave(Wave::ALL[usize::from(note.wave)]),
                hertz: hertz_of(note.pitch),
                gain: gain_of(note),
                pitch: note.pitch,
                filters: Filters::from_byte(sfx.filters),
            },
            effect: note.effect,
            before: [
                hertz_of(track.previous.map_or(MIDDLE_C, |previous| previous.pitch)),
                gain_of(audible_before.unwrap_or(note)),
            ],
            chord: (
                [0, 1, 2, 3].map(|turn| hertz_of(sfx.note(track.index & !3 | turn).pitch)),
                STEP_SAMPLES * if sfx.speed <= 8 { steps / 2 } else { steps },
            ),
            start: u32::from(track.index) * length,
            length,
            offset: track.offset,
        }
    }

    /// On an instrument, that effect means something else.
    pub(super) fn without_drop(self) -> Self {
        if self.effect == Effect::Drop { Self { effect: Effect::None, ..self } } else { self }
    }

    /// The note, `ahead` samples from now.
    #[inline(always)]
    pub(super) fn at(&self, ahead: u32) -> Signal {
        let offset = self.offset + ahead;
        let (position, progress) = (self.start + offset, offset as f32 / self.length as f32);
        let Signal { mut hertz, mut gain, .. } = self.plain;
        match self.effect {
            Effect::None => {}
            Effect::Slide => {
                hertz = lerp(self.before[0], hertz, progress);
                gain = lerp(self.before[1], gain, progress);
            }
            Effect::Vibrato => {
                let phase = (position % VIBRATO_SAMPLES) as f32 / VIBRATO_SAMPLES as f32;
                hertz *= 1.0 + VIBRATO_DEPTH * ((4.0 * phase - 2.0).abs() - 1.0);
            }
            Effect::Drop => hertz *= 1.0 - progress,
            Effect::FadeIn => gain *= progress,
            Effect::FadeOut => gain *= 1.0 - progress,
            Effect::FastArpeggio | Effect::SlowArpeggio => {
                hertz = self.chord.0[(position / self.chord.1 % 4) as usize];
            }
        }
        Signal { hertz, gain, ..self.plain }
    }
}

fn combined(one: Filters, other: Filters) -> Filters {
    Filters {
        noiz: one.noiz || other.noiz,
        buzz: one.buzz || other.buzz,
        detune: one.detune.max(other.detune),
        reverb: one.reverb.max(other.reverb),
        dampen: one.dampen.max(other.dampen),
    }
}

fn gain_of(note: Note) -> f32 {
    f32::from(note.volume) / f32::from(MAX_VOLUME)
}

/// For any pitch that a transposition can reach, which is at most eight octaves below 0.
fn frequency(pitch: i32) -> f32 {
    let octaves = (1 << (pitch.div_euclid(12) + 8)) as f32 / 256.0;
    LOWEST_OCTAVE[pitch.rem_euclid(12) as usize] * octaves
}
