//! Maps, in the first version of the pack and in the second.

use alloc::vec::Vec;

use super::bytes::{Reader, put_words};
use super::packed_cells::PackedCells;
use crate::map::{Cell, MAX_LAYERS, MAX_SIZE};
use crate::{MAX_MAP_LAYERS, MAX_MAP_SIZE, MapCell};

/// They are numbered from [`MAX_LAYERS`], and a draw call has a bit for each layer.
pub const MAX_IMAGE_LAYERS: usize = u32::BITS as usize - MAX_LAYERS;

/// The layers of a map whose art is all on the first sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    /// Cells in a row.
    pub width: usize,
    /// Rows.
    pub height: usize,
    /// From the back, each of `width * height` cells, row by row.
    pub layers: Vec<Vec<MapCell>>,
}

/// Any map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// Cells in a row, up to [`MAX_SIZE`].
    pub width: usize,
    /// Rows, up to [`MAX_SIZE`].
    pub height: usize,
    /// Up to [`MAX_LAYERS`], by number, each of `width * height` cells.
    pub layers: Vec<PackedCells>,
    /// How the layers are drawn, from the back. One that has no look is drawn plainly, after them.
    pub looks: Vec<Look>,
}

/// How one layer is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    /// The layer's number.
    pub layer: u8,
    /// Whether it is drawn only when it is asked for by number.
    pub is_hidden: bool,
    /// In pixels.
    pub offset: [i32; 2],
    /// How fast it scrolls, where 0 stands still and [`WITH_THE_MAP`](Self::WITH_THE_MAP) is usual.
    pub parallax: [i32; 2],
    /// What it shows, if it has no cells.
    pub image: Option<ImageLayer>,
}

/// A layer that is one picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ImageLayer {
    /// The picture's number.
    pub picture: u16,
    /// Whether it repeats across, and down.
    pub repeats: [bool; 2],
}

impl Default for Map {
    fn default() -> Self {
        Self { width: 128, height: 64, layers: Vec::new() }
    }
}

impl Map {
    pub(super) fn write(&self, to: &mut Vec<u8>) {
        put_words(to, [self.width as u16, self.height as u16]);
        put_words(to, self.layers.iter().flatten().map(|cell| cell.bits()));
    }

    pub(super) fn read(mut from: Reader) -> Option<Self> {
        let [width, height] = size(&mut from, MAX_MAP_SIZE)?;
        let layers = from
            .records(|from| Some(from.words(width * height)?.map(MapCell::from_bits).collect()))?;
        (layers.len() <= MAX_MAP_LAYERS).then_some(Self { width, height, layers })
    }

    /// The same map, packed.
    #[must_use]
    pub fn to_level(&self) -> Level {
        let layers = self.layers.iter().take(MAX_LAYERS).map(|layer| {
            let mut cells = Vec::from_iter(layer.iter().copied().map(Cell::from));
            cells.resize(self.width * self.height, Cell::EMPTY);
            PackedCells::new(&cells)
        });
        Level {
            width: self.width,
            height: self.height,
            layers: layers.collect(),
            looks: Vec::new(),
        }
    }
}

impl Level {
    /// Its cells as a `SpriteId` reads them.
    #[must_use]
    pub fn to_map(&self) -> Map {
        let layers =
            self.layers.iter().map(|layer| layer.unpack().into_iter().map(Cell::narrow).collect());
        Map { width: self.width, height: self.height, layers: layers.collect() }
    }

    pub(super) fn write(&self, to: &mut Vec<u8>) {
        put_words(to, [self.width as u16, self.height as u16]);
        to.extend([self.layers.len() as u8, self.looks.len() as u8]);
        self.layers.iter().for_each(|layer| layer.write(to));
        self.looks.iter().for_each(|look| look.write(to));
    }

    pub(super) fn read(from: &mut Reader) -> Option<Self> {
        let [width, height] = size(from, MAX_SIZE)?;
        let [layers, looks] = from.array()?.map(usize::from);
        if layers > MAX_LAYERS || looks > MAX_LAYERS + MAX_IMAGE_LAYERS {
            return None;
        }
        let layers =
            (0..layers).map(|_| PackedCells::read(from, width * height)).collect::<Option<_>>()?;
        let looks = (0..looks).map(|_| Look::read(from)).collect::<Option<_>>()?;
        Some(Self { width, height, layers, looks })
    }
}

impl Look {
    /// The parallax of a layer that has none.
    pub const WITH_THE_MAP: i32 = 1 << 16;

    /// A layer of cells with nothing special about it.
    #[must_use]
    pub const fn plain(layer: u8) -> Self {
        Self {
            layer,
            is_hidden: false,
            offset: [0; 2],
            parallax: [Self::WITH_THE_MAP; 2],
            image: None,
        }
    }

    fn write(&self, to: &mut Vec<u8>) {
        let ImageLayer { picture, repeats } =
            self.image.unwrap_or(ImageLayer { picture: 0, repeats: [false; 2] });
        let bits = [self.is_hidden, self.image.is_some(), repeats[0], repeats[1]];
        to.extend([self.layer, (0..).zip(bits).map(|(n, bit)| u8::from(bit) << n).sum()]);
        put_words(to, [picture]);
        to.extend(self.offset.into_iter().chain(self.parallax).flat_map(i32::to_le_bytes));
    }

    fn read(from: &mut Reader) -> Option<Self> {
        let (layer, bits, picture) = (from.u8()?, from.u8()?, from.u16()?);
        let [is_hidden, is_image, across, down] = [0, 1, 2, 3].map(|n| bits >> n & 1 != 0);
        let mut pair = || Some([from.u32()? as i32, from.u32()? as i32]);
        let image = is_image.then_some(ImageLayer { picture, repeats: [across, down] });
        (u32::from(layer) < u32::BITS).then_some(Self {
            layer,
            is_hidden,
            offset: pair()?,
            parallax: pair()?,
            image,
        })
    }
}

fn size(from: &mut Reader, limit: usize) -> Option<[usize; 2]> {
    let size = [from.u16()?, from.u16()?].map(usize::from);
    size.iter().all(|side| (1..=limit).contains(side)).then_some(size)
}
