//! A file's text as lines of words, which keeps all that lies between them.

use std::fmt::{self, Display};

use recre8_assets::sound::editing::without_comment;

use crate::text::{line_end, lines};

/// What the lines under `sound` and `music` begin with.
pub const INDENT: &str = "  ";

#[derive(Clone)]
pub struct Word {
    /// The space before it.
    pub gap: String,
    pub text: String,
}

#[derive(Clone, Default)]
pub struct Line {
    pub words: Vec<Word>,
    /// Any space and comment after the words.
    tail: String,
    /// Empty only for a last line that has none.
    end: &'static str,
}

impl Line {
    fn new(content: &str, end: &'static str) -> Self {
        let (mut words, mut rest) = (Vec::new(), content);
        for text in without_comment(content).split_whitespace() {
            let (gap, from_word) = rest.split_at(rest.len() - rest.trim_start().len());
            words.push(Word { gap: gap.into(), text: text.into() });
            rest = &from_word[text.len()..];
        }
        Self { words, tail: rest.into(), end }
    }

    pub fn indent(&self) -> &str {
        self.words.first().map_or("", |word| &word.gap)
    }

    /// The word at `at`, as the parser sees it.
    pub fn word(&self, at: usize) -> String {
        self.words.get(at).map_or_else(String::new, |word| word.text.to_lowercase())
    }

    /// Puts a word where the one at `at` began, or at the end.
    pub fn insert(&mut self, at: usize, text: &str) {
        let gap = match self.words.get_mut(at) {
            Some(next) => std::mem::replace(&mut next.gap, " ".into()),
            None => " ".into(),
        };
        self.words.insert(at, Word { gap, text: text.into() });
    }

    /// The next word takes the indent, or the wider of the two gaps.
    pub fn remove(&mut self, at: usize) {
        let Word { gap, .. } = self.words.remove(at);
        match self.words.get_mut(at) {
            Some(next) if at == 0 || gap.len() > next.gap.len() => next.gap = gap,
            None if at == 0 => self.tail = gap + self.tail.trim_start(),
            _ => {}
        }
    }

    pub fn is_blank(&self) -> bool {
        self.words.is_empty() && self.tail.trim().is_empty()
    }
}

pub struct Lines {
    pub all: Vec<Line>,
    /// What new lines end with: the same as the first.
    end: &'static str,
}

impl Lines {
    pub fn new(text: &str) -> Self {
        let all = lines(text).map(|(content, end)| Line::new(content, end)).collect();
        Self { all, end: line_end(text) }
    }

    pub fn insert(&mut self, at: usize, content: &str) {
        let mut line = Line::new(content, self.end);
        if let Some(last) = self.all[..at].last_mut().filter(|last| last.end.is_empty()) {
            std::mem::swap(&mut last.end, &mut line.end);
        }
        self.all.insert(at, line);
    }

    pub fn swap(&mut self, one: usize, other: usize) {
        self.all.swap(one, other);
        (self.all[one].end, self.all[other].end) = (self.all[other].end, self.all[one].end);
    }

    /// Adds a paragraph at the end.
    pub fn push_paragraph(&mut self, lines: &[&str]) {
        if self.all.last().is_some_and(|last| !last.is_blank()) {
            self.insert(self.all.len(), "");
        }
        for line in lines {
            self.insert(self.all.len(), line);
        }
    }

    /// Takes out a line's words, and the line too unless it has a comment.
    pub fn clear(&mut self, at: usize) {
        while let Some(last) = self.all[at].words.len().checked_sub(1) {
            self.all[at].remove(last);
        }
        self.drop_if_blank(at);
    }

    pub fn drop_if_blank(&mut self, at: usize) {
        if self.all[at].is_blank() {
            self.all.remove(at);
        }
    }

    /// Clears the lines of a paragraph, and leaves no double gap where it was.
    pub fn clear_paragraph(&mut self, mut lines: Vec<usize>) {
        lines.sort_unstable();
        lines.dedup();
        for &line in lines.iter().rev() {
            self.clear(line);
        }
        if let Some(&first @ 1..) = lines.first()
            && self.all.get(first).is_none_or(Line::is_blank)
        {
            self.drop_if_blank(first - 1);
        }
    }
}

impl Display for Lines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Line { words, tail, end } in &self.all {
            for Word { gap, text } in words {
                write!(f, "{gap}{text}")?;
            }
            // After a lone letter, the comment's sign would be a sharp.
            let is_joined = tail.starts_with('#')
                && words
                    .last()
                    .is_some_and(|last| without_comment(&format!("{}#", last.text)) != last.text);
            write!(f, "{}{tail}{end}", if is_joined { " " } else { "" })?;
        }
        Ok(())
    }
}
