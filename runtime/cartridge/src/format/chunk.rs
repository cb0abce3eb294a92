//! The PNG chunk that holds the cart.

use super::error::CartridgeError;

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
/// By the case of its letters: optional for viewers, private, and safe for editors to keep.
const CART: &[u8; 4] = b"reCa";
const END: &[u8; 4] = b"IEND";
/// A chunk's length, type and CRC.
const FRAMING_BYTES: usize = 12;

/// Adds the cart's chunk just before the one that ends `png`.
pub(super) fn insert(mut png: Vec<u8>, content: &[u8]) -> Vec<u8> {
    let end = png.split_off(png.len() - FRAMING_BYTES);
    let typed = [CART, content].concat();
    png.extend((content.len() as u32).to_be_bytes());
    png.extend(&typed);
    png.extend(crc32fast::hash(&typed).to_be_bytes());
    png.extend(end);
    png
}

pub(super) fn find(png: &[u8]) -> Result<&[u8], CartridgeError> {
    let cut_in_signature = SIGNATURE.starts_with(png);
    let mut rest = png.strip_prefix(SIGNATURE).ok_or(if cut_in_signature {
        CartridgeError::Cut
    } else {
        CartridgeError::NotPng
    })?;
    let mut found = None;
    loop {
        let (kind, content, after) = split(rest).ok_or(CartridgeError::Cut)?;
        match kind {
            CART => found = Some(content),
            END => return found.ok_or(CartridgeError::NoCart),
            _ => {}
        }
        rest = after;
    }
}

fn split(bytes: &[u8]) -> Option<(&[u8; 4], &[u8], &[u8])> {
    let (length, rest) = bytes.split_first_chunk()?;
    let (kind, rest) = rest.split_first_chunk()?;
    let (content, rest) = rest.split_at_checked(u32::from_be_bytes(*length) as usize)?;
    Some((kind, content, rest.get(4..)?))
}
