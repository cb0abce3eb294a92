//! A game that is a program of its own: the player's executable, with a cartridge after it.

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
        let last = file.len().checked_sub(FOOTER_BYTES)?;
        let places = last.saturating_sub(MAX_BYTES_AFTER_FOOTER)..=last;
        places.rev().find_map(|place| Self::with_footer_at(file, place))
    }

    fn with_footer_at(file: &'a [u8], place: usize) -> Option<Self> {
        let footer = file[place..][..FOOTER_BYTES].strip_suffix(MAGIC)?;
        let starts = footer.strip_suffix(&VERSION.to_le_bytes())?.as_chunks().0;
        let start = |part: usize| usize::try_from(u64::from_le_bytes(starts[part])).ok();
        // The player's own code holds the magic too, but not after its place.
        let (cartridge, licenses) = start(0).zip(start(1)).filter(|_| start(2) == Some(place))?;
        Some(Self {
            player: file.get(..cartridge)?,
            cartridge: file.get(cartridge..licenses)?,
            licenses: str::from_utf8(file.get(licenses..place)?).ok()?,
        })
    }
}
