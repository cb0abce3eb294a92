//! How far one effect or one tone has played.

use recre8::host::ANY;
use recre8::host::bank::{Bank, MAX_PITCH, MAX_VOLUME, Note, Sfx};
use recre8::{MAX_SOUNDS, Wave};

use super::{SAMPLE_RATE, STEP_SAMPLES, lerp, samples_in};

/// Far enough to take any pitch past both ends of hearing.
const MOST_SEMITONES: i32 = 96;

pub(super) fn note_samples(sfx: &Sfx) -> u32 {
    u32::from(sfx.speed.max(1)) * STEP_SAMPLES
}

/// A place in an effect.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Track {
    pub(super) sound: u8,
    pub(super) index: u8,
    /// Samples since the note began.
    pub(super) offset: u32,
    pub(super) previous: Option<Note>,
    pub(super) transpose: i32,
    pub(super) released: bool,
    notes_left: Option<u32>,
}

impl Track {
    pub(super) fn new(sound: u8) -> Self {
        let (previous, notes_left) = (None, None);
        Self { sound, index: 0, offset: 0, previous, transpose: 0, released: false, notes_left }
    }

    /// From the arguments of the host call.
    pub(crate) fn part(sound: u32, first: u32, count: u32, transpose: i32) -> Option<Self> {
        ((sound as usize) < MAX_SOUNDS).then_some(Self {
            index: u8::try_from(first).ok()?,
            notes_left: (count != ANY).then_some(count),
            transpose: transpose.clamp(-MOST_SEMITONES, MOST_SEMITONES),
            ..Self::new(sound as u8)
        })
    }

    pub(super) fn sfx<'a>(&self, bank: &'a Bank) -> &'a Sfx {
        &bank.sounds[usize::from(self.sound)]
    }

    pub(super) fn until_next_note(&self, bank: &Bank) -> u32 {
        note_samples(self.sfx(bank)) - self.offset
    }

    /// The note as it is heard, with the transposition.
    pub(super) fn note(&self, bank: &Bank) -> Note {
        let note = self.sfx(bank).note(self.index);
        let pitch = (i32::from(note.pitch) + self.transpose).clamp(0, MAX_PITCH.into());
        Note { pitch: pitch as u8, ..note }
    }

    pub(super) fn unless_over(self, bank: &Bank) -> Option<Self> {
        let sfx = self.sfx(bank);
        let in_loop = sfx.loops() && !self.released && self.index < sfx.loop_end;
        (self.notes_left != Some(0) && (in_loop || self.index < sfx.length())).then_some(self)
    }

    /// The nearest place in a bank that has been edited.
    pub(super) fn fitted(self, bank: &Bank) -> Option<Self> {
        let sfx = self.sfx(bank);
        let is_past_loop = sfx.loops() && self.index >= sfx.loop_end;
        let index = if is_past_loop { sfx.loop_start } else { self.index };
        Self { index, offset: self.offset.min(note_samples(sfx) - 1), ..self }.unless_over(bank)
    }

    /// `samples` must not reach beyond the end of the note.
    pub(super) fn advanced(mut self, bank: &Bank, samples: u32) -> Option<Self> {
        let sfx = self.sfx(bank);
        self.offset += samples;
        if self.offset < note_samples(sfx) {
            return Some(self);
        }
        self.offset = 0;
        self.previous = Some(sfx.note(self.index));
        self.notes_left = self.notes_left.map(|left| left - 1);
        self.index += 1;
        if sfx.loops() && !self.released && self.index >= sfx.loop_end {
            self.index = sfx.loop_start;
        }
        self.unless_over(bank)
    }
}

/// A note that a cart made in code.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tone {
    /// At the start and at the end, like `volume`.
    pub(super) hertz: [f32; 2],
    pub(super) volume: [f32; 2],
    pub(super) wave: Wave,
    pub(super) length: u32,
    pub(super) offset: u32,
}

impl Tone {
    /// From the arguments of the host call. With a NaN or no length, there is no tone.
    pub(crate) fn new(hertz: [f64; 2], volume: [f64; 2], seconds: f64, wave: u32) -> Option<Self> {
        let length = samples_in(seconds);
        (length > 0 && !hertz.iter().chain(&volume).any(|value| value.is_nan())).then(|| Self {
            hertz: hertz.map(|hertz| hertz.clamp(0.0, f64::from(SAMPLE_RATE / 2)) as f32),
            volume: volume.map(|volume| volume.clamp(0.0, 1.0) as f32),
            wave: Wave::ALL[wave as usize % Wave::ALL.len()],
            length,
            offset: 0,
        })
    }

    /// The frequency and the volume, `ahead` samples from now.
    pub(super) fn at(&self, ahead: u32) -> [f32; 2] {
        let progress = (self.offset + ahead) as f32 / self.length as f32;
        [self.hertz, self.volume].map(|[from, to]| lerp(from, to, progress))
    }

    /// The nearest that an effect's note comes to it.
    pub(super) fn note(&self) -> Note {
        let [hertz, volume] = self.at(0);
        Note {
            pitch: (libm::roundf(33.0 + 12.0 * libm::log2f(hertz / 440.0)) as u8).min(MAX_PITCH),
            wave: self.wave as u8,
            volume: libm::ceilf(volume * f32::from(MAX_VOLUME)) as u8,
            ..Note::default()
        }
    }
}

/// What a channel can play.
#[derive(Clone, Copy, Debug)]
pub(super) enum Source {
    Track(Track),
    Tone(Tone),
}

impl Source {
    pub(super) fn until_change(&self, bank: &Bank) -> u32 {
        match self {
            Self::Track(track) => track.until_next_note(bank),
            Self::Tone(tone) => tone.length - tone.offset,
        }
    }

    /// `samples` must be no more than [`until_change`](Self::until_change).
    pub(super) fn advanced(self, bank: &Bank, samples: u32) -> Option<Self> {
        match self {
            Self::Track(track) => track.advanced(bank, samples).map(Self::Track),
            Self::Tone(tone) => {
                let offset = tone.offset + samples;
                (offset < tone.length).then_some(Self::Tone(Tone { offset, ..tone }))
            }
        }
    }

    /// Whether starting one should end the other.
    pub(super) fn is_copy_of(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Track(one), Self::Track(other)) => one.sound == other.sound,
            (Self::Tone(one), Self::Tone(other)) => one.hertz[0] == other.hertz[0],
            _ => false,
        }
    }

    /// When every channel is busy, the lowest gives way.
    pub(super) fn speed(&self, bank: &Bank) -> u8 {
        match self {
            Self::Track(track) => track.sfx(bank).speed,
            Self::Tone(_) => 0,
        }
    }
}
