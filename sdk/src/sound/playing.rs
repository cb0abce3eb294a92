use super::{SoundId, Wave};
use crate::host::channel_source::{IDLE, MUSIC, TONE};

/// What a channel is playing on this tick, from [`Context::channel`](crate::Context::channel).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Playing {
    source: u32,
    sound: u8,
    index: u8,
    note: u16,
}

impl Playing {
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        let source = bits >> 30;
        let (sound, index, note) = ((bits >> 24) as u8 & 63, (bits >> 16) as u8, bits as u16);
        (source != IDLE).then_some(Self { source, sound, index, note })
    }

    /// The effect, whether played by itself or by the music. `None` for a [`Tone`](crate::Tone).
    #[must_use]
    pub fn sound(self) -> Option<SoundId> {
        (self.source != TONE).then_some(SoundId(self.sound))
    }

    /// Whether this is a part of the music.
    #[must_use]
    pub fn is_music(self) -> bool {
        self.source == MUSIC
    }

    /// Which of the effect's notes has been reached, from 0.
    #[must_use]
    pub fn note(self) -> u8 {
        self.index
    }

    /// The note's pitch in semitones, from 0 to 63, where 33 is 440 Hz.
    #[must_use]
    pub fn pitch(self) -> u8 {
        self.note as u8 & 63
    }

    /// The note's volume as written, from 0 for a rest to 1.
    #[must_use]
    pub fn volume(self) -> f32 {
        f32::from(self.note >> 9 & 7) / 7.0
    }

    /// The note's wave. `None` if another effect is its instrument.
    #[must_use]
    pub fn wave(self) -> Option<Wave> {
        (self.note >> 15 == 0).then(|| Wave::ALL[usize::from(self.note >> 6 & 7)])
    }
}
