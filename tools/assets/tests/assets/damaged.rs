//! Cut and altered files give a pack or an error, and never a panic.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use recre8::host::pack::{Pack, PackedCells};
use recre8::map::Cell;
use recre8::text::Font;
use recre8::{Color, Graphics, TextStyle};

use crate::aseprite_file::*;
use crate::font_files::{GLYPHS, bdf, pixel_ttf};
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
        ("a.gif", crate::pictures::gif()),
        ("a.pal", b"JASC-PAL\n0100\n2\n1 2 3\n4 5 6\n".into()),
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
    // The LDtk project twice, its level, the Tiled map, its project, the slices and the settings.
    for first in [0, 0, 1, 2, 3, 4, 5] {
        let mut files = crate::world::files();
        files.swap(0, first);
        samples.push(files);
    }
    let extras = r#"<tileset firstgid="7" name="t" tilewidth="12" tileheight="12" margin="1" spacing="1"><tileoffset x="1" y="2"/><image source="tiles.png"/>
        <tile id="0"><animation><frame tileid="0" duration="70"/><frame tileid="1" duration="30"/></animation></tile></tileset>
        <imagelayer offsetx="3" repeatx="1" parallaxy="0.5"><image source="tiles.png"/></imagelayer>
        <layer width="2" height="2" opacity="0.5" offsetx="-9" tintcolor="80ff00"><data encoding="csv">7,7,2,536870919</data></layer>"#;
    samples.push(
        [vec![("a.tmx", map("", extras).into()), (ART.0, ART.1.into())], level(&XML[1..2])]
            .concat(),
    );
    let settings = "clear = '#000000'\n[pictures]\na = { frame = [4, 4], scale = 1, clips = { b = [0, 1] } }\n[maps]\nb = { tileset = 'tiles.png', tile = [12, 8] }";
    samples.push(
        [
            vec![
                ("assets.toml", settings.into()),
                ("a.png", png(&["12"], 4)),
                ("b.csv", b"0,1".into()),
            ],
            level(&[]),
        ]
        .concat(),
    );
    let fonts = "[fonts]\na = { only_used = true, keep = '語' }\nb = { cell = [4, 4], characters = 'Kg', baseline = 3 }";
    for (first, font) in
        [(0, bdf(&GLYPHS).into()), (0, pixel_ttf(&GLYPHS)), (1, pixel_ttf(&GLYPHS))]
    {
        let mut files =
            vec![("a.ttf", font), ("assets.toml", fonts.into()), ("b.png", crate::fonts::grid())];
        files.swap(0, first);
        samples.push(files);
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

fn print_in_own_font(gfx: &mut Graphics) {
    gfx.print("K gé語Ⓐ", 0, 0, TextStyle::new(Color::WHITE).font(Font::of_cart(0)).wrap(9));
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
                crate::screen::map_of(&compiled, [1; 3]);
                crate::screen::drawn(&mut crate::screen::console(&compiled), [1; 3], print_in_own_font);
                prop_assert!(Pack::decode(&compiled.pack.encode()) == Ok(compiled.pack));
                // As a number, and not as the end of a name.
                let has_nan = ["(NaN,", " NaN,", "[NaN,"].iter().any(|it| compiled.code.contains(it));
                prop_assert!(compiled.code.is_ascii() && !has_nan);
            }
            Err(error) => prop_assert!(error.to_string().contains(std::path::MAIN_SEPARATOR), "{error}"),
        }
    }

    #[test]
    fn a_harmed_pack_is_drawn_or_refused(harms in prop::collection::vec(harm(), 1..4)) {
        static PACK: LazyLock<Vec<u8>> = LazyLock::new(|| {
            let mut pack = samples().iter().map(|files| attempt(files).unwrap().pack).find(|pack| !pack.animations.is_empty()).unwrap();
            pack.sheet = Pack::default().sheet;
            pack.fonts = clean(&[("a.bdf", bdf(&GLYPHS).as_bytes())]).pack.fonts;
            pack.encode()
        });
        let mut bytes = PACK.clone();
        harms.iter().for_each(|harm| harm.apply(&mut bytes));
        if let Ok(pack) = Pack::decode(&bytes) {
            prop_assert!(Pack::decode(&pack.encode()).as_ref() == Ok(&pack));
            let mut console = recre8_machine::Hardware::default();
            console.load_pack(pack);
            crate::screen::drawn(&mut console, [1; 3], |gfx| gfx.map(-3, 5));
            crate::screen::drawn(&mut console, [1; 3], print_in_own_font);
        }
    }

    #[test]
    fn packed_cells_come_back_as_they_were(runs in prop::collection::vec((0..5_u16, 1..4_usize, 0..40_usize), 0..20)) {
        let cells = runs.iter().flat_map(|&(first, period, count)| (0..count).map(move |n| Cell::new(first + (n % period) as u16)));
        let cells = Vec::from_iter(cells);
        prop_assert_eq!(PackedCells::new(&cells).unpack(), cells);
    }
}
