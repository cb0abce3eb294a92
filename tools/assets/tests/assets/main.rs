//! Asset files and whole `assets/` folders, compiled.

mod aseprite;
mod aseprite_file;
mod colors;
mod csv_map;
mod damaged;
mod first_release;
mod folders;
mod font_files;
mod fonts;
mod generated;
mod graph;
mod ldtk;
mod outside_data;
mod pico8;
mod pictures;
mod png_file;
mod screen;
mod slopes;
mod sound;
mod support;
mod tiled;
mod tiled_drawing;
mod world;

use recre8_seeded::seeded;
