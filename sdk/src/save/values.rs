//! The save's bytes, indexed by name.
//!
//! The host keeps plain bytes. The SDK fills them with the line `version 1`, then a line for each value:
//! its name as a JSON string, a tab, and its JSON. JSON says what type it holds, so a value whose type
//! has changed since is found out, and is never misread.

use alloc::vec::Vec;
use core::cmp::Ordering;
use core::ops::Range;

use crate::MAX_SAVE_BYTES;

const HEADER: &[u8] = b"version 1\n";

/// A tick's copy of the save. Reading or changing a value costs that value's size, not the save's.
pub(crate) struct Values {
    /// The save as it was read, and then each line that has been set since.
    text: Vec<u8>,
    /// The lines that count, in the order of their names.
    lines: Vec<Line>,
    /// The length of the save that they make.
    size: usize,
    is_changed: bool,
}

struct Line {
    name: Range<usize>,
    /// Just past its line feed.
    end: usize,
}

impl Line {
    fn whole(&self) -> Range<usize> {
        self.name.start..self.end
    }
}

impl Values {
    /// `None` if the save is in another layout.
    pub fn parse(mut text: Vec<u8>) -> Option<Self> {
        if !text.is_empty() && !text.starts_with(HEADER) {
            return None;
        }
        if text.last().is_some_and(|&byte| byte != b'\n') {
            text.push(b'\n');
        }
        let mut values = Self { text, lines: Vec::new(), size: HEADER.len(), is_changed: false };
        let mut start = HEADER.len();
        while let Some(rest) = values.text.get(start..)
            && let Some(length) = rest.iter().position(|&byte| byte == b'\n')
        {
            let tab = rest[..length].iter().position(|&byte| byte == b'\t').unwrap_or(length);
            let line = Line { name: start..start + tab, end: start + length + 1 };
            start = line.end;
            if let Err(place) = values.find(&rest[..tab]) {
                values.size += line.whole().len();
                values.lines.insert(place, line);
            }
        }
        Some(values)
    }

    /// The JSON that is saved as `name`.
    pub fn get(&self, name: &str) -> Option<&[u8]> {
        let line = &self.lines[self.find(&quoted(name)).ok()?];
        Some(&self.text[line.name.end + 1..line.end])
    }

    /// Sets or removes a value. Returns `false`, and changes nothing, if the save would be too large.
    pub fn set(&mut self, name: &str, json: Option<&[u8]>) -> bool {
        let name = quoted(name);
        let found = self.find(&name);
        let removed = found.map_or(0, |place| self.lines[place].whole().len());
        let added = json.map_or(0, |json| name.len() + json.len() + b"\t\n".len());
        if self.size - removed + added > MAX_SAVE_BYTES {
            return false;
        }
        let line = json.map(|json| {
            let start = self.text.len();
            for part in [&name[..], b"\t", json, b"\n"] {
                self.text.extend_from_slice(part);
            }
            Line { name: start..start + name.len(), end: self.text.len() }
        });
        match (found, line) {
            (Ok(place), Some(line)) => self.lines[place] = line,
            (Ok(place), None) => _ = self.lines.remove(place),
            (Err(place), Some(line)) => self.lines.insert(place, line),
            (Err(_), None) => return true,
        }
        (self.size, self.is_changed) = (self.size - removed + added, true);
        true
    }

    /// The whole save, if it has changed since this was last called.
    pub fn take_changed(&mut self) -> Option<Vec<u8>> {
        if !core::mem::take(&mut self.is_changed) {
            return None;
        }
        let mut save = Vec::with_capacity(self.size);
        save.extend_from_slice(HEADER);
        for line in &self.lines {
            save.extend_from_slice(&self.text[line.whole()]);
        }
        Some(save)
    }

    /// The place of the line with this quoted name, or else where it would go.
    fn find(&self, name: &[u8]) -> Result<usize, usize> {
        let compare = |line: &Line| self.text[line.name.clone()].cmp(name);
        // A save is written in order, so each line that is parsed usually goes last.
        if self.lines.last().map(compare) == Some(Ordering::Less) {
            return Err(self.lines.len());
        }
        self.lines.binary_search_by(compare)
    }
}

fn quoted(name: &str) -> Vec<u8> {
    serde_json::to_vec(name).unwrap_or_default()
}
