//! One effect as the editor holds it: 32 notes and their settings, apart from how they are spelt.

use std::ops::Range;

use recre8::NOTES_PER_SOUND;
use recre8::host::bank::{Filters, MAX_PITCH, Note, Sfx};
use recre8_assets::sound::editing::{EffectOutline, Numbered, Written};

/// How many numbers make one cycle of a drawn wave.
pub const SAMPLES: usize = 2 * NOTES_PER_SOUND;
const LAST: u8 = NOTES_PER_SOUND as u8;

/// A sound effect, or an instrument.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Effect {
    /// A rest is the default. A note with an instrument has wave 0.
    pub notes: [Written; NOTES_PER_SOUND],
    /// How long a note lasts, in about 120ths of a second.
    pub speed: u8,
    /// Which notes play.
    pub extent: Extent,
    /// What colours every note.
    pub filters: Filters,
    /// One cycle of a wave, which an instrument may have in place of notes.
    pub samples: Option<[i8; SAMPLES]>,
}

/// Which of an effect's notes play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// So many, once.
    Length(u8),
    /// From the start, and then from the first number up to the second, again and again.
    Loop(u8, u8),
}

impl Extent {
    /// The note after the last that plays.
    pub fn end(self) -> u8 {
        let (Self::Length(end) | Self::Loop(_, end)) = self;
        end
    }

    /// The same kind, with another end.
    pub fn ending_at(self, end: u8) -> Self {
        let end = end.clamp(1, LAST);
        match self {
            Self::Length(_) => Self::Length(end),
            Self::Loop(start, _) => Self::Loop(start.min(end - 1), end),
        }
    }
}

impl Effect {
    /// Nothing but `length` rests.
    pub fn silent(speed: u8, length: u8) -> Self {
        Self {
            notes: Default::default(),
            speed,
            extent: Extent::Length(length),
            filters: Filters::default(),
            samples: None,
        }
    }

    pub(super) fn of(outline: &EffectOutline) -> Self {
        let sfx = &outline.settings;
        let mut effect = Self::silent(sfx.speed, sfx.length());
        effect.filters = Filters::from_byte(sfx.filters);
        if sfx.loops() {
            effect.extent = Extent::Loop(sfx.loop_start, sfx.loop_end).ending_at(sfx.loop_end);
        }
        for (note, written) in effect.notes.iter_mut().zip(&outline.notes) {
            *note = tidy(written.clone());
        }
        if outline.has_samples {
            let sample = |n: usize| sfx.notes[n / 2].bits().to_le_bytes()[n % 2] as i8;
            effect.samples = Some(std::array::from_fn(sample));
        }
        effect
    }

    /// How many notes there are before only rests are left.
    pub fn used(&self) -> usize {
        self.notes.iter().rposition(|note| *note != Written::default()).map_or(0, |last| last + 1)
    }

    /// Whether it has nothing that could be lost.
    pub(crate) fn is_blank(&self) -> bool {
        self.used() == 0 && self.samples.is_none()
    }

    /// Puts a note in. One that is past the end moves the end, so that it is heard, unless the
    /// author has cut other notes off.
    pub fn set_note(&mut self, index: usize, note: Written) {
        let end = usize::from(self.extent.end());
        if note != Written::default() && index >= end && self.used() <= end {
            self.extent = self.extent.ending_at(index as u8 + 1);
        }
        self.notes[index] = tidy(note);
    }

    /// Changes each note in `range` that is not a rest.
    pub fn change_notes(&mut self, range: Range<usize>, change: impl Fn(&mut Written)) {
        for note in self.notes[range].iter_mut().filter(|note| **note != Written::default()) {
            change(note);
            *note = tidy(note.clone());
        }
    }

    /// Moves notes up or down. Returns `false`, and moves none, if one would leave the range.
    pub fn transpose(&mut self, range: Range<usize>, semitones: i8) -> bool {
        let moved = |note: &Written| {
            note.note.pitch.checked_add_signed(semitones).filter(|&pitch| pitch <= MAX_PITCH)
        };
        let fits = |note: &Written| *note == Written::default() || moved(note).is_some();
        let all_fit = self.notes[range.clone()].iter().all(fits);
        if all_fit {
            self.change_notes(range, |note| note.note.pitch = moved(note).unwrap_or_default());
        }
        all_fit
    }

    /// Writes `notes` from `first` on, as far as they fit, and returns where they went.
    pub fn paste(&mut self, first: usize, notes: &[Written]) -> Range<usize> {
        for (index, note) in (first..NOTES_PER_SOUND).zip(notes) {
            self.set_note(index, note.clone());
        }
        first..NOTES_PER_SOUND.min(first + notes.len())
    }

    /// One of its notes by itself, as the console would play it, for about a fifth of a second.
    pub(crate) fn preview(&self, note: &Written, names: &Numbered) -> Sfx {
        const SPEED: u8 = 24;
        let mut sfx =
            Sfx { filters: self.filters.byte(), speed: SPEED, loop_start: 1, ..Sfx::default() };
        let instrument = note.instrument.as_ref().and_then(|name| names.effect(name));
        let heard = match instrument {
            Some(wave) => Note { wave, custom: true, ..note.note },
            None => note.note,
        };
        // An arpeggio runs through all four.
        sfx.notes[..4].fill(heard);
        sfx
    }
}

/// The wave of a note with an instrument means nothing, so it must not make two notes differ.
pub(super) fn tidy(mut written: Written) -> Written {
    if written.instrument.is_some() {
        written.note.wave = 0;
    }
    written
}
