//! Tests that cross crates, run against the real `recre8` command.

mod art;
mod bundled;
mod carts;
mod checkpoints;
#[cfg(target_os = "linux")]
mod elsewhere;
mod exports;
mod features;
mod fixtures;
mod freshness;
mod golden_tests;
mod headless;
mod inspect_asset;
mod installed;
#[cfg(target_os = "linux")]
mod mishaps;
mod outputs;
#[cfg(target_os = "linux")]
mod pointing;
mod projects;
mod quick_builds;
mod released_games;
mod saves;
mod sound;
#[cfg(all(target_os = "linux", feature = "studio"))]
mod studio;
mod support;
mod time;
mod tutorial;
#[cfg(target_os = "linux")]
mod window;
#[cfg(target_os = "linux")]
mod workshop;
