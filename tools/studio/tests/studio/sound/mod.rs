//! The sound panel.
