//! What a new project is called.

use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use anyhow::{Context, Result};

use crate::embedded::LOCK_FILE;

/// Names that cargo refuses for a package, or that its code could not be reached by.
const RESERVED: &str = "abstract alloc as async await aux become box break build con const continue core crate deps do dyn \
    else enum examples extern false final fn for gen if impl in incremental let loop macro match mod move mut nul override \
    priv prn proc-macro pub ref return self static std struct super test trait true try type typeof unsafe unsized use \
    virtual where while yield";

pub struct Names {
    pub title: String,
    package: String,
    id: String,
}

impl Names {
    pub fn for_folder(folder: &Path) -> Result<Self> {
        let whole = folder.canonicalize().or_else(|_| std::path::absolute(folder))?;
        let name = whole.file_name().with_context(|| {
            format!("{} has no name to give a project; name a new folder", folder.display())
        })?;
        let name = name.to_string_lossy();

        let words: Vec<&str> = name
            .split(|c: char| !c.is_ascii_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect();
        let mut package = words.join("-").to_lowercase();
        let is_taken = RESERVED.split(' ').any(|word| word == package)
            || LOCK_FILE.replace('_', "-").contains(&format!("name = \"{package}\""));
        if is_taken || !package.starts_with(|c: char| c.is_ascii_alphabetic()) {
            package = format!("game-{package}").trim_end_matches('-').into();
        }

        let mut letters =
            name.chars().map(|c| if c == '_' || c == '-' || c.is_control() { ' ' } else { c });
        let title =
            letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
        // Two strangers' games of the same name must not share a save.
        let id = format!("{package}-{:08x}", RandomState::new().hash_one(&package) as u32);
        Ok(Self { title, package, id })
    }

    /// The title is the one text of the user's, so it goes in last, and as a TOML string.
    pub fn fill(&self, template: &str) -> String {
        template
            .replace("@PACKAGE@", &self.package)
            .replace("@ID@", &self.id)
            .replace("@VERSION@", env!("CARGO_PKG_VERSION"))
            .replace("@TITLE@", &toml::Value::from(self.title.as_str()).to_string())
    }
}
