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

use proptest::test_runner::{Config, RngSeed};

/// Property tests take the same cases on every run, and write no files.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Config::default() }
}
