//! The editors, of which one is shown at a time.

/// One editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    /// Sprites and pictures.
    Sprites,
    /// Maps.
    Map,
    /// Sound effects.
    Sound,
    /// Music.
    Music,
    /// Golden tests.
    Tests,
}
