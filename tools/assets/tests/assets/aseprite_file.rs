//! Writes Aseprite files, from the format's description.

use std::io::Write;

use flate2::write::ZlibEncoder;

use crate::support::{Rgba, rgba};

pub const RGBA: u16 = 32;
pub const GREY: u16 = 16;
pub const INDEXED: u16 = 8;

pub const HIDDEN: u16 = 0;
pub const VISIBLE: u16 = 1;

fn words(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

fn sized(parts: &[&[u8]]) -> Vec<u8> {
    let body = parts.concat();
    [&(body.len() as u32 + 4).to_le_bytes()[..], &body].concat()
}

fn string(text: &str) -> Vec<u8> {
    [&words(&[text.len() as u16]), text.as_bytes()].concat()
}

fn compressed(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// Each frame is its milliseconds and its chunks.
pub fn file([width, height]: [u16; 2], depth: u16, frames: &[(u16, Vec<Vec<u8>>)]) -> Vec<u8> {
    let mut header = words(&[0xa5e0, frames.len() as u16, width, height, depth, 1]);
    header.resize(124, 0);
    let frames = frames.iter().flat_map(|(milliseconds, chunks)| {
        sized(&[&words(&[0xf1fa, chunks.len() as u16, *milliseconds, 0, 0, 0]), &chunks.concat()])
    });
    sized(&[&header, &frames.collect::<Vec<_>>()])
}

pub fn layer_with(flags: u16, kind: u16, level: u16, blend: u16, opacity: u8) -> Vec<u8> {
    sized(&[
        &words(&[0x2004, flags, kind, level, 0, 0, blend, opacity.into(), 0]),
        &string("layer"),
        &[0; 4],
    ])
}

pub fn layer(flags: u16, level: u16) -> Vec<u8> {
    layer_with(flags, 0, level, 0, 255)
}

pub fn group(flags: u16, level: u16) -> Vec<u8> {
    layer_with(flags, 1, level, 0, 0)
}

fn cel_with(layer: u16, x: i16, kind: u16, z_index: i16, content: &[&[u8]]) -> Vec<u8> {
    let head = [
        &words(&[0x2005, layer, x as u16, 0])[..],
        &[255],
        &words(&[kind, z_index as u16]),
        &[0; 5],
    ];
    sized(&[&head.concat(), &content.concat()])
}

pub fn cel_of(layer: u16, x: i16, z_index: i16, size: [u16; 2], bytes: &[u8]) -> Vec<u8> {
    cel_with(layer, x, 2, z_index, &[&words(&size), &compressed(bytes)])
}

pub fn colors(row: &str) -> Vec<u8> {
    row.chars().flat_map(rgba).collect()
}

/// One row of a text picture.
pub fn cel(layer: u16, row: &str) -> Vec<u8> {
    cel_of(layer, 0, 0, [row.len() as u16, 1], &colors(row))
}

pub fn linked_cel(layer: u16, frame: u16) -> Vec<u8> {
    cel_with(layer, 0, 1, 0, &[&words(&[frame])])
}

/// One row of tiles, with the x, y and diagonal flips from the top bit down.
pub fn tilemap_cel(layer: u16, tiles: &[u32]) -> Vec<u8> {
    let dwords =
        |dwords: &[u32]| dwords.iter().flat_map(|dword| dword.to_le_bytes()).collect::<Vec<_>>();
    let masks = dwords(&[u32::MAX >> 3, 1 << 31, 1 << 30, 1 << 29]);
    cel_with(
        layer,
        0,
        3,
        0,
        &[&words(&[tiles.len() as u16, 1, 32]), &masks, &[0; 10], &compressed(&dwords(tiles))],
    )
}

/// Tiles of 2x2 pixels, four characters each.
pub fn tileset(tiles: &str) -> Vec<u8> {
    let pixels = compressed(&colors(tiles));
    let head = words(&[0x2023, 0, 0, 6, 0, tiles.len() as u16 / 4, 0, 2, 2, 1]);
    sized(&[&head, &[0; 14], &string("tiles"), &(pixels.len() as u32).to_le_bytes(), &pixels])
}

pub fn palette(size: u16, first: u16, colors: &[Rgba]) -> Vec<u8> {
    let entries: Vec<u8> = colors.iter().flat_map(|color| [&[0, 0], &color[..]].concat()).collect();
    sized(&[
        &words(&[0x2019, size, 0, first, 0, first + colors.len() as u16 - 1, 0]),
        &[0; 8],
        &entries,
    ])
}

/// Each is its name, its first and last frames, its direction and its repeats.
pub fn tags(tags: &[(&str, [u16; 2], u8, u16)]) -> Vec<u8> {
    let each = tags.iter().flat_map(|(name, frames, direction, repeat)| {
        [&words(frames)[..], &[*direction], &words(&[*repeat]), &[0; 10], &string(name)].concat()
    });
    sized(&[&words(&[0x2018, tags.len() as u16]), &[0; 8], &each.collect::<Vec<_>>()])
}

/// Each key is its first frame and its box.
pub fn slice(name: &str, keys: &[(u32, [u32; 4])], pivot: Option<[u32; 2]>) -> Vec<u8> {
    let head = [keys.len() as u32, if pivot.is_some() { 2 } else { 0 }, 0].map(u32::to_le_bytes);
    let keys = keys.iter().flat_map(|&(frame, rect)| {
        [frame].into_iter().chain(rect).chain(pivot.into_iter().flatten())
    });
    sized(&[
        &words(&[0x2022]),
        head.as_flattened(),
        &string(name),
        &Vec::from_iter(keys.flat_map(u32::to_le_bytes)),
    ])
}

/// Four frames of 8x8, the last linked to the first, with a tag for each way of playing.
pub fn hero() -> Vec<u8> {
    let tags = tags(&[
        ("run", [0, 3], 0, 0),
        ("back", [0, 2], 1, 0),
        ("sway", [1, 2], 2, 0),
        ("Nod twice", [0, 2], 3, 2),
    ]);
    let first = vec![layer(VISIBLE, 0), tags, cel(0, "8")];
    file(
        [8, 8],
        RGBA,
        &[
            (100, first),
            (250, vec![cel(0, "9")]),
            (50, vec![cel(0, "0")]),
            (100, vec![linked_cel(0, 0)]),
        ],
    )
}
