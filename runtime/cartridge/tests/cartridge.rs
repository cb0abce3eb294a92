//! Writing and reading cartridges.

use std::io::{self, Cursor, Read, Seek, SeekFrom};

use proptest::prelude::*;
use recre8_cartridge::limits::{MAX_CARTRIDGE_BYTES, MAX_UNPACKED_BYTES};
use recre8_cartridge::{Cartridge, CartridgeError, Details, ExportedGame, SourceFile};
use recre8_machine::Picture;
use recre8_seeded::seeded;

fn sample() -> Cartridge {
    let mut wasm = b"\0asm\x01\0\0\0".to_vec();
    Details::new("id", "A\u{1b}[2J\nauthor=title", "Ünal").append_to(&mut wasm);
    let label = Picture::new(&[3; 128 * 128], [[9, 8, 7]; 16]);
    Cartridge::new(wasm, label, vec![SourceFile::new("src/lib.rs", b"//".into()).unwrap()])
}

fn chunk_start(file: &[u8]) -> usize {
    file.windows(4).position(|bytes| bytes == b"reCa").unwrap() - 4
}

/// A cartridge around `records`, with a checksum that is right.
fn holding(records: &[u8]) -> Vec<u8> {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(records, 1);
    let content = [&[1, 0], &crc32fast::hash(&packed).to_le_bytes()[..], &packed].concat();
    let file = sample().encode().unwrap();
    let framed = [&(content.len() as u32).to_be_bytes()[..], b"reCa", &content, &[0; 4]].concat();
    [&file[..chunk_start(&file)], &framed, &file[file.len() - 12..]].concat()
}

/// A cartridge of names and contents in turn.
fn holding_parts(parts: &[&str]) -> Vec<u8> {
    let framed = |part: &&str| [&(part.len() as u32).to_le_bytes(), part.as_bytes()].concat();
    holding(&parts.iter().flat_map(framed).collect::<Vec<_>>())
}

#[test]
fn of_two_carts_in_a_cartridge_every_reader_takes_the_first() {
    let [label, other_label] = ["a", "b"].map(|byte| byte.repeat(128 * 128 + 48));
    let file = holding_parts(&[
        "cart.wasm",
        "1",
        "label",
        &label,
        "cart.wasm",
        "2",
        "label",
        &other_label,
    ]);
    assert_eq!(Cartridge::decode(&file).unwrap().wasm, b"1");
    assert_eq!(Cartridge::decode(&file), Cartridge::decode_without_source(&file));
}

#[test]
fn a_cartridge_is_a_real_png_that_shows_its_label_and_reads_back() {
    let file = sample().encode().unwrap();
    assert_eq!(Cartridge::decode(&file), Ok(sample()));
    let bare = Cartridge::new(sample().wasm, sample().label, Vec::new());
    assert_eq!(Cartridge::decode_without_source(&file), Ok(bare));

    let mut decoder = png::Decoder::new(Cursor::new(&file));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut rgb = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut rgb).unwrap();
    reader.finish().unwrap();
    assert_eq!(rgb[200 * frame.line_size + 200 * 3..][..3], [9, 8, 7]);
}

#[test]
fn details_are_single_lines_with_no_control_codes() {
    let details = Details::read(&sample().wasm);
    assert_eq!((details.title.as_str(), details.author.as_str()), ("A [2J author=title", "Ünal"));
}

#[test]
fn each_kind_of_harm_is_refused_by_name() {
    let file = sample().encode().unwrap();
    let altered = |offset: usize| {
        let mut altered = file.clone();
        altered[chunk_start(&file) + offset] += 1;
        Cartridge::decode(&altered)
    };
    assert_eq!(altered(8), Err(CartridgeError::Newer(2)));
    assert_eq!(altered(20), Err(CartridgeError::Damaged("its checksum does not match")));
    assert_eq!(Cartridge::decode(&sample().label.to_png(1)), Err(CartridgeError::NoCart));
    assert_eq!(Cartridge::decode(b"\xff\xd8\xff a JPEG"), Err(CartridgeError::NotPng));
    assert_eq!(Cartridge::decode(&vec![0; MAX_CARTRIDGE_BYTES + 1]), Err(CartridgeError::TooLarge));
    for length in 0..file.len() {
        assert_eq!(Cartridge::decode(&file[..length]), Err(CartridgeError::Cut));
    }
}

#[test]
fn decompression_is_capped() {
    assert_eq!(
        Cartridge::decode(&holding(&vec![0; MAX_UNPACKED_BYTES + 1])),
        Err(CartridgeError::TooLarge)
    );
}

#[test]
fn a_path_that_could_leave_the_folder_is_refused() {
    let with_source = |path: &str| {
        Cartridge::decode(&holding_parts(&["cart.wasm", "", &format!("source/{path}"), ""]))
    };
    assert!(with_source("assets/my art.png").is_ok());
    for path in [
        "../x",
        "a/../../x",
        "/etc/x",
        "a\\..\\x",
        "C:x",
        "",
        "a//b",
        ".GIT/config",
        "nul.txt",
        "a\nb",
    ] {
        assert!(matches!(with_source(path), Err(CartridgeError::Damaged(_))), "{path}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn an_altered_cartridge_is_refused_or_unharmed(changes: Vec<(prop::sample::Index, u8)>) {
        let mut file = sample().encode().unwrap();
        for (at, byte) in changes.into_iter().take(3) {
            *at.get_mut(&mut file) = byte;
        }
        prop_assert!(Cartridge::decode(&file).ok().is_none_or(|cartridge| cartridge == sample()));
    }

    #[test]
    fn records_that_name_no_code_are_refused(records in prop::collection::vec(0..4_u8, 0..40)) {
        prop_assert!(Cartridge::decode(&holding(&records)).is_err());
    }
}

#[test]
fn an_exported_game_is_found_when_signed_and_not_when_cut_or_moved() {
    let game = ExportedGame { player: b"code R8GAME", cartridge: b"cart", licenses: "MIT" };
    let file = game.encode();
    assert_eq!(ExportedGame::decode(&file), Some(game));
    assert_eq!(ExportedGame::decode(&[&file[..], &[7; 9000]].concat()), Some(game));
    assert_eq!(ExportedGame::decode(&[b"zip", &file[..]].concat()), None);
    assert!((0..file.len()).all(|length| ExportedGame::decode(&file[..length]).is_none()));
}

/// A file whose first `.1` bytes can't be read.
struct BadStart(Cursor<Vec<u8>>, u64);

impl Read for BadStart {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        assert!(self.0.position() >= self.1, "a read at {}", self.0.position());
        self.0.read(into)
    }
}

impl Seek for BadStart {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.0.seek(to)
    }
}

#[test]
fn an_exported_game_is_read_without_its_executable_however_long_its_signature() {
    let (player, cartridge) = (&[1; 100_000], &[2; 70_000]);
    let file = ExportedGame { player, cartridge, licenses: "MIT" }.encode();
    let read = |signature: usize| {
        let signed = [file.clone(), vec![7; signature]].concat();
        ExportedGame::read_contents(BadStart(Cursor::new(signed), player.len() as u64))
    };
    let contents = Some((cartridge.to_vec(), "MIT".to_owned()));
    assert!([0, 64 << 10, (64 << 10) + 1].map(read) == [contents.clone(), contents, None]);
    assert_eq!(ExportedGame::read_contents(Cursor::new(b"short")), None);
}
