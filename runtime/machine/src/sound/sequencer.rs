//! What is playing on each channel, and where it has got to.

use std::sync::Arc;

use recre8::host::bank::Bank;
use recre8::host::{ANY, channel_source};

use super::music::{Fade, Music};
use super::track::Source;
use super::{CHANNELS, Tone, Track, Voices, samples_in, samples_in_tick};

/// From 0 to 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Volume(f32);

impl Volume {
    pub(crate) const FULL: Self = Self(1.0);

    /// From the argument of a host call. A NaN is silent.
    pub(crate) fn new(volume: f64) -> Self {
        Self(if volume > 0.0 { volume.min(1.0) as f32 } else { 0.0 })
    }
}

impl Default for Volume {
    fn default() -> Self {
        Self::FULL
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Sequencer {
    pub bank: Arc<Bank>,
    /// Each hides the music's track on its channel, which keeps time beneath it.
    pub(super) effects: [Option<Source>; CHANNELS],
    /// What each of `effects` was played at.
    own_volumes: [Volume; CHANNELS],
    pub(super) music: Option<Music>,
    /// The channels whose music is not heard. Only an editor sets it.
    pub(super) muted: [bool; CHANNELS],
    pub effects_volume: Volume,
    pub music_volume: Volume,
}

impl Sequencer {
    pub(crate) fn new(packed_bank: &[u8]) -> Self {
        Self { bank: Arc::new(Bank::decode(packed_bank)), ..Self::default() }
    }

    pub(crate) fn play_track(&mut self, track: Option<Track>, channel: u32, volume: Volume) {
        if let Some(track) = track.and_then(|track| track.unless_over(&self.bank)) {
            self.play(Source::Track(track), channel, volume);
        }
    }

    pub(crate) fn play_tone(&mut self, tone: Option<Tone>, channel: u32) {
        if let Some(tone) = tone {
            self.play(Source::Tone(tone), channel, Volume::FULL);
        }
    }

    fn play(&mut self, source: Source, channel: u32, volume: Volume) {
        if let Some(effect) = self.effects.get_mut(channel as usize) {
            (*effect, self.own_volumes[channel as usize]) = (Some(source), volume);
        } else if let (ANY, Some(chosen)) = (channel, self.choose_channel(&source)) {
            self.effects = self.effects.map(|effect| effect.filter(|old| !old.is_copy_of(&source)));
            (self.effects[chosen], self.own_volumes[chosen]) = (Some(source), volume);
        }
    }

    fn choose_channel(&self, source: &Source) -> Option<usize> {
        let reserved = self.music.map_or(0, |music| music.reserved);
        let open = || (0..CHANNELS).filter(|channel| reserved >> channel & 1 == 0);
        let is_free = |&channel: &usize| match &self.effects[channel] {
            Some(effect) => effect.is_copy_of(source),
            None => self.playing_on(channel).is_none(),
        };
        let speed = |&channel: &usize| self.effects[channel].map(|old| old.speed(&self.bank));
        open()
            .find(is_free)
            .or_else(|| open().find(|&channel| self.effects[channel].is_none()))
            .or_else(|| open().rev().min_by_key(speed))
    }

    pub(crate) fn stop(&mut self, sound: u32, channel: u32, release: bool) {
        let chosen = (0..).zip(&mut self.effects).filter(|(n, _)| channel == ANY || channel == *n);
        for (_, effect) in chosen {
            *effect = match *effect {
                Some(Source::Track(mut track))
                    if sound == ANY || sound == u32::from(track.sound) =>
                {
                    track.released = true;
                    track.unless_over(&self.bank).filter(|_| release).map(Source::Track)
                }
                Some(Source::Tone(_)) if sound == ANY && !release => None,
                other => other,
            };
        }
    }

    pub(crate) fn play_music(&mut self, pattern: u32, fade_seconds: f64, reserved: u32) {
        let fade = Fade::new(0.0, 1.0, samples_in(fade_seconds));
        self.music = u8::try_from(pattern)
            .ok()
            .and_then(|pattern| Music::new(&self.bank, pattern, fade, reserved));
    }

    pub(crate) fn stop_music(&mut self, fade_seconds: f64) {
        self.music = self.music.and_then(|music| music.fading_out(samples_in(fade_seconds)));
    }

    pub(crate) fn music_state(&self) -> u32 {
        self.music.map_or(ANY, |music| u32::from_le_bytes([music.started, music.pattern, 0, 0]))
    }

    pub(crate) fn channel_state(&self, channel: u32) -> u32 {
        let channel = channel as usize;
        let (source, sound, index, note) = match self.playing_on(channel) {
            None => return channel_source::IDLE,
            Some(Source::Tone(tone)) => (channel_source::TONE, 0, 0, tone.note()),
            Some(Source::Track(track)) => {
                let is_music = self.effects[channel].is_none();
                let source = if is_music { channel_source::MUSIC } else { channel_source::EFFECT };
                (source, track.sound, track.index, track.note(&self.bank))
            }
        };
        source << 30 | u32::from(sound) << 24 | u32::from(index) << 16 | u32::from(note.bits())
    }

    fn playing_on(&self, channel: usize) -> Option<Source> {
        self.effects.get(channel)?.or_else(|| self.music?.tracks[channel].map(Source::Track))
    }

    /// A silent effect would only leave a hole in the music, so the music is heard through it.
    fn heard_on(&self, channel: usize) -> Option<(Source, Fade)> {
        let volume = self.effects_volume.0 * self.own_volumes[channel].0;
        if let Some(effect) = self.effects[channel].filter(|_| volume > 0.0) {
            return Some((effect, Fade::NONE.scaled(volume)));
        }
        let music = self.music.as_ref().filter(|_| !self.muted[channel])?;
        Some((Source::Track(music.tracks[channel]?), music.fade.scaled(self.music_volume.0)))
    }

    /// Plays the tick after `frame` others, in stretches during which no note begins or ends.
    pub(crate) fn tick(&mut self, frame: u32, mut voices: Option<&mut Voices>) {
        let mut left = samples_in_tick(frame);
        while left > 0 {
            let bank = &*self.bank;
            let effects = self.effects.iter().flatten().map(|effect| effect.until_change(bank));
            let music = self.music.as_ref().map(|music| music.until_change(bank));
            let samples = effects.chain(music).fold(left, u32::min);
            if let Some(voices) = &mut voices {
                voices.render(bank, std::array::from_fn(|channel| self.heard_on(channel)), samples);
            }
            self.effects = self.effects.map(|effect| effect?.advanced(bank, samples));
            self.music = self.music.and_then(|music| music.advanced(bank, samples));
            left -= samples;
        }
    }
}
