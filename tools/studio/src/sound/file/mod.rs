//! A `.sound` file, edited in place. Its text is all that it holds: an edit changes the fewest words
//! that it can, and the build's own parser then says what they mean.

mod lines;
mod music;
mod notes;
mod settings;

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use recre8_assets::sound::editing::{self, EffectOutline, Outline, PieceOutline, Written};

use super::effect::{Effect, tidy};
use crate::files::Document;
use crate::text::{Encoding, split_margins};
use lines::{INDENT, Lines};
pub use music::{Flag, MusicEdit};

const SAMPLES_A_LINE: usize = 16;

/// The text of a `.sound` file. An edit that returns an error has changed nothing.
#[derive(Clone)]
pub struct SoundFile {
    text: Arc<str>,
    /// What is round the text: a byte-order mark before it, and an old end-of-file sign after.
    margins: [String; 2],
    encoding: Encoding,
    outline: Arc<Outline>,
}

impl fmt::Debug for SoundFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(f)
    }
}

impl PartialEq for SoundFile {
    fn eq(&self, other: &Self) -> bool {
        (&self.text, &self.margins, self.encoding) == (&other.text, &other.margins, other.encoding)
    }
}

impl Document for SoundFile {
    fn decode(path: &Path, bytes: &[u8]) -> Result<Self, String> {
        let wrong = |problem: &str| format!("{}: {problem}", path.display());
        if bytes.len() as u64 > editing::MAX_FILE_BYTES {
            return Err(wrong("it is over 1 MiB, which is too large for a sound file"));
        }
        recre8_files::decode_text(bytes)
            .ok_or_else(|| wrong("it is not text; save it as UTF-8"))?;
        let (all, encoding) = Encoding::decode(bytes).map_err(|problem| wrong(&problem))?;
        let [mark, text, end] = split_margins(&all);
        let outline = editing::outline(path, text).map_err(|error| error.to_string())?;
        let margins = [mark.into(), end.into()];
        Ok(Self { text: text.into(), margins, encoding, outline: outline.into() })
    }

    fn encode(&self) -> Vec<u8> {
        self.encoding.encode(self.margins.join(&*self.text))
    }
}

impl Default for SoundFile {
    fn default() -> Self {
        let outline = Outline { effects: Vec::new(), pieces: Vec::new(), defines: Vec::new() };
        Self {
            text: "version 1\n".into(),
            margins: Default::default(),
            encoding: Encoding::Utf8,
            outline: outline.into(),
        }
    }
}

impl SoundFile {
    /// With its line ends as they are in the file.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Its effects and instruments, in order.
    pub fn effects(&self) -> &[EffectOutline] {
        &self.outline.effects
    }

    /// Its music, in order.
    pub fn pieces(&self) -> &[PieceOutline] {
        &self.outline.pieces
    }

    /// The effect of that name, to look at or to give to [`set_effect`](Self::set_effect).
    pub fn effect(&self, name: &str) -> Option<Effect> {
        self.find_effect(name).ok().map(Effect::of)
    }

    /// The piece of that name.
    pub fn piece(&self, name: &str) -> Option<&PieceOutline> {
        self.pieces().iter().find(|piece| piece.name == name)
    }

    /// Makes the effect of that name into `new`.
    pub fn set_effect(&mut self, name: &str, new: &Effect) -> Result<(), String> {
        let mut next = self.clone();
        let outline = self.find_effect(name)?;
        let (count, changes) = settings::plan(&Lines::new(&self.text), outline, new);
        // Notes go in as rests and leave as rests, so that only `respell` has to know about the pen.
        let most = count.max(outline.notes.len());
        next.rewrite_effect(name, |lines, effect| notes::resize(lines, effect, most))?;
        let defines = next.outline.defines.clone();
        let wanted = Vec::from_iter(new.notes[..most].iter().cloned().map(tidy));
        next.rewrite_effect(name, |lines, effect| {
            notes::respell(lines, effect, &defines, &wanted)
        })?;
        next.rewrite_effect(name, |lines, effect| notes::resize(lines, effect, count))?;
        for change in changes {
            next.rewrite_effect(name, |lines, effect| settings::write(lines, effect, change))?;
        }
        if let Some(samples) = &new.samples {
            next.rewrite_effect(name, |lines, it| settings::write_samples(lines, it, samples))?;
        }
        if next.effect(name).as_ref() != Some(new) {
            return Err(format!("that change to `{name}` can't be written; make it in the text"));
        }
        *self = next;
        Ok(())
    }

    /// Adds an effect at the end. One with samples is an instrument.
    pub fn add_effect(&mut self, name: &str, effect: &Effect) -> Result<(), String> {
        let kind = if effect.samples.is_some() { "instrument" } else { "sound" };
        let heading = format!("{kind} {name}  speed {}", effect.speed);
        let zeros = format!("{INDENT}samples{}", " 0".repeat(SAMPLES_A_LINE));
        let rows = effect.samples.map_or(0, |samples| samples.len() / SAMPLES_A_LINE);
        let mut paragraph = vec![heading.as_str()];
        paragraph.resize(1 + rows, &zeros);
        let mut next = self.clone();
        next.rewrite(|lines| lines.push_paragraph(&paragraph))?;
        next.set_effect(name, effect)?;
        *self = next;
        Ok(())
    }

    /// Takes an effect out, if it is here, and leaves silent the channels that played it. Its
    /// comments stay.
    pub fn remove_effect(&mut self, name: &str) -> Result<(), String> {
        let outline = self.outline.clone();
        for piece in &outline.pieces {
            for (row, channel) in uses(piece, name) {
                self.edit_piece(&piece.name, MusicEdit::Set(row, channel, None))?;
            }
        }
        let Ok(effect) = self.find_effect(name) else { return Ok(()) };
        let own = effect.phrases.iter().map(|phrase| phrase.line).chain([effect.line]).collect();
        self.rewrite(|lines| lines.clear_paragraph(own))
    }

    /// Renames an effect if it is here, and wherever this file plays it or has it as an instrument.
    pub fn rename_effect(&mut self, old: &str, new: &str) -> Result<(), String> {
        let outline = self.outline.clone();
        let own = self.find_effect(old).ok().map(|effect| effect.line);
        let mut next = self.clone();
        next.rewrite(|lines| {
            if let Some(line) = own {
                lines.all[line].words[1].text = new.into();
            }
            for word in lines.all.iter_mut().flat_map(|line| &mut line.words) {
                if word.text.strip_prefix('@').is_some_and(|name| name.to_lowercase() == old) {
                    word.text = format!("@{new}");
                }
            }
        })?;
        for piece in &outline.pieces {
            for (row, channel) in uses(piece, old) {
                next.edit_piece(&piece.name, MusicEdit::Set(row, channel, Some(new.into())))?;
            }
        }
        *self = next;
        Ok(())
    }

    /// Declares an effect with `instrument`, or with `sound`.
    pub(crate) fn set_instrument(&mut self, name: &str, is_instrument: bool) -> Result<(), String> {
        let kind = if is_instrument { "instrument" } else { "sound" };
        self.rewrite_effect(name, |lines, effect| {
            lines.all[effect.line].words[0].text = kind.into()
        })
    }

    /// Adds a piece at the end: one silent pattern, which loops.
    pub fn add_piece(&mut self, name: &str) -> Result<(), String> {
        let paragraph = [format!("music {name}"), format!("{INDENT}loop"), format!("{INDENT}.")];
        self.rewrite(|lines| lines.push_paragraph(&paragraph.each_ref().map(String::as_str)))
    }

    /// Takes a piece out. Its effects and its comments stay.
    pub(crate) fn remove_piece(&mut self, name: &str) -> Result<(), String> {
        let PieceOutline { line, rows, flag_lines, .. } = self.find_piece(name)?;
        let own =
            rows.iter().map(|row| &row.line).chain(flag_lines).chain([line]).copied().collect();
        self.rewrite(|lines| lines.clear_paragraph(own))
    }

    /// Renames a piece.
    pub(crate) fn rename_piece(&mut self, old: &str, new: &str) -> Result<(), String> {
        let line = self.find_piece(old)?.line;
        self.rewrite(|lines| lines.all[line].words[1].text = new.into())
    }

    /// Changes a piece's patterns.
    pub fn edit_piece(&mut self, name: &str, edit: MusicEdit) -> Result<(), String> {
        let mut lines = Lines::new(&self.text);
        music::apply(&mut lines, self.find_piece(name)?, edit)?;
        self.take(&lines)
    }

    fn find_effect(&self, name: &str) -> Result<&EffectOutline, String> {
        let found = self.effects().iter().find(|effect| effect.name == name);
        found.ok_or_else(|| format!("there is no sound called `{name}`"))
    }

    fn find_piece(&self, name: &str) -> Result<&PieceOutline, String> {
        self.piece(name).ok_or_else(|| format!("there is no music called `{name}`"))
    }

    fn rewrite_effect(
        &mut self,
        name: &str,
        change: impl FnOnce(&mut Lines, &EffectOutline),
    ) -> Result<(), String> {
        let effect = self.find_effect(name)?.clone();
        self.rewrite(|lines| change(lines, &effect))
    }

    fn rewrite(&mut self, change: impl FnOnce(&mut Lines)) -> Result<(), String> {
        let mut lines = Lines::new(&self.text);
        change(&mut lines);
        self.take(&lines)
    }

    fn take(&mut self, lines: &Lines) -> Result<(), String> {
        let text = lines.to_string();
        if text != *self.text {
            let outline = editing::outline(Path::new(""), &text);
            self.outline = outline.map_err(|error| without_place(&error.to_string()))?.into();
            self.text = text.into();
        }
        Ok(())
    }
}

/// The row and the channel of each place where `piece` plays `effect`.
pub fn uses(piece: &PieceOutline, effect: &str) -> Vec<(usize, usize)> {
    let cells = piece.rows.iter().enumerate().flat_map(|(row, outline)| {
        outline.names.iter().enumerate().map(move |(channel, name)| (row, channel, name))
    });
    let cells = cells.filter(|(.., name)| name.as_deref() == Some(effect));
    cells.map(|(row, channel, _)| (row, channel)).collect()
}

/// The reason in a mistake's message. An edit that is refused is on no line of the file.
pub fn without_place(message: &str) -> String {
    let after_line = message.split_once(": line ").and_then(|(_, rest)| rest.split_once(": "));
    after_line.map_or(message, |(_, reason)| reason).into()
}

/// Notes as the words of a `.sound` file, for the clipboard.
pub fn notes_to_text(notes: &[Written]) -> String {
    let mut effect = Effect::silent(1, notes.len() as u8);
    effect.paste(0, notes);
    let mut file = SoundFile::default();
    let words = file.add_effect("copied", &effect).map(|()| {
        let lines = file.text.lines().skip(file.effects()[0].line + 1);
        Vec::from_iter(lines.map(str::trim)).join(" | ")
    });
    words.unwrap_or_default()
}

/// The notes in some words of a `.sound` file, which may be a whole effect.
pub fn notes_from_text(text: &str) -> Result<Vec<Written>, String> {
    let outline = editing::outline(Path::new(""), &format!("sound pasted-notes\n{text}"));
    let effects = outline.map_err(|error| without_place(&error.to_string()))?.effects;
    let notes = effects.into_iter().map(|effect| effect.notes).find(|notes| !notes.is_empty());
    notes.ok_or_else(|| "the clipboard has no notes, such as `square v3 c4 e4 g4>`".into())
}
