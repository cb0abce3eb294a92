//! Tests that cross crates, run against the real `recre8` command.

mod bundled;
mod headless;
mod support;
#[cfg(target_os = "linux")]
mod window;
