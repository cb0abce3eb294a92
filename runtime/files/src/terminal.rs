//! Everything that Recre8's programs print. Control codes are spelled out, since much of the text comes from
//! carts and files, and a closed pipe is no reason to panic.

use std::fmt::Display;
use std::io::{Write, stderr, stdout};
use std::path::Path;

use crate::printable;

/// The result that was asked for, on standard output.
pub fn output(text: impl Display) {
    let _ = writeln!(stdout(), "{}", printable(&text.to_string()));
}

/// News along the way, on standard error.
pub fn note(text: impl Display) {
    let _ = writeln!(stderr(), "{}", printable(&text.to_string()));
}

/// A problem that the program goes on after.
pub fn warning(text: impl Display) {
    note(format_args!("warning: {text}"));
}

/// A problem that stops what was asked for.
pub fn error(text: impl Display) {
    note(format_args!("error: {text}"));
}

/// A path as it would have to be typed into this system's shells.
#[must_use]
pub fn shell_word(path: &Path) -> String {
    let text = path.display().to_string();
    let plain_signs = if cfg!(windows) { r"_-./\:~" } else { "_-./" };
    if text.chars().all(|c| c.is_alphanumeric() || plain_signs.contains(c)) {
        text
    } else if cfg!(windows) {
        // cmd.exe knows no other quotes, and no name on Windows can hold these.
        format!("\"{text}\"")
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}
