//! The sprites panel.

mod bench;
mod manifest;
mod meaning;
mod names;
mod pictures;
mod png_file;
mod random;
mod selection;
mod tools;
