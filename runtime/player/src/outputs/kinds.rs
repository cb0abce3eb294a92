//! Telling a file that Recre8 wrote from a person's own file in the same format.

use std::io::Cursor;

use recre8_cartridge::{Cartridge, Details, ExportedGame};
use recre8_machine::replay::{Check, Replay};
use recre8_machine::{SIDE, ScreenHash, encode_indexed_png, encode_wav};

use crate::gif;

/// What a command writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutputKind {
    /// A replay that was recorded, and not typed.
    Recording,
    /// A PNG of the screen.
    Screenshot,
    /// A hash for each frame.
    Hashes,
    /// A GIF of play.
    Gif,
    /// The sound of play.
    Wav,
    /// A cartridge.
    Cartridge,
    /// A cart as wasm.
    Wasm,
    /// A web page.
    Page,
    /// A game as a program of its own.
    Program,
    /// A zip of a page or a program.
    Archive,
}

impl OutputKind {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Recording => "an unedited recording",
            Self::Screenshot => "a screenshot that Recre8 took",
            Self::Hashes => "a list of hashes",
            Self::Gif => "a GIF that Recre8 made",
            Self::Wav => "sound that Recre8 recorded",
            Self::Cartridge => "a cartridge",
            Self::Wasm => "a cart's wasm",
            Self::Page => "a page that Recre8 made",
            Self::Program => "a game that Recre8 exported",
            Self::Archive => "a zip that Recre8 made",
        }
    }

    pub(super) fn is_kind_of(self, file: &[u8]) -> bool {
        let text = || str::from_utf8(file).ok();
        match self {
            Self::Recording => text().is_some_and(is_recording),
            Self::Screenshot => encode_again(file).is_some_and(|again| again == file),
            Self::Hashes => text().is_some_and(|text| {
                text.lines().all(|line| line.len() == 16 && line.parse::<ScreenHash>().is_ok())
            }),
            Self::Gif => gif::is_ours(file),
            Self::Wav => is_our_wav(file),
            Self::Cartridge => Cartridge::decode_without_source(file).is_ok(),
            Self::Wasm => !Details::read(file).id.is_empty(),
            Self::Page => text()
                .is_some_and(|text| text.contains(r#"<meta name="generator" content="Recre8">"#)),
            Self::Program => ExportedGame::decode(file).is_some(),
            Self::Archive => ExportedGame::is_archive(file),
        }
    }
}

/// `fuzz` puts what it found in a comment above its recording.
fn is_recording(text: &str) -> bool {
    let text = text
        .strip_prefix("# ")
        .and_then(|rest| rest.split_once('\n'))
        .map_or(text, |(_, rest)| rest);
    text.parse::<Replay>().is_ok_and(|replay| {
        replay.marks.iter().all(|mark| matches!(mark.check, Check::Hash(_)))
            && replay.to_string() == text
    })
}

/// A picture of the screen's shape, as our encoder writes it. No editor's file has the very same bytes.
fn encode_again(file: &[u8]) -> Option<Vec<u8>> {
    const LARGEST_SCALE: usize = 32;
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().ok()?;
    let (side, palette) =
        (reader.info().width as usize, reader.info().palette.clone()?.into_owned());
    let is_screen = side.is_multiple_of(SIDE) && side <= LARGEST_SCALE * SIDE;
    let mut pixels =
        vec![0; reader.output_buffer_size().filter(|&size| is_screen && size == side * side)?];
    reader.next_frame(&mut pixels).ok()?;
    Some(encode_indexed_png(&pixels, side, palette.as_chunks().0, 1))
}

fn is_our_wav(file: &[u8]) -> bool {
    // All of the header but the two lengths.
    const FORMAT: std::ops::Range<usize> = 8..40;
    file.get(FORMAT) == encode_wav(&[]).get(FORMAT)
}
