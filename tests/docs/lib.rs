//! Makes each Rust block of the README and of `docs/` a doctest.

#[cfg(doctest)]
include!(concat!(env!("OUT_DIR"), "/pages.rs"));
