//! What an editor needs to change a sound file in place: what the parser found, and in which words.
//! It is only for Recre8's own programs. Lines are counted from 0.

use std::path::{Path, PathBuf};

use recre8::host::bank::{Bank, INSTRUMENTS, Pattern, Sfx};

pub use super::effect::{Phrase, Role};
pub use super::music::FLAGS;
pub use super::notes::{DEFAULT_VOLUME, MARKS, WAVES, Written, pitch_name};
pub use super::parse::MAX_FILE_BYTES;
use super::parse::Score;
pub use super::words::without_comment;
use crate::error::AssetError;
use crate::read::folder;
use crate::read::format::Format;

/// One file by itself. The names that it uses have not been looked up, since another may have them.
#[derive(Clone, Debug)]
pub struct Outline {
    pub effects: Vec<EffectOutline>,
    pub pieces: Vec<PieceOutline>,
    /// Each `define`: its line, its name and its note.
    pub defines: Vec<(usize, String, Written)>,
}

#[derive(Clone, Debug)]
pub struct EffectOutline {
    pub name: String,
    pub line: usize,
    /// Whether it begins with `instrument`.
    pub is_instrument: bool,
    /// The number that it asks for.
    pub at: Option<usize>,
    pub notes: Vec<Written>,
    /// Its settings, and its samples if it has those in place of notes.
    pub settings: Sfx,
    pub has_samples: bool,
    /// All that follows its name and number.
    pub phrases: Vec<Phrase>,
}

#[derive(Clone, Debug)]
pub struct PieceOutline {
    pub name: String,
    pub line: usize,
    pub rows: Vec<RowOutline>,
    /// The lines that hold one of the [`FLAGS`], or `continue`.
    pub flag_lines: Vec<usize>,
}

#[derive(Clone, Debug)]
pub struct RowOutline {
    pub line: usize,
    /// Each channel's effect.
    pub names: [Option<String>; 4],
    /// Whether each of the [`FLAGS`] is written for it.
    pub flags: [bool; 4],
}

/// Reads the text of `file`, as far as can be done without the cart's other sound files.
pub fn outline(file: &Path, text: &str) -> Result<Outline, AssetError> {
    let mut score = Score::default();
    score.read(file, text)?;
    let mut outline = Outline { effects: Vec::new(), pieces: Vec::new(), defines: score.defines };
    for block in score.sounds {
        let notes = Vec::from_iter(block.content.notes.iter().map(|(note, _)| note.clone()));
        let settings = block.content.to_sfx(&Vec::from_iter(notes.iter().map(|it| it.note)));
        let wrong = |problem| block.place.error(format_args!("`{}`: {problem}", block.name));
        outline.effects.push(EffectOutline {
            settings: settings.map_err(wrong)?,
            name: block.name,
            line: block.place.line - 1,
            is_instrument: block.limit == INSTRUMENTS,
            at: block.at,
            notes,
            has_samples: block.content.is_wavetable(),
            phrases: block.content.phrases,
        });
    }
    for block in score.music {
        let rows = block.content.rows.into_iter().map(|row| RowOutline {
            line: row.place.line - 1,
            names: row.names,
            flags: row.pattern.0.map(|byte| byte & Pattern::FLAG != 0),
        });
        outline.pieces.push(PieceOutline {
            name: block.name,
            line: block.place.line - 1,
            rows: rows.collect(),
            flag_lines: block.content.flag_lines,
        });
    }
    Ok(outline)
}

/// A cart's sound, with the number that each name was given.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Numbered {
    pub bank: Bank,
    pub effects: Vec<(String, u8)>,
    /// Each piece, and its first pattern.
    pub music: Vec<(String, u8)>,
}

impl Numbered {
    pub fn effect(&self, name: &str) -> Option<u8> {
        self.effects.iter().find(|(own, _)| own == name).map(|&(_, number)| number)
    }

    pub fn piece(&self, name: &str) -> Option<u8> {
        self.music.iter().find(|(own, _)| own == name).map(|&(_, number)| number)
    }
}

/// Compiles the texts of all of a cart's sound files, as a build does.
pub fn link<'a>(
    files: impl IntoIterator<Item = (&'a Path, &'a str)>,
) -> Result<Numbered, AssetError> {
    let linked = super::link(files)?;
    let [effects, music] = [linked.sounds, linked.music]
        .map(|names| names.into_iter().map(|named| (named.name, named.number)).collect());
    Ok(Numbered { bank: linked.bank, effects, music })
}

/// The sound files that a build of the folder `assets` reads, in its order.
pub fn sound_files(assets: &Path) -> Result<Vec<PathBuf>, AssetError> {
    let entries = folder::scan(assets)?.into_iter().filter(|entry| entry.is(Format::Sound));
    Ok(entries.map(|entry| entry.path).collect())
}
