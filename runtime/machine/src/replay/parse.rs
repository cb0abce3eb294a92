use std::str::FromStr;

use recre8::{Button, MAX_PLAYERS, MAX_SAVE_BYTES};

use super::{Check, MAX_TICKS, Mark, Replay, VERSION};
use crate::Input;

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
        let mut parser = Parser::default();
        for (line, content) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
            let content = content.split_once('#').map_or(content, |(before, _)| before);
            parser
                .line(line, &content.to_lowercase())
                .map_err(|problem| ReplayError { line, problem })?;
        }
        Ok(parser.replay)
    }
}

#[derive(Default)]
struct Parser {
    replay: Replay,
    has_seed: bool,
}

impl Parser {
    fn line(&mut self, line: usize, content: &str) -> Result<(), String> {
        let words: Vec<&str> = content.split_whitespace().collect();
        let check = match words[..] {
            [] => return Ok(()),
            ["version", ref rest @ ..] => return check_version(rest),
            ["seed" | "save", ..] if !self.replay.inputs.is_empty() => {
                return Err(format!("`{}` comes after some ticks; move it above them", words[0]));
            }
            ["seed", ref rest @ ..] => return self.seed(rest),
            ["save", ref rest @ ..] => return self.save(&rest.concat()),
            [count, ref buttons @ ..] if count.starts_with(|c: char| c.is_ascii_digit()) => {
                return self.ticks(count, buttons);
            }
            ["hash", ref rest @ ..] => Check::Hash(value(rest, "`hash` takes 16 hex digits")?),
            ["screen", ref rest @ ..] => Check::Screen(golden_name(rest)?),
            ["sound", ref rest @ ..] => Check::Sound(golden_name(rest)?),
            [first, ..] => {
                return Err(format!(
                    "{} starts no line; write a count of ticks and the buttons held, as in `30 right a`, \
                     or `seed`, `screen`, `sound`, `hash`, `save` or `version`",
                    quoted(first)
                ));
            }
        };
        self.replay.marks.push(Mark { frame: self.replay.inputs.len() as u32, line, check });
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
                    quoted(digits)
                )
            })?;
            save.push((high << 4 | low) as u8);
        }
        Ok(())
    }

    fn ticks(&mut self, count: &str, buttons: &[&str]) -> Result<(), String> {
        if !count.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(format!(
                "{} is not a count of ticks; write a whole number, then a space",
                quoted(count)
            ));
        }
        let inputs = &mut self.replay.inputs;
        let count = count.parse().ok().filter(|&count| count <= MAX_TICKS - inputs.len());
        let count = count.ok_or(format!(
            "the replay passes the limit of {MAX_TICKS} ticks (24 hours); shorten it"
        ))?;
        let buttons = buttons.join(" ").replace(" :", ":").replace(": ", ":");
        let input = buttons
            .split_whitespace()
            .try_fold(Input::NONE, |held, word| Ok::<_, String>(held | button(word)?))?;
        inputs.extend(std::iter::repeat_n(input, count));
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
            quoted(&name)
        ))
    }
}

fn button(word: &str) -> Result<Input, String> {
    let (player, name) = word.split_once(':').unwrap_or(("1", word));
    let player = player.parse().ok().filter(|player| (1..=MAX_PLAYERS).contains(player));
    let player = player
        .ok_or_else(|| format!("{} names no player; use `2:`, `3:` or `4:`", quoted(word)))?;
    let button = Button::ALL.into_iter().find(|button| button.name() == name);
    let button = button.ok_or_else(|| {
        format!("{} is not a button; use left, right, up, down, a, b, x or y", quoted(word))
    })?;
    Ok(Input::player(player, button))
}

fn value<T: FromStr>(words: &[&str], expected: &str) -> Result<T, String> {
    let text = words.join(" ");
    text.parse().map_err(|_| format!("{expected}, not {}", quoted(&text)))
}

/// Shortened, and with its control codes spelled out.
fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let cut = if text.chars().nth(LONGEST).is_some() { "..." } else { "" };
    format!(
        "`{}{cut}`",
        text.chars().take(LONGEST).flat_map(char::escape_debug).collect::<String>()
    )
}
