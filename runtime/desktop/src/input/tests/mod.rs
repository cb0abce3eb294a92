mod config;
mod keyboard;
mod pads;

use super::Key;

fn key(name: &str) -> Key {
    Key::named(name).unwrap()
}
