//! A cart's id, title and author, as its wasm holds them.

use std::borrow::Cow;

use wasm_encoder::{CustomSection, Section};

use crate::sections::custom_section;

const SECTION: &str = "recre8";
const MAX_CHARACTERS: usize = 100;

/// What a cart says about itself, in its wasm's custom section `recre8`: the line `version=1`, then lines
/// of `key=value`. All of it is a stranger's text. Any part may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Details {
    /// What its save is kept under. It stays the same from one build to the next.
    pub id: String,
    /// Its title.
    pub title: String,
    /// Who made it.
    pub author: String,
    /// Whether its players may not go back in time.
    pub forbids_rewinding: bool,
    /// Whether it keeps the keys for time and tests once it is exported as a program.
    pub keeps_author_keys: bool,
}

impl Details {
    /// Each part is cut to one line of 100 characters, with no control codes.
    #[must_use]
    pub fn new(id: &str, title: &str, author: &str) -> Self {
        let line = |text: &str| -> String {
            text.trim()
                .chars()
                .take(MAX_CHARACTERS)
                .map(|c| if c.is_control() { ' ' } else { c })
                .collect()
        };
        Self { id: line(id), title: line(title), author: line(author), ..Self::default() }
    }

    /// The details in a wasm file, as far as it has any.
    #[must_use]
    pub fn read(wasm: &[u8]) -> Self {
        let text = String::from_utf8_lossy(custom_section(wasm, SECTION));
        let value = |key| text.lines().find_map(|line| line.strip_prefix(key)).unwrap_or_default();
        Self {
            forbids_rewinding: value("rewind=") == "false",
            keeps_author_keys: value("author_keys=") == "true",
            ..Self::new(value("id="), value("title="), value("author="))
        }
    }

    /// A name for files about this cart, from its title.
    #[must_use]
    pub fn file_stem(&self) -> String {
        let words =
            self.title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let stem: String =
            words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(40).collect();
        if stem.is_empty() { "cart".into() } else { stem }
    }

    /// Adds these details to a wasm file.
    pub fn append_to(&self, wasm: &mut Vec<u8>) {
        let mut text =
            format!("version=1\nid={}\ntitle={}\nauthor={}\n", self.id, self.title, self.author);
        if self.forbids_rewinding {
            text += "rewind=false\n";
        }
        if self.keeps_author_keys {
            text += "author_keys=true\n";
        }
        CustomSection { name: Cow::Borrowed(SECTION), data: text.as_bytes().into() }
            .append_to(wasm);
    }
}
