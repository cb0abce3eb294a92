//! The game panel.
