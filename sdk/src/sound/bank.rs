//! A cart's effects and patterns. Packed, they are PICO-8's addresses 0x3100 to 0x4300: 64 patterns
//! of 4 bytes, then 64 effects of 68. Any bytes are a valid bank.

use alloc::vec::Vec;

use crate::{MAX_PATTERNS, MAX_SOUNDS, NOTES_PER_SOUND, SOUND_CHANNELS};

const CHANNELS: usize = SOUND_CHANNELS as usize;
const NOTE_BYTES: usize = 2 * NOTES_PER_SOUND;
const SFX_BYTES: usize = NOTE_BYTES + 4;

/// The size of a packed bank.
pub const BANK_BYTES: usize = MAX_PATTERNS * CHANNELS + MAX_SOUNDS * SFX_BYTES;
/// How many of the first effects can be instruments.
pub const INSTRUMENTS: usize = 8;
/// The highest pitch.
pub const MAX_PITCH: u8 = 63;
/// The highest volume.
pub const MAX_VOLUME: u8 = 7;

/// Every effect and pattern.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bank {
    /// The patterns.
    pub patterns: [Pattern; MAX_PATTERNS],
    /// The effects.
    pub sounds: [Sfx; MAX_SOUNDS],
}

impl Default for Bank {
    /// Silence, in the bytes that PICO-8 uses for it.
    fn default() -> Self {
        let mut sounds = [Sfx::default(); MAX_SOUNDS];
        sounds[0].speed = 1;
        Self { patterns: [Pattern::default(); MAX_PATTERNS], sounds }
    }
}

impl Bank {
    /// Reads a bank. Whatever is missing from its end is silent.
    #[must_use]
    pub fn decode(bytes: &[u8]) -> Self {
        let mut bank = Self::default();
        let (patterns, sounds) = bytes.split_at(bytes.len().min(MAX_PATTERNS * CHANNELS));
        for (pattern, bytes) in bank.patterns.iter_mut().zip(patterns.as_chunks().0) {
            *pattern = Pattern(*bytes);
        }
        for (sfx, bytes) in bank.sounds.iter_mut().zip(sounds.as_chunks::<SFX_BYTES>().0) {
            let [ref notes @ .., filters, speed, loop_start, loop_end] = *bytes;
            let note =
                |n: usize| Note::from_bits(u16::from_le_bytes([notes[2 * n], notes[2 * n + 1]]));
            *sfx = Sfx { notes: core::array::from_fn(note), filters, speed, loop_start, loop_end };
        }
        bank
    }

    /// The bank as [`BANK_BYTES`] bytes.
    #[must_use]
    pub fn encode(&self) -> Vec<u8> {
        let mut bytes: Vec<u8> = self.patterns.iter().flat_map(|pattern| pattern.0).collect();
        for sfx in &self.sounds {
            bytes.extend(sfx.notes.iter().flat_map(|note| note.bits().to_le_bytes()));
            bytes.extend([sfx.filters, sfx.speed, sfx.loop_start, sfx.loop_end]);
        }
        bytes
    }
}

/// A byte for each channel: the effect, with [`SILENT`](Self::SILENT) and [`FLAG`](Self::FLAG).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern(pub [u8; CHANNELS]);

impl Default for Pattern {
    fn default() -> Self {
        Self([0x41, 0x42, 0x43, 0x44])
    }
}

impl Pattern {
    /// The bit that leaves a channel out.
    pub const SILENT: u8 = 0x40;
    /// The bit that means loop start in byte 0, loop back in byte 1 and stop in byte 2.
    pub const FLAG: u8 = 0x80;

    /// The effect of each channel.
    #[must_use]
    pub fn sounds(self) -> [Option<u8>; CHANNELS] {
        self.0.map(|byte| (byte & Self::SILENT == 0).then_some(byte & (Self::SILENT - 1)))
    }

    /// Whether a later pattern that loops back comes here.
    #[must_use]
    pub fn starts_loop(self) -> bool {
        self.0[0] & Self::FLAG != 0
    }

    /// Whether the music goes back to the loop's start after this.
    #[must_use]
    pub fn loops_back(self) -> bool {
        self.0[1] & Self::FLAG != 0
    }

    /// Whether the music ends after this.
    #[must_use]
    pub fn stops(self) -> bool {
        self.0[2] & Self::FLAG != 0
    }
}

/// One effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sfx {
    /// The notes.
    pub notes: [Note; NOTES_PER_SOUND],
    /// The filters, as [`Filters::from_byte`] reads them.
    pub filters: u8,
    /// The length of a note, in steps of 183 samples. 0 plays as 1.
    pub speed: u8,
    /// The first note of the loop or, if `loop_end` is 0, the length.
    pub loop_start: u8,
    /// The note after the last of the loop.
    pub loop_end: u8,
}

impl Default for Sfx {
    fn default() -> Self {
        let notes = [Note::default(); NOTES_PER_SOUND];
        Self { notes, filters: 0, speed: 16, loop_start: 0, loop_end: 0 }
    }
}

impl Sfx {
    /// The bit of `loop_start` that makes an instrument's notes one cycle of 64 signed samples.
    pub const WAVETABLE: u8 = 0x80;

    /// Whether it repeats until it is released.
    #[must_use]
    pub fn loops(&self) -> bool {
        self.loop_end > self.loop_start
    }

    /// How many notes play, unless it loops.
    #[must_use]
    pub fn length(&self) -> u8 {
        match (self.loop_start, self.loop_end) {
            (length @ 1.., 0) => length.min(NOTES_PER_SOUND as u8),
            _ => NOTES_PER_SOUND as u8,
        }
    }

    /// A note. A loop may reach past the last one, where there are rests.
    #[must_use]
    pub fn note(&self, index: u8) -> Note {
        self.notes.get(usize::from(index)).copied().unwrap_or_default()
    }
}

/// One note of an effect.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Note {
    /// Semitones, up to [`MAX_PITCH`]. 33 is 440 Hz.
    pub pitch: u8,
    /// The number of a [`Wave`](crate::Wave) or, if `custom`, of an effect.
    pub wave: u8,
    /// Up to [`MAX_VOLUME`].
    pub volume: u8,
    /// What changes during the note.
    pub effect: Effect,
    /// Whether another effect is the instrument.
    pub custom: bool,
}

impl Note {
    /// Unpacks a note.
    #[must_use]
    pub fn from_bits(bits: u16) -> Self {
        let field = |at: u16| (bits >> at) as u8 & 7;
        Self {
            pitch: bits as u8 & MAX_PITCH,
            wave: field(6),
            volume: field(9),
            effect: Effect::ALL[usize::from(field(12))],
            custom: bits >> 15 != 0,
        }
    }

    /// The inverse of [`from_bits`](Self::from_bits).
    #[must_use]
    pub fn bits(self) -> u16 {
        let field = |value: u8, at: u16| u16::from(value & 7) << at;
        u16::from(self.pitch & MAX_PITCH)
            | field(self.wave, 6)
            | field(self.volume, 9)
            | field(self.effect as u8, 12)
            | field(self.custom.into(), 15)
    }
}

/// What changes during a note.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Effect {
    /// Nothing.
    #[default]
    None,
    /// Pitch and volume come from the note before.
    Slide,
    /// The pitch wavers.
    Vibrato,
    /// The frequency falls to nothing.
    Drop,
    /// The volume rises from nothing.
    FadeIn,
    /// The volume falls to nothing.
    FadeOut,
    /// Runs through the pitches of the note's group of four.
    FastArpeggio,
    /// The same, at half the rate.
    SlowArpeggio,
}

impl Effect {
    /// The eight effects, in the order of their numbers.
    pub const ALL: [Self; 8] = [
        Self::None,
        Self::Slide,
        Self::Vibrato,
        Self::Drop,
        Self::FadeIn,
        Self::FadeOut,
        Self::FastArpeggio,
        Self::SlowArpeggio,
    ];
}

/// What an effect's filter byte turns on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filters {
    /// Makes noise white.
    pub noiz: bool,
    /// Makes waves harsher, and noise brown.
    pub buzz: bool,
    /// Adds a second voice: 0 to 2.
    pub detune: u8,
    /// Adds a short echo: 0 to 2.
    pub reverb: u8,
    /// Takes the treble down: 0 to 2.
    pub dampen: u8,
}

impl Filters {
    /// Unpacks the byte.
    #[must_use]
    pub fn from_byte(byte: u8) -> Self {
        let (noiz, buzz) = (byte & 2 != 0, byte & 4 != 0);
        Self { noiz, buzz, detune: byte / 8 % 3, reverb: byte / 24 % 3, dampen: byte / 72 % 3 }
    }

    /// The least byte that unpacks to these.
    #[must_use]
    pub fn byte(self) -> u8 {
        let levels = self.detune % 3 + self.reverb % 3 * 3 + self.dampen % 3 * 9;
        u8::from(self.noiz) * 2 + u8::from(self.buzz) * 4 + levels * 8
    }
}
