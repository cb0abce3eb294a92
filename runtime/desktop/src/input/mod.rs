//! The desktop's keys and pads, put in the terms of [`recre8_machine::devices`].

mod config;
pub mod key_codes;
mod key_map;
mod keys;
mod pads;
#[cfg(test)]
mod tests;

pub use config::ConfigError;
pub use key_map::KeyMap;
pub use keys::Keys;
pub use pads::Pads;
