//! The goldens panel.
