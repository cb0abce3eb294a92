//! XML or JSON as a tree that knows where each part is in the text.

use std::ops::Range;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    Xml,
    Json,
}

impl Syntax {
    pub fn of(text: &str) -> Self {
        let is_json = text.trim_start_matches('\u{feff}').trim_start().starts_with('{');
        if is_json { Self::Json } else { Self::Xml }
    }
}

/// An element, or an object or an array. In JSON, plain values are attributes, and the rest are children.
#[derive(Clone, Default)]
pub struct Node {
    /// Its tag or its key. An item of an array has none.
    pub name: String,
    /// All of it, but for its key.
    pub span: Range<usize>,
    /// Between its tags or its brackets. An element like `<this/>` has no inside.
    pub inside: Option<Range<usize>>,
    pub attributes: Vec<Attribute>,
    pub children: Vec<Node>,
}

#[derive(Clone)]
pub struct Attribute {
    pub name: String,
    pub value: String,
    /// Where its name starts.
    pub start: usize,
    /// Where its value is, with any quotes.
    pub span: Range<usize>,
}

impl Node {
    pub fn attribute(&self, name: &str) -> Option<&Attribute> {
        self.attributes.iter().rfind(|attribute| attribute.name == name)
    }

    /// Empty if it is missing.
    pub fn word(&self, name: &str) -> &str {
        self.attribute(name).map_or("", |attribute| &attribute.value)
    }

    pub fn number<T: FromStr>(&self, name: &str) -> Option<T> {
        self.word(name).trim().parse().ok()
    }

    pub fn switch(&self, name: &str) -> Option<bool> {
        self.attribute(name).map(|attribute| !["0", "false"].contains(&&*attribute.value))
    }

    pub fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.name == name)
    }
}
