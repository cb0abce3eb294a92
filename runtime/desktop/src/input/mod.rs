//! The desktop's keys and pads, put in the terms of [`recre8_machine::devices`].

mod config;
pub mod key_codes;
mod key_map;
mod pads;
#[cfg(test)]
mod tests;

pub use config::ConfigError;
pub use key_map::KeyMap;
pub use pads::Pads;
