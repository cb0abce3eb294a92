//! A line of `[fonts]` in `assets.toml`.

use std::num::NonZeroU8;

use serde::Deserialize;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FontSettings {
    pub file: Option<String>,
    pub size: Option<NonZeroU8>,
    pub line_height: Option<NonZeroU8>,

    pub only_used: Option<bool>,
    #[serde(default)]
    pub keep: String,
    #[serde(default)]
    pub used_in: Vec<String>,

    pub cell: Option<[NonZeroU8; 2]>,
    pub characters: Option<String>,
    pub baseline: Option<u8>,
    pub monospace: Option<bool>,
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
