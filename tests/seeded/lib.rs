//! The settings that every property test shares.

use proptest::test_runner::{Config, RngSeed};

/// Takes the same cases on every run, and writes no files.
#[must_use]
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Config::default() }
}
