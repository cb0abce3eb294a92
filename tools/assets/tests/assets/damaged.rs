//! Cut and altered files give a pack or an error, and never a panic.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use recre8::host::pack::Pack;

use crate::aseprite_file::*;
use crate::pico8::{png_cart, text_cart};
use crate::support::*;
use crate::tiled::{JSON, PACKED, XML, map, packed_layer, tiles_png};

type Owned = Vec<(&'static str, Vec<u8>)>;

/// What a number in a text file is changed to.
const NUMBERS: [&str; 9] =
    ["0", "-1", "17", "255", "9999999", "-9999999", "4294967295", "NaN", "1e39"];

#[derive(Clone, Debug)]
enum Harm {
    Cut(Index),
    Set(Index, u8),
    Remove(Index, usize),
    Renumber(Index, &'static str),
}

impl Harm {
    fn apply(&self, bytes: &mut Vec<u8>) {
        let length = bytes.len().max(1);
        bytes.resize(length, 0);
        match *self {
            Self::Cut(at) => bytes.truncate(at.index(length)),
            Self::Set(at, byte) => bytes[at.index(length)] = byte,
            Self::Remove(at, count) => {
                drop(bytes.drain(at.index(length)..(at.index(length) + count).min(length)))
            }
            Self::Renumber(at, number) => {
                let start =
                    (at.index(length)..length).find(|&at| bytes[at].is_ascii_digit()).unwrap_or(0);
                let digits = bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
                bytes.splice(start..start + digits, number.bytes());
            }
        }
    }
}

fn harm() -> impl Strategy<Value = Harm> {
    let byte = prop_oneof![any::<u8>(), select(&[0, 1, 0x7f, 0x80, 0xff][..])];
    prop_oneof![
        1 => any::<Index>().prop_map(Harm::Cut),
        5 => (any::<Index>(), byte).prop_map(|(at, byte)| Harm::Set(at, byte)),
        1 => (any::<Index>(), 1..20_usize).prop_map(|(at, count)| Harm::Remove(at, count)),
        4 => (any::<Index>(), select(&NUMBERS[..])).prop_map(|(at, number)| Harm::Renumber(at, number)),
    ]
}

/// Folders whose first file is the one to harm.
fn samples() -> Vec<Owned> {
    let tiles = vec![
        tileset("....1234"),
        layer_with(VISIBLE, 2, 0, 0, 255),
        tilemap_cel(0, &[1, 1 | 1 << 29]),
    ];
    let indexed = vec![
        palette(2, 0, &[rgba('1'); 2]),
        group(VISIBLE, 0),
        layer(VISIBLE, 1),
        cel_of(1, 0, 0, [2, 1], &[0, 1]),
    ];
    let alone = [
        ("a.png", png(&["12", "3."], 4)),
        ("a.csv", b"1,\"2\"\r\n-1,4\r\n".into()),
        ("a.csv", utf16("1;2\n3;4")),
        ("a.hex", b"102030\n#405060".into()),
        ("a.gpl", b"GIMP Palette\n1 2 3 a\n".into()),
        (
            "assets.toml",
            "[flags]\na = 1\n[sprites]\n\"é\" = { at = [1, 2], cells = [2, 2], flags = [\"a\"] }"
                .into(),
        ),
        ("a.p8", text_cart().into()),
        ("a.p8.png", png_cart(&[1], true)),
        ("a.ase", hero()),
        ("a.ase", file([4, 2], RGBA, &[(1, tiles)])),
        ("a.ase", file([2, 1], INDEXED, &[(1, indexed)])),
    ];
    let mut samples: Vec<Owned> = alone.into_iter().map(|file| vec![file]).collect();
    let level = |files: Files<'static>| -> Owned {
        files
            .iter()
            .map(|&(name, bytes)| (name, bytes.into()))
            .chain([("tiles.png", tiles_png())])
            .collect()
    };
    for first in 0..3 {
        for mut files in [level(&XML), level(&JSON)] {
            files.swap(0, first);
            samples.push(files);
        }
    }
    let chunked = r#"<layer width="2" height="2"><data encoding="csv"><chunk x="-2" y="16" width="2" height="1">2,3</chunk></data></layer>"#;
    let maps = PACKED.map(|(compression, data)| map("", &packed_layer(compression, data)));
    for text in maps.into_iter().chain([map(r#"infinite="1""#, chunked)]) {
        samples.push([vec![("a.tmx", text.into())], level(&XML[1..2])].concat());
    }
    samples
}

fn attempt(files: &Owned) -> Result<recre8_assets::Compiled, recre8_assets::AssetError> {
    tried(&files.iter().map(|(name, bytes)| (*name, &bytes[..])).collect::<Vec<_>>())
}

#[test]
fn every_sample_is_sound_before_it_is_harmed() {
    for files in samples() {
        attempt(&files).unwrap();
    }
}

proptest! {
    #![proptest_config(crate::seeded(3000))]

    #[test]
    fn a_harmed_file_gives_a_valid_pack_or_an_error_that_names_a_file(
        mut files in select(samples()),
        harms in prop::collection::vec(harm(), 1..4),
    ) {
        harms.iter().for_each(|harm| harm.apply(&mut files[0].1));
        match attempt(&files) {
            Ok(compiled) => {
                prop_assert!(Pack::decode(&compiled.pack.encode()) == Ok(compiled.pack));
                prop_assert!(compiled.code.is_ascii() && !compiled.code.contains("NaN,"));
            }
            Err(error) => prop_assert!(error.to_string().contains(std::path::MAIN_SEPARATOR), "{error}"),
        }
    }
}
