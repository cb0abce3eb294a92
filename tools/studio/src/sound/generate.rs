//! Makes effects of the usual kinds by chance, and varies one.

use fastrand::Rng;
use recre8::host::bank::{Effect as Mark, MAX_PITCH, Note};
use recre8::{NOTES_PER_SOUND, Wave};
use recre8_assets::sound::editing::Written;

use super::effect::{Effect, Extent};

/// A kind of effect that most games need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Two bright notes, the second higher and held.
    Coin,
    /// A slide up.
    Jump,
    /// A burst of noise, and a fall.
    Hit,
    /// A quick slide down from high up.
    Shot,
    /// Noise that sinks and dies away.
    Explosion,
    /// A chord's notes, climbing.
    PowerUp,
    /// One short note.
    Blip,
}

impl Kind {
    /// In the order of their buttons.
    pub const ALL: [Self; 7] =
        [Self::Coin, Self::Jump, Self::Hit, Self::Shot, Self::Explosion, Self::PowerUp, Self::Blip];

    /// What its button says.
    pub(crate) fn label(self) -> &'static str {
        ["Coin", "Jump", "Hit", "Shot", "Explosion", "Power-up", "Blip"][self as usize]
    }

    /// What a new effect of this kind is called.
    pub fn name(self) -> String {
        self.label().to_lowercase().replace('-', "_")
    }

    /// A new effect of this kind. Its volume leaves room for music.
    pub fn make(self, rng: &mut Rng) -> Effect {
        let wave = pick(rng, &[Wave::Square, Wave::Pulse, Wave::Square, Wave::Saw, Wave::Organ]);
        let (speed, notes) = match self {
            Self::Coin => (rng.u8(4..=7), coin(rng)),
            Self::Jump => (rng.u8(2..=4), jump(rng, wave)),
            Self::Hit => (rng.u8(2..=4), hit(rng, wave)),
            Self::Shot => (rng.u8(2..=3), shot(rng, wave)),
            Self::Explosion => (rng.u8(5..=9), explosion(rng)),
            Self::PowerUp => (rng.u8(3..=5), power_up(rng, wave)),
            Self::Blip => (rng.u8(2..=4), vec![note(rng.i32(34..=52), wave, 4); rng.usize(2..=3)]),
        };
        let mut effect = Effect::silent(speed, notes.len() as u8);
        for (written, note) in effect.notes.iter_mut().zip(&notes) {
            *written = Written { note: *note, instrument: None };
        }
        // An effect that is cut off sounds like a fault.
        effect.notes[notes.len() - 1].note.effect = Mark::FadeOut;
        if self == Self::Explosion {
            effect.filters.dampen = rng.u8(0..=1);
        }
        effect
    }
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

fn note(pitch: i32, wave: Wave, volume: u8) -> Note {
    let pitch = pitch.clamp(0, MAX_PITCH.into()) as u8;
    Note { pitch, wave: wave as u8, volume, ..Note::default() }
}

/// `count` notes that slide from `first` by `step` each, and grow softer towards the end.
fn sweep(first: i32, step: i32, count: i32, wave: Wave) -> Vec<Note> {
    let one = |n: i32| Note {
        effect: if n == 0 { Mark::None } else { Mark::Slide },
        ..note(first + n * step, wave, if 3 * n < 2 * count { 4 } else { 3 })
    };
    (0..count).map(one).collect()
}

fn coin(rng: &mut Rng) -> Vec<Note> {
    let (wave, low) = (pick(rng, &[Wave::Square, Wave::Pulse]), rng.i32(40..=50));
    let high = low + pick(rng, &[4, 5, 5, 7, 12]);
    let held = [4, 4, 3, 2, 2].into_iter().take(rng.usize(3..=5));
    [note(low, wave, 4)].into_iter().chain(held.map(|volume| note(high, wave, volume))).collect()
}

fn jump(rng: &mut Rng, wave: Wave) -> Vec<Note> {
    sweep(rng.i32(19..=30), rng.i32(2..=4), rng.i32(5..=7), wave)
}

fn hit(rng: &mut Rng, wave: Wave) -> Vec<Note> {
    let mut notes = vec![note(rng.i32(28..=44), Wave::Noise, 3); rng.usize(1..=2)];
    notes.extend(sweep(rng.i32(22..=32), -rng.i32(4..=6), rng.i32(3..=4), wave));
    notes
}

fn shot(rng: &mut Rng, wave: Wave) -> Vec<Note> {
    sweep(rng.i32(48..=60), -rng.i32(3..=6), rng.i32(5..=8), wave)
}

fn explosion(rng: &mut Rng) -> Vec<Note> {
    let (top, count) = (rng.i32(26..=38), rng.i32(8..=13));
    let one = |n: i32| {
        note(top - top * n / count + rng.i32(-3..=3), Wave::Noise, (3 - 3 * n / count) as u8)
    };
    (0..count).map(one).collect()
}

fn power_up(rng: &mut Rng, wave: Wave) -> Vec<Note> {
    let chord = pick(rng, &[[0, 4, 7], [0, 5, 9], [0, 7, 12], [0, 4, 9]]);
    let (root, rise) = (rng.i32(24..=32), pick(rng, &[2, 4, 5]));
    let pitches = (0..rng.i32(3..=4)).flat_map(|turn| chord.map(|step| root + turn * rise + step));
    let mut notes = Vec::from_iter(pitches.map(|pitch| note(pitch, wave, 4)));
    notes.extend(notes.last().map(|&last| Note { volume: 3, ..last }));
    notes
}

/// An effect that is like `effect`, and never the same: a little higher or lower, with its steps
/// wider or narrower, and perhaps at another speed.
pub fn vary(effect: &Effect, rng: &mut Rng) -> Effect {
    let mut varied = effect.clone();
    let first = effect.notes.iter().find(|note| note.note.volume > 0);
    let first = f32::from(first.map_or(0, |first| first.note.pitch));
    let (shift, stretch) = (pick(rng, &[-3.0, -2.0, -1.0, 1.0, 2.0, 3.0]), 0.85 + 0.3 * rng.f32());
    varied.change_notes(0..NOTES_PER_SOUND, |Written { note, .. }| {
        let pitch = first + shift + (f32::from(note.pitch) - first) * stretch;
        note.pitch = (pitch.round() as u8).min(MAX_PITCH);
    });
    // A loop may have to keep time with a tune.
    let keeps_time = matches!(effect.extent, Extent::Loop(..));
    if varied == *effect || (!keeps_time && rng.bool()) {
        let is_faster = effect.speed == u8::MAX || (effect.speed > 1 && rng.bool());
        varied.speed = if is_faster { effect.speed - 1 } else { effect.speed + 1 };
    }
    varied
}
