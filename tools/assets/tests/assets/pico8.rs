use proptest::prelude::*;
use recre8::host::pack::Pack;
use recre8_assets::pico8::project_files;

use crate::support::*;

pub fn text_cart() -> String {
    let shared_rows = "0\n".repeat(63);
    format!(
        "pico-8 cartridge // http://www.pico-8.com\nversion 42\n__lua__\nx=1\n__music__\n05 01424344\n\n\
         __gfx__\n0123abc  \n{shared_rows}21\n__label__\nvvv\n__gff__\n0081\n__map__\n0a10\n\
         __sfx__\n00\n01080204183503fe77\n__meta:title__\nhello\n"
    )
}

/// `memory` starts at address 0.
pub fn png_cart(memory: &[u8], has_checksum: bool) -> Vec<u8> {
    let mut bytes = memory.to_vec();
    bytes.resize(160 * 205, 0);
    if has_checksum {
        let checksum = sha1_smol::Sha1::from(&bytes[..0x8000]).digest().bytes();
        bytes[0x8006..0x801a].copy_from_slice(&checksum);
    }
    png_of(160, 205, |x, y| [4, 2, 0, 6].map(|shift| 0xfc | bytes[y * 160 + x] >> shift))
}

pub fn assert_project_gives_back(name: &str, cart: &[u8]) -> bool {
    let imported = project_files(&folder(&[(name, cart)]).path().join(name)).unwrap();
    let files: Vec<_> =
        imported.files.iter().map(|(name, bytes)| (&name[..], &bytes[..])).collect();
    assert!(recre8_assets::features_needed(folder(&files).path()).is_empty());
    let [from_files, from_cart] = [&files[..], &[(name, cart)]].map(|files| clean(files).pack);
    assert_eq!(from_files.sound, from_cart.sound);
    assert!(from_files == from_cart);
    imported.has_music
}

#[test]
fn a_text_cart_gives_its_sheet_flags_and_both_halves_of_its_map() {
    let pack = clean(&[("a.p8", text_cart().as_bytes())]).pack;
    assert_eq!((corner(&pack, 8, 1, 1), pack.transparent), (vec!["0123abc0".into()], 1));
    assert_eq!(pack.flags[..3], [0, 0x81, 0]);
    let map = sprites(&pack, 0);
    assert_eq!((map.len(), &map[0][..3], map[32][0]), (64, &[0x0a, 0x10, 0][..], 0x12));
}

#[test]
fn its_sound_is_packed_and_what_is_missing_is_as_pico_8_leaves_it() {
    let Pack { sound, .. } = clean(&[("a.p8", text_cart().as_bytes())]).pack;
    assert_eq!(sound[..8], [0x81, 0x42, 0xc3, 0x44, 0x41, 0x42, 0x43, 0x44]);
    let effects = sound[256..].as_chunks::<68>().0;
    let notes =
        [0x18 | 3 << 6 | 5 << 9, 0x3f | 6 << 6 | 7 << 9 | 7 << 12 | 1 << 15].map(u16::to_le_bytes);
    assert_eq!((&effects[1][..4], &effects[1][64..]), (notes.as_flattened(), &[1, 8, 2, 4][..]));
    assert_eq!((effects.len(), effects[2][65]), (64, 16));
    assert_eq!(clean(&[("a.p8", b"pico-8 cartridge")]).pack.sound[256 + 65], 1);
}

#[test]
fn line_ends_and_odd_bytes_in_the_lua_change_nothing() {
    let (before, after) = text_cart()
        .replace('\n', "\r\n")
        .split_once("x=1")
        .map(|(a, b)| (a.to_owned(), b.to_owned()))
        .unwrap();
    let odd = [before.as_bytes(), b"\x8e\0\x97", after.as_bytes()].concat();
    assert!(clean(&[("A.P8", &odd)]).pack == clean(&[("a.p8", text_cart().as_bytes())]).pack);
}

#[test]
fn a_picture_cart_is_read_from_its_low_bits_whatever_it_is_called() {
    for (name, has_checksum) in [("a.p8.png", true), ("renamed.png", false)] {
        let pack = clean(&[(name, &png_cart(&[0x1b, 0xe4], has_checksum))]).pack;
        assert_eq!(corner(&pack, 5, 1, 1), ["b14e0"]);
    }
}

#[test]
fn a_changed_cart_is_refused_with_the_cause() {
    let mut wrong_checksum = vec![0; 0x8007];
    wrong_checksum[0x8006] = 1;
    assert_refused(
        &[("a.p8.png", &png_cart(&wrong_checksum, false))],
        &["checksum", "get the original"],
    );
    assert_refused(&[("a.p8.png", &png_of(160, 205, |_, _| [255; 4]))], &["no data in its alpha"]);
    assert_refused(&[("a.p8.png", &png(&["1"], 8))], &["it is 8x8, and a PICO-8 cart is 160x205"]);
    assert_refused(
        &[("a.p8", b"pico-8 cartridge\n__map__\n0x")],
        &["a.p8: line 3: 'x' in __map__"],
    );
    assert_refused(&[("a.p8", b"print(1)")], &["does not start with"]);
}

#[test]
fn a_projects_files_give_back_the_cart_and_say_whether_it_has_music() {
    assert!(assert_project_gives_back("a.p8", text_cart().as_bytes()));
    assert!(!assert_project_gives_back("a.p8", b"pico-8 cartridge"));
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..crate::seeded(8) })]

    #[test]
    fn a_projects_files_give_back_any_bytes(memory in prop::collection::vec(any::<u8>(), 0x4300)) {
        assert_project_gives_back("a.p8.png", &png_cart(&memory, true));
    }
}
