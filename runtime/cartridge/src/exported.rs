//! A game that is a program of its own: the player's executable, with a cartridge after it.

use std::io::{Read, Seek, SeekFrom};
use std::ops::Range;

const MAGIC: &[u8; 6] = b"R8GAME";
const VERSION: u16 = 1;
/// Where the cartridge, the licences and the footer itself start, then the version and the magic.
const FOOTER_BYTES: usize = 3 * size_of::<u64>() + size_of::<u16>() + MAGIC.len();
/// Signing a program for Windows puts its certificates after the footer.
const MAX_BYTES_AFTER_FOOTER: usize = 64 << 10;

/// The parts of an exported game's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExportedGame<'a> {
    /// The executable. It is empty in an app bundle, where that is a file of its own.
    pub player: &'a [u8],
    /// The cartridge's file.
    pub cartridge: &'a [u8],
    /// The licences of what the player is made of.
    pub licenses: &'a str,
}

impl<'a> ExportedGame<'a> {
    /// Where an app bundle keeps this file, within its `Contents`. An executable for macOS must end with its signature.
    pub const IN_BUNDLE: &'static str = "Resources/game.recre8";
    /// The comment that ends a zip of an exported game or page.
    pub const ZIP_COMMENT: &'static str = "Made by Recre8";

    /// The file.
    #[must_use]
    pub fn encode(&self) -> Vec<u8> {
        let (mut file, mut footer) = (Vec::new(), Vec::new());
        for part in [self.player, self.cartridge, self.licenses.as_bytes()] {
            file.extend(part);
            footer.extend((file.len() as u64).to_le_bytes());
        }
        file.extend([&footer[..], &VERSION.to_le_bytes(), MAGIC].concat());
        file
    }

    /// Whether `file` is a zip that Recre8 made of a game or a page.
    #[must_use]
    pub fn is_archive(file: &[u8]) -> bool {
        file.ends_with(Self::ZIP_COMMENT.as_bytes())
    }

    /// The parts of `file`, if it is an exported game.
    #[must_use]
    pub fn decode(file: &'a [u8]) -> Option<Self> {
        let Footer { cartridge, licenses, end } = Footer::find(file, 0)?;
        Some(Self {
            player: &file[..cartridge],
            cartridge: &file[cartridge..licenses],
            licenses: str::from_utf8(&file[licenses..end]).ok()?,
        })
    }

    /// The cartridge and the licences in `file`, if it is an exported game that can be read. The executable
    /// before them, which is most of the file, is not read.
    pub fn read_contents(mut file: impl Read + Seek) -> Option<(Vec<u8>, String)> {
        let length = usize::try_from(file.seek(SeekFrom::End(0)).ok()?).ok()?;
        let mut read = |part: Range<usize>| {
            let mut bytes = vec![0; part.len()];
            file.seek(SeekFrom::Start(part.start as u64)).ok()?;
            file.read_exact(&mut bytes).ok()?;
            Some(bytes)
        };
        let tail = length.saturating_sub(FOOTER_BYTES + MAX_BYTES_AFTER_FOOTER);
        let Footer { cartridge, licenses, end } = Footer::find(&read(tail..length)?, tail)?;
        Some((read(cartridge..licenses)?, String::from_utf8(read(licenses..end)?).ok()?))
    }
}

/// Where the cartridge and the licences start in the file, and where they end. These are in order.
struct Footer {
    cartridge: usize,
    licenses: usize,
    end: usize,
}

impl Footer {
    /// `tail` is the file from `offset` on.
    fn find(tail: &[u8], offset: usize) -> Option<Self> {
        let candidates = tail.windows(FOOTER_BYTES).enumerate().rev();
        candidates.take(MAX_BYTES_AFTER_FOOTER + 1).find_map(|(at, bytes)| {
            // The player's own code holds the magic too, but not after its own place in the file.
            Self::parse(bytes).filter(|footer| footer.end == offset + at)
        })
    }

    fn parse(bytes: &[u8]) -> Option<Self> {
        let places = bytes.strip_suffix(MAGIC)?.strip_suffix(&VERSION.to_le_bytes())?.as_chunks().0;
        let place = |part: usize| usize::try_from(u64::from_le_bytes(places[part])).ok();
        let (cartridge, licenses, end) = (place(0)?, place(1)?, place(2)?);
        (cartridge <= licenses && licenses <= end).then_some(Self { cartridge, licenses, end })
    }
}
