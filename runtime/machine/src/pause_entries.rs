//! The entries that a cart has offered for the pause menu on this tick.

use recre8::host::MAX_PAUSE_ENTRIES;

use crate::TickInput;

#[derive(Clone, Default)]
pub(crate) struct PauseEntries {
    pub labels: Vec<String>,
    has_overflowed: bool,
}

impl PauseEntries {
    /// Returns a line for the log, the first time that the menu is full.
    pub fn offer(&mut self, label: &str) -> Option<String> {
        if label.is_empty() || self.labels.iter().any(|known| is_same(known, label)) {
            return None;
        }
        if self.labels.len() < MAX_PAUSE_ENTRIES {
            self.labels.push(label.into());
            return None;
        }
        if std::mem::replace(&mut self.has_overflowed, true) {
            return None;
        }
        Some(format!(
            "the pause menu has room for {MAX_PAUSE_ENTRIES} entries, so {label:?} is left out; offer fewer"
        ))
    }
}

/// A label as one line that fits in a tick's input.
pub(crate) fn tidy(label: &[u8]) -> String {
    let label = String::from_utf8_lossy(&label[..label.len().min(TickInput::MAX_TEXT_BYTES)]);
    let fits = &label[..label.floor_char_boundary(TickInput::MAX_TEXT_BYTES)];
    fits.replace(char::is_control, " ").trim().into()
}

/// Case is forgiven, since people type labels into replays.
pub(crate) fn is_same(one: &str, other: &str) -> bool {
    one.chars().flat_map(char::to_lowercase).eq(other.chars().flat_map(char::to_lowercase))
}
