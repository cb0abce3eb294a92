//! A text file that is edited as plain lines, and keeps its encoding and each line's own end.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use super::encoding::Encoding;
use super::lines::{line_end, lines, split_margins};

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
        let (exact, encoding) = Encoding::decode(bytes)?;
        Ok(Self { encoding, exact: exact.into() })
    }

    pub fn encode(&self) -> Vec<u8> {
        // A new name may have letters that Latin-1 lacks.
        let is_latin1 = split_margins(&self.exact)[1].chars().all(|it| it <= '\u{ff}');
        let is_outgrown = self.encoding == Encoding::Latin1 && !is_latin1;
        if is_outgrown { Encoding::Utf8 } else { self.encoding }.encode(self.exact.to_string())
    }

    /// Its lines, each ended by `\n`, with no-break spaces and their like as plain ones.
    pub fn plain(&self) -> String {
        lines(split_margins(&self.exact)[1]).map(|(line, _)| plain(line) + "\n").collect()
    }

    /// Takes an edited copy of [`plain`](Self::plain). The lines that it leaves alone keep their bytes.
    pub fn set_plain(&mut self, edited: &str) {
        let [mark, body, tail] = split_margins(&self.exact);
        let usual_end = line_end(body);
        let mut old = HashMap::<String, VecDeque<_>>::new();
        for (line, end) in lines(body) {
            old.entry(plain(line)).or_default().push_back((line, end));
        }
        let (mut exact, mut last_end) = (mark.to_owned(), "");
        let ends = lines(body).map(|(_, end)| end).chain(std::iter::repeat(""));
        for (line, end) in edited.lines().zip(ends) {
            // A changed line ends as the one that stood in its place.
            let (line, end) =
                old.get_mut(line).and_then(VecDeque::pop_front).unwrap_or((line, end));
            exact.extend([last_end, line]);
            last_end = if end.is_empty() { usual_end } else { end };
        }
        let is_ended = body.is_empty() || body.ends_with(['\n', '\r']);
        exact.extend([if is_ended { last_end } else { "" }, tail]);
        self.exact = exact.into();
    }
}

fn plain(line: &str) -> String {
    line.replace(|it: char| it.is_whitespace() && !it.is_ascii() || it == '\u{200b}', " ")
}
