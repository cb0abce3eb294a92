mod config;
mod pads;

use recre8_machine::devices::Key;

use super::key_codes;

fn key(name: &str) -> Key {
    Key::named(name).unwrap()
}

#[test]
fn both_back_ends_have_a_code_for_every_key() {
    assert_eq!(key_codes::all(), Key::all().collect::<Vec<_>>());
}
