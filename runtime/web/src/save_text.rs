//! A save as text, for `localStorage`: `2:`, then the same container as on a disk, in base64.
//!
//! Version 1 was `1:`, the save's FNV-1a hash in hex, `:` and the save in base64. It is still read.

use base64::prelude::{BASE64_STANDARD, Engine};
use recre8_machine::saves::{Unreadable, seal, unseal};

pub fn encode(save: &[u8]) -> String {
    format!("2:{}", BASE64_STANDARD.encode(seal(save)))
}

pub fn decode(text: &str) -> Result<Vec<u8>, Unreadable> {
    let bytes = |base64| BASE64_STANDARD.decode(base64).map_err(|_| Unreadable::Damaged);
    match text.split(':').collect::<Vec<_>>()[..] {
        ["2", sealed] => unseal(&bytes(sealed)?).map(Vec::from),
        ["1", hash, save] => Some(bytes(save)?)
            .filter(|save| u32::from_str_radix(hash, 16) == Ok(fnv_1a(save)))
            .ok_or(Unreadable::Damaged),
        [version, ..] if version.parse().is_ok_and(|version: u32| version > 2) => {
            Err(Unreadable::Newer)
        }
        _ => Err(Unreadable::Damaged),
    }
}

fn fnv_1a(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0x811c_9dc5, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_save_that_the_first_release_stored_still_opens_and_is_stored_anew() {
        let fixture =
            concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/0.1.0/local-storage.json");
        let stored = std::fs::read_to_string(fixture).unwrap();
        let text = stored.split('"').nth(3).unwrap();
        let save = decode(text).unwrap();
        assert_eq!(save, b"version 1\n\"best\"\t1\n");
        assert_eq!(decode(&encode(&save)), Ok(save));
        assert_eq!(decode(&text.replace("dmVy", "dmVz")), Err(Unreadable::Damaged));
    }

    #[test]
    fn each_release_stored_in_a_page_what_it_stored_on_a_disk() {
        let releases =
            std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures"));
        for folder in releases.unwrap().map(|entry| entry.unwrap().path()).filter(|it| it.is_dir())
        {
            let stored = std::fs::read_to_string(folder.join("local-storage.json")).unwrap();
            let [_, key, _, text, ..] = stored.split('"').collect::<Vec<_>>()[..] else { panic!() };
            let id = key.strip_prefix("recre8-save:").unwrap();
            let file = std::fs::read(folder.join(format!("cart-{id}.save"))).unwrap();
            assert_eq!(decode(text).unwrap(), unseal(&file).unwrap());
        }
    }
}
