//! The cells of a layer or a chunk, in each of Tiled's encodings.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use super::element::Element;

/// Exactly `count` cells, each a tile's number and its flips.
pub fn cells(
    holder: &Element,
    encoding: &str,
    compression: &str,
    count: usize,
) -> Result<Vec<u32>, String> {
    let number = |text: &str| {
        text.trim().parse().map_err(|_| format!("{:?} is not a tile's number", text.trim()))
    };
    let cells: Vec<u32> = match encoding {
        "" => holder
            .children
            .iter()
            .map(|tile| number(tile.get("gid").unwrap_or("0")))
            .collect::<Result<_, _>>()?,
        "csv" if !holder.cells.is_empty() => holder.cells.clone(),
        "csv" => holder.text.trim().split_terminator(',').map(number).collect::<Result<_, _>>()?,
        "base64" => {
            let digits: String = holder.text.split_whitespace().collect();
            let packed = STANDARD
                .decode(digits)
                .map_err(|error| format!("its base64 is damaged ({error})"))?;
            // One cell too many is enough to refuse it.
            let bytes = unpack(&packed, compression, (count as u64 + 1) * 4)?;
            bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()
        }
        other => return Err(format!("the encoding {other:?} is not one of Tiled's")),
    };
    match cells.len() {
        found if found < count => {
            Err(format!("it has {found} cells, and its size calls for {count}"))
        }
        found if found > count => {
            Err(format!("it has more than the {count} cells that its size calls for"))
        }
        _ => Ok(cells),
    }
}

fn unpack(packed: &[u8], compression: &str, limit: u64) -> Result<Vec<u8>, String> {
    let damaged =
        |cause: &dyn std::fmt::Display| format!("its {compression} data is damaged ({cause})");
    let reader: Box<dyn Read> = match compression {
        "" => Box::new(packed),
        "zlib" => Box::new(ZlibDecoder::new(packed)),
        "gzip" => Box::new(GzDecoder::new(packed)),
        "zstd" => Box::new(StreamingDecoder::new(packed).map_err(|error| damaged(&error))?),
        other => return Err(format!("the compression {other:?} is not one of Tiled's")),
    };
    let mut bytes = Vec::new();
    reader.take(limit).read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
    Ok(bytes)
}
