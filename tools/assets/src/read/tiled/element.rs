//! A Tiled file as a tree of TMX elements.

use std::collections::BTreeMap;

/// Far beyond any map, and far short of overflow.
const MAX_NUMBER: f32 = 1e7;
pub const WAY_OUT: &str = "save it from Tiled again";

#[derive(Clone, Default)]
pub struct Element {
    pub name: String,
    pub attributes: BTreeMap<String, String>,
    pub children: Vec<Element>,
    pub text: String,
    /// The cells of a layer that JSON gives as numbers.
    pub cells: Vec<u32>,
    /// Unknown for JSON.
    pub line: Option<usize>,
}

impl Element {
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    pub fn get(&self, attribute: &str) -> Option<&str> {
        self.attributes.get(attribute).map(String::as_str)
    }

    /// An attribute that is text, and empty if it is missing.
    pub fn word(&self, attribute: &str) -> &str {
        self.get(attribute).unwrap_or_default()
    }

    /// Its class, which most versions of Tiled call its type.
    pub fn class(&self) -> &str {
        self.get("class").or(self.get("type")).unwrap_or_default().trim()
    }

    pub fn number(&self, attribute: &str, default: f32) -> Result<f32, String> {
        let Some(text) = self.get(attribute) else { return Ok(default) };
        number(text).ok_or_else(|| self.wrong(attribute))
    }

    pub fn pair(&self, attributes: [&str; 2], default: f32) -> Result<[f32; 2], String> {
        Ok([self.number(attributes[0], default)?, self.number(attributes[1], default)?])
    }

    /// A whole number from `least` up, which is also its default.
    pub fn count(&self, attribute: &str, least: usize) -> Result<usize, String> {
        let number = self.number(attribute, least as f32)?;
        let is_count = number.fract() == 0.0 && number >= least as f32;
        is_count.then_some(number as usize).ok_or_else(|| self.wrong(attribute))
    }

    pub fn wrong(&self, attribute: &str) -> String {
        let shown: String = self.word(attribute).chars().take(40).collect();
        format!("{}: its {attribute} can't be {shown:?}; correct it, or {WAY_OUT}", self.place())
    }

    pub fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.name == name)
    }

    pub fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Self> {
        self.children.iter().filter(move |child| child.name == name)
    }

    pub fn set(&mut self, attribute: &str, value: impl ToString) {
        self.attributes.insert(attribute.into(), value.to_string());
    }

    /// Where it is, for an error.
    pub fn place(&self) -> String {
        let line = self.line.map(|line| format!("line {line}, ")).unwrap_or_default();
        let name = self.get("name").map(|name| format!(" {name:?}")).unwrap_or_default();
        format!("{line}{}{name}", self.name)
    }
}

pub fn number(text: &str) -> Option<f32> {
    text.trim().parse().ok().filter(|number: &f32| number.abs() <= MAX_NUMBER)
}
