//! The console's sound with no cart, for editors.

use std::sync::Arc;

use recre8::host::ANY;
use recre8::host::bank::{Bank, Sfx};

use super::music::{Fade, Music};
use super::track::{Source, note_samples};
use super::{CHANNELS, Sequencer, Track, Voices, Volume};

/// Plays a bank just as a cart would, and lets the bank be edited meanwhile.
///
/// ```
/// use recre8::host::bank::{Bank, Note};
///
/// let mut bank = Bank::default();
/// bank.sounds[3].notes[0] = Note { pitch: 33, volume: 5, ..Note::default() };
/// let mut synthesiser = recre8_machine::Synthesiser::default();
/// synthesiser.set_bank(bank.into());
/// synthesiser.play_sound(3, 0);
/// assert!(synthesiser.tick().iter().any(|&sample| sample != 0));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Synthesiser {
    sequencer: Sequencer,
    voices: Voices,
    frame: u32,
}

impl Synthesiser {
    /// How many samples each note of an effect lasts.
    #[must_use]
    pub fn note_samples(sfx: &Sfx) -> u32 {
        note_samples(sfx)
    }

    /// How many samples a pattern lasts. An empty one has none, and ends the music.
    #[must_use]
    pub fn pattern_samples(bank: &Bank, pattern: u8) -> u32 {
        Music::new(bank, pattern, Fade::NONE, 0).map_or(0, |music| music.left)
    }

    /// Changes the bank. What is playing goes on from the same place, or the nearest that is left.
    pub fn set_bank(&mut self, bank: Arc<Bank>) {
        let place = self.music_place();
        self.sequencer.effects = self.sequencer.effects.map(|effect| match effect? {
            Source::Track(track) => track.fitted(&bank).map(Source::Track),
            tone => Some(tone),
        });
        self.voices.fit(&bank);
        self.sequencer.bank = bank;
        if let Some((pattern, samples)) = place {
            self.play_music(pattern, samples);
        }
    }

    /// Plays an effect on the first channel, from the note `first`.
    pub fn play_sound(&mut self, sound: u8, first: u8) {
        self.sequencer.play_track(Track::part(sound.into(), first.into(), ANY, 0), 0, Volume::FULL);
    }

    /// Plays music, from `samples` into a pattern.
    pub fn play_music(&mut self, pattern: u8, samples: u32) {
        let bank = &self.sequencer.bank;
        self.sequencer.music =
            Music::new(bank, pattern, Fade::NONE, 0).and_then(|music| music.skipped(bank, samples));
    }

    /// Stops the effect and the music. An echo rings on.
    pub fn stop(&mut self) {
        (self.sequencer.effects, self.sequencer.music) = ([None; CHANNELS], None);
    }

    /// Silences the music on some channels, where it still keeps time.
    pub fn mute(&mut self, channels: [bool; CHANNELS]) {
        self.sequencer.muted = channels;
    }

    /// The note that the effect has got to.
    #[must_use]
    pub fn sound_place(&self) -> Option<u8> {
        match self.sequencer.effects[0]? {
            Source::Track(track) => Some(track.index),
            Source::Tone(_) => None,
        }
    }

    /// The pattern that is playing, and how many of its samples have been played.
    #[must_use]
    pub fn music_place(&self) -> Option<(u8, u32)> {
        let Music { pattern, left, .. } = self.sequencer.music?;
        Some((pattern, Self::pattern_samples(&self.sequencer.bank, pattern) - left))
    }

    /// The note that each channel of the music has got to.
    #[must_use]
    pub fn music_notes(&self) -> [Option<u8>; CHANNELS] {
        let tracks = self.sequencer.music.map(|music| music.tracks).unwrap_or_default();
        tracks.map(|track| track.map(|track| track.index))
    }

    /// Makes the next sixtieth of a second.
    pub fn tick(&mut self) -> &[i16] {
        self.voices.samples.clear();
        self.sequencer.tick(self.frame, Some(&mut self.voices));
        self.frame = self.frame.wrapping_add(1);
        &self.voices.samples
    }
}
