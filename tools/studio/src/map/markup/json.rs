//! JSON as nodes. `serde_json` reads the plain values, but can't say where they are.

use serde_json::{Deserializer, Value};

use super::MAX_DEPTH;
use super::node::{Attribute, Node};

pub fn parse(text: &str) -> Result<Node, String> {
    let mut reader = Reader { text, at: text.find('{').unwrap_or(0) };
    let root = reader.node(String::new(), 0).filter(|_| reader.next().is_none());
    root.ok_or_else(|| format!("line {} is not JSON", text[..reader.at].lines().count().max(1)))
}

struct Reader<'a> {
    text: &'a str,
    at: usize,
}

impl Reader<'_> {
    /// Goes to the next byte that is not white space.
    fn next(&mut self) -> Option<u8> {
        self.at = self.text.len() - self.text[self.at..].trim_ascii_start().len();
        self.text.as_bytes().get(self.at).copied()
    }

    fn take(&mut self, byte: u8) -> Option<()> {
        (self.next()? == byte).then(|| self.at += 1)
    }

    fn plain(&mut self) -> Option<String> {
        let mut values = Deserializer::from_str(&self.text[self.at..]).into_iter();
        let value = values.next()?.ok()?;
        self.at += values.byte_offset();
        Some(if let Value::String(text) = value { text } else { value.to_string() })
    }

    fn node(&mut self, name: String, depth: usize) -> Option<Node> {
        let close = if self.next().filter(|_| depth < MAX_DEPTH)? == b'{' { b'}' } else { b']' };
        let (start, mut node) = (self.at, Node { name, ..Node::default() });
        self.at += 1;
        // A layer may have a million cells, which are read elsewhere.
        let is_number = |c: char| c.is_ascii_digit() || c == ',' || c.is_ascii_whitespace();
        let rest = self.text[self.at..].trim_start_matches(is_number);
        if close == b']' && rest.starts_with(']') {
            self.at = self.text.len() - rest.len();
        }
        let mut is_first = true;
        while self.take(close).is_none() {
            if !std::mem::take(&mut is_first) {
                self.take(b',')?;
            }
            self.member(&mut node, close == b'}', depth)?;
        }
        Some(Node { span: start..self.at, inside: Some(start + 1..self.at - 1), ..node })
    }

    fn member(&mut self, owner: &mut Node, has_key: bool, depth: usize) -> Option<()> {
        self.next().filter(|&first| !has_key || first == b'"')?;
        let (start, mut name) = (self.at, String::new());
        if has_key {
            name = self.plain()?;
            self.take(b':')?;
        }
        if matches!(self.next()?, b'{' | b'[') {
            owner.children.push(self.node(name, depth + 1)?);
        } else {
            let from = self.at;
            let value = self.plain()?;
            owner.attributes.push(Attribute { name, value, start, span: from..self.at });
        }
        Some(())
    }
}
