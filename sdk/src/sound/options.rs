use core::ops::Range;

use super::{MusicId, SoundId};
use crate::SOUND_CHANNELS;
use crate::host::ANY;

/// A sound effect with options, for [`Context::play_sound`](crate::Context::play_sound).
///
/// ```
/// # use recre8::*;
/// # const COIN: SoundId = SoundId(0);
/// # fn collect(ctx: &mut Context, streak: i32) {
/// ctx.play_sound(Sound::new(COIN).transpose(streak));
/// # }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Sound {
    pub(super) id: SoundId,
    pub(super) channel: u32,
    pub(super) first: u32,
    pub(super) count: u32,
    pub(super) transpose: i32,
    /// The bits of an `f32`, which keeps the type `Eq`.
    pub(super) volume: u32,
}

impl Sound {
    /// All of an effect, as written, on whichever channel is least missed.
    pub const fn new(id: SoundId) -> Self {
        Self { id, channel: ANY, first: 0, count: ANY, transpose: 0, volume: 1.0_f32.to_bits() }
    }

    /// Plays on this channel, from 0 to 3, whatever is there. On any other, nothing plays.
    pub const fn channel(self, channel: u8) -> Self {
        Self { channel: channel as u32, ..self }
    }

    /// Plays only these notes, counted from 0, so that one effect can hold several short sounds.
    pub const fn notes(self, notes: Range<u8>) -> Self {
        Self {
            first: notes.start as u32,
            count: notes.end.saturating_sub(notes.start) as u32,
            ..self
        }
    }

    /// Plays higher by this many semitones, or lower if it is negative.
    pub const fn transpose(self, semitones: i32) -> Self {
        Self { transpose: semitones, ..self }
    }

    /// Plays more quietly: from 0, which is silent, to 1, which is as written.
    pub const fn volume(self, volume: f32) -> Self {
        Self { volume: volume.to_bits(), ..self }
    }
}

impl From<SoundId> for Sound {
    fn from(id: SoundId) -> Self {
        Self::new(id)
    }
}

/// A piece of music with options, for [`Context::play_music`](crate::Context::play_music).
///
/// ```
/// # use recre8::*;
/// # const THEME: MusicId = MusicId(0);
/// # fn boot(ctx: &mut Context) {
/// ctx.play_music(Music::new(THEME).fade_in(2.0).reserve(0).reserve(1));
/// # }
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Music {
    pub(super) id: MusicId,
    pub(super) fade_seconds: f32,
    pub(super) reserved: u32,
}

impl Music {
    /// The music at full volume, with every channel open to effects.
    pub const fn new(id: MusicId) -> Self {
        Self { id, fade_seconds: 0.0, reserved: 0 }
    }

    /// Rises from silence over this many seconds.
    pub const fn fade_in(self, seconds: f32) -> Self {
        Self { fade_seconds: seconds, ..self }
    }

    /// Keeps effects off a channel, from 0 to 3, unless they ask for it by number.
    pub const fn reserve(self, channel: u8) -> Self {
        let bit = if channel < SOUND_CHANNELS { 1 << channel } else { 0 };
        Self { reserved: self.reserved | bit, ..self }
    }
}

impl From<MusicId> for Music {
    fn from(id: MusicId) -> Self {
        Self::new(id)
    }
}
