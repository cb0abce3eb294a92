//! What the editors are playing. It has no thread and no device: it gives samples when it is asked.

use std::sync::Arc;

use recre8::host::bank::{Bank, Sfx};
use recre8::{MAX_SOUNDS, SOUND_CHANNELS, TICKS_PER_SECOND};
use recre8_machine::Synthesiser;

/// How many channels music has.
pub const CHANNELS: usize = SOUND_CHANNELS as usize;
/// Long enough for an echo to die away.
const TAIL_TICKS: u32 = TICKS_PER_SECOND / 2;
/// A note that is tried takes the place of this effect, which can't be an instrument.
const SPARE_SOUND: usize = MAX_SOUNDS - 1;

/// Where the playing has got to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Heads {
    /// The effect's number, and its note.
    pub effect: Option<(u8, u8)>,
    /// The pattern, and how many of its samples have been played.
    pub music: Option<(u8, u32)>,
    /// The note on each of the music's channels.
    pub notes: [Option<u8>; CHANNELS],
}

/// Two of the console's synthesisers, so that trying a note takes no channel from the tune.
#[derive(Default)]
pub struct Player {
    bank: Arc<Bank>,
    main: Synthesiser,
    effect: u8,
    single_notes: Synthesiser,
    ticks_left: u32,
}

impl Player {
    /// Takes an edit, without losing its place.
    pub fn set_bank(&mut self, bank: &Bank) {
        if *self.bank != *bank {
            self.bank = Arc::new(bank.clone());
            self.main.set_bank(self.bank.clone());
        }
    }

    /// Plays an effect from the note `first`, in place of whatever was playing.
    pub(crate) fn play_effect(&mut self, number: u8, first: u8) {
        self.stop();
        self.main.play_sound(number, first);
        (self.effect, self.ticks_left) = (number, TAIL_TICKS);
    }

    /// Plays music from `samples` into a pattern, in place of whatever was playing.
    pub(crate) fn play_music(&mut self, pattern: u8, samples: u32) {
        self.stop();
        self.main.play_music(pattern, samples);
        self.ticks_left = TAIL_TICKS;
    }

    /// Plays an effect that is not in the bank, over whatever is playing.
    pub(crate) fn try_out(&mut self, sfx: Sfx) {
        let mut bank = Bank::clone(&self.bank);
        bank.sounds[SPARE_SOUND] = sfx;
        self.single_notes.set_bank(bank.into());
        self.single_notes.play_sound(SPARE_SOUND as u8, 0);
        self.ticks_left = TAIL_TICKS;
    }

    /// Stops the effect or the music.
    pub(crate) fn stop(&mut self) {
        self.main.stop();
    }

    /// Leaves some of the music's channels out.
    pub(crate) fn mute(&mut self, channels: [bool; CHANNELS]) {
        self.main.mute(channels);
    }

    /// Where it has got to.
    pub fn heads(&self) -> Heads {
        Heads {
            effect: self.main.sound_place().map(|note| (self.effect, note)),
            music: self.main.music_place(),
            notes: self.main.music_notes(),
        }
    }

    /// Whether there is nothing more to hear.
    pub fn is_idle(&self) -> bool {
        self.ticks_left == 0
    }

    /// The next sixtieth of a second.
    pub fn tick(&mut self) -> Vec<i16> {
        let is_busy = self.heads() != Heads::default() || self.single_notes.sound_place().is_some();
        self.ticks_left = if is_busy { TAIL_TICKS } else { self.ticks_left.saturating_sub(1) };
        let both = self.main.tick().iter().zip(self.single_notes.tick());
        both.map(|(main, note)| main.saturating_add(*note)).collect()
    }
}
