//! Asset files and whole `assets/` folders, compiled.

mod aseprite;
mod aseprite_file;
mod csv_map;
mod damaged;
mod folders;
mod generated;
mod graph;
mod outside_data;
mod pico8;
mod png_file;
mod sound;
mod support;
mod tiled;

use recre8_seeded::seeded;
