//! The asset pack: the bytes in which a cart's assets reach the host. `docs/formats.md` lays it out.

mod art;
mod bytes;
mod font;
mod level;
mod packed_cells;

use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt;

pub use art::{Animation, CLEAR, CellArt, CellPicture, CellPixels, MAX_PICTURE_CELLS};
use bytes::Reader;
pub use font::{FontArt, GlyphArt, MAX_FONTS};
pub use level::{ImageLayer, Level, Look, MAX_IMAGE_LAYERS, Map};
pub use packed_cells::PackedCells;

use crate::map::MAX_CELLS;
use crate::{DisplayColor, SHEET_SIZE};

const MAGIC: &[u8; 4] = b"R8AS";
/// The newest. A pack is written as the lowest version that holds it.
const VERSION: u8 = 3;

/// How many pixels the sheet has.
pub const SHEET_PIXELS: usize = (SHEET_SIZE * SHEET_SIZE) as usize;

/// A cart's assets, unpacked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pack {
    /// [`SHEET_PIXELS`] pixels, row by row: a colour, or [`CLEAR`].
    pub sheet: Vec<u8>,
    /// Bit `n` makes colour `n` start transparent.
    pub transparent: u16,
    /// The flags of each sprite.
    pub flags: [u8; 256],
    /// Red, green and blue for each colour.
    pub palette: [[u8; 3]; 16],
    /// The map, unless there are `levels`. It is then the first of those, as a `SpriteId` reads it.
    pub map: Map,
    /// The effects and patterns, still packed.
    pub sound: Vec<u8>,
    /// The cells from number 256 on.
    pub more_cells: Vec<CellArt>,
    /// The pictures that don't lie in one piece on the first sheet.
    pub pictures: Vec<CellPicture>,
    /// The cells that a map animates.
    pub animations: Vec<Animation>,
    /// The maps, if `map` can't hold them. [`set_levels`](Self::set_levels) keeps both in step.
    pub levels: Vec<Level>,
    /// The cart's own fonts.
    pub fonts: Vec<FontArt>,
}

/// Why bytes are not an asset pack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackError(alloc::string::String);

impl fmt::Display for PackError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl core::error::Error for PackError {}

fn damaged(what: &str) -> PackError {
    PackError(format!("the cart's asset pack is damaged ({what}); build the cart again"))
}

impl Default for Pack {
    fn default() -> Self {
        Self {
            sheet: vec![0; SHEET_PIXELS],
            transparent: 1,
            flags: [0; 256],
            palette: core::array::from_fn(|n| DisplayColor::new(n as u8).rgb()),
            map: Map::default(),
            sound: Vec::new(),
            more_cells: Vec::new(),
            pictures: Vec::new(),
            animations: Vec::new(),
            levels: Vec::new(),
            fonts: Vec::new(),
        }
    }
}

impl Pack {
    /// Replaces the maps.
    pub fn set_levels(&mut self, levels: Vec<Level>) {
        self.map = levels.first().map(Level::to_map).unwrap_or_default();
        self.levels = levels;
    }

    /// The pack as bytes, without the chunks that hold their defaults.
    #[must_use]
    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = [&MAGIC[..], &[1]].concat();
        for ((tag, version, content), (.., default)) in
            self.chunks().into_iter().zip(Self::default().chunks())
        {
            if content != default {
                bytes[MAGIC.len()] = version;
                bytes.extend(tag);
                bytes.extend((content.len() as u32).to_le_bytes());
                bytes.extend(content);
            }
        }
        bytes
    }

    /// Each with the version that brought it, in the order of those.
    fn chunks(&self) -> [(&'static [u8; 4], u8, Vec<u8>); 11] {
        fn written<T>(records: &[T], write: fn(&T, &mut Vec<u8>)) -> Vec<u8> {
            let mut bytes = Vec::new();
            records.iter().for_each(|record| write(record, &mut bytes));
            bytes
        }
        let map = if self.levels.is_empty() { &self.map } else { &Map::default() };
        [
            (b"SHET", 1, self.sheet.clone()),
            (b"TRAN", 1, self.transparent.to_le_bytes().to_vec()),
            (b"FLAG", 1, self.flags.to_vec()),
            (b"PALT", 1, self.palette.concat()),
            (b"MAPS", 1, written(core::slice::from_ref(map), Map::write)),
            (b"SOND", 1, self.sound.clone()),
            (b"CELS", 2, written(&self.more_cells, CellArt::write)),
            (b"PICS", 2, written(&self.pictures, CellPicture::write)),
            (b"ANIM", 2, written(&self.animations, Animation::write)),
            (b"LEVL", 2, written(&self.levels, Level::write)),
            (b"FONT", 3, written(&self.fonts, FontArt::write)),
        ]
    }

    /// Reads a pack.
    ///
    /// # Errors
    ///
    /// If the bytes are damaged, or from a later version.
    pub fn decode(bytes: &[u8]) -> Result<Self, PackError> {
        let mut pack = Self::default();
        let mut rest = match bytes.strip_prefix(MAGIC) {
            None if bytes.is_empty() => bytes,
            Some([1..=VERSION, rest @ ..]) => rest,
            Some([version, ..]) if *version > VERSION => {
                return Err(PackError(format!(
                    "the cart's asset pack is version {version}, and this console reads {VERSION}; update Recre8"
                )));
            }
            _ => return Err(damaged("its header")),
        };
        while !rest.is_empty() {
            let (tag, content, after) =
                split_chunk(rest).ok_or_else(|| damaged("it is cut short"))?;
            pack.read_chunk(tag, content)
                .ok_or_else(|| damaged(&format!("chunk {}", tag.escape_ascii())))?;
            rest = after;
        }
        if let Some(first) = pack.levels.first() {
            pack.map = first.to_map();
        }
        Ok(pack)
    }

    fn read_chunk(&mut self, tag: &[u8; 4], content: &[u8]) -> Option<()> {
        match tag {
            b"SHET" => {
                let pixels = self.sheet.get_mut(..content.len())?;
                for (pixel, &byte) in pixels.iter_mut().zip(content) {
                    *pixel = art::color_or_clear(byte);
                }
            }
            b"TRAN" => self.transparent = u16::from_le_bytes(content.try_into().ok()?),
            b"FLAG" => self.flags.get_mut(..content.len())?.copy_from_slice(content),
            b"PALT" => self.palette = content.as_chunks().0.try_into().ok()?,
            b"MAPS" => self.map = Map::read(Reader(content))?,
            b"SOND" => self.sound = content.to_vec(),
            b"CELS" => {
                let cells = Reader(content).records(CellArt::read);
                self.more_cells =
                    cells.filter(|cells| self.flags.len() + cells.len() <= MAX_CELLS)?;
            }
            b"PICS" => self.pictures = Reader(content).records(CellPicture::read)?,
            b"ANIM" => self.animations = Reader(content).records(Animation::read)?,
            b"LEVL" => self.levels = Reader(content).records(Level::read)?,
            b"FONT" => {
                let fonts = Reader(content).records(FontArt::read);
                self.fonts = fonts.filter(|fonts| fonts.len() <= MAX_FONTS)?;
            }
            _ => return None,
        }
        Some(())
    }
}

fn split_chunk(bytes: &[u8]) -> Option<(&[u8; 4], &[u8], &[u8])> {
    let (tag, rest) = bytes.split_first_chunk()?;
    let (length, rest) = rest.split_first_chunk()?;
    let (content, after) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
    Some((tag, content, after))
}
