//! A line of `[fonts]` in `assets.toml`.

use std::num::NonZeroU8;

use super::toml_value::{FromToml, Keys, Mistake, Value};

#[derive(Default)]
pub struct FontSettings {
    pub file: Option<String>,
    pub size: Option<NonZeroU8>,
    pub line_height: Option<NonZeroU8>,

    pub only_used: Option<bool>,
    pub keep: String,
    pub used_in: Vec<String>,

    pub cell: Option<[NonZeroU8; 2]>,
    pub characters: Option<String>,
    pub baseline: Option<u8>,
    pub monospace: Option<bool>,
}

impl FromToml for FontSettings {
    fn from_toml(value: &Value) -> Result<Self, Mistake> {
        Keys::read(value, |keys| {
            Ok(Self {
                file: keys.optional("file")?,
                size: keys.optional("size")?,
                line_height: keys.optional("line_height")?,
                only_used: keys.optional("only_used")?,
                keep: keys.or_default("keep")?,
                used_in: keys.or_default("used_in")?,
                cell: keys.optional("cell")?,
                characters: keys.optional("characters")?,
                baseline: keys.optional("baseline")?,
                monospace: keys.optional("monospace")?,
            })
        })
    }
}

impl FontSettings {
    /// Refuses keys that would do nothing.
    pub fn check(&self) -> Result<(), &'static str> {
        let is_of_grid =
            self.characters.is_some() || self.baseline.is_some() || self.monospace.is_some();
        if is_of_grid && self.cell.is_none() {
            return Err(
                "`characters`, `baseline` and `monospace` are for a picture; add its `cell = [8, 8]`, or remove them",
            );
        }
        Ok(())
    }
}
