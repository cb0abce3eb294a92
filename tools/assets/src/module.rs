//! The source of the generated module.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::fmt;

/// Constants, by the submodule that they go in and then by identifier.
#[derive(Default)]
pub struct Module(BTreeMap<&'static str, BTreeMap<String, Constant>>);

struct Constant {
    name: String,
    kind: String,
    value: String,
}

impl Module {
    /// Adds a constant. Of a user's text, only the identifier made from `name` reaches the source.
    pub fn add(
        &mut self,
        group: &'static str,
        name: &str,
        kind: impl Into<String>,
        value: String,
    ) -> Result<(), String> {
        let identifier = identifier(name)
            .ok_or_else(|| format!("{name:?} makes no Rust name; give it a letter or a digit"))?;
        match self.0.entry(group).or_default().entry(identifier) {
            Entry::Occupied(other) => Err(format!(
                "{:?} and {name:?} would both be {group}::{}; rename one",
                other.get().name,
                other.key()
            )),
            Entry::Vacant(place) => {
                place.insert(Constant { name: name.into(), kind: kind.into(), value });
                Ok(())
            }
        }
    }

    /// Each constant as `group::NAME: Type`.
    pub fn items(&self) -> Vec<String> {
        let items = self.0.iter().flat_map(|(group, constants)| {
            constants
                .iter()
                .map(move |(name, Constant { kind, .. })| format!("{group}::{name}: {kind}"))
        });
        items.map(|item| item.replace("::recre8::", "")).collect()
    }
}

/// A name in upper case, which is never a keyword, and in ASCII, which any keyboard can type.
pub fn identifier(name: &str) -> Option<String> {
    let mut spaced = String::new();
    let mut previous = ' ';
    for letter in deunicode::deunicode_with_tofu(name, " ").chars() {
        if previous.is_ascii_lowercase() && letter.is_ascii_uppercase() {
            spaced.push(' ');
        }
        spaced.push(if letter.is_ascii_alphanumeric() { letter.to_ascii_uppercase() } else { ' ' });
        previous = letter;
    }
    let words: Vec<&str> = spaced.split_whitespace().collect();
    let prefix = if words.first()?.starts_with(|c: char| c.is_ascii_digit()) { "_" } else { "" };
    Some(format!("{prefix}{}", words.join("_")))
}

/// The type and the value of an array.
pub fn array(kind: &str, values: &[String]) -> (String, String) {
    (format!("[{kind}; {}]", values.len()), format!("[{}]", values.join(", ")))
}

impl fmt::Display for Module {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "/// Everything in `assets/`, for `Game::ASSETS`.")?;
        writeln!(
            f,
            "pub const ASSETS: ::recre8::Assets = ::recre8::Assets::from_pack(include_bytes!(\"assets.pack\"));"
        )?;
        for (group, constants) in &self.0 {
            writeln!(f, "/// The named {group}.")?;
            writeln!(f, "#[allow(dead_code, clippy::all, clippy::pedantic)]\npub mod {group} {{")?;
            for (identifier, Constant { kind, value, .. }) in constants {
                writeln!(f, "    /// Generated from `assets/`.")?;
                writeln!(f, "    pub const {identifier}: {kind} = {value};")?;
            }
            writeln!(f, "}}")?;
        }
        Ok(())
    }
}
