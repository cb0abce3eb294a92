//! A run of cells as text, in each of Tiled's encodings.

use std::fmt::Write as _;
use std::io::{Read, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::read::{GzDecoder, ZlibDecoder};
use flate2::write::{GzEncoder, ZlibEncoder};
use ruzstd::decoding::StreamingDecoder;
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

use crate::map::cells::Tile;
use crate::map::markup::{Node, Syntax};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Encoding {
    Csv,
    /// A `<tile>` for each cell.
    Elements,
    Base64(Compression),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Compression {
    None,
    Zlib,
    Gzip,
    Zstd,
}

impl Encoding {
    /// From XML's `<data>`, or from JSON's layer.
    pub fn of(node: &Node, syntax: Syntax) -> Result<Self, String> {
        Ok(match (node.word("encoding"), node.word("compression")) {
            ("", _) if syntax == Syntax::Xml => Self::Elements,
            ("" | "csv", _) => Self::Csv,
            ("base64", "") => Self::Base64(Compression::None),
            ("base64", "zlib") => Self::Base64(Compression::Zlib),
            ("base64", "gzip") => Self::Base64(Compression::Gzip),
            ("base64", "zstd") => Self::Base64(Compression::Zstd),
            (encoding, compression) => {
                return Err(format!(
                    "the format \"{encoding} {compression}\" is not one of Tiled's"
                ));
            }
        })
    }
}

pub fn read_csv(text: &str) -> Option<Vec<Tile>> {
    text.trim().split_terminator(',').map(|number| number.trim().parse().ok()).collect()
}

/// Reads no more than one cell past `count`.
pub fn read_base64(text: &str, compression: Compression, count: usize) -> Option<Vec<Tile>> {
    let packed = STANDARD.decode(String::from_iter(text.split_whitespace())).ok()?;
    let reader: Box<dyn Read> = match compression {
        Compression::None => Box::new(&packed[..]),
        Compression::Zlib => Box::new(ZlibDecoder::new(&packed[..])),
        Compression::Gzip => Box::new(GzDecoder::new(&packed[..])),
        Compression::Zstd => Box::new(StreamingDecoder::new(&packed[..]).ok()?),
    };
    let mut bytes = Vec::new();
    reader.take((count as u64 + 1) * 4).read_to_end(&mut bytes).ok()?;
    Some(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
}

pub fn base64(tiles: &[Tile], compression: Compression) -> String {
    let bytes = Vec::from_iter(tiles.iter().flat_map(|tile| tile.to_le_bytes()));
    let level = flate2::Compression::fast();
    let packed = match compression {
        Compression::None => Ok(bytes),
        Compression::Zlib => {
            let mut encoder = ZlibEncoder::new(Vec::new(), level);
            encoder.write_all(&bytes).and_then(|()| encoder.finish())
        }
        Compression::Gzip => {
            let mut encoder = GzEncoder::new(Vec::new(), level);
            encoder.write_all(&bytes).and_then(|()| encoder.finish())
        }
        Compression::Zstd => Ok(compress_to_vec(&bytes[..], CompressionLevel::Fastest)),
    };
    STANDARD.encode(packed.expect("writing to memory can't fail"))
}

/// Rows of numbers, with `comma` between cells and `line_start` between rows.
pub fn csv(tiles: &[Tile], width: usize, comma: &str, line_start: &str) -> String {
    let row = |row: &[Tile]| Vec::from_iter(row.iter().map(Tile::to_string)).join(comma);
    Vec::from_iter(tiles.chunks(width).map(row)).join(&format!(",{line_start}"))
}

/// Numbers that [`read_csv`] took, with others at some places, which are in order.
pub fn patch_csv(old: &str, changes: impl Iterator<Item = (usize, Tile)>) -> String {
    let (mut new, bytes) = (String::with_capacity(old.len()), old.as_bytes());
    let (mut copied, mut at, mut place) = (0, 0, 0);
    for (wanted, tile) in changes {
        while place < wanted || !bytes[at].is_ascii_digit() {
            place += usize::from(bytes[at] == b',');
            at += 1;
        }
        _ = write!(new, "{}{tile}", &old[copied..at]);
        at += bytes[at..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        copied = at;
    }
    new + &old[copied..]
}

pub fn element(tile: Tile) -> String {
    if tile == 0 { "<tile/>".into() } else { format!("<tile gid=\"{tile}\"/>") }
}
