//! The SDK's promises, one module for each part.

mod anim;
mod anim_checks;
mod arcade;
mod arcade_world;
mod body;
mod bounce;
mod camera;
mod collide;
mod odd;
mod platformer;
mod platformer_moves;
mod platformer_random;
mod tank;

use proptest::test_runner::{Config, RngSeed};

/// Property tests take the same cases on every run, and write no files.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Config::default() }
}
