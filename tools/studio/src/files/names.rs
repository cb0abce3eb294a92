//! The names of files.

use std::path::Path;

/// A file's name without its folder, for a person to read.
pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

/// The name that was `typed` for a new file, without its `ending`. It stays in its folder, and the importers read it.
pub(crate) fn new_stem<'a>(typed: &'a str, ending: &str) -> Result<&'a str, String> {
    let stem = typed.trim().trim_end_matches(ending);
    let is_allowed = |letter: char| letter.is_alphanumeric() || "_- ".contains(letter);
    if stem.starts_with(char::is_alphanumeric) && stem.chars().all(is_allowed) {
        Ok(stem)
    } else {
        Err("Start its name with a letter or a digit, and use only those, spaces, - and _.".into())
    }
}
