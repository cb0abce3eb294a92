//! Splits files into their sounds and pieces of music.

use std::collections::HashMap;
use std::path::Path;

use recre8::host::bank::INSTRUMENTS;
use recre8::{MAX_PATTERNS, MAX_SOUNDS};

use super::effect::{Body, SETTINGS};
use super::music::{CONTINUE, FLAGS, Piece};
use super::notes::{Pen, Written};
use super::place::Place;
use super::words::{Words, quoted};
use crate::error::AssetError;

/// Of the text format.
pub const VERSION: u8 = 1;
/// Twenty times what the fullest cart needs.
pub const MAX_FILE_BYTES: u64 = 1 << 20;

const OPENERS: [&str; 5] = ["sound", "instrument", "music", "define", "version"];

/// A sound or a piece of music.
pub struct Block<'a, T> {
    pub name: String,
    pub place: Place<'a>,
    /// The number that it asks for.
    pub at: Option<usize>,
    /// It must get a number below this.
    pub limit: usize,
    pub content: T,
}

#[derive(Default)]
pub struct Score<'a> {
    pub sounds: Vec<Block<'a, Body<'a>>>,
    pub music: Vec<Block<'a, Piece<'a>>>,
    /// Each `define`, with its line counted from 0.
    pub defines: Vec<(usize, String, Written)>,
}

/// What holds only until the end of a file.
#[derive(Default)]
struct Scope {
    in_music: Option<bool>,
    defined: HashMap<String, Written>,
}

impl<'a> Score<'a> {
    pub fn read(&mut self, file: &'a Path, text: &str) -> Result<(), AssetError> {
        let mut scope = Scope::default();
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").to_lowercase();
        for (line, content) in (1..).zip(text.split(['\n', '\r'])) {
            let place = Place { file, line };
            self.read_line(&mut Words::new(content), &mut scope, place)
                .map_err(|problem| place.error(problem))?;
        }
        Ok(())
    }

    fn read_line(
        &mut self,
        words: &mut Words,
        scope: &mut Scope,
        place: Place<'a>,
    ) -> Result<(), String> {
        let Some(first) = words.peek() else {
            return Ok(());
        };
        if OPENERS.contains(&first) {
            words.next();
        }
        match first {
            "version" => return check_version(words),
            "define" => {
                let (name, note) = define(words)?;
                self.defines.push((place.line - 1, name.clone(), note.clone()));
                scope.defined.insert(name, note);
                return Ok(());
            }
            "music" => {
                scope.in_music = Some(true);
                open(&mut self.music, first, MAX_PATTERNS, words, place)?;
                return words.expect_end();
            }
            "sound" | "instrument" => {
                scope.in_music = Some(false);
                let limit = if first == "sound" { MAX_SOUNDS } else { INSTRUMENTS };
                open(&mut self.sounds, first, limit, words, place)?;
            }
            _ => {}
        }
        match (scope.in_music, self.sounds.last_mut(), self.music.last_mut()) {
            (Some(false), Some(sound), _) => sound.content.read(words, &scope.defined, place),
            (Some(true), _, Some(piece)) => piece.content.read(words, place),
            _ => Err(format!(
                "{} belongs to nothing; put `sound NAME` or `music NAME` above it",
                quoted(first)
            )),
        }
    }
}

fn open<'a, T: Default>(
    blocks: &mut Vec<Block<'a, T>>,
    kind: &str,
    limit: usize,
    words: &mut Words,
    place: Place<'a>,
) -> Result<(), String> {
    let name = words.name(kind)?;
    // In a pattern, such a name would be read as the word.
    if kind != "music" && OPENERS.iter().chain(&FLAGS).chain(&[CONTINUE]).any(|word| *word == name)
    {
        return Err(taken(&name));
    }
    if let Some(Block { place, .. }) = blocks.iter().find(|block| block.name == name) {
        let Place { file, line } = place;
        return Err(format!("`{name}` is also on line {line} of {}; rename one", file.display()));
    }
    if blocks.len() == MAX_SOUNDS.max(MAX_PATTERNS) {
        return Err(format!(
            "`{name}` is one too many: a cart holds {MAX_SOUNDS} sounds and {MAX_PATTERNS} patterns; remove some"
        ));
    }
    let mut at = None;
    if words.peek() == Some("at") {
        words.next();
        at = Some(words.number("at", 0..=limit - 1)?);
    }
    blocks.push(Block { name, place, at, limit, content: T::default() });
    Ok(())
}

fn taken(name: &str) -> String {
    format!("`{name}` already means something in a sound file; choose another name")
}

fn check_version(words: &mut Words) -> Result<(), String> {
    match words.number("version", 1..=u8::MAX)? {
        ..=VERSION => words.expect_end(),
        newer => Err(format!(
            "this file is version {newer}, and this Recre8 reads {VERSION}; update Recre8"
        )),
    }
}

/// `define NAME WAVE VOLUME NOTE` gives one whole note a name, as a drum needs.
fn define(words: &mut Words) -> Result<(String, Written), String> {
    let name = words.name("define")?;
    let is_word = OPENERS.iter().chain(&SETTINGS).any(|word| *word == name)
        || Pen::default().change(&name) != Ok(false)
        || !matches!(Pen::default().note(&name, None), Ok(None));
    if is_word {
        return Err(taken(&name));
    }
    let mut pen = Pen::default();
    while let Some(word) = words.next() {
        if pen.change(word)? {
            continue;
        }
        let Some(note) = pen.note(word, None)? else { break };
        return words.expect_end().map(|()| (name, note));
    }
    Err(format!("`{name}` needs one note, as in `define {name} noise v3 c6>`"))
}
