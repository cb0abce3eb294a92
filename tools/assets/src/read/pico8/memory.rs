//! A cart's data, as PICO-8 lays it out.

use std::ops::Range;

use recre8::{MapCell, SpriteId};

use crate::picture::{Picture, SIDE};
use crate::read::png_file;

pub const SHEET: Range<usize> = 0..0x2000;
/// The lower half of the sheet is also the lower half of the map.
const SHARED: Range<usize> = 0x1000..0x2000;
pub const MAP: Range<usize> = 0x2000..0x3000;
pub const FLAGS: Range<usize> = 0x3000..0x3100;
pub const PATTERNS: Range<usize> = 0x3100..0x3200;
pub const EFFECTS: Range<usize> = 0x3200..0x4300;
const CHECKED: Range<usize> = 0..0x8000;
const CHECKSUM: Range<usize> = 0x8006..0x801a;

pub struct Memory(pub Vec<u8>);

impl Memory {
    pub fn sheet(&self) -> Picture<u8> {
        let pixels = self.0[SHEET].iter().flat_map(|pair| [pair & 15, pair >> 4]).collect();
        Picture { width: SIDE, height: SIDE, pixels }
    }

    pub fn map(&self) -> Picture<MapCell> {
        let cells =
            self.0[MAP].iter().chain(&self.0[SHARED]).map(|&sprite| SpriteId(sprite).into());
        Picture { width: 128, height: 64, pixels: cells.collect() }
    }

    pub fn flags(&self) -> &[u8] {
        &self.0[FLAGS]
    }

    pub fn sound(&self) -> &[u8] {
        &self.0[PATTERNS.start..EFFECTS.end]
    }

    /// Whether the first pattern has a channel that is not silenced.
    pub fn has_music(&self) -> bool {
        self.0[PATTERNS][..4].iter().any(|channel| channel & 0x40 == 0)
    }
}

/// Each pixel carries a byte in the two lowest bits of its channels.
pub fn from_png(file: &[u8]) -> Result<Memory, String> {
    const WAY_OUT: &str =
        "an editor or an image host may have changed it, so get the original file";
    let Picture { width, height, pixels } = png_file::decode(file)?.picture;
    if (width, height) != (160, 205) {
        return Err(format!("it is {width}x{height}, and a PICO-8 cart is 160x205; {WAY_OUT}"));
    }
    if pixels.iter().all(|pixel| pixel[3] == 255) {
        return Err(format!(
            "it has the size of a PICO-8 cart, but no data in its alpha channel; {WAY_OUT}"
        ));
    }
    let byte = |[red, green, blue, alpha]: [u8; 4]| {
        alpha << 6 | (red & 3) << 4 | (green & 3) << 2 | blue & 3
    };
    let bytes: Vec<u8> = pixels.into_iter().map(byte).collect();
    // Older carts have no checksum.
    let stated = &bytes[CHECKSUM];
    if stated != [0; 20] && stated != sha1_smol::Sha1::from(&bytes[CHECKED]).digest().bytes() {
        return Err(format!("its data does not match its checksum; {WAY_OUT}"));
    }
    Ok(Memory(bytes))
}
