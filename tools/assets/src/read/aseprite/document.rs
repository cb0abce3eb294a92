//! The parts of an Aseprite file that decide its pixels, its timing and its slices.

use aseprite_loader::binary::chunks::cel::{CelChunk, parse_cel_chunk};
use aseprite_loader::binary::chunks::layer::{LayerChunk, parse_layer_chunk};
use aseprite_loader::binary::chunks::old_palette::parse_old_palette_chunk;
use aseprite_loader::binary::chunks::palette::parse_palette_entry;
use aseprite_loader::binary::chunks::slice::{SliceChunk, parse_slice_chunk};
use aseprite_loader::binary::chunks::tags::{Tag, parse_tags_chunk};
use aseprite_loader::binary::chunks::tileset::{TilesetChunk, parse_tileset_chunk};
use aseprite_loader::binary::header::{Header, parse_header};
use aseprite_loader::binary::scalars::Color;

use crate::read::png_file::MAX_SIDE;

const MAX_FRAMES: u16 = 1024;
const MAX_LAYERS: usize = 1024;
const MAX_TAGS: usize = 1024;

const OLD_PALETTE: u16 = 0x0004;
const OLD_SIX_BIT_PALETTE: u16 = 0x0011;
const LAYER: u16 = 0x2004;
const CEL: u16 = 0x2005;
const TAGS: u16 = 0x2018;
const PALETTE: u16 = 0x2019;
const SLICE: u16 = 0x2022;
const TILESET: u16 = 0x2023;

pub type Rgba = [u8; 4];

pub struct Document<'a> {
    pub header: Header,
    pub layers: Vec<LayerChunk<'a>>,
    pub tilesets: Vec<TilesetChunk<'a>>,
    pub tags: Vec<Tag<'a>>,
    pub slices: Vec<SliceChunk<'a>>,
    pub frames: Vec<Frame<'a>>,
    has_new_palette: bool,
}

pub struct Frame<'a> {
    pub milliseconds: u16,
    pub cels: Vec<CelChunk<'a>>,
    /// It can change from frame to frame.
    pub palette: [Rgba; 256],
}

pub fn damaged(what: &str) -> String {
    format!("it is not a whole Aseprite file ({what}); save it again")
}

impl<'a> Document<'a> {
    /// Walks the chunks itself, so that one that it has no use for can't get a file refused.
    pub fn parse(file: &'a [u8]) -> Result<Self, String> {
        let (mut rest, header) = parse_header(file).map_err(|_| damaged("its header is wrong"))?;
        let Header { width, height, frames, .. } = header;
        if usize::from(width.max(height)) > MAX_SIDE {
            return Err(format!(
                "it is {width}x{height}, and the limit is {MAX_SIDE}x{MAX_SIDE}; make it smaller with Sprite > Canvas Size or Sprite Size"
            ));
        }
        if frames > MAX_FRAMES {
            return Err(format!(
                "it has {frames} frames, and the limit is {MAX_FRAMES}; take some out"
            ));
        }
        if width.min(height).min(frames) == 0 {
            return Err(damaged("it has no pixels"));
        }
        let mut document = Self {
            header,
            layers: Vec::new(),
            tilesets: Vec::new(),
            tags: Vec::new(),
            slices: Vec::new(),
            frames: Vec::new(),
            has_new_palette: false,
        };
        for number in 1..=frames {
            let read = take_sized(&mut rest).and_then(|frame| document.read_frame(frame));
            read.ok_or_else(|| damaged(&format!("frame {number} is cut short or damaged")))?;
            if document.layers.len() > MAX_LAYERS
                || document.tags.len().max(document.slices.len()) > MAX_TAGS
            {
                return Err(format!(
                    "it has over {MAX_LAYERS} layers or {MAX_TAGS} tags or slices; merge or delete some"
                ));
            }
        }
        Ok(document)
    }

    fn read_frame(&mut self, bytes: &'a [u8]) -> Option<()> {
        let ([0xfa, 0xf1, _, _, low, high, ..], mut chunks) = bytes.split_first_chunk::<12>()?
        else {
            return None;
        };
        let palette = self.frames.last().map_or([[0; 4]; 256], |previous| previous.palette);
        let mut frame =
            Frame { milliseconds: u16::from_le_bytes([*low, *high]), cels: Vec::new(), palette };
        while !chunks.is_empty() {
            let (kind, chunk) = take_sized(&mut chunks)?.split_first_chunk()?;
            match u16::from_le_bytes(*kind) {
                LAYER => self.layers.push(parse_layer_chunk(chunk).ok()?.1),
                CEL => frame.cels.push(parse_cel_chunk(chunk).ok()?.1),
                TAGS => self.tags.extend(parse_tags_chunk(chunk).ok()?.1.tags),
                SLICE => self.slices.push(parse_slice_chunk(chunk).ok()?.1),
                TILESET => self.tilesets.push(parse_tileset_chunk(chunk).ok()?.1),
                PALETTE => {
                    self.has_new_palette = true;
                    read_palette(chunk, &mut frame.palette)?;
                }
                kind @ (OLD_PALETTE | OLD_SIX_BIT_PALETTE) if !self.has_new_palette => {
                    read_old_palette(chunk, kind == OLD_SIX_BIT_PALETTE, &mut frame.palette)?;
                }
                _ => {}
            }
        }
        self.frames.push(frame);
        Some(())
    }
}

/// A frame or a chunk starts with its length, which counts itself.
fn take_sized<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let (length, rest) = bytes.split_first_chunk()?;
    let (taken, rest) =
        rest.split_at_checked((u32::from_le_bytes(*length) as usize).checked_sub(4)?)?;
    *bytes = rest;
    Some(taken)
}

/// The crate's reader refuses a palette of over 256 colours, and a change to part of one.
fn read_palette(chunk: &[u8], palette: &mut [Rgba; 256]) -> Option<()> {
    let (head, mut entries) = chunk.split_first_chunk::<20>()?;
    let [first, last] = [1, 2].map(|field| u32::from_le_bytes(head.as_chunks().0[field]) as usize);
    for color in palette.iter_mut().take(last.saturating_add(1)).skip(first) {
        let (rest, entry) = parse_palette_entry(entries).ok()?;
        let Color { red, green, blue, alpha } = entry.color;
        (*color, entries) = ([red, green, blue, alpha], rest);
    }
    Some(())
}

fn read_old_palette(chunk: &[u8], is_six_bit: bool, palette: &mut [Rgba; 256]) -> Option<()> {
    let widen = |channel: u8| if is_six_bit { channel << 2 | channel >> 4 } else { channel };
    let mut index = 0;
    for packet in parse_old_palette_chunk(chunk).ok()?.1.packets {
        index += usize::from(packet.entries_to_skip);
        for color in packet.colors {
            *palette.get_mut(index)? =
                [widen(color.red), widen(color.green), widen(color.blue), 255];
            index += 1;
        }
    }
    Some(())
}
