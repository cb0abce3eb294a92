//! Respells an effect's notes in place.
//!
//! A wave or a volume holds for the notes after it, as a pen's colour does. So changing one note may
//! take a word before it, and another after it to put the pen back. Both go on that note's line.

use recre8::host::bank::{Effect as Mark, Note};
use recre8_assets::sound::editing::{
    DEFAULT_VOLUME, EffectOutline, MARKS, Role, WAVES, Written, pitch_name,
};

use super::lines::{INDENT, Lines};
use crate::sound::effect::tidy;

const REST: &str = ".";
const HOLD: &str = "-";
/// New notes start a new line after a whole group of this many.
const GROUP: usize = 8;

/// What a pen word sets.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Wave,
    Volume,
}

impl Part {
    fn word_for(self, note: &Written) -> String {
        match (self, &note.instrument) {
            (Self::Wave, Some(name)) => format!("@{name}"),
            (Self::Wave, None) => WAVES[usize::from(note.note.wave)].into(),
            (Self::Volume, _) => format!("v{}", note.note.volume),
        }
    }

    fn at_first(self) -> String {
        let note = Note { volume: DEFAULT_VOLUME, ..Note::default() };
        self.word_for(&Written { note, instrument: None })
    }
}

#[derive(Clone, PartialEq)]
enum Kind {
    /// The word is in lower case, and without spare zeros.
    Pen { part: Part, word: String, was_needed: bool },
    /// A rest and a defined note take nothing from the pen.
    Note { index: usize, uses_pen: bool },
}

#[derive(Clone)]
struct Token {
    line: usize,
    word: usize,
    kind: Kind,
}

/// The pen words and the notes of one effect, and the lines that they are in.
struct Score<'a> {
    lines: &'a mut Lines,
    tokens: Vec<Token>,
    /// The lines whose notes have changed.
    changed: Vec<usize>,
    /// With more than one note changed, other lines may change too if that is neater.
    is_sweeping: bool,
}

/// Makes the notes that are written `wanted`, of which there are as many.
pub fn respell(
    lines: &mut Lines,
    effect: &EffectOutline,
    defines: &[(usize, String, Written)],
    wanted: &[Written],
) {
    let old = Vec::from_iter(effect.notes.iter().cloned().map(tidy));
    let is_sweeping = old.iter().zip(wanted).filter(|(old, new)| old != new).count() > 1;
    let mut score =
        Score { tokens: tokens(lines, effect), lines, changed: Vec::new(), is_sweeping };
    for at in 0..score.tokens.len() {
        let is_needed = score.is_needed(at);
        if let Kind::Pen { was_needed, .. } = &mut score.tokens[at].kind {
            *was_needed = is_needed;
        }
    }
    let uses_defines = effect.phrases.iter().any(|phrase| phrase.role == Role::Defined);
    score.spell_notes(&old, wanted, if uses_defines { defines } else { &[] });
    score.set_pen(Part::Volume, wanted);
    score.set_pen(Part::Wave, wanted);
    score.prune();
}

fn tokens(lines: &Lines, effect: &EffectOutline) -> Vec<Token> {
    let mut indices = 0..;
    let tokens = effect.phrases.iter().filter_map(|phrase| {
        let text = lines.all[phrase.line].word(phrase.words.start);
        let kind = match phrase.role {
            Role::Bar | Role::Setting => return None,
            Role::Pen => {
                match text.strip_prefix('v').and_then(|digits| digits.parse::<u8>().ok()) {
                    Some(n) => {
                        Kind::Pen { part: Part::Volume, word: format!("v{n}"), was_needed: true }
                    }
                    None => Kind::Pen { part: Part::Wave, word: text, was_needed: true },
                }
            }
            role => {
                Kind::Note { index: indices.next()?, uses_pen: role == Role::Note && text != REST }
            }
        };
        Some(Token { line: phrase.line, word: phrase.words.start, kind })
    });
    tokens.collect()
}

impl Score<'_> {
    fn spell_notes(
        &mut self,
        old: &[Written],
        wanted: &[Written],
        defines: &[(usize, String, Written)],
    ) {
        for Token { line, word, kind } in &mut self.tokens {
            let Kind::Note { index, uses_pen } = kind else { continue };
            let (old, new) = (&old[*index], &wanted[*index]);
            let text = &mut self.lines.all[*line].words[*word].text;
            let before = wanted[..*index].last().map(|before| before.note);
            let held = before.filter(|it| *it != Note::default() && it.pitch == new.note.pitch);
            let was_hold = *uses_pen && text.starts_with(HOLD);
            if old == new && (!was_hold || held.is_some()) {
                continue;
            }
            self.changed.push(*line);
            let whole = match *new == Written::default() {
                true => Some(REST),
                false => defined_name(defines, *line, new),
            };
            let runs_on = held.is_some_and(|it| ![Mark::FadeOut, Mark::Drop].contains(&it.effect));
            let mark = MARKS[new.note.effect as usize];
            *text = if let Some(whole) = whole {
                whole.into()
            } else if *uses_pen && !was_hold && old.note.pitch == new.note.pitch {
                // It keeps its flat and its case.
                format!("{}{mark}", text.trim_end_matches(MARKS[old.note.effect as usize]))
            } else if runs_on || (was_hold && held.is_some()) {
                format!("{HOLD}{mark}")
            } else {
                pitch_name(new.note.pitch) + mark
            };
            *uses_pen = whole.is_none();
        }
    }

    /// Sees that each note finds the pen as it needs it.
    fn set_pen(&mut self, part: Part, wanted: &[Written]) {
        let mut at = 0;
        while let Some(Token { line, kind, .. }) = self.tokens.get(at).cloned() {
            at += 1;
            let Kind::Note { index, uses_pen: true } = kind else { continue };
            let (note, word) = (at - 1, part.word_for(&wanted[index]));
            let last = self.last_pen_word(part, note);
            if last.map_or(part.at_first(), |(_, word)| word.into()) == word {
                continue;
            }
            let unused = last.map(|(last, _)| last).filter(|&last| {
                !self.tokens[last..note].iter().any(uses_pen)
                    && (self.is_sweeping || self.changed.contains(&self.tokens[last].line))
            });
            let kind = Kind::Pen { part, word: word.clone(), was_needed: true };
            if let Some(unused) = unused {
                let token = &mut self.tokens[unused];
                (self.lines.all[token.line].words[token.word].text, token.kind) = (word, kind);
                continue;
            }
            let (place, line, column) = self.place_for(part, note, line);
            self.lines.all[line].insert(column, &word);
            for later in self.tokens[place..].iter_mut().filter(|token| token.line == line) {
                later.word += 1;
            }
            self.tokens.insert(place, Token { line, word: column, kind });
            at += 1;
        }
    }

    /// Where a pen word for the token `note` goes: among the tokens, and as a line and a word.
    fn place_for(&self, part: Part, note: usize, line: usize) -> (usize, usize, usize) {
        let last_changed =
            self.tokens[..note].iter().rposition(|token| self.changed.contains(&token.line));
        let (mut place, line, mut column) = match last_changed {
            Some(last) if !self.is_sweeping && !self.changed.contains(&line) => {
                (last + 1, self.tokens[last].line, self.tokens[last].word + 1)
            }
            _ => (note, line, self.tokens[note].word),
        };
        // A wave is written before its volume.
        if let Some(before) = self.tokens[..place].last()
            && matches!(before.kind, Kind::Pen { part: Part::Volume, .. })
            && (part, before.line, before.word + 1) == (Part::Wave, line, column)
        {
            (place, column) = (place - 1, column - 1);
        }
        (place, line, column)
    }

    fn last_pen_word(&self, wanted: Part, before: usize) -> Option<(usize, &str)> {
        self.tokens[..before].iter().enumerate().rev().find_map(|(at, token)| match &token.kind {
            Kind::Pen { part, word, .. } if *part == wanted => Some((at, word.as_str())),
            _ => None,
        })
    }

    /// Whether a pen word changes the pen, and some note then uses it.
    fn is_needed(&self, at: usize) -> bool {
        let Kind::Pen { part, word, .. } = &self.tokens[at].kind else { return true };
        let replaces =
            |token: &&Token| matches!(token.kind, Kind::Pen { part: it, .. } if it == *part);
        self.tokens[at + 1..].iter().take_while(|token| !replaces(token)).any(uses_pen)
            && self.last_pen_word(*part, at).is_none_or(|(_, before)| before != word)
    }

    /// Takes out the pen words that the edit has left idle. Those that the author left idle stay.
    fn prune(&mut self) {
        let mut emptied = Vec::new();
        while let Some(at) = (0..self.tokens.len()).find(|&at| {
            let Token { line, kind, .. } = &self.tokens[at];
            matches!(kind, Kind::Pen { was_needed: true, .. })
                && (self.is_sweeping || self.changed.contains(line))
                && !self.is_needed(at)
        }) {
            let Token { line, word, .. } = self.tokens.remove(at);
            self.lines.all[line].remove(word);
            for later in self.tokens[at..].iter_mut().filter(|token| token.line == line) {
                later.word -= 1;
            }
            emptied.extend(self.lines.all[line].words.is_empty().then_some(line));
        }
        emptied.sort_unstable();
        for line in emptied.into_iter().rev() {
            self.lines.drop_if_blank(line);
        }
    }
}

fn uses_pen(token: &Token) -> bool {
    matches!(token.kind, Kind::Note { uses_pen: true, .. })
}

/// The name that means `note` on `line`, if one does.
fn defined_name<'a>(
    defines: &'a [(usize, String, Written)],
    line: usize,
    note: &Written,
) -> Option<&'a str> {
    let earlier = || defines.iter().rev().filter(|(at, ..)| *at < line);
    let means_it = |name: &&String| {
        earlier().find(|(_, own, _)| own == *name).is_some_and(|it| tidy(it.2.clone()) == *note)
    };
    earlier().map(|(_, name, _)| name).find(means_it).map(String::as_str)
}

/// Adds rests at the end until `count` notes are written, or takes notes off it.
pub fn resize(lines: &mut Lines, effect: &EffectOutline, count: usize) {
    let is_note = |role| matches!(role, Role::Note | Role::Defined);
    let notes = Vec::from_iter(effect.phrases.iter().filter(|phrase| is_note(phrase.role)));
    if count < notes.len() {
        let kept = notes[..count].last().map(|last| (last.line, last.words.start));
        let surplus = effect.phrases.iter().rev().filter(|phrase| {
            (is_note(phrase.role) || phrase.role == Role::Bar)
                && Some((phrase.line, phrase.words.start)) > kept
        });
        for phrase in surplus {
            lines.all[phrase.line].remove(phrase.words.start);
            lines.drop_if_blank(phrase.line);
        }
        return;
    }
    let last = notes.last().copied().or(effect.phrases.last());
    let mut line = last.map_or(effect.line, |phrase| phrase.line);
    let mut on_line = notes.iter().filter(|note| note.line == line).count();
    for index in notes.len()..count {
        // A note or two would look lost on a line of their own, unless this one is long already.
        let is_full = on_line >= 2 * GROUP || (on_line >= GROUP && count >= index + GROUP);
        if index == 0 || (is_full && index % GROUP == 0) {
            let indent = if line == effect.line { INDENT } else { lines.all[line].indent() };
            lines.insert(line + 1, &format!("{indent}{REST}"));
            (line, on_line) = (line + 1, 0);
        } else {
            let end = lines.all[line].words.len();
            lines.all[line].insert(end, REST);
        }
        on_line += 1;
    }
}
