//! The generated module, as a tree of items that each know their file.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::docs;
use crate::error::{AssetError, Origin};
use crate::names::{identifier, numbered};

/// A constant, a type or a function of the generated module.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Item {
    /// Its path inside the module `assets`, as in `sprites::HERO`.
    pub path: String,
    /// A constant's or a function's type, or what a type holds.
    pub kind: String,
    /// The file that it came from.
    pub file: PathBuf,
}

/// A cart need not use every item, and a class called `door 2` is the type `Door_2`.
const ALLOWED_LINTS: &str =
    "#[allow(dead_code, non_camel_case_types, clippy::all, clippy::pedantic)]\n";

/// Of a user's text, only identifiers made from it and escaped strings reach the source.
#[derive(Default)]
pub struct Module {
    entries: BTreeMap<String, Entry>,
    modules: BTreeMap<String, Module>,
    /// Lines of source that are no item of their own.
    pub uses: Vec<String>,
}

struct Entry {
    origin: Origin,
    /// As its author wrote it.
    name: String,
    kind: String,
    source: String,
    doc: &'static str,
}

/// The type of a constant, and its value.
pub type Typed = (String, String);

impl Module {
    pub fn inner(&mut self, name: &str) -> &mut Self {
        self.modules.entry(name.into()).or_default()
    }

    pub fn has_inner(&self, name: &str) -> bool {
        self.modules.contains_key(name)
    }

    /// Adds a constant to the inner module `group`, and refuses a name that is taken.
    pub fn add(
        &mut self,
        group: &str,
        origin: &Origin,
        name: &str,
        typed: Typed,
    ) -> Result<(), AssetError> {
        let Some(identifier) = identifier(name) else {
            return Err(origin
                .error(format_args!("{name:?} makes no Rust name; give it a letter or a digit")));
        };
        if let Some(other) = self.inner(group).entries.get(&identifier) {
            let place = if other.origin.file == origin.file {
                String::new()
            } else {
                format!(" of {}", other.origin)
            };
            return Err(origin.error(format_args!(
                "{:?}{place} and {name:?} would both be {group}::{identifier}; rename one",
                other.name
            )));
        }
        self.inner(group).add_numbered(origin, name, typed);
        Ok(())
    }

    /// Adds a constant, with a number after its name if that is taken, and gives its identifier.
    pub fn add_numbered(&mut self, origin: &Origin, name: &str, (kind, value): Typed) -> String {
        let wanted = identifier(name).unwrap_or_else(|| "UNNAMED".into());
        let identifier = numbered(&wanted, |candidate| !self.entries.contains_key(candidate));
        let source = format!("pub const {identifier}: {kind} = {value};");
        self.entries.insert(
            identifier.clone(),
            Entry { origin: origin.clone(), name: name.into(), kind, source, doc: docs::CONSTANT },
        );
        identifier
    }

    /// Adds a type or a function.
    pub fn add_source(
        &mut self,
        origin: &Origin,
        identifier: &str,
        kind: String,
        source: String,
        doc: &'static str,
    ) {
        let entry = Entry { origin: origin.clone(), name: identifier.into(), kind, source, doc };
        self.entries.insert(identifier.into(), entry);
    }

    /// `path` is this module's, and ends with `::` unless it is the outermost.
    pub fn items(&self, path: &str) -> Vec<Item> {
        let own = self.entries.iter().map(|(name, Entry { origin, kind, .. })| Item {
            path: format!("{path}{name}"),
            kind: kind.replace("::recre8::", "").replace("super::", "").replace("'static ", ""),
            file: origin.file.to_path_buf(),
        });
        own.chain(
            self.modules.iter().flat_map(|(name, module)| module.items(&format!("{path}{name}::"))),
        )
        .collect()
    }

    pub fn write(&self, to: &mut String, depth: usize) {
        let indent = "    ".repeat(depth);
        for line in &self.uses {
            *to += &format!("{indent}{line}\n");
        }
        for Entry { doc, source, .. } in self.entries.values() {
            *to += &format!("{indent}/// {doc}\n");
            for line in source.lines() {
                to.extend([&indent, line, "\n"]);
            }
        }
        for (name, module) in &self.modules {
            // Only `maps` has modules directly inside it.
            let doc = if depth == 1 { docs::MAP } else { docs::module(name) };
            let lints = if depth == 0 { ALLOWED_LINTS } else { "" };
            *to += &format!("{indent}/// {doc}\n{lints}{indent}pub mod {name} {{\n");
            module.write(to, depth + 1);
            *to += &format!("{indent}}}\n");
        }
    }
}

pub fn array(kind: &str, values: &[String]) -> Typed {
    (format!("[{kind}; {}]", values.len()), format!("[{}]", values.join(", ")))
}

pub fn slice(values: impl IntoIterator<Item = String>) -> String {
    format!("&[{}]", Vec::from_iter(values).join(", "))
}
