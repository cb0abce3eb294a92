//! The sprites panel.
