//! Changes to XML or JSON, written in the manner of the text round them.

use std::ops::Range;

use super::node::{Node, Syntax};
use crate::text::line_end;

/// The value of an attribute.
#[derive(Clone, Copy)]
pub enum Value<'a> {
    Text(&'a str),
    Number(f64),
    /// What JSON has no quotes round: `true`, or an array.
    Bare(&'a str),
}

/// Replacements in one text, which must not overlap.
pub struct Splices<'a> {
    pub text: &'a str,
    pub syntax: Syntax,
    pub line_end: &'static str,
    all: Vec<(Range<usize>, String)>,
}

impl<'a> Splices<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, syntax: Syntax::of(text), line_end: line_end(text), all: Vec::new() }
    }

    pub fn replace(&mut self, span: Range<usize>, new: String) {
        self.all.push((span, new));
    }

    /// Adds a part of the text to `to`, with the changes in it.
    pub fn write(mut self, part: Range<usize>, to: &mut String) {
        self.all.sort_by_key(|(span, _)| (span.start, span.end));
        let mut copied = part.start;
        for (span, new) in &self.all {
            *to += &self.text[copied..span.start];
            *to += new;
            copied = span.end;
        }
        *to += &self.text[copied..part.end];
    }

    pub fn finish(self) -> String {
        let (mut new, all) = (String::new(), 0..self.text.len());
        self.write(all, &mut new);
        new
    }

    /// Sets an attribute, or adds it after the others.
    pub fn set(&mut self, node: &Node, name: &str, value: Value<'_>) {
        if let Some(old) = node.attribute(name) {
            let is_same = match value {
                Value::Text(text) | Value::Bare(text) => old.value == text,
                Value::Number(number) => node.number(name) == Some(number),
            };
            if !is_same {
                self.replace(old.span.clone(), self.value(value));
            }
            return;
        }
        let new = self.attribute(name, value);
        let (at, new) = match (self.syntax, node.attributes.last()) {
            (Syntax::Xml, Some(last)) => (last.span.end, format!(" {new}")),
            (Syntax::Xml, None) => (node.span.start + 1 + node.name.len(), format!(" {new}")),
            (Syntax::Json, Some(last)) => (
                last.span.end,
                format!(",{}{new}", &self.text[self.space_before(last.start)..last.start]),
            ),
            (Syntax::Json, None) => {
                (node.span.start + 1, new + if node.children.is_empty() { "" } else { "," })
            }
        };
        self.replace(at..at, new);
    }

    /// Takes an attribute out of XML.
    pub fn unset(&mut self, node: &Node, name: &str) {
        if let Some(old) = node.attribute(name) {
            self.replace(self.space_before(old.start)..old.span.end, String::new());
        }
    }

    /// An element with these attributes and lines inside it, or an object with them as members.
    pub fn node(&self, tag: &str, attributes: &[(&str, Value<'_>)], inside: &str) -> String {
        let attributes = attributes.iter().map(|&(name, value)| self.attribute(name, value));
        let indented = inside.replace('\n', "\n ");
        match self.syntax {
            Syntax::Xml => {
                let start =
                    Vec::from_iter([tag.to_owned()].into_iter().chain(attributes)).join(" ");
                if inside.is_empty() {
                    format!("<{start}/>")
                } else {
                    format!("<{start}>\n {indented}\n</{tag}>")
                }
            }
            Syntax::Json => {
                let members = attributes.chain((!inside.is_empty()).then_some(indented));
                format!("{{\n {}\n}}", Vec::from_iter(members).join(",\n "))
            }
        }
    }

    /// Adds nodes to an element or an array: after one of its children, or else first. In their text,
    /// `\n` starts a line that is indented to fit, and `\r` one that is not.
    pub fn insert(&mut self, parent: &Node, after: Option<&Node>, nodes: &[String]) {
        let outer = self.line_start(parent.span.start);
        let indent = match after.or(parent.children.first()) {
            Some(sibling) => self.line_start(sibling.span.start),
            None => format!("{outer} "),
        };
        let comma = if self.syntax == Syntax::Json { "," } else { "" };
        let new = format!("\n{}", nodes.join(&format!("{comma}\n")));
        let lines = new.split('\n').map(|line| line.replace('\r', self.line_end));
        let new = Vec::from_iter(lines).join(&indent);
        match (after, &parent.inside) {
            (Some(Node { span, .. }), _) => {
                self.replace(span.end..span.end, format!("{comma}{new}"))
            }
            (None, Some(inside)) => {
                let comma = if parent.children.is_empty() { "" } else { comma };
                self.replace(inside.start..inside.start, new + comma);
            }
            (None, None) => {
                let close = self.space_before(parent.span.end - "/>".len())..parent.span.end;
                self.replace(close, format!(">{new}{outer}</{}>", parent.name));
            }
        }
    }

    /// Takes out an element, or an item of an array.
    pub fn remove(&mut self, node: &Node) {
        let mut span = self.space_before(node.span.start)..node.span.end;
        if self.syntax == Syntax::Json {
            if self.text[..span.start].ends_with(',') {
                span.start -= 1;
            } else if let Some(rest) = self.text[span.end..].trim_ascii_start().strip_prefix(',') {
                span = node.span.start..self.text.len() - rest.trim_ascii_start().len();
            }
        }
        self.replace(span, String::new());
    }

    pub fn swap(&mut self, a: &Node, b: &Node) {
        self.replace(a.span.clone(), self.text[b.span.clone()].into());
        self.replace(b.span.clone(), self.text[a.span.clone()].into());
    }

    /// A line end, and the indentation of the line that `at` is in.
    pub fn line_start(&self, at: usize) -> String {
        let line = self.text[..at].rsplit(['\r', '\n']).next().unwrap_or_default();
        format!("{}{}", self.line_end, &line[..line.len() - line.trim_ascii_start().len()])
    }

    fn space_before(&self, at: usize) -> usize {
        self.text[..at].trim_ascii_end().len()
    }

    fn attribute(&self, name: &str, value: Value<'_>) -> String {
        match self.syntax {
            Syntax::Xml => format!("{name}={}", self.value(value)),
            Syntax::Json => format!("\"{name}\":{}", self.value(value)),
        }
    }

    fn value(&self, value: Value<'_>) -> String {
        match (self.syntax, value) {
            (Syntax::Json, Value::Text(text)) => serde_json::Value::from(text).to_string(),
            (Syntax::Json, Value::Number(number)) => number.to_string(),
            (Syntax::Json, Value::Bare(word)) => word.into(),
            (Syntax::Xml, Value::Number(number)) => format!("\"{number}\""),
            (Syntax::Xml, Value::Text(text) | Value::Bare(text)) => {
                let mut escaped = quick_xml::escape::escape(text).into_owned();
                for space in ['\t', '\n', '\r'] {
                    escaped = escaped.replace(space, &format!("&#{};", u32::from(space)));
                }
                // XML has no way to write the other control codes.
                escaped.retain(|c| c >= ' ' && !('\u{fffe}'..='\u{ffff}').contains(&c));
                format!("\"{escaped}\"")
            }
        }
    }
}
