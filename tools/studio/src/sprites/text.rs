//! A text file that is edited as plain lines, and keeps its encoding and each line's own end.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use recre8_files::decode_text;

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Utf8,
    Latin1,
    Utf16Le,
    Utf16Be,
}

#[derive(Clone, PartialEq)]
pub struct Text {
    encoding: Encoding,
    /// Every character of the file, even its byte-order mark.
    exact: Arc<str>,
}

impl Text {
    pub fn new(text: &str) -> Self {
        Self { encoding: Encoding::Utf8, exact: text.into() }
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, String> {
        decode_text(bytes).ok_or("it is not text; save it as UTF-8")?;
        let utf16 = |unit: fn([u8; 2]) -> u16| {
            String::from_utf16_lossy(&Vec::from_iter(bytes.as_chunks().0.iter().copied().map(unit)))
        };
        let (encoding, exact) = match (bytes, str::from_utf8(bytes)) {
            ([0xff, 0xfe, ..] | [1..=255, 0, ..], _) => {
                (Encoding::Utf16Le, utf16(u16::from_le_bytes))
            }
            ([0xfe, 0xff, ..] | [0, 1..=255, ..], _) => {
                (Encoding::Utf16Be, utf16(u16::from_be_bytes))
            }
            (_, Ok(text)) => (Encoding::Utf8, text.into()),
            (_, Err(_)) => (Encoding::Latin1, bytes.iter().copied().map(char::from).collect()),
        };
        Ok(Self { encoding, exact: exact.into() })
    }

    pub fn encode(&self) -> Vec<u8> {
        let units = self.exact.encode_utf16();
        match self.encoding {
            Encoding::Utf16Le => units.flat_map(u16::to_le_bytes).collect(),
            Encoding::Utf16Be => units.flat_map(u16::to_be_bytes).collect(),
            Encoding::Latin1 if self.exact.chars().all(|it| it <= '\u{ff}') => {
                units.map(|unit| unit as u8).collect()
            }
            _ => self.exact.as_bytes().to_vec(),
        }
    }

    /// Its lines, each ended by `\n`, with no-break spaces and their like as plain ones.
    pub fn plain(&self) -> String {
        lines(self.parts()[1]).map(|(line, _)| plain(line) + "\n").collect()
    }

    /// Takes an edited copy of [`plain`](Self::plain). The lines that it leaves alone keep their bytes.
    pub fn set_plain(&mut self, edited: &str) {
        let [mark, body, tail] = self.parts();
        let usual_end = lines(body).map(|(_, end)| end).find(|end| !end.is_empty()).unwrap_or("\n");
        let mut old = HashMap::<String, VecDeque<_>>::new();
        for (line, end) in lines(body) {
            old.entry(plain(line)).or_default().push_back((line, end));
        }
        let (mut exact, mut last_end) = (mark.to_owned(), "");
        for line in edited.lines() {
            let (line, end) = old.get_mut(line).and_then(VecDeque::pop_front).unwrap_or((line, ""));
            exact.extend([last_end, line]);
            last_end = if end.is_empty() { usual_end } else { end };
        }
        let is_ended = body.is_empty() || body.ends_with(['\n', '\r']);
        exact.extend([if is_ended { last_end } else { "" }, tail]);
        self.exact = exact.into();
    }

    /// The byte-order mark, the lines, and the Ctrl-Z that old tools end a file with.
    fn parts(&self) -> [&str; 3] {
        let marked =
            self.exact.trim_start_matches('\u{feff}').trim_start_matches("\u{ef}\u{bb}\u{bf}");
        let body = marked.trim_end_matches('\u{1a}');
        [&self.exact[..self.exact.len() - marked.len()], body, &marked[body.len()..]]
    }
}

/// Each line, and its end.
fn lines(mut text: &str) -> impl Iterator<Item = (&str, &str)> {
    std::iter::from_fn(move || {
        let (line, rest) = text.split_at(text.find(['\r', '\n']).unwrap_or(text.len()));
        let end;
        (end, text) = rest.split_at(if rest.starts_with("\r\n") { 2 } else { rest.len().min(1) });
        (line.len() + end.len() > 0).then_some((line, end))
    })
}

fn plain(line: &str) -> String {
    line.replace(|it: char| it.is_whitespace() && !it.is_ascii() || it == '\u{200b}', " ")
}
