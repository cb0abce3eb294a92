//! The studio's documents, and its widgets through `egui_kittest`.

mod files;
mod game;
mod gestures;
mod goldens;
mod map;
mod sound;
mod sprites;
mod support;
