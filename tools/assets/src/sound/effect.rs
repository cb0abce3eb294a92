//! The lines under `sound` or `instrument`.

use std::collections::HashMap;
use std::ops::Range;

use recre8::NOTES_PER_SOUND;
use recre8::host::bank::{Filters, Note, Sfx};

use super::notes::{Pen, WAVES, Written};
use super::place::Place;
use super::words::{Words, quoted};

const LAST: u8 = NOTES_PER_SOUND as u8;
const TABLE_SAMPLES: usize = 2 * NOTES_PER_SOUND;
/// The bit of the filter byte in which PICO-8 keeps the state of its editor.
pub const TRACKER_VIEW: u8 = 1;
/// The words that [`Body::setting`] knows.
pub const SETTINGS: [&str; 12] = [
    "speed",
    "loop",
    "length",
    "noiz",
    "buzz",
    "detune",
    "reverb",
    "dampen",
    "samples",
    "tracker-view",
    "raw-filters",
    "raw-loop",
];

#[derive(Clone, Copy, Default)]
enum Span {
    #[default]
    AsWritten,
    LoopAsWritten,
    Bytes(u8, u8),
}

/// Words of one line that say one thing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    /// Counted from 0.
    pub line: usize,
    /// Which of the line's words.
    pub words: Range<usize>,
    /// What they say.
    pub role: Role,
}

/// What a phrase says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// `|`, which is only for the eye.
    Bar,
    /// Something of the whole sound, with its numbers.
    Setting,
    /// A wave, an instrument or a volume.
    Pen,
    /// A note or a rest.
    Note,
    /// A note by the name that `define` gave it.
    Defined,
}

#[derive(Default)]
pub struct Body<'a> {
    pub notes: Vec<(Written, Place<'a>)>,
    pub phrases: Vec<Phrase>,
    samples: Vec<u8>,
    pen: Pen,
    speed: Option<u8>,
    span: Span,
    filters: Filters,
    raw_filters: u8,
}

impl<'a> Body<'a> {
    pub fn read(
        &mut self,
        words: &mut Words,
        defined: &HashMap<String, Written>,
        place: Place<'a>,
    ) -> Result<(), String> {
        while let Some(word) = words.next() {
            let first = words.taken - 1;
            let role = if word == "|" {
                Role::Bar
            } else if self.setting(word, words)? {
                Role::Setting
            } else if self.pen.change(word)? {
                Role::Pen
            } else {
                self.note(word, defined, place)?
            };
            self.phrases.push(Phrase { line: place.line - 1, words: first..words.taken, role });
        }
        Ok(())
    }

    fn note(
        &mut self,
        word: &str,
        defined: &HashMap<String, Written>,
        place: Place<'a>,
    ) -> Result<Role, String> {
        let before = self.notes.last().map(|(before, _)| before);
        let spelt = self.pen.note(word, before)?;
        let role = if spelt.is_some() { Role::Note } else { Role::Defined };
        let note = spelt.or_else(|| defined.get(word).cloned()).ok_or_else(|| {
            format!(
                "{} is not a note (such as c4, f#3 or bb4), a rest (.), a volume (v0 to v7), a wave ({}) \
                 or a setting ({})",
                quoted(word),
                WAVES.join(", "),
                SETTINGS[..8].join(", ")
            )
        })?;
        if self.notes.len() == NOTES_PER_SOUND {
            return Err(format!(
                "{} is note 33, and a sound holds 32; go on in another sound",
                quoted(word)
            ));
        }
        self.notes.push((note, place));
        Ok(role)
    }

    fn setting(&mut self, word: &str, words: &mut Words) -> Result<bool, String> {
        match word {
            "speed" if self.speed.is_some() => {
                return Err("a sound has one `speed`; hold a note for longer with `-`".into());
            }
            "speed" => self.speed = Some(words.number(word, 0..=u8::MAX)?),
            "loop" | "length" | "raw-loop" if !matches!(self.span, Span::AsWritten) => {
                return Err("a sound has one `loop` or one `length`; remove the other".into());
            }
            "loop" if words.next_is_number() => {
                let start = words.number(word, 0..=LAST - 1)?;
                let end = words.number(&format!("loop {start}"), start + 1..=LAST)?;
                self.span = Span::Bytes(start, end);
            }
            "loop" => self.span = Span::LoopAsWritten,
            "length" => self.span = Span::Bytes(words.number(word, 1..=LAST)? % LAST, 0),
            "raw-loop" => {
                let start = words.number(word, 0..=u8::MAX)?;
                self.span = Span::Bytes(start, words.number(word, 0..=u8::MAX)?);
            }
            "noiz" => self.filters.noiz = true,
            "buzz" => self.filters.buzz = true,
            "detune" => self.filters.detune = words.number(word, 0..=2)?,
            "reverb" => self.filters.reverb = words.number(word, 0..=2)?,
            "dampen" => self.filters.dampen = words.number(word, 0..=2)?,
            "tracker-view" => self.raw_filters |= TRACKER_VIEW,
            "raw-filters" => self.raw_filters |= words.number(word, 0..=u8::MAX)?,
            "samples" => {
                while words.peek().is_some() {
                    self.samples.push(words.number(word, i8::MIN..=i8::MAX)? as u8);
                }
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    pub fn is_wavetable(&self) -> bool {
        !self.samples.is_empty()
    }

    /// The effect, given its notes with their instruments looked up.
    pub fn to_sfx(&self, notes: &[Note]) -> Result<Sfx, String> {
        let count = notes.len() as u8;
        let (loop_start, loop_end) = match self.span {
            Span::AsWritten => (count % LAST, 0),
            Span::LoopAsWritten => (0, count),
            Span::Bytes(start, end) => (start, end),
        };
        let blank = Sfx::default();
        let mut sfx = Sfx {
            filters: self.filters.byte() | self.raw_filters,
            speed: self.speed.unwrap_or(blank.speed),
            loop_start,
            loop_end,
            ..blank
        };
        sfx.notes[..notes.len()].copy_from_slice(notes);
        if self.is_wavetable() {
            if self.samples.len() != TABLE_SAMPLES || count > 0 {
                return Err(format!(
                    "it has {} samples and {count} notes; give it {TABLE_SAMPLES} samples, or only notes",
                    self.samples.len()
                ));
            }
            for (note, pair) in sfx.notes.iter_mut().zip(self.samples.as_chunks().0) {
                *note = Note::from_bits(u16::from_le_bytes(*pair));
            }
            (sfx.loop_start, sfx.loop_end) = (Sfx::WAVETABLE, 0);
        }
        Ok(sfx)
    }
}
