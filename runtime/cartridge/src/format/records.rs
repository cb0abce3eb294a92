//! What a cartridge holds, decompressed: names and contents, each after its length as a `u32`.

use recre8_machine::{Picture, SCREEN_PIXELS};

use super::error::CartridgeError;
use super::source_file::SourceFile;
use crate::limits::MAX_SOURCE_FILES;

const WASM: &str = "cart.wasm";
const LABEL: &str = "label";
const SOURCE: &str = "source/";

pub(super) struct Records {
    pub wasm: Vec<u8>,
    pub label: Picture,
    pub source: Vec<SourceFile>,
}

pub(super) fn encode(wasm: &[u8], label: &Picture, source: &[SourceFile]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut add = |name: &str, content: &[u8]| {
        for part in [name.as_bytes(), content] {
            bytes.extend((part.len() as u32).to_le_bytes());
            bytes.extend(part);
        }
    };
    add(WASM, wasm);
    add(LABEL, &[label.pixels(), label.colors()[..16].as_flattened()].concat());
    for file in source {
        add(&format!("{SOURCE}{}", file.path()), file.bytes());
    }
    bytes
}

pub(super) fn decode(mut bytes: &[u8]) -> Result<Records, CartridgeError> {
    let damaged = CartridgeError::Damaged;
    let (mut wasm, mut label, mut source) = (None, None, Vec::new());
    while !bytes.is_empty() {
        let (name, content) =
            take(&mut bytes).zip(take(&mut bytes)).ok_or(damaged("a part of it is cut"))?;
        match str::from_utf8(name).map_err(|_| damaged("a name in it is not text"))? {
            // The first counts, because a reader that wants no source stops after it.
            WASM => wasm = wasm.or(Some(content)),
            LABEL if label.is_some() => {}
            LABEL => {
                label = Some(read_label(content).ok_or(damaged("its label has the wrong size"))?)
            }
            _ if source.len() == MAX_SOURCE_FILES => return Err(CartridgeError::TooLarge),
            // Other names are left for later versions to add without shutting this one out.
            name => {
                if let Some(path) = name.strip_prefix(SOURCE) {
                    let file = SourceFile::new(path, content.into());
                    source.push(
                        file.ok_or(damaged("a file in it has a path that is not safe to unpack"))?,
                    );
                }
            }
        }
    }
    let wasm = wasm.ok_or(damaged("it has no code"))?.into();
    Ok(Records { wasm, label: label.unwrap_or_default(), source })
}

/// Where the label ends, if the records begin as `encode` begins them.
pub(super) fn length_before_source(mut start: &[u8]) -> Option<usize> {
    const OTHER_BYTES: usize =
        4 * size_of::<u32>() + WASM.len() + LABEL.len() + SCREEN_PIXELS + 16 * 3;
    take(&mut start).filter(|name| *name == WASM.as_bytes())?;
    (u32::from_le_bytes(*start.first_chunk()?) as usize).checked_add(OTHER_BYTES)
}

fn take<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = u32::from_le_bytes(bytes.split_off(..4)?.try_into().ok()?);
    bytes.split_off(..length as usize)
}

fn read_label(content: &[u8]) -> Option<Picture> {
    let (pixels, colors) = content.split_first_chunk::<SCREEN_PIXELS>()?;
    Some(Picture::new(pixels, colors.as_chunks().0.try_into().ok()?))
}
