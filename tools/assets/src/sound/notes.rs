//! How notes are spelt.

use recre8::host::bank::{Effect, MAX_PITCH, MAX_VOLUME, Note};

use super::words::quoted;

/// By their numbers.
pub const WAVES: [&str; 8] =
    ["triangle", "tilted", "saw", "square", "pulse", "organ", "noise", "phaser"];
/// What follows a note, by the number of its effect.
pub const MARKS: [&str; 8] = ["", "/", "~", "\\", "<", ">", "*", "+"];
const NAMES: [&str; 12] = ["c", "c#", "d", "d#", "e", "f", "f#", "g", "g#", "a", "a#", "b"];
/// Octaves are numbered as musicians number them, so that a4 is 440 Hz.
const LOWEST_OCTAVE: u8 = 2;
/// Of the notes before the first `v`.
pub const DEFAULT_VOLUME: u8 = 5;

/// As a file spells it, with a sharp if it needs one.
pub fn pitch_name(pitch: u8) -> String {
    format!("{}{}", NAMES[usize::from(pitch % 12)], pitch / 12 + LOWEST_OCTAVE)
}

/// A note whose instrument, if it has one, is still a name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Written {
    /// With an instrument, its wave means nothing.
    pub note: Note,
    /// What follows the `@`.
    pub instrument: Option<String>,
}

/// The wave and the volume that the next note will get.
pub struct Pen(Written);

impl Default for Pen {
    fn default() -> Self {
        Self(Written { note: Note { volume: DEFAULT_VOLUME, ..Note::default() }, instrument: None })
    }
}

impl Pen {
    /// Takes up `word`, if it is a wave, an instrument or a volume.
    pub fn change(&mut self, word: &str) -> Result<bool, String> {
        let is_number = |text: &&str| !text.is_empty() && text.bytes().all(|c| c.is_ascii_digit());
        if let Some(wave) = WAVES.iter().position(|&name| name == word) {
            (self.0.note.wave, self.0.instrument) = (wave as u8, None);
        } else if let Some(name) = word.strip_prefix('@') {
            self.0.instrument = Some(name.to_owned());
        } else if let Some(digits) = word.strip_prefix('v').filter(is_number) {
            let volume = digits.parse().ok().filter(|&volume| volume <= MAX_VOLUME);
            self.0.note.volume =
                volume.ok_or(format!("{} is too loud; use v0 to v7", quoted(word)))?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// The note that `word` spells, if it spells one. `-` repeats the pitch of `before`.
    pub fn note(&self, word: &str, before: Option<&Written>) -> Result<Option<Written>, String> {
        if word == "." {
            return Ok(Some(Written::default()));
        }
        let marked = MARKS.iter().zip(Effect::ALL).rev();
        let mut readings =
            marked.filter_map(|(mark, effect)| Some((word.strip_suffix(mark)?, effect)));
        let (name, effect) = readings.next().unwrap_or((word, Effect::None));
        let pitch = match (name, semitones(name)) {
            ("-", _) => match before.filter(|before| before.note != Note::default()) {
                Some(before) => before.note.pitch,
                None => {
                    return Err("`-` holds a note, but none comes before it; a rest is `.`".into());
                }
            },
            (_, Some(pitch)) => {
                u8::try_from(pitch).ok().filter(|&pitch| pitch <= MAX_PITCH).ok_or(format!(
                    "{} is out of range; notes run from c2 to d#7, and a4 is 440 Hz",
                    quoted(word)
                ))?
            }
            (_, None) => return Ok(None),
        };
        Ok(Some(Written { note: Note { pitch, effect, ..self.0.note }, ..self.0.clone() }))
    }
}

/// Above the lowest note.
fn semitones(name: &str) -> Option<i32> {
    let (letter, rest) = name.split_at_checked(1)?;
    let natural = NAMES.iter().position(|&name| name == letter)? as i32;
    let (accidental, octave) = match rest.as_bytes() {
        [octave] => (0, octave),
        [b'#', octave] => (1, octave),
        [b'b', octave] => (-1, octave),
        _ => return None,
    };
    let octave = char::from(*octave).to_digit(10)? as i32;
    Some((octave - i32::from(LOWEST_OCTAVE)) * 12 + natural + accidental)
}
