//! Sound effects, music and tones, as a cart plays them.

#[cfg(feature = "host")]
pub mod bank;
mod options;
mod playing;
mod tone;

pub use options::{Music, Sound};
pub use playing::Playing;
pub use tone::{Tone, Wave};

use crate::host::ANY;
use crate::{Context, SOUND_CHANNELS};

/// One of a cart's 64 sound effects. The build names them in `assets::sounds`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SoundId(pub u8);

/// A piece of music, by the first of its patterns. The build names them in `assets::music`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MusicId(pub u8);

/// Sound. It starts with this tick, and the answers are the same whether or not anybody listens.
impl Context<'_> {
    /// Plays a [`SoundId`], or a [`Sound`] with options. If it is playing already, it starts again.
    ///
    /// ```
    /// # use recre8::*;
    /// # const JUMP: SoundId = SoundId(0);
    /// # fn update(ctx: &mut Context) {
    /// if ctx.just_pressed(Button::A) {
    ///     ctx.play_sound(JUMP);
    /// }
    /// # }
    /// ```
    pub fn play_sound(&mut self, sound: impl Into<Sound>) {
        let Sound { id, channel, first, count, transpose, volume } = sound.into();
        let volume = f32::from_bits(volume).into();
        self.host.play_sound_at(id.0.into(), channel, first, count, transpose, volume);
    }

    /// Plays a [`Tone`], which needs no file.
    pub fn play_tone(&mut self, tone: Tone) {
        self.host.play_tone(
            tone.hertz.into(),
            tone.end_hertz.into(),
            tone.seconds.into(),
            tone.volume.into(),
            if tone.fades { 0.0 } else { tone.volume.into() },
            tone.wave as u32,
            tone.channel,
        );
    }

    /// Stops an effect. The music goes on, even if it uses the same one.
    pub fn stop_sound(&mut self, sound: SoundId) {
        self.host.stop_sound(sound.0.into(), ANY, 0);
    }

    /// Lets a looping effect leave its loop and play to its end.
    pub fn release_sound(&mut self, sound: SoundId) {
        self.host.stop_sound(sound.0.into(), ANY, 1);
    }

    /// Stops the effect or tone on a channel, from 0 to 3.
    pub fn stop_channel(&mut self, channel: u8) {
        self.host.stop_sound(ANY, channel.into(), 0);
    }

    /// Stops every effect and tone. The music goes on.
    pub fn stop_all_sounds(&mut self) {
        self.host.stop_sound(ANY, ANY, 0);
    }

    /// Starts a [`MusicId`], or [`Music`] with options, in place of any other.
    pub fn play_music(&mut self, music: impl Into<Music>) {
        let Music { id, fade_seconds, reserved } = music.into();
        self.host.play_music(id.0.into(), fade_seconds.into(), reserved);
    }

    /// Stops the music at once.
    pub fn stop_music(&mut self) {
        self.host.stop_music(0.0);
    }

    /// Fades the music to silence, then stops it.
    pub fn fade_out_music(&mut self, seconds: f32) {
        self.host.stop_music(seconds.into());
    }

    /// Sets how loud all music is, from 0 to 1. It is 1 at power-on, and music keeps its time while silent.
    pub fn set_music_volume(&mut self, volume: f32) {
        self.host.set_music_volume(volume.into());
    }

    /// Sets how loud all effects and tones are, from 0 to 1, those that are playing included. It is 1 at
    /// power-on. At 0 they hide no part of the music.
    pub fn set_effects_volume(&mut self, volume: f32) {
        self.host.set_effects_volume(volume.into());
    }

    /// The music that was started, until it ends or has faded out.
    #[must_use]
    pub fn music(&self) -> Option<MusicId> {
        self.music_state().map(|[started, ..]| MusicId(started))
    }

    /// The pattern that the music has reached, from 0 to 63.
    #[must_use]
    pub fn music_pattern(&self) -> Option<u8> {
        self.music_state().map(|[_, pattern, ..]| pattern)
    }

    /// Whether an effect started by [`play_sound`](Self::play_sound) is still playing.
    #[must_use]
    pub fn is_playing(&self, sound: SoundId) -> bool {
        (0..SOUND_CHANNELS)
            .filter_map(|channel| self.channel(channel))
            .any(|playing| !playing.is_music() && playing.sound() == Some(sound))
    }

    /// What a channel, from 0 to 3, is playing.
    #[must_use]
    pub fn channel(&self, channel: u8) -> Option<Playing> {
        Playing::from_bits(self.host.channel_state(channel.into()))
    }

    fn music_state(&self) -> Option<[u8; 4]> {
        let state = self.host.music_state();
        (state != ANY).then(|| state.to_le_bytes())
    }
}
