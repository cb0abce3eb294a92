//! The source of the generated module.

use std::collections::BTreeMap;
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
            .ok_or(format!("{name:?} makes no Rust name; give it a letter or a digit"))?;
        let constant = Constant { name: name.into(), kind: kind.into(), value };
        match self.0.entry(group).or_default().insert(identifier.clone(), constant) {
            Some(other) => Err(format!(
                "{:?} and {name:?} would both be {group}::{identifier}; rename one",
                other.name
            )),
            None => Ok(()),
        }
    }
}

/// Upper case is never a keyword.
fn identifier(name: &str) -> Option<String> {
    let words: Vec<&str> =
        name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let prefix = if words.first()?.starts_with(|c: char| c.is_ascii_digit()) { "_" } else { "" };
    Some(format!("{prefix}{}", words.join("_").to_ascii_uppercase()))
}

impl fmt::Display for Module {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "/// Everything in `assets/`, for `Game::ASSETS`.")?;
        writeln!(
            f,
            "pub const ASSETS: ::recre8::Assets = ::recre8::Assets::from_pack(include_bytes!(\"assets.pack\"));"
        )?;
        for (group, constants) in &self.0 {
            writeln!(
                f,
                "/// The named {group}.\n#[allow(dead_code, missing_docs, clippy::all)]\npub mod {group} {{"
            )?;
            for (identifier, Constant { kind, value, .. }) in constants {
                writeln!(f, "    pub const {identifier}: {kind} = {value};")?;
            }
            writeln!(f, "}}")?;
        }
        Ok(())
    }
}
