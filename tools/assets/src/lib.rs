//! Turns a Recre8 cart's art, maps and sound into Rust items.
