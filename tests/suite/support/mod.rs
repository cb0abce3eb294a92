//! What the tests share.

mod command;
#[cfg(target_os = "linux")]
pub mod display;
pub mod project;
#[cfg(target_os = "linux")]
pub mod shot;

pub use command::{Ran, Scratch, repository};
