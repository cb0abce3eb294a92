//! The pixels of a cel: an image, or a map of tiles.

use std::collections::BTreeMap;
use std::io::Read;

use aseprite_loader::binary::chunks::cel::{CelChunk, CelContent};
use aseprite_loader::binary::chunks::layer::{LayerChunk, LayerFlags};
use flate2::read::ZlibDecoder;

use super::document::{Document, Rgba, damaged};
use crate::picture::Picture;

/// For the cels and the frames of a whole file.
const MAX_WORK_BYTES: usize = 256 << 20;

/// The part of a cel that is on the canvas.
pub struct Patch {
    pub corner: [usize; 2],
    pub picture: Picture<Rgba>,
}

/// Unpacks the cels of one file, within one budget.
pub struct Cels<'a> {
    document: &'a Document<'a>,
    pixel_bytes: usize,
    tilesets: BTreeMap<u32, Vec<u8>>,
    spent: usize,
}

impl<'a> Cels<'a> {
    pub fn new(document: &'a Document<'a>) -> Result<Self, String> {
        let pixel_bytes = document
            .header
            .color_depth
            .pixel_size()
            .ok_or_else(|| damaged("its colour mode is unknown"))?;
        Ok(Self { document, pixel_bytes, tilesets: BTreeMap::new(), spent: 0 })
    }

    /// A clear picture of the file's size.
    pub fn canvas(&mut self) -> Result<Picture<Rgba>, String> {
        let [width, height] =
            [self.document.header.width, self.document.header.height].map(usize::from);
        self.spend(width * height * 4)?;
        Ok(Picture { width, height, pixels: vec![[0; 4]; width * height] })
    }

    fn spend(&mut self, bytes: usize) -> Result<(), String> {
        self.spent = self.spent.saturating_add(bytes);
        if self.spent > MAX_WORK_BYTES {
            return Err(format!(
                "its layers unpack to over {} MiB; merge layers, or crop them to the canvas",
                MAX_WORK_BYTES >> 20
            ));
        }
        Ok(())
    }

    fn unpack(
        &mut self,
        data: &[u8],
        is_compressed: bool,
        sizes: [usize; 3],
    ) -> Result<Vec<u8>, String> {
        let length = sizes.into_iter().fold(1, usize::saturating_mul);
        self.spend(length)?;
        let reader: Box<dyn Read> =
            if is_compressed { Box::new(ZlibDecoder::new(data)) } else { Box::new(data) };
        let mut bytes = Vec::new();
        // The byte too many makes the decoder reach its checksum.
        match reader.take(length as u64 + 1).read_to_end(&mut bytes) {
            Ok(read) if read >= length => Ok(bytes),
            _ => Err(damaged("some pixels are damaged")),
        }
    }

    pub fn patch(
        &mut self,
        cel: &CelChunk<'_>,
        layer: &LayerChunk<'_>,
        palette: &[Rgba; 256],
    ) -> Result<Patch, String> {
        let (pixel_bytes, document) = (self.pixel_bytes, self.document);
        let clear_index = (!layer.flags.contains(LayerFlags::BACKGROUND))
            .then_some(document.header.transparent_index);
        let color =
            |bytes: &[u8], at: usize| match *bytes.get(at * pixel_bytes..)?.get(..pixel_bytes)? {
                [index] if Some(index) != clear_index => Some(palette[usize::from(index)]),
                [grey, alpha] => Some([grey, grey, grey, alpha]),
                [red, green, blue, alpha] => Some([red, green, blue, alpha]),
                _ => None,
            };
        let canvas = [document.header.width, document.header.height].map(usize::from);
        let patch = match cel.content {
            CelContent::Image(ref image) => {
                let [width, height] = [image.width, image.height].map(usize::from);
                let bytes =
                    self.unpack(image.data, image.compressed, [width, height, pixel_bytes])?;
                paint(canvas, cel, [width, height], |x, y| color(&bytes, y * width + x))
            }
            // The crate has the masks of the two flips the wrong way round.
            CelContent::CompressedTilemap {
                width,
                height,
                bits_per_tile: 32,
                bitmask_tile_id: number_mask,
                bitmask_y_flip: x_mask,
                bitmask_x_flip: y_mask,
                bitmask_diagonal_flip: diagonal_mask,
                data,
            } => {
                let [columns, rows] = [width, height].map(usize::from);
                let cells = self.unpack(data, true, [columns, rows, 4])?;
                let (tiles, [wide, high]) = self.tileset(layer)?;
                paint(canvas, cel, [columns * wide, rows * high], |x, y| {
                    let cell =
                        u32::from_le_bytes(cells.as_chunks().0[y / high * columns + x / wide]);
                    let x = if cell & x_mask == 0 { x % wide } else { wide - 1 - x % wide };
                    let y = if cell & y_mask == 0 { y % high } else { high - 1 - y % high };
                    let (x, y) = if cell & diagonal_mask == 0 { (x, y) } else { (y, x) };
                    let first = ((cell & number_mask) as usize)
                        .checked_mul(wide * high)
                        .filter(|&first| first < tiles.len())?;
                    color(tiles, first + y * wide + x).filter(|_| x < wide && y < high)
                })
            }
            _ => {
                return Err(format!(
                    "layer {:?} has a kind of cel that Recre8 can't read; flatten it, or export a PNG",
                    layer.name
                ));
            }
        };
        // A few tiles can cover a great many pixels.
        if !matches!(cel.content, CelContent::Image(_)) {
            self.spend(patch.picture.pixels.len() * 4)?;
        }
        Ok(patch)
    }

    /// The pixels of a layer's tiles, one below another, and the size of each.
    fn tileset(&mut self, layer: &LayerChunk<'_>) -> Result<(&[u8], [usize; 2]), String> {
        let found =
            self.document.tilesets.iter().find(|tileset| Some(tileset.id) == layer.tileset_index);
        let Some((tileset, tiles)) =
            found.and_then(|tileset| Some((tileset, tileset.tiles.as_ref()?)))
        else {
            return Err(format!(
                "the tiles of layer {:?} are not in the file; convert it to an ordinary layer",
                layer.name
            ));
        };
        let [wide, high] = [tileset.width, tileset.height].map(usize::from);
        if !self.tilesets.contains_key(&tileset.id) {
            let pixels = self.unpack(
                tiles.data,
                true,
                [wide * high, tileset.number_of_tiles as usize, self.pixel_bytes],
            )?;
            self.tilesets.insert(tileset.id, pixels);
        }
        Ok((&self.tilesets[&tileset.id], [wide, high]))
    }
}

/// A cel may reach past the canvas on any side.
fn paint(
    canvas: [usize; 2],
    cel: &CelChunk<'_>,
    size: [usize; 2],
    color: impl Fn(usize, usize) -> Option<Rgba>,
) -> Patch {
    let [(left, cut_left, width), (top, cut_top, height)] = [0, 1].map(|axis| {
        let start = [cel.x, cel.y][axis];
        let (first, cut) = (start.max(0) as usize, usize::from(start.min(0).unsigned_abs()));
        (first, cut, size[axis].saturating_sub(cut).min(canvas[axis].saturating_sub(first)))
    });
    let pixel = |x, y| color(cut_left + x, cut_top + y).unwrap_or_default();
    Patch { corner: [left, top], picture: Picture::from_fn(width, height, pixel) }
}
