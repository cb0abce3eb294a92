use std::str::FromStr;

use recre8::MAX_SAVE_BYTES;

use super::model::{CartName, Check, Comment, Mark, Replay};
use super::quoting::{excerpt, split_comment, unquote};
use super::{MAX_CHECKS, MAX_TICKS, VERSION, tick_words};
use crate::{Checkpoint, Pointer};

/// A wrong line in a replay.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {problem}")]
#[non_exhaustive]
pub struct ReplayError {
    /// The line, from 1.
    pub line: usize,
    /// What is wrong, and what to write instead.
    pub problem: String,
}

/// Whether `name` can name a golden: up to 100 letters, digits, `_` and `-`, so never a path.
#[must_use]
pub fn is_golden_name(name: &str) -> bool {
    (1..=100).contains(&name.len()) && name.chars().all(|c| c.is_alphanumeric() || "_-".contains(c))
}

impl FromStr for Replay {
    type Err = ReplayError;

    fn from_str(text: &str) -> Result<Self, ReplayError> {
        parse(text, |_, _, _| {})
    }
}

impl Replay {
    /// Reads a replay, and the comments in its text.
    ///
    /// # Errors
    ///
    /// For the first wrong line.
    #[doc(hidden)]
    pub fn parse_with_comments(text: &str) -> Result<(Self, Vec<Comment>), ReplayError> {
        let mut comments = Vec::new();
        let keep =
            |frame, line, text: &str| comments.push(Comment { frame, line, text: text.into() });
        parse(text, keep).map(|replay| (replay, comments))
    }
}

/// `on_comment` takes each comment's frame, line and text.
fn parse(text: &str, mut on_comment: impl FnMut(u32, usize, &str)) -> Result<Replay, ReplayError> {
    let mut parser = Parser::default();
    for (line, content) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
        let (content, comment) = split_comment(content);
        if let Some(comment) = comment {
            match cart_name(comment) {
                Some(cart) => parser.replay.cart = Some(cart),
                None => on_comment(parser.replay.inputs.len() as u32, line, comment),
            }
        }
        parser.line(line, content.trim()).map_err(|problem| ReplayError { line, problem })?;
    }
    Ok(parser.replay)
}

/// The cart is named in a comment, so that a reader of version 1 passes over it.
fn cart_name(comment: &str) -> Option<CartName> {
    let (id, rest) = unquote(comment.trim_start().strip_prefix("cart ")?)?;
    Some(CartName { id, title: unquote(rest)?.0 })
}

#[derive(Default)]
struct Parser {
    replay: Replay,
    has_seed: bool,
}

impl Parser {
    fn line(&mut self, line: usize, content: &str) -> Result<(), String> {
        let (first, rest) = content.split_once(char::is_whitespace).unwrap_or((content, ""));
        if first.starts_with(|c: char| c.is_ascii_digit()) {
            return self.ticks(first, rest);
        }
        let (first, lowered) = (first.to_lowercase(), rest.to_lowercase());
        let words: &[&str] = &lowered.split_whitespace().collect::<Vec<_>>();
        let check = match first.as_str() {
            "" => return Ok(()),
            "version" => return check_version(words),
            "seed" | "save" | "resume" | "frame" | "draws" | "held"
                if !self.replay.inputs.is_empty() =>
            {
                return Err(format!("`{first}` comes after some ticks; move it above them"));
            }
            "seed" => return self.seed(words),
            "save" => return self.save(&words.concat()),
            "resume" => return self.resume(rest.trim_start()),
            "frame" | "draws" | "held" => return self.checkpoint_part(&first, words),
            "hash" => Check::Hash(value(words, "`hash` takes 16 hex digits")?),
            "screen" => Check::Screen(golden_name(words)?),
            "sound" => Check::Sound(golden_name(words)?),
            _ => {
                return Err(format!(
                    "{} starts no line; write a count of ticks and the buttons held, as in `30 right a`, \
                     or `seed`, `screen`, `sound`, `hash`, `save`, `resume` or `version`",
                    excerpt(&first)
                ));
            }
        };
        if self.replay.marks.len() == MAX_CHECKS {
            return Err(format!("the replay passes the limit of {MAX_CHECKS} checks; remove some"));
        }
        self.replay.marks.push(Mark { frame: self.replay.inputs.len() as u32, line, check });
        Ok(())
    }

    fn resume(&mut self, json: &str) -> Result<(), String> {
        if json.is_empty() {
            return Err("`resume` takes a checkpoint as JSON, as in `resume [9, 3]`".into());
        }
        match self.replay.checkpoint.replace(Checkpoint::new(json)) {
            Some(_) => Err("`resume` is given twice; keep one".into()),
            None => Ok(()),
        }
    }

    fn checkpoint_part(&mut self, name: &str, words: &[&str]) -> Result<(), String> {
        let Some(checkpoint) = &mut self.replay.checkpoint else {
            return Err(format!("`{name}` is part of a checkpoint; put it below a `resume` line"));
        };
        let expected = format!("`{name}` takes one whole number, from 0 up");
        match name {
            "frame" => checkpoint.frame = value(words, &expected)?,
            "draws" => checkpoint.draws = value(words, &expected)?,
            _ => {
                let held = tick_words::read(&words.join(" "), Pointer::default())?;
                (checkpoint.held, checkpoint.pointer) = (held.pads, held.pointer);
            }
        }
        Ok(())
    }

    fn seed(&mut self, words: &[&str]) -> Result<(), String> {
        if std::mem::replace(&mut self.has_seed, true) {
            return Err("the seed is given twice; keep one".into());
        }
        self.replay.start.seed = value(words, "`seed` takes one whole number, from 0 up")?;
        Ok(())
    }

    fn save(&mut self, digits: &str) -> Result<(), String> {
        let save = &mut self.replay.start.save;
        if save.len() + digits.len() / 2 > MAX_SAVE_BYTES {
            return Err(format!(
                "the save is over {MAX_SAVE_BYTES} bytes; record the replay again"
            ));
        }
        for pair in digits.as_bytes().chunks(2) {
            let digit = |at: usize| char::from(*pair.get(at)?).to_digit(16);
            let (high, low) = digit(0).zip(digit(1)).ok_or_else(|| {
                format!(
                    "`save` takes pairs of hex digits, not {}; record the replay again",
                    excerpt(digits)
                )
            })?;
            save.push((high << 4 | low) as u8);
        }
        Ok(())
    }

    fn ticks(&mut self, count: &str, words: &str) -> Result<(), String> {
        if !count.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(format!(
                "{} is not a count of ticks; write a whole number, then a space",
                excerpt(count)
            ));
        }
        let room = MAX_TICKS - self.replay.inputs.len();
        let count = count.parse().ok().filter(|&count: &usize| count <= room).ok_or_else(|| {
            format!("the replay passes the limit of {MAX_TICKS} ticks (24 hours); shorten it")
        })?;
        let first = tick_words::read(words, self.replay.last_pointer().released())?;
        // Text is typed once and an entry chosen once, and all else is held.
        let later = first.without_words();
        for input in std::iter::once(&first).chain(std::iter::repeat(&later)).take(count) {
            self.replay.push(input);
        }
        Ok(())
    }
}

fn check_version(words: &[&str]) -> Result<(), String> {
    match value(words, "`version` takes one whole number")? {
        1..=VERSION => Ok(()),
        0 => Err("there is no version 0; write `version 1`".into()),
        newer => Err(format!(
            "this replay is version {newer}, and this console reads up to {VERSION}; update Recre8"
        )),
    }
}

fn golden_name(words: &[&str]) -> Result<String, String> {
    let name = words.join(" ");
    if is_golden_name(&name) {
        Ok(name)
    } else {
        Err(format!(
            "{} can't name a golden; use one word of letters, digits, `_` and `-`",
            excerpt(&name)
        ))
    }
}

fn value<T: FromStr>(words: &[&str], expected: &str) -> Result<T, String> {
    let text = words.join(" ");
    text.parse().map_err(|_| format!("{expected}, not {}", excerpt(&text)))
}
