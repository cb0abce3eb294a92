//! The asset pack: the bytes in which a cart's assets reach the host. `docs/formats.md` lays it out.

use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt;

use crate::{DisplayColor, MAX_MAP_LAYERS, MAX_MAP_SIZE, MapCell, SHEET_SIZE};

const MAGIC: &[u8; 4] = b"R8AS";
const VERSION: u8 = 1;

/// How many pixels the sheet has.
pub const SHEET_PIXELS: usize = (SHEET_SIZE * SHEET_SIZE) as usize;
/// A sheet pixel that is never drawn.
pub const CLEAR: u8 = 255;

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
    /// The map.
    pub map: Map,
    /// The effects and patterns, still packed.
    pub sound: Vec<u8>,
}

/// The layers of a map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    /// Cells in a row, up to [`MAX_MAP_SIZE`].
    pub width: usize,
    /// Rows, up to [`MAX_MAP_SIZE`].
    pub height: usize,
    /// Up to [`MAX_MAP_LAYERS`] layers from the back, each of `width * height` cells, row by row.
    pub layers: Vec<Vec<MapCell>>,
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

impl Default for Map {
    fn default() -> Self {
        Self { width: 128, height: 64, layers: Vec::new() }
    }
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
        }
    }
}

impl Pack {
    /// The pack as bytes, without the chunks that hold their defaults.
    #[must_use]
    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = [&MAGIC[..], &[VERSION]].concat();
        for ((tag, content), (_, default)) in
            self.chunks().into_iter().zip(Self::default().chunks())
        {
            if content != default {
                bytes.extend(tag);
                bytes.extend((content.len() as u32).to_le_bytes());
                bytes.extend(content);
            }
        }
        bytes
    }

    fn chunks(&self) -> [(&'static [u8; 4], Vec<u8>); 6] {
        let size = [self.map.width as u16, self.map.height as u16];
        let cells = self.map.layers.iter().flatten().map(|cell| cell.bits());
        [
            (b"SHET", self.sheet.clone()),
            (b"TRAN", self.transparent.to_le_bytes().to_vec()),
            (b"FLAG", self.flags.to_vec()),
            (b"PALT", self.palette.concat()),
            (b"MAPS", size.into_iter().chain(cells).flat_map(u16::to_le_bytes).collect()),
            (b"SOND", self.sound.clone()),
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
            Some([VERSION, rest @ ..]) => rest,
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
        Ok(pack)
    }

    fn read_chunk(&mut self, tag: &[u8; 4], content: &[u8]) -> Option<()> {
        match tag {
            b"SHET" => {
                let pixels = self.sheet.get_mut(..content.len())?;
                for (pixel, &byte) in pixels.iter_mut().zip(content) {
                    *pixel = if byte < 16 { byte } else { CLEAR };
                }
            }
            b"TRAN" => self.transparent = u16::from_le_bytes(content.try_into().ok()?),
            b"FLAG" => self.flags.get_mut(..content.len())?.copy_from_slice(content),
            b"PALT" => self.palette = content.as_chunks().0.try_into().ok()?,
            b"MAPS" => self.map = read_map(content)?,
            b"SOND" => self.sound = content.to_vec(),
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

fn read_map(content: &[u8]) -> Option<Map> {
    let ([width, height, cells @ ..], []) = content.as_chunks::<2>() else {
        return None;
    };
    let [width, height] = [width, height].map(|side| usize::from(u16::from_le_bytes(*side)));
    let area = width * height;
    let fits =
        width.max(height) <= MAX_MAP_SIZE && area > 0 && cells.len() <= area * MAX_MAP_LAYERS;
    let cell = |bits: &[u8; 2]| MapCell::from_bits(u16::from_le_bytes(*bits));
    (fits && cells.len() % area == 0).then(|| Map {
        width,
        height,
        layers: cells.chunks(area).map(|layer| layer.iter().map(cell).collect()).collect(),
    })
}
