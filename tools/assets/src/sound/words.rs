//! The words of one line.

use std::fmt::Display;
use std::iter::Peekable;
use std::ops::RangeInclusive;
use std::str::{FromStr, SplitWhitespace};

const LONGEST_NAME: usize = 64;

/// The part of a line that comes before its comment.
pub fn without_comment(line: &str) -> &str {
    // Straight after a note's letter, it is a sharp.
    let is_comment = |&at: &usize| {
        let word = line[..at].rsplit(char::is_whitespace).next().unwrap_or_default();
        !matches!(word.as_bytes(), [b'a'..=b'g' | b'A'..=b'G'])
    };
    let end = line.match_indices('#').map(|(at, _)| at).find(is_comment);
    &line[..end.unwrap_or(line.len())]
}

pub struct Words<'a> {
    rest: Peekable<SplitWhitespace<'a>>,
    /// How many have been read.
    pub taken: usize,
}

impl<'a> Words<'a> {
    pub fn new(line: &'a str) -> Self {
        Self { rest: without_comment(line).split_whitespace().peekable(), taken: 0 }
    }

    pub fn peek(&mut self) -> Option<&'a str> {
        self.rest.peek().copied()
    }

    pub fn next_is_number(&mut self) -> bool {
        let digits = self.peek().map(|word| word.strip_prefix('-').unwrap_or(word));
        digits.is_some_and(|digits| digits.starts_with(|c: char| c.is_ascii_digit()))
    }

    /// The number that follows the word `setting`.
    pub fn number<T>(&mut self, setting: &str, range: RangeInclusive<T>) -> Result<T, String>
    where
        T: FromStr + PartialOrd + Display,
    {
        let word = self.next();
        word.and_then(|word| word.parse().ok()).filter(|value| range.contains(value)).ok_or_else(
            || {
                let found = word.map(|word| format!(", not {}", quoted(word))).unwrap_or_default();
                format!(
                    "`{setting}` takes a number from {} to {}{found}",
                    range.start(),
                    range.end()
                )
            },
        )
    }

    /// The name that follows the word `kind`.
    pub fn name(&mut self, kind: &str) -> Result<String, String> {
        let name = self.next().ok_or(format!("`{kind}` needs a name after it"))?;
        let is_plain = name.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c));
        let starts_well = name.starts_with(|c: char| c.is_ascii_alphanumeric());
        if is_plain && starts_well && name.len() <= LONGEST_NAME {
            Ok(name.to_owned())
        } else {
            Err(format!("{} is not a name; use the letters a to z, digits and `_`", quoted(name)))
        }
    }

    pub fn expect_end(&mut self) -> Result<(), String> {
        match self.next() {
            Some(word) => Err(format!("{} is one word too many; remove it", quoted(word))),
            None => Ok(()),
        }
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        self.rest.next().inspect(|_| self.taken += 1)
    }
}

pub fn quoted(word: &str) -> String {
    let cut = if word.chars().nth(LONGEST_NAME).is_some() { "..." } else { "" };
    format!("`{}{cut}`", word.chars().take(LONGEST_NAME).collect::<String>())
}
